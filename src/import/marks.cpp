#include "import/marks.hpp"

#include <algorithm>
#include <array>

#include "format/level_rows.hpp"
#include "rules/wording.hpp"
#include "tercet/notation.hpp"

namespace tercet::importing {
namespace {

static_assert(format::row_keys.size() == plane_count);

// "jelly", "jelly2", "lock3".
std::optional<Mark> named_layers(std::string_view word) {
  for (const auto& [stem, plane] :
       {std::pair<std::string_view, Plane>{"jelly", Plane::jelly}, {"lock", Plane::locks}}) {
    if (!word.starts_with(stem)) continue;
    const std::string_view count = word.size() == stem.size() ? "1" : word.substr(stem.size());
    if (const auto layers = wording::parse_count(count, 1, max_cover_layers))
      return Mark{plane, std::to_string(*layers)};
  }
  return std::nullopt;
}

Result<Mark> piece_mark(std::string_view word, const LevelDesign& design) {
  for (int color = 0; color < palette_size; ++color)
    if (word == name(static_cast<Color>(color)))
      return Mark{Plane::grid, to_text(Piece::gem(static_cast<Color>(color)), design)};
  const Result<Piece> piece = parse_piece(word, design);
  if (!piece) return piece.problems();
  Mark mark{Plane::grid, to_text(*piece, design)};
  if (piece->kind != PieceKind::blocker) return mark;
  const Blocker& row = design.pieces[piece->blocker];
  if (row.kind != Tier::piece) mark.plane = row.kind == Tier::cover ? Plane::covers : Plane::floors;
  mark.width = row.width;
  mark.height = row.height;
  return mark;
}

Result<Mark> layers_mark(const std::string& word, Plane plane) {
  if (const auto named = named_layers(word); named && named->plane == plane) return *named;
  if (const auto layers = wording::parse_count(word, 1, max_cover_layers))
    return Mark{plane, std::to_string(*layers)};
  return Problem{wording::quote(word) + R"( is not a count of layers. Use 1, 2 or 3, or ".".)"};
}

Result<Mark> tier_mark(const std::string& word, Plane plane, const LevelDesign& design) {
  if (word == "+") return Mark{plane, word};
  Result<Mark> mark = piece_mark(word, design);
  if (mark && mark->plane == plane) return mark;
  return Problem{wording::quote(word) + " is none of the " + std::string(key_of(plane)) +
                 " that the level or its rulebook defines."};
}

Result<Mark> flow_mark(const std::string& word) {
  constexpr std::array<std::array<std::string_view, 3>, 4> spellings{
      {{"v", "down", "↓"}, {"^", "up", "↑"}, {"<", "left", "←"}, {">", "right", "→"}}};
  for (const auto& direction : spellings)
    if (std::ranges::count(direction, word) > 0)
      return Mark{Plane::flow, std::string(direction[0])};
  return Problem{wording::quote(word) + " is not a direction. Use v, ^, < or >."};
}

void exchange_marks(char& mark, std::string_view from, std::string_view to) {
  if (const std::size_t place = from.find(mark); place != std::string_view::npos) mark = to[place];
}

}  // namespace

std::string_view key_of(Plane plane) { return format::row_keys[static_cast<std::size_t>(plane)]; }

std::optional<Plane> plane_named(std::string_view key) {
  const std::size_t place =
      std::ranges::find(format::row_keys, wording::lowercase(key)) - format::row_keys.begin();
  if (place == plane_count) return std::nullopt;
  return static_cast<Plane>(place);
}

Result<Mark> read_mark(std::string_view word, Plane plane, const LevelDesign& design) {
  const std::string lower = wording::lowercase(word);
  if (plane == Plane::grid) {
    if (const auto named = named_layers(lower)) return *named;
    return piece_mark(lower, design);
  }
  if (lower == "." || lower == "#" || lower == "0") return Mark{plane};
  if (plane == Plane::jelly || plane == Plane::locks) return layers_mark(lower, plane);
  return plane == Plane::flow ? flow_mark(lower) : tier_mark(lower, plane, design);
}

Mark flipped(Mark mark, Flips flips) {
  if (mark.token.empty()) return mark;
  char& last = mark.token.back();
  if (mark.plane == Plane::grid && flips.diagonal) exchange_marks(last, "-|", "|-");
  if (mark.plane != Plane::flow) return mark;
  if (flips.diagonal) exchange_marks(last, "v>^<", ">v<^");
  if (flips.horizontal) exchange_marks(last, "<>", "><");
  if (flips.vertical) exchange_marks(last, "v^", "^v");
  return mark;
}

}  // namespace tercet::importing
