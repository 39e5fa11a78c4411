#include "import/painter.hpp"

#include <algorithm>
#include <map>

#include "rules/wording.hpp"

namespace tercet::importing {
namespace {

using wording::quote;

std::string size_text(Area area) {
  return std::to_string(area.width) + "x" + std::to_string(area.height);
}

bool fits_a_board(Area area) { return area.width <= max_side && area.height <= max_side; }

class Painter {
 public:
  Painter(const Drawing& drawing, const Source& source, const Mapping& mapping,
          const LevelDesign& design, Findings& findings)
      : drawing_(drawing),
        source_(source),
        mapping_(mapping),
        legend_(mapping, design, findings),
        findings_(findings) {}

  std::optional<Canvas> paint() {
    const std::size_t failures = findings_.failures();
    for (const DrawnLayer& layer : drawing_.layers)
      if (const std::optional<Plane> plane = plane_for(layer)) read_strokes(layer, *plane);
    const bool has_board = find_board();
    for (const Stroke& stroke : strokes_) note(stroke);
    if (!has_board) return std::nullopt;
    Canvas canvas(board_.width, board_.height);
    for (const Stroke& stroke : strokes_) apply(stroke, canvas);
    for (const auto& [plane, cell, message] : canvas.complete_large_pieces())
      findings_.fail(at_cell(canvas.origin(plane, cell), key_of(plane), cell, message));
    fill_blanks(canvas);
    if (!complete_ || findings_.failures() > failures) return std::nullopt;
    return canvas;
  }

 private:
  // A stamp that is not left out.
  struct Stroke {
    const DrawnLayer* layer;
    const Stamp* stamp;
    const Meaning* meaning;
    Plane plane;
  };

  // None for a layer that is left out.
  std::optional<Plane> plane_for(const DrawnLayer& layer) {
    const bool has_tiles = layer.kind == DrawnLayer::Kind::tiles;
    const LayerEntry* const entry = entry_for(layer, mapping_);
    if (entry && (has_tiles || !entry->plane)) return entry->plane;
    if (has_tiles && layer.stamps.empty()) return usual_plane(layer);
    if (Sighting* const seen =
            drawing_.is_sheet() ? nullptr : findings_.layers.add(layer.full_name());
        seen && has_tiles)
      seen->meaning = layer.hidden ? undecided : key_of(usual_plane(layer));
    if (has_tiles && !layer.hidden) return usual_plane(layer);
    std::string reason =
        R"(it is hidden. Say in the mapping's "layers" where it goes, or give it null.)";
    if (!has_tiles)
      reason = std::string(layer.kind == DrawnLayer::Kind::picture ? "it is a picture"
                                                                   : "LDtk draws it by rules") +
               R"(. Give it null in the mapping's "layers" to confirm that.)";
    findings_.warn_once(source_.problem_at(
        layer.location, "The layer " + quote(layer.full_name()) + " is left out, since " + reason));
    // A new mapping lists its tiles too, in case it is wanted.
    for (const Stamp& stamp : layer.stamps)
      note_tile({&layer, &stamp, &meaning_of(layer, usual_plane(layer), stamp), Plane::grid});
    return std::nullopt;
  }

  const Meaning& meaning_of(const DrawnLayer& layer, Plane plane, const Stamp& stamp) {
    const auto [known, is_new] = meanings_.try_emplace({&layer, stamp.tile, stamp.flips.diagonal});
    if (is_new)
      known->second = legend_.meaning({source_.tiles()[stamp.tile], layer.path.back(), plane,
                                       drawing_.is_sheet(), stamp.flips.diagonal});
    return known->second;
  }

  void read_strokes(const DrawnLayer& layer, Plane plane) {
    const std::size_t before = strokes_.size();
    for (const Stamp& stamp : layer.stamps) {
      const Meaning& meaning = meaning_of(layer, plane, stamp);
      if (meaning.kind == Meaning::Kind::left_out) continue;
      if (stamp.form == Stamp::Form::hidden) {
        findings_.warn_once(source_.problem_at(
            stamp.location,
            "Hidden objects such as this " + quote(meaning.name) + " are left out."));
      } else {
        strokes_.push_back({&layer, &stamp, &meaning, plane});
      }
    }
    if (!framing_ || (before == 0 && !strokes_.empty())) framing_ = &layer;
    if (strokes_.size() > before && layer.area &&
        size_text(*layer.area) != size_text(*framing_->area))
      findings_.fail(source_.problem_at(
          layer.location,
          "The layers " + quote(layer.full_name()) + " and " + quote(framing_->full_name()) +
              " have cells of different sizes. " +
              R"(Give them one size, or give one null in the mapping's "layers".)"));
  }

