#include "import/legend.hpp"

#include <algorithm>

#include "import/text.hpp"
#include "rules/wording.hpp"
#include "tercet/notation.hpp"

namespace tercet::importing {
namespace {

using wording::quote;

std::string name_for_mapping(const Legend::Use& use) {
  const bool by_layer = use.tile.numbered_by_layer || (use.in_sheet && use.plane != Plane::grid);
  return by_layer ? use.layer + ':' + use.tile.label : use.tile.label;
}

std::string fields_remark(const Tile& tile) {
  return "The fields of " + quote(tile.label) +
         " are left out. To use them, give the mapping that whole name.";
}

// A capital letter is as likely to be short for a wall, a crate or a rock.
std::string capital_remark(const std::string& word, const LevelDesign& design) {
  if (word.size() != 1 || word == wording::lowercase(word)) return "";
  const Result<Piece> gem = parse_piece(word, design);
  if (!gem || gem->kind != PieceKind::gem) return "";
  return quote(word) + " is read as a gem of the color " + std::string(name(gem->color)) +
         ". Give it a line in the mapping's \"tiles\" to confirm or change that.";
}

}  // namespace

const LayerEntry* entry_for(const DrawnLayer& layer, const Mapping& mapping) {
  for (DrawnLayer part{.path = layer.path}; !part.path.empty(); part.path.pop_back())
    for (const std::string& name : {part.full_name(), part.path.back()})
      if (const auto entry = mapping.layers.find(wording::lowercase(name));
          entry != mapping.layers.end())
        return &entry->second;
  return nullptr;
}

Plane usual_plane(const DrawnLayer& layer) {
  for (std::size_t step = layer.path.size(); step-- > 0;)
    if (const auto plane = plane_named(layer.path[step])) return *plane;
  return Plane::grid;
}

Legend::Match Legend::find(const Use& use, const std::string& prefix,
                           const std::string& suffix) const {
  for (const std::string& name : use.tile.names) {
    const std::string key = std::string(prefix).append(name).append(suffix);
    if (const auto entry = mapping_.tiles.find(key); entry != mapping_.tiles.end())
      return {&entry->second, &name};
    // One letter is another tile in another case, if it is a token by itself.
    const bool is_letter = key.size() == 1 && own_mark(use);
    if (const TileEntry* const entry = in_other_case(key); entry && !is_letter)
      return {entry, &name};
  }
  return {};
}

const TileEntry* Legend::in_other_case(const std::string& name) const {
  const auto spelling = mapping_.tile_spellings.find(wording::lowercase(name));
  if (spelling == mapping_.tile_spellings.end() || spelling->second.empty()) return nullptr;
  return &mapping_.tiles.find(spelling->second)->second;
}

std::optional<Mark> Legend::own_mark(const Use& use) const {
  // A number in the grid is far more often a tile's than the token for gems of one color.
  if (use.tile.word.empty() || (use.plane == Plane::grid && is_digits(use.tile.word)))
    return std::nullopt;
  Result<Mark> mark = read_mark(use.tile.word, use.plane, design_);
  return mark ? std::optional(*std::move(mark)) : std::nullopt;
}

Meaning Legend::by_entry(const Use& use, Match match) {
  const TileEntry& entry = *match.entry;
  if (entry.is_undecided) return {.kind = Meaning::Kind::unmapped};
  if (entry.words.empty()) return {.kind = Meaning::Kind::left_out};
  Meaning meaning;
  const auto fail = [&](Location location, const std::string& message) {
    findings_.fail(mapping_.problem_at(location, entry.key, message));
    meaning.kind = Meaning::Kind::faulty;
  };
  for (const auto& [plane, text, location] : entry.words) {
    const Result<Mark> mark = read_mark(text, plane.value_or(use.plane), design_);
    if (mark) {
      meaning.marks.push_back(*mark);
    } else {
      const bool by_layer = !plane && use.plane != Plane::grid;
      fail(location, mark.problems()[0].message +
                         (by_layer ? " The tile is in the layer " + quote(use.layer) + "." : ""));
    }
  }
  if (!use.tile.identity.empty() && is_digits(*match.name) &&
      match.name == &use.tile.names.back()) {
    const std::string& first =
        findings_.numbered_tiles.try_emplace(entry.key, use.tile.identity).first->second;
    if (first != use.tile.identity)
      fail(entry.words[0].location, "This number stands for both " + quote(first) + " and " +
                                        quote(use.tile.identity) + ". Use those names instead.");
  }
  if (use.tile.has_fields && match.name != use.tile.names.data())
    meaning.remark = fields_remark(use.tile);
  return meaning;
}

Meaning Legend::whole_meaning(const Use& use) {
  const std::optional<Mark> own = own_mark(use);
  // A sheet's "1" under the heading "jelly" is one layer, whatever it means in the grid.
  const bool keeps_own = own && use.in_sheet && use.plane != Plane::grid;
  for (const std::string& prefix : {use.layer + ':', std::string()}) {
    if (prefix.empty() && keeps_own) break;
    if (const Match match = use.turned ? find(use, prefix, " turned") : Match{}; match.entry) {
      Meaning meaning = by_entry(use, match);
      meaning.follows_flips = false;
      return meaning;
    }
    if (const Match match = find(use, prefix, ""); match.entry) return by_entry(use, match);
  }
  if (!own) return {.kind = Meaning::Kind::unmapped};
  if (!keeps_own && in_other_case(use.tile.word))
    return {.kind = Meaning::Kind::unmapped,
            .remark = " The mapping has it only in the other letter case."};
  return {.marks = {*own},
          .words = wording::lowercase(use.tile.word),
          .remark = use.tile.has_fields ? fields_remark(use.tile)
                                        : capital_remark(use.tile.word, design_)};
}

// A sheet's cell may hold several, as in "crate jelly".
Meaning Legend::by_words(const Use& use) {
  const std::vector<std::string_view> words = parts_of(use.tile.word, " \n");
  if (words.size() < 2 || words.size() > plane_count) return {.kind = Meaning::Kind::unmapped};
  Meaning all;
  for (const std::string_view word : words) {
    const Tile part{.names = {std::string(word)}, .word = std::string(word)};
    Meaning one = whole_meaning({part, use.layer, use.plane, use.in_sheet});
    if (one.kind == Meaning::Kind::unmapped || one.kind == Meaning::Kind::faulty) return one;
    all.marks.insert(all.marks.end(), one.marks.begin(), one.marks.end());
    if (!one.remark.empty()) all.remark = one.remark;
  }
  return all;
}

Meaning Legend::meaning(const Use& use) {
  Meaning meaning = whole_meaning(use);
  if (meaning.kind == Meaning::Kind::unmapped && use.in_sheet && meaning.remark.empty())
    meaning = by_words(use);
  meaning.name = name_for_mapping(use);
  return meaning;
}

std::optional<Mark> Legend::blank() {
  if (!mapping_.blank) return std::nullopt;
  const Result<Mark> mark = read_mark(mapping_.blank->text, Plane::grid, design_);
  if (mark && mark->plane == Plane::grid && mark->width * mark->height == 1) return *mark;
  findings_.fail(mapping_.problem_at(
      mapping_.blank->location, "blank",
      quote(mapping_.blank->text) + R"( is no token for one cell of the grid, such as "#".)"));
  return Mark{.token = "."};
}

bool Legend::knows(const std::string& text) const {
  const auto knows_word = [&](std::string_view word) {
    return mapping_.tile_spellings.contains(wording::lowercase(word)) ||
           read_mark(word, Plane::grid, design_);
  };
  const std::vector<std::string_view> words = parts_of(text, " \n");
  return knows_word(text) ||
         (words.size() <= plane_count && std::ranges::all_of(words, knows_word));
}

}  // namespace tercet::importing
