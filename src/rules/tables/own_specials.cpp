#include "rules/tables/own_specials.hpp"

#include <algorithm>
#include <bitset>
#include <map>
#include <utility>

#include "rules/effort.hpp"
#include "rules/rulebook_names.hpp"
#include "tercet/notation.hpp"

namespace tercet::engine {
namespace {

using Part = rulebook::AreaPart;

// Gathers the parts of an area that are centered on its origin.
class Outline {
 public:
  void add(const Part& part) {
    switch (part.kind) {
      case Part::Kind::self: area_.box = std::max(area_.box, 1); break;
      case Part::Kind::beside: area_.beside = true; break;
      case Part::Kind::rows: area_.rows = std::max(area_.rows, part.size); break;
      case Part::Kind::columns: area_.columns = std::max(area_.columns, part.size); break;
      case Part::Kind::box: area_.box = std::max(area_.box, part.size); break;
      case Part::Kind::picture: draw(part.picture); break;
      case Part::Kind::board:
      case Part::Kind::color:
      case Part::Kind::piece: return;
    }
    is_empty_ = false;
  }

  bool is_empty() const { return is_empty_; }

  Area area() const {
    Area whole = area_;
    for (int place = 0; place < side * side && marks_.any(); ++place)
      if (marks_[place]) whole.offsets.push_back({(place % side) - reach, (place / side) - reach});
    return whole;
  }

 private:
  static constexpr int side = rulebook::max_area_side;
  static constexpr int reach = side / 2;

  void draw(const std::vector<std::string>& picture) {
    const std::size_t top = reach - (picture.size() / 2);
    const std::size_t left = reach - (picture[0].size() / 2);
    for (std::size_t row = 0; row < picture.size(); ++row)
      for (std::size_t column = 0; column < picture[row].size(); ++column)
        if (picture[row][column] == 'x') marks_.set(((top + row) * side) + left + column);
  }

  Area area_;
  std::bitset<std::size_t{side} * side> marks_;
  bool is_empty_ = true;
};

Shape shape_of(const Area& area) {
  const bool has_lines = area.rows > 0 || area.columns > 0;
  if (area.box == rulebook::max_area_side) return Shape::board;
  if (area.beside || !area.offsets.empty() || !area.things.empty()) return Shape::pattern;
  if (!area.colors.empty())
    return area.colors.size() == 1 && !has_lines && area.box == 0 ? Shape::color : Shape::pattern;
  if (!has_lines) {
    if (area.box > 5) return Shape::box;
    return std::array{Shape::cell, Shape::area, Shape::wide_area}[area.box / 2];
  }
  if (area.box > 1) return Shape::pattern;
  if (area.columns == 0) return area.rows == 1 ? Shape::row : Shape::rows;
  if (area.rows == 0) return area.columns == 1 ? Shape::column : Shape::columns;
  if (area.rows != area.columns || area.rows > 3) return Shape::pattern;
  return area.rows == 1 ? Shape::cross : Shape::wide_cross;
}

class RulebookCompiler {
 public:
  RulebookCompiler(SpecialTable& table, const LevelDesign& design)
      : table_(table), design_(design), counters_(design.counters()) {}

  void run() {
    table_.counters = static_cast<int>(counters_.size());
    for (const rulebook::OwnSpecial& own : design_.specials)
      table_.kinds.push_back(
          {own.colored, own.matches, own.combines, own.fired_by, {}, script_of(own.does)});
    for (std::size_t index = 1; index < table_.kinds.size(); ++index) {
      const auto special = static_cast<Special>(index);
      table_.kinds[index].kin = members(kin_of(special, design_));
      if (table_.kinds[index].combines) combining_ |= kind_bit(special);
    }
    for (const rulebook::Combination& pair : design_.combinations)
      table_.combinations.push_back(
          {fitting(pair.own), fitting(pair.partner), script_of(pair.does)});
    for (const rulebook::Booster& booster : design_.boosters)
      table_.boosters.push_back(script_of(booster.does));
    const std::size_t offers = table_.offers.size();
    for (const Blocker& row : design_.pieces)
      table_.triggers.push_back(
          {script_of(row.on.hit), script_of(row.on.destroyed), script_of(row.on.turn)});
    table_.offers.resize(offers);
  }