  // The cells of a mark. A tall picture stands on its cell, and a large piece starts at its top.
  Area area_of(const Stroke& stroke, const Mark& mark) const {
    Area area = stroke.stamp->area;
    if (source_.tiles()[stroke.stamp->tile].rises) area.top -= mark.height - 1;
    return area;
  }

  std::optional<Area> drawn_area() const {
    std::optional<Area> drawn;
    for (const Stroke& stroke : strokes_) {
      drawn = stroke.stamp->area.joined(drawn.value_or(stroke.stamp->area));
      for (const Mark& mark : stroke.meaning->marks) {
        const Area area = area_of(stroke, mark);
        drawn = drawn->joined({area.left, area.top, mark.width, mark.height});
      }
    }
    return drawn;
  }

  // The whole map if that can be a board, and otherwise the part that is drawn on.
  bool find_board() {
    std::optional<Area> area = framing_ ? framing_->area : std::nullopt;
    if (!area || (!fits_a_board(*area) && !drawing_.is_sheet() && !strokes_.empty()))
      area = drawn_area();
    board_ = area.value_or(Area{});
    if (area && fits_a_board(*area)) return true;
    findings_.fail(source_.problem_at(
        drawing_.location, area ? "This board is " + size_text(*area) + ", and the limit is " +
                                      size_text({0, 0, max_side, max_side}) + "."
                                : "This level has no tiles."));
    return false;
  }

  Problem at_cell(Location location, std::string_view key, Cell cell, std::string message) const {
    Problem problem =
        source_.problem_at(location.line > 0 ? location : drawing_.location, std::move(message));
    problem.key = key;
    if (Area{0, 0, max_side, max_side}.contains({cell.column, cell.row})) problem.cell = cell;
    return problem;
  }

  // The message goes on from the tile's name.
  Problem at_stroke(const Stroke& stroke, const std::string& rest) const {
    const Area area = stroke.stamp->area;
    const Cell cell{area.left - board_.left, area.top - board_.top};
    std::string tile = "The tile " + quote(stroke.meaning->name);
    if (drawing_.is_sheet()) {
      const int first_row = drawing_.sheet_rows[stroke.layer - drawing_.layers.data()];
      tile += " in the sheet's cell " + sheet_cell_name(area.left, first_row + area.top);
    } else if (!Area{0, 0, max_side, max_side}.contains({cell.column, cell.row})) {
      tile += " at x " + std::to_string(area.left) + ", y " + std::to_string(area.top);
    }
    const std::string layer = stroke.layer->full_name();
    return at_cell(stroke.stamp->location, layer.empty() ? "(layer)" : layer, cell, tile + rest);
  }

  void note_tile(const Stroke& stroke) {
    const Meaning& meaning = *stroke.meaning;
    const bool is_plain = meaning.kind == Meaning::Kind::marks && meaning.remark.empty();
    // A mapping stays short without the cells that already are what a level has.
    if (drawing_.is_sheet() && is_plain) return;
    Sighting* const seen = findings_.tiles.add(meaning.name);
    if (!seen) return;
    seen->meaning = is_plain ? meaning.words : undecided;
    seen->first = at_stroke(stroke, "");
  }

  void note(const Stroke& stroke) {
    const Meaning& meaning = *stroke.meaning;
    note_tile(stroke);
    complete_ = complete_ && meaning.kind == Meaning::Kind::marks;
    if (meaning.kind != Meaning::Kind::unmapped) {
      if (meaning.remark.empty()) return;
      Problem remark = at_stroke(stroke, "");
      remark.message = meaning.remark;
      findings_.warn_once(remark);
    } else if (Sighting* const seen = findings_.unmapped.add(meaning.name)) {
      seen->meaning = undecided;
      seen->first = at_stroke(stroke, " is not mapped." + meaning.remark +
                                          R"( Give it a token in the mapping's "tiles", or null )" +
                                          "to leave it out.");
    }
  }

