// What two pieces do when they combine.
#include <map>
#include <utility>

#include "model/moves.hpp"
#include "model/step.hpp"

namespace tercet::model {
namespace {

Effects cross(int size) {
  return {{.area = {{.kind = AreaPart::Kind::rows, .size = size},
                    {.kind = AreaPart::Kind::columns, .size = size}}}};
}

// The table of docs/rules.md. The first of each pair is "own".
const std::map<std::string_view, Effects>& predefined_combinations() {
  using enum Effect::Kind;
  const auto table = [] {
    const Area partners_color{{.kind = AreaPart::Kind::color, .name = "partner"}};
    const Effects carry{{.kind = fly, .cargo = Effect::Cargo::partner}};
    return std::map<std::string_view, Effects>{
        {"line + line", cross(1)},
        {"line + bomb", cross(3)},
        {"bomb + bomb", {{.area = {{.kind = AreaPart::Kind::box, .size = 5}}}}},
        {"prism + gem", {{.area = partners_color}}},
        {"prism + special", {{.kind = convert, .area = partners_color, .name = "partner"}}},
        {"prism + prism", {{.area = {{.kind = AreaPart::Kind::board}}}}},
        {"flyer + flyer", {{.kind = fly, .count = 3}}},
        {"flyer + line", carry},
        {"flyer + bomb", carry}};
  };
  static const auto combinations = table();
  return combinations;
}

std::string_view name_of_pair(Special greater, Special lesser) {
  using enum Special;
  if (greater == prism && lesser == none) return "prism + gem";
  if (greater == prism) return lesser == prism ? "prism + prism" : "prism + special";
  if (lesser == flyer) return "flyer + flyer";
  if (greater == flyer) return lesser == bomb ? "flyer + bomb" : "flyer + line";
  if (lesser == bomb) return "bomb + bomb";
  return greater == bomb ? "line + bomb" : "line + line";
}

List combine_predefined(State& state, Piece greater, Piece lesser, Cell destination) {
  if (lesser.special > greater.special) std::swap(lesser, greater);
  state.count_as_fired(greater);
  if (greater.special != Special::prism || lesser.special == Special::prism)
    state.count_as_fired(lesser);
  const std::string_view name = name_of_pair(greater.special, lesser.special);
  state.cover(name);
  return {predefined_combinations().at(name), {{destination}, greater, lesser, false}};
}

}  // namespace

List list_of(const LevelDesign& design, Piece special, const Cells& origin) {
  return {traits_of(design, special.special).does,
          {.origin = origin, .own = special, .is_written = is_own(special.special)}};
}

std::vector<List> combine(State& state, Pair pair) {
  const LevelDesign& design = state.design;
  Piece dragged = state.board.pieces[pair.destination];
  Piece other = state.board.pieces[pair.other];
  for (Piece* piece : {&dragged, &other}) {
    if (!is_special(*piece) || combines(design, *piece)) continue;
    state.cover("special used up as a gem");
    piece->special = Special::none;
  }

  const rulebook::Combination* entry = entry_for(design, dragged, other);
  if (!entry && !is_own(dragged.special) && !is_own(other.special))
    return {combine_predefined(state, dragged, other, pair.destination)};

  state.count_as_fired(dragged);
  state.count_as_fired(other);
  if (!entry) {
    state.cover("two specials without an entry");
    return {list_of(design, dragged, {pair.destination}),
            list_of(design, other, {pair.destination})};
  }
  if (entry->own == "gem" || entry->partner == "gem") state.cover("entry with a gem");
  if (entry->own == "any" || entry->partner == "any") state.cover("entry with any special");
  const bool dragged_is_own = fits_entry(design, *entry, dragged, other);
  state.cover(dragged_is_own ? "entry" : "entry the other way round");
  if (!dragged_is_own) std::swap(dragged, other);
  return {{entry->does, {{pair.destination}, dragged, other}}};
}

}  // namespace tercet::model
