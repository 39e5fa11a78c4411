#include "rules/rulebook_names.hpp"

#include <algorithm>
#include <set>

#include "rules/names.hpp"
#include "rules/pieces/traits.hpp"
#include "rules/sorting.hpp"
#include "rules/wording.hpp"
#include "tercet/notation.hpp"

namespace tercet {

std::vector<std::string> LevelDesign::families() const {
  std::set<std::string> names;
  for (const rulebook::OwnSpecial& special : specials)
    if (!special.family.empty() && special.family != engine::line_family)
      names.insert(special.family);
  for (const Blocker& row : pieces)
    if (!row.family.empty()) names.insert(row.family);
  return {names.begin(), names.end()};
}

std::vector<std::string> LevelDesign::counters() const {
  std::set<std::string> names;
  engine::for_each_effect(*this, [&](const rulebook::Effect& effect) {
    if (effect.kind == rulebook::Effect::Kind::count) names.insert(effect.name);
  });
  return {names.begin(), names.end()};
}

namespace engine {
namespace {

unsigned digits_among(const std::vector<Piece>& pieces) {
  unsigned digits = 0;
  for (const Piece piece : pieces)
    if (piece.digit >= 1 && piece.digit <= palette_size) digits |= 1U << (piece.digit - 1);
  return digits;
}

Kinds members_of(std::string_view family, const LevelDesign& design) {
  Kinds members = family == line_family ? kind_bit(Special::row) | kind_bit(Special::column) : 0;
  for (int index = 0; index < std::ssize(design.specials); ++index)
    if (design.specials[index].family == family) members |= kind_bit(own_special(index));
  return members;
}

}  // namespace

bool uses_rulebook(const LevelDesign& design) {
  const Rules& rules = design.rules;
  return !design.specials.empty() || !design.combinations.empty() || !design.boosters.empty() ||
         rules.groups || rules.each_hit || rules.best_aim || rules.swap_empty ||
         digits_in(design) != 0 || uses_piece_keys(design);
}

unsigned digits_in(const LevelDesign& design) {
  return digits_among(design.grid) | digits_in_queues(design);
}

unsigned digits_in_queues(const LevelDesign& design) {
  unsigned digits = 0;
  if (design.spawners)
    for (const Spawner& spawner : *design.spawners) digits |= digits_among(spawner.queue);
  return digits;
}

void for_each_effect(const rulebook::Effects& effects, const EffectUser& use) {
  std::vector<const rulebook::Effects*> lists{&effects};
  for (std::size_t next = 0; next < lists.size(); ++next) {
    for (const rulebook::Effect& effect : *lists[next]) {
      use(effect);
      if (!effect.does.empty()) lists.push_back(&effect.does);
    }
  }
}

void for_each_effect(const rulebook::Triggers& triggers, const EffectUser& use) {
  for (const auto* effects : {&triggers.hit, &triggers.destroyed, &triggers.turn})
    if (!effects->empty()) for_each_effect(*effects, use);
}

void for_each_effect_but_triggers(const LevelDesign& design, const EffectUser& use) {
  for (const auto& special : design.specials) for_each_effect(special.does, use);
  for (const auto& combination : design.combinations) for_each_effect(combination.does, use);
  for (const auto& booster : design.boosters) for_each_effect(booster.does, use);
}

void for_each_effect(const LevelDesign& design, const EffectUser& use) {
  for_each_effect_but_triggers(design, use);
  for (const Blocker& row : design.pieces) for_each_effect(row.on, use);
}

bool names_row(Subject subject, int row, const LevelDesign& design) {
  if (subject.kind == Subject::Kind::blocker) return subject.index == row;
  return subject.kind == Subject::Kind::family && !design.pieces[row].family.empty() &&
         design.pieces[row].family == design.families()[subject.index];
}

bool names_pieces(Subject subject, const LevelDesign& design) {
  return subject.kind == Subject::Kind::blocker ||
         (subject.kind == Subject::Kind::family && kinds_of(subject, design) == 0);
}

bool has_area(const rulebook::Effect& effect) {
  using enum rulebook::Effect::Kind;
  return effect.kind == blast || effect.kind == convert || effect.kind == place ||
         effect.kind == move;
}

Kinds kinds_of(Subject subject, const LevelDesign& design) {
  switch (subject.kind) {
    case Subject::Kind::line: return members_of(line_family, design);
    case Subject::Kind::bomb: return kind_bit(Special::bomb);
    case Subject::Kind::prism: return kind_bit(Special::prism);
    case Subject::Kind::flyer: return kind_bit(Special::flyer);
    case Subject::Kind::special: return kind_bit(own_special(subject.index));
    case Subject::Kind::family: return members_of(design.families()[subject.index], design);
    default: return 0;
  }
}

Kinds kin_of(Special special, const LevelDesign& design) {
  if (special == Special::row || special == Special::column) return members_of(line_family, design);
  const int index = own_index(special);
  if (index < 0 || design.specials[index].family.empty()) return kind_bit(special);
  return members_of(design.specials[index].family, design);
}

void sort_by_name(std::vector<Special>& specials, const LevelDesign& design) {
  sort_few(specials, [&](Special special) -> std::string_view {
    if (special == Special::row) return "-";
    return special == Special::column ? "|" : name(special, design);
  });
}

std::vector<std::string> hue_names() {
  std::vector<std::string> names = palette_names();
  names.reserve(static_cast<int>(Hue::commonest) + 1);
  for (const char* word : {"own", "partner", "commonest"}) names.emplace_back(word);
  return names;
}

std::optional<Hue> parse_hue(std::string_view text) {
  const std::vector<std::string> names = hue_names();
  const auto found = std::ranges::find(names, text);
  if (found == names.end()) return std::nullopt;
  return static_cast<Hue>(found - names.begin());
}

Result<Offer> parse_offer(const rulebook::Choice& choice, const LevelDesign& design) {
  const std::string token = wording::lowercase(choice.token);
  if (token == "jelly") return Offer{.layer = Offer::Layer::jelly, .weight = choice.weight};
  if (token == "lock")
    return Offer{.layer = Offer::Layer::lock, .weight = choice.weight, .is_fixed = true};
  const Result<Piece> piece = parse_piece(token, design);
  if (!piece) {
    if (const auto layer = wording::nearest(token, {"jelly", "lock"}))
      return Problem{"Unknown token " + wording::quote(token) + ". Did you mean " +
                     wording::quote(*layer) + "?"};
    return piece.problems();
  }
  if (piece->kind == PieceKind::gap)
    return Problem{R"(An effect cannot make a gap. Write "_" to leave the cell empty.)"};
  if (piece->digit != 0)
    return Problem{R"(A digit stands for a color only in "grid" and in a queue. Write a color's )"
                   R"(letter, or "." for a random one.)"};
  if (piece->kind == PieceKind::part)
    return Problem{R"("+" is only a part of something large. Name the piece itself.)"};
  Offer offer{.piece = *piece, .weight = choice.weight};
  if (piece->kind != PieceKind::blocker) return offer;
  const Blocker& row = design.pieces[piece->blocker];
  if (row.kind == Tier::cover) offer.layer = Offer::Layer::cover;
  if (row.kind == Tier::floor) offer.layer = Offer::Layer::floor;
  offer.is_fixed = fixes_its_cells(row);
  offer.is_large = row.is_large();
  return offer;
}

std::vector<Offer> offers_in(const LevelDesign& design) {
  std::vector<Offer> offers;
  for_each_effect(design, [&](const rulebook::Effect& effect) {
    for (const rulebook::Choice& choice : effect.choices)
      if (const Result<Offer> offer = parse_offer(choice, design)) offers.push_back(*offer);
  });
  return offers;
}

}  // namespace engine
}  // namespace tercet