  void apply(const Stroke& stroke, Canvas& canvas) {
    const Stamp& stamp = *stroke.stamp;
    if (stamp.form != Stamp::Form::cells) {
      if (stroke.meaning->kind == Meaning::Kind::marks)
        findings_.fail(at_stroke(
            stroke, stamp.form == Stamp::Form::askew
                        ? " is turned by an angle that fits no cells. Turn it by quarters."
                        : " is a line, a polygon or a text, which covers no whole cells."));
      return;
    }
    // Jelly that is drawn in the grid needs a gem on it.
    if (stroke.plane == Plane::grid && !apply_mark(stroke, {.token = "."}, canvas)) return;
    for (const Mark& mark : stroke.meaning->marks)
      apply_mark(stroke, stroke.meaning->follows_flips ? flipped(mark, stamp.flips) : mark, canvas);
  }

  bool apply_mark(const Stroke& stroke, const Mark& mark, Canvas& canvas) {
    const Area area = area_of(stroke, mark);
    if (!board_.contains(area)) {
      findings_.fail(at_stroke(
          stroke, " is outside the board, which is " + size_text(board_) + "." +
                      (drawing_.is_sheet() ? " Rows start right under their heading." : "")));
      return false;
    }
    for (int index = 0; index < area.width * area.height; ++index) {
      const Cell cell{area.left - board_.left + (index % area.width),
                      area.top - board_.top + (index / area.width)};
      const std::optional<std::string> other = canvas.put(mark, cell, stroke.stamp->location);
      if (!other) continue;
      Problem clash = at_stroke(stroke, " puts " + quote(mark.token) + " in " +
                                            quote(key_of(mark.plane)) + ", where the cell has " +
                                            quote(*other) + " already. Remove one of them.");
      clash.cell = cell;
      findings_.fail(clash);
      return false;
    }
    return true;
  }

  void fill_blanks(Canvas& canvas) {
    const std::vector<Cell> cells = canvas.blank_cells();
    if (cells.empty()) return;
    const std::optional<Mark> blank = legend_.blank();
    complete_ = complete_ && blank;
    for (const Cell cell : cells) {
      if (blank) {
        canvas.put(*blank, cell, {});
      } else if (Sighting* const seen = findings_.blanks.add("blank")) {
        seen->meaning = undecided;
        seen->first = at_cell(blank_location(cell), "grid", cell,
                              R"(This cell is blank. Set the mapping's "blank" to "#" for a gap, )"
                              R"("." for a random gem or "_" for an empty cell.)");
      }
    }
    const auto is_on_edge = [&](Cell cell) {
      return cell.column == 0 || cell.row == 0 || cell.column == board_.width - 1 ||
             cell.row == board_.height - 1;
    };
    if (drawing_.size_is_guessed && blank && blank->token != "#" &&
        std::ranges::any_of(cells, is_on_edge))
      findings_.warn(source_.problem_at(
          drawing_.location,
          "This board is taken as " + size_text(board_) +
              ", since a sheet does not show blank rows and columns at its " +
              R"(edges. Add a row such as "size, 9x9" to say how large it is.)"));
  }

  Location blank_location(Cell cell) const {
    if (!drawing_.is_sheet()) return {};
    for (const Stamp& stamp : drawing_.layers[0].stamps)
      if (stamp.area.top == board_.top + cell.row)
        return {.line = stamp.location.line, .column = board_.left + cell.column + 1};
    return {};
  }

  const Drawing& drawing_;
  const Source& source_;
  const Mapping& mapping_;
  Legend legend_;
  Findings& findings_;
  std::map<std::tuple<const DrawnLayer*, int, bool>, Meaning> meanings_;
  std::vector<Stroke> strokes_;
  const DrawnLayer* framing_ = nullptr;  // The layer whose edges are the board's.
  Area board_;
  bool complete_ = true;
};

}  // namespace

std::optional<Canvas> paint(const Drawing& drawing, const Source& source, const Mapping& mapping,
                            const LevelDesign& design, Findings& findings) {
  return Painter(drawing, source, mapping, design, findings).paint();
}

}  // namespace tercet::importing
