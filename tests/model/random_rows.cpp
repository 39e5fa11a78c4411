// Random rows of `pieces`, in which any trait may meet any other.
#include <algorithm>

#include "model/random_parts.hpp"
#include "model/tokens.hpp"

namespace tercet::model {
namespace {

void choose_body(Dice& dice, Blocker& row) {
  using enum Tier;
  row.kind = dice.one_of(std::array{piece, piece, piece, piece, cover, cover, floor, floor, floor});
  row.hides = row.kind == cover && dice.percent(40);
  row.buried = row.kind == floor && dice.percent(25);
  row.carried = row.kind == floor && !row.buried && dice.percent(35);
  if (!row.carried && dice.percent(35)) {
    // A few sizes are common, so that one large thing can become another.
    const auto size = dice.one_of(std::array<std::array<int, 2>, 6>{
        {{2, 2}, {2, 2}, {2, 1}, {1, 2}, {1, 3}, {dice.between(1, 5), dice.between(1, 4)}}});
    row.width = size[0];
    row.height = size[1];
  }
  row.loose = row.kind == piece && !row.is_large() && dice.percent(45);
  row.exits = row.loose && dice.percent(25);
  row.spreads = !row.loose && !row.is_large() && dice.percent(18);
}

void choose_layers(Dice& dice, const LevelDesign& design, Blocker& row) {
  if (!row.buried && dice.percent(15)) {
    row.endless = true;
  } else if (row.kind != Tier::floor && dice.percent(25)) {
    row.layers = dice.percent(5) ? rulebook::max_needs : dice.between(1, 5);
    row.needs.resize(row.layers);
    for (Color& color : row.needs) color = any_color(dice, design);
  } else {
    row.layers = dice.one_of(std::array{1, 1, 1, 2, 2, 3, 4, 9, 20, rulebook::max_layers});
  }
  row.max_layers = std::max(row.layers, max_blocker_layers);
  if (row.needs.empty() && !row.endless && dice.percent(15)) row.max_layers = row.layers;
}

Blocker any_row(Dice& dice, const LevelDesign& design, int number) {
  Blocker row{.name = any_name(dice, "thing", number)};
  choose_body(dice, row);
  choose_layers(dice, design, row);
  row.damaged_by_match = static_cast<std::uint8_t>(
      dice.one_of(std::array{0, 0xff, 0xff, 0xff, dice.between(1, 0xff)}));
  row.damaged_by_blast = dice.percent(70);
  row.family = dice.one_of(std::array{"", "", "", "brood", "brood", "tribe"});
  row.hit_per_cell = dice.percent(row.is_large() ? 45 : 15);
  row.stops_lines = dice.percent(25);
  return row;
}

std::string any_drain(Dice& dice, const LevelDesign& design) {
  if (dice.percent(40)) return std::string(color_names[static_cast<int>(any_color(dice, design))]);
  return any_piece_name(dice, design);
}

// A token that only a large thing may become.
void offer_large_token(Dice& dice, const LevelDesign& design, const Blocker& owner,
                       Effect& become) {
  std::vector<int> alike;
  for (int row = 0; row < std::ssize(design.pieces); ++row) {
    const Blocker& other = design.pieces[row];
    if (other.kind == owner.kind && other.width == owner.width && other.height == owner.height)
      alike.push_back(row);
  }
  if (dice.percent(50)) become.choices.clear();
  become.choices.push_back({token(design, any_token_of_row(dice, design, dice.one_of(alike))), 3});
}

Effects any_trigger(Dice& dice, const LevelDesign& design, const Blocker& owner) {
  Effects effects = random_effects(dice, design, false);
  // These two mean most in a trigger, so they come more often.
  for (const Effect::Kind kind : {Effect::Kind::become, Effect::Kind::move}) {
    if (!dice.percent(20)) continue;
    const int place = dice.between(0, static_cast<int>(effects.size()));
    effects.insert(effects.begin() + place, random_effect(dice, design, kind));
  }
  std::erase_if(effects, [&](const Effect& effect) {
    return effect.kind == Effect::Kind::move && owner.is_large();
  });
  for (Effect& effect : effects) {
    if (effect.kind != Effect::Kind::become) continue;
    effect.keep_layers = dice.percent(40);
    if (owner.is_large() && dice.percent(60)) offer_large_token(dice, design, owner, effect);
  }
  return effects;
}

}  // namespace

void add_rows(Dice& dice, LevelDesign& design) {
  const int room = blockers::predefined + max_own_pieces - static_cast<int>(design.pieces.size());
  const int count = dice.percent(4) ? room : dice.one_of(std::array{1, 2, 2, 3, 3, 4, 5, 6, 8});
  for (int number = 0; number < count; ++number)
    design.pieces.push_back(any_row(dice, design, number));
}

void add_drains_and_triggers(Dice& dice, LevelDesign& design, int first_row) {
  const int share = dice.one_of(std::array{0, 20, 35, 35, 60});
  for (int index = first_row; index < std::ssize(design.pieces); ++index) {
    Blocker& row = design.pieces[index];
    if (dice.percent(20)) row.drained_by = any_drain(dice, design);
    if (dice.percent(share)) row.on.hit = any_trigger(dice, design, row);
    if (dice.percent(share)) row.on.destroyed = any_trigger(dice, design, row);
    if (dice.percent(share / 2)) row.on.turn = any_trigger(dice, design, row);
  }
}

Piece any_token_of_row(Dice& dice, const LevelDesign& design, int row) {
  const Blocker& traits = design.pieces[row];
  Piece piece = Piece::of_blocker(row, traits.layers);
  if (traits.endless) return piece;
  if (traits.needs.empty()) return Piece::of_blocker(row, dice.between(1, traits.max_layers));
  // Any of its colors may be met, so long as a token stands for what is left.
  for (int place = 0; place < traits.layers; ++place) {
    if (piece.layers == 1 || !dice.percent(25)) continue;
    piece.met |= 1U << place;
    --piece.layers;
  }
  return piece_of(design, token(design, piece));
}

}  // namespace tercet::model
