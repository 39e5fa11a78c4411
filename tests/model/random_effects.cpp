// Random areas and lists of effects.
#include <algorithm>

#include "model/board.hpp"
#include "model/random_parts.hpp"
#include "model/random_play.hpp"
#include "model/tokens.hpp"

namespace tercet::model {
namespace {

int any_side(Dice& dice) {
  return dice.one_of(std::array{1, 1, 1, 3, 3, 3, 3, 5, 5, 7, 15, rulebook::max_area_side});
}

std::vector<std::string> any_picture(Dice& dice) {
  const int width = any_side(dice);
  const int height = any_side(dice);
  std::vector<std::string> picture(height, std::string(width, '.'));
  for (int marks = dice.between(1, std::min(width * height, 24)); marks > 0; --marks) {
    std::string& row = picture[dice.between(0, height - 1)];
    row[dice.between(0, width - 1)] = 'x';
  }
  return picture;
}

// With that chance, one of the level's own rows, if they use more than version 1 has.
std::optional<int> any_new_row(Dice& dice, const LevelDesign& design, int chance) {
  const int rows = static_cast<int>(design.pieces.size());
  if (rows == blockers::predefined || !has_piece_keys(design) || !dice.percent(chance))
    return std::nullopt;
  return dice.between(blockers::predefined, rows - 1);
}

AreaPart any_part(Dice& dice, const LevelDesign& design) {
  using enum AreaPart::Kind;
  AreaPart part{.kind = dice.one_of(std::array{self, board, beside, beside, rows, rows, columns,
                                               columns, box, box, box, picture, picture, color,
                                               color, color, piece, piece})};
  if (part.kind == rows || part.kind == columns || part.kind == box) part.size = any_side(dice);
  if (part.kind == picture) part.picture = any_picture(dice);
  if (part.kind == color) {
    part.name = dice.percent(25) ? color_names[static_cast<int>(any_color(dice, design))]
                                 : dice.one_of(std::array{"own", "partner", "commonest"});
  }
  if (part.kind == piece) {
    part.name =
        dice.percent(25) ? dice.one_of(std::array{"jelly", "lock"}) : any_piece_name(dice, design);
  }
  return part;
}

Area any_area(Dice& dice, const LevelDesign& design) {
  Area area(dice.percent(75) ? 1 : dice.between(2, 3));
  for (AreaPart& part : area) part = any_part(dice, design);
  return area;
}

std::string any_token(Dice& dice, const LevelDesign& design) {
  if (dice.percent(20)) return dice.percent(50) ? "jelly" : "lock";
  const std::optional<int> row = any_new_row(dice, design, 50);
  Piece piece = row ? any_token_of_row(dice, design, *row) : random_piece(dice, design);
  if (piece.kind == PieceKind::blocker && design.pieces[piece.blocker].is_large())
    piece = Piece::gem(Color::random);
  if (has_color(piece) && dice.percent(35)) piece.color = Color::random;
  return token(design, piece);
}

std::vector<rulebook::Choice> any_choices(Dice& dice, const LevelDesign& design) {
  std::vector<rulebook::Choice> choices;
  for (int count = dice.percent(60) ? 1 : dice.between(2, 4); count > 0; --count) {
    const std::string text = any_token(dice, design);
    if (std::ranges::count(choices, text, &rulebook::Choice::token) == 0)
      choices.push_back({text, dice.percent(3) ? max_weight : dice.between(1, 4)});
  }
  return choices;
}

Effects any_list(Dice& dice, const LevelDesign& design, bool has_partner, int depth);

void load_flyers(Dice& dice, const LevelDesign& design, bool has_partner, int depth, Effect& fly) {
  fly.count = dice.one_of(std::array{1, 1, 1, 2, 3, 5});
  if (has_partner && dice.percent(50)) {
    fly.cargo = Effect::Cargo::partner;
  } else if (depth + 1 < rulebook::max_flyer_depth && dice.percent(50)) {
    fly.cargo = Effect::Cargo::effects;
    fly.does = any_list(dice, design, has_partner, depth + 1);
  }
}

Effect any_effect(Dice& dice, const LevelDesign& design, bool has_partner, int depth) {
  using enum Effect::Kind;
  Effect effect{.kind =
                    dice.one_of(std::array{blast, blast, blast, blast, blast, fly, fly, fly,
                                           convert, place, place, become, become, move, count})};
  if (has_partner && dice.percent(15)) effect.kind = convert;
  if (effect.kind != fly && effect.kind != become && effect.kind != count)
    effect.area = any_area(dice, design);
  if (effect.kind == place || effect.kind == become) effect.choices = any_choices(dice, design);
  switch (effect.kind) {
    case blast: effect.as_match = dice.percent(30); break;
    case fly: load_flyers(dice, design, has_partner, depth, effect); break;
    case convert:
      effect.name = has_partner && dice.percent(60) ? "partner" : any_special_name(dice, design);
      break;
    case place:
      if (dice.percent(70)) effect.pick = dice.between(1, 4);
      break;
    case become: effect.keep_layers = dice.percent(10); break;
    case move: break;
    case count:
      effect.name = dice.one_of(std::array{"tally", "coins", "notes"});
      effect.count = dice.percent(3) ? rulebook::max_count_by : dice.between(1, 3);
      break;
  }
  if (dice.percent(10)) effect.every = dice.between(2, 4);
  if (dice.percent(10)) effect.unless = any_piece_name(dice, design);
  return effect;
}

Effects any_list(Dice& dice, const LevelDesign& design, bool has_partner, int depth) {
  Effects effects(dice.one_of(std::array{0, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 5}));
  for (Effect& effect : effects) effect = any_effect(dice, design, has_partner, depth);
  return effects;
}

Effect swarm(int flyers, Effects does) {
  return {.kind = Effect::Kind::fly,
          .count = flyers,
          .cargo = Effect::Cargo::effects,
          .does = std::move(does)};
}

}  // namespace

std::string any_special_name(Dice& dice, const LevelDesign& design) {
  if (design.specials.empty() || dice.percent(25))
    return dice.one_of(std::array{"line", "bomb", "flyer", "prism"});
  const auto& special =
      design.specials[dice.between(0, static_cast<int>(design.specials.size()) - 1)];
  return special.family.empty() || dice.percent(50) ? special.name : special.family;
}

std::string any_piece_name(Dice& dice, const LevelDesign& design) {
  if (const std::optional<int> index = any_new_row(dice, design, 60)) {
    const Blocker& row = design.pieces[*index];
    return row.family.empty() || dice.percent(60) ? row.name : row.family;
  }
  if (dice.percent(50)) return any_special_name(dice, design);
  for (int tries = 0; tries < 10; ++tries) {
    const Piece piece = dice.one_of(design.grid);
    if (piece.kind == PieceKind::blocker) return design.pieces[piece.blocker].name;
  }
  return dice.one_of(design.pieces).name;
}

Effect random_effect(Dice& dice, const LevelDesign& design, Effect::Kind kind) {
  while (true) {
    const Effect effect = any_effect(dice, design, false, 0);
    if (effect.kind == kind) return effect;
  }
}

Effects random_effects(Dice& dice, const LevelDesign& design, bool has_partner) {
  return any_list(dice, design, has_partner, 0);
}

Effects endless_effects(Dice& dice, const LevelDesign& design, int special) {
  const std::string itself =
      token(design, special_piece(design, own_special(special), Color::random));
  Effects effects = random_effects(dice, design, false);
  switch (dice.between(0, 4)) {
    case 0: effects.push_back({.kind = Effect::Kind::become, .choices = {{itself}}}); break;
    case 1:
      effects.push_back(
          {.kind = Effect::Kind::place, .area = any_area(dice, design), .choices = {{itself}}});
      break;
    case 2:
      effects.push_back({.kind = Effect::Kind::convert,
                         .area = dice.percent(50) ? any_area(dice, design)
                                                  : Area{{.kind = AreaPart::Kind::beside}},
                         .name = design.specials[special].name});
      break;
    case 3:
      return {swarm(rulebook::max_flyers,
                    {swarm(dice.between(15, 20), any_list(dice, design, false, 2))})};
    default:
      effects.resize(rulebook::max_effects_in_list - 2,
                     {.kind = Effect::Kind::count, .name = "tally"});
      for (Effect& effect : effects) {
        if (effect.kind == Effect::Kind::fly)
          effect = {.kind = Effect::Kind::move, .area = any_area(dice, design)};
      }
      return {swarm(rulebook::max_flyers, effects), swarm(dice.between(8, 30), effects)};
  }
  return effects;
}

}  // namespace tercet::model