 private:
  Thing thing_named(const std::string& name) const {
    return thing_of(*parse_subject(name, design_), design_);
  }
  Kinds kinds_named(const std::string& name) const {
    return kinds_of(*parse_subject(name, design_), design_);
  }

  std::vector<Special> members(Kinds kinds) const {
    std::vector<Special> specials;
    for (int special = 0; kinds != 0; ++special, kinds >>= 1)
      if ((kinds & 1) != 0) specials.push_back(static_cast<Special>(special));
    sort_by_name(specials, design_);
    return specials;
  }

  Kinds fitting(const std::string& name) const {
    if (name == any_gem) return plain_gem | blank_gem;
    return combining_ & (name == any_special ? combining_ : kinds_named(name));
  }

  int area_of(const rulebook::Area& parts) {
    Outline outline;
    for (const Part& part : parts) outline.add(part);
    Area area = outline.area();
    for (const Part& part : parts) {
      if (part.kind == Part::Kind::board) area.box = rulebook::max_area_side;
      if (part.kind == Part::Kind::color) area.colors.push_back(*parse_hue(part.name));
      if (part.kind == Part::Kind::piece) area.things.push_back(thing_named(part.name));
    }
    area.shape = shape_of(area);
    return table_.add(std::move(area));
  }

  // NOLINTNEXTLINE(misc-no-recursion): no deeper than `max_flyer_depth`.
  Script script_of(const rulebook::Effects& effects) {
    Script script;
    Outline footprint;
    for (const rulebook::Effect& written : effects) {
      Effect effect = effect_of(written);
      if (written.kind == Effect::Kind::fly && written.cargo == Effect::Cargo::effects) {
        table_.cargoes.push_back(script_of(written.does));
        effect.does = static_cast<int>(table_.cargoes.size()) - 1;
      }
      script.effects.push_back(std::move(effect));
      script.scans += effort::scans_of_effect;
      if (!has_area(written)) continue;
      script.scans += effort::scans_of_area_part * static_cast<int>(written.area.size());
      if (script.effects.back().is_strike())
        for (const Part& part : written.area) footprint.add(part);
    }
    if (design_.rules.best_aim && !footprint.is_empty())
      script.footprint = table_.add(footprint.area());
    return script;
  }

  Effect effect_of(const rulebook::Effect& written) {
    Effect effect{.kind = written.kind,
                  .area = has_area(written) ? area_of(written.area) : 0,
                  .as_match = written.as_match,
                  .count = written.count,
                  .cargo = written.cargo,
                  .pick = written.pick.value_or(0),
                  .keep_layers = written.keep_layers,
                  .is_conditional = written.every > 1 || !written.unless.empty(),
                  .every = written.every};
    const Area& area = table_.areas[effect.area];
    effect.is_plain_blast = written.kind == Effect::Kind::blast && !written.as_match &&
                            area.colors.empty() && area.things.empty();
    if (!written.unless.empty()) effect.unless = thing_named(written.unless);
    table_.counts_moves |= written.every > 1;
    table_.minds_hits |= !written.unless.empty();
    if (written.kind == Effect::Kind::convert && written.name != the_partner)
      effect.to = members(kinds_named(written.name));
    if (written.kind == Effect::Kind::count)
      effect.counter =
          static_cast<int>(std::ranges::find(counters_, written.name) - counters_.begin());
    for (const rulebook::Choice& choice : written.choices) {
      Offer& offer = effect.offers.emplace_back(*parse_offer(choice, design_));
      if (written.kind == Effect::Kind::place) offer.budgets = budgets_spent_by(offer.piece);
      table_.offers.push_back(offer);
    }
    return effect;
  }

  // A level may have thousands of offers, but few kinds among them.
  Budgets budgets_spent_by(Piece piece) {
    const int kind =
        piece.kind == PieceKind::blocker ? -1 - piece.blocker : static_cast<int>(piece.special);
    const auto [entry, is_new] = budgets_.try_emplace(kind);
    if (is_new) entry->second = budgets_of(piece, design_);
    return entry->second;
  }

  SpecialTable& table_;
  const LevelDesign& design_;
  std::vector<std::string> counters_;
  Kinds combining_ = 0;
  std::map<int, Budgets> budgets_;
};

}  // namespace

void add_rulebook(SpecialTable& table, const LevelDesign& design) {
  RulebookCompiler(table, design).run();
}

}  // namespace tercet::engine
