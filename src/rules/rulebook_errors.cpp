// What is wrong with a design's own specials, combinations, boosters and triggers.
#include <algorithm>
#include <string>

#include "rules/error_list.hpp"
#include "rules/names.hpp"
#include "rules/rulebook_names.hpp"
#include "tercet/notation.hpp"

namespace tercet::engine {
namespace {

class RulebookErrorFinder : ErrorList {
 public:
  explicit RulebookErrorFinder(const LevelDesign& design) : design_(design) {}

  std::vector<Problem> find() && {
    if (!check_amounts()) return std::move(errors_);
    list_names();
    for (const rulebook::OwnSpecial& special : design_.specials) check_special(special);
    for (std::size_t index = 0; index < design_.combinations.size(); ++index)
      check_combination(design_.combinations[index], item("combinations", index));
    for (const rulebook::Booster& booster : design_.boosters) check_booster(booster);
    for (const Blocker& row : design_.pieces) check_piece(row);
    if (design_.rules.own_specials)
      for (const std::string& name : *design_.rules.own_specials)
        if (is_among(name, specials_, "special", "rules.specials"))
          require(is_new(name), "rules.specials",
                  wording::quote(name) + " is predefined, and has a flag of its own.");
    return std::move(errors_);
  }

 private:
  using Names = std::vector<std::string>;
  using Part = rulebook::AreaPart;
  using Written = rulebook::Effect;

  // Where a list of effects stands.
  struct Place {
    std::string key;
    enum class Partner : std::uint8_t { none, gem, special } partner = Partner::none;
    int depth = 0;
    const Blocker* piece = nullptr;  // If the list is one of its triggers.
  };

  static Names with(Names names, std::initializer_list<std::string_view> more) {
    for (const std::string_view name : more) names.emplace_back(name);
    return names;
  }
  static bool has(const Names& names, const std::string& name) {
    return std::ranges::count(names, name) > 0;
  }

  bool is_among(const std::string& name, const Names& names, std::string_view what,
                const std::string& key) {
    return has(names, name) || errors_.size() >= max_errors ||
           require(false, key,
                   "Unknown " + std::string(what) + ' ' + wording::quote(name) + ". " +
                       wording::suggest(name, names));
  }

  bool check_amounts() {
    int effects = 0;
    for_each_effect(design_, [&](const Written& /*effect*/) { ++effects; });
    at_most(design_.specials.size(), rulebook::max_specials, "specials");
    at_most(design_.combinations.size(), rulebook::max_combinations, "combinations");
    at_most(design_.boosters.size(), rulebook::max_boosters, "boosters");
    require(effects <= rulebook::max_effects, "specials",
            "There are " + std::to_string(effects) + " effects in all, and the limit is " +
                std::to_string(rulebook::max_effects) + ".");
    return errors_.empty();
  }

  void list_names() {
    const auto add = [](Names& names, const auto& rows) {
      for (const auto& row : rows) {
        names.push_back(row.name);
        if (!row.family.empty() && !has(names, row.family)) names.push_back(row.family);
      }
    };
    specials_ = with({}, {line_family, "bomb", "prism", "flyer"});
    add(specials_, design_.specials);
    add(pieces_ = specials_, design_.pieces);
  }

  // Whether it is free of the names that there are without a rulebook's effects.
  bool is_new(const std::string& name) const {
    return !parse_subject(name, PieceTable(design_.pieces)) && name != any_special &&
           name != any_gem && name != the_partner;
  }

  void check_special(const rulebook::OwnSpecial& special) {
    const std::string key = "specials." + special.name;
    const auto namesakes = [&](const std::string& name) {
      return std::ranges::count(design_.specials, name, &rulebook::OwnSpecial::name);
    };
    if (is_well_spelled(special.name, "special", key))
      is_unused(is_new(special.name) && namesakes(special.name) == 1, special.name, key);
    if (!special.family.empty() && special.family != line_family &&
        is_well_spelled(special.family, "family", key + ".family"))
      is_unused(is_new(special.family) && namesakes(special.family) == 0, special.family,
                key + ".family");
    require(special.colored || !special.matches, key + ".matches",
            R"(A special needs a color to match. Add "colored": true, or remove "matches".)");
    if (at_most(special.made_by.sizes.size(), rulebook::max_choices, key + ".made_by"))
      for (const int size : special.made_by.sizes) in_range(size, 1, max_cells, key + ".made_by");
    check_effects(special.does, {key + ".does"});
  }

  void check_piece(const Blocker& row) {
    const std::string key = "pieces." + row.name;
    if (!row.family.empty() && is_well_spelled(row.family, "family", key + ".family") &&
        require(
            std::ranges::count(design_.specials, row.family, &rulebook::OwnSpecial::family) == 0,
            key + ".family",
            wording::quote(row.family) +
                " is a family of specials. A family holds specials or pieces, never both."))
      is_unused(is_new(row.family) && !has(specials_, row.family), row.family, key + ".family");
    if (!row.drained_by.empty()) {
      Names names = palette_names();
      names.insert(names.end(), pieces_.begin(), pieces_.end());
      is_among(row.drained_by, names, "color or piece", key + ".drained_by");
    }
    check_effects(row.on.hit, {.key = key + ".on.hit", .piece = &row});
    check_effects(row.on.destroyed, {.key = key + ".on.destroyed", .piece = &row});
    check_effects(row.on.turn, {.key = key + ".on.turn", .piece = &row});
  }

  void check_combination(const rulebook::Combination& pair, const std::string& key) {
    const Names names = with(specials_, {any_special, any_gem});
    is_among(pair.own, names, "special", key + ".of[0]");
    is_among(pair.partner, names, "special", key + ".of[1]");
    require(pair.own != any_gem || pair.partner != any_gem, key + ".of",
            "Two plain gems cannot combine. Make one of them a special.");
    const bool has_gem = pair.own == any_gem || pair.partner == any_gem;
    check_effects(pair.does,
                  {key + ".does", has_gem ? Place::Partner::gem : Place::Partner::special});
  }

  void check_booster(const rulebook::Booster& booster) {
    const std::string key = "boosters." + booster.name;
    if (is_well_spelled(booster.name, "booster", key))
      require(std::ranges::count(design_.boosters, booster.name, &rulebook::Booster::name) == 1,
              key, "Two boosters have this name.");
    check_effects(booster.does, {key});
  }

  // NOLINTNEXTLINE(misc-no-recursion): no deeper than `max_flyer_depth`.
  void check_effects(const rulebook::Effects& effects, const Place& place) {
    if (!at_most(effects.size(), rulebook::max_effects_in_list, place.key)) return;
    for (std::size_t index = 0; index < effects.size(); ++index) {
      const Written& effect = effects[index];
      const std::string key = item(place.key, index);
      check_effect(effect, {key, place.partner, place.depth, place.piece});
      if (effect.kind == Written::Kind::fly &&
          require(place.depth < rulebook::max_flyer_depth, key + ".fly",
                  "Flyers may send flyers only " + std::to_string(rulebook::max_flyer_depth) +
                      " deep."))
        check_effects(effect.does, {key + ".does", place.partner, place.depth + 1});
    }
  }

  void check_effect(const Written& effect, const Place& place) {
    const std::string& key = place.key;
    switch (effect.kind) {
      case Written::Kind::blast: check_area(effect.area, key + ".blast"); break;
      case Written::Kind::fly:
        in_range(effect.count, 1, rulebook::max_flyers, key + ".fly");
        if (effect.cargo == Written::Cargo::partner) has_partner(place, key + ".does");
        break;
      case Written::Kind::convert:
        check_area(effect.area, key + ".convert");
        if (effect.name == the_partner) has_partner(place, key + ".to");
        is_among(effect.name, with(specials_, {the_partner}), "special", key + ".to");
        break;
      case Written::Kind::place:
        check_choices(effect.choices, key + ".place", nullptr);
        check_area(effect.area, key + ".in");
        if (effect.pick) in_range(*effect.pick, 1, max_cells, key + ".pick");
        break;
      case Written::Kind::become:
        check_choices(effect.choices, key + ".become", place.piece);
        break;
      case Written::Kind::move:
        check_area(effect.area, key + ".move");
        require(!place.piece || !place.piece->is_large(), key + ".move",
                R"(Only a piece of one cell can move. Remove "size" or this effect.)");
        break;
      case Written::Kind::count:
        check_counter(effect.name, key + ".count");
        in_range(effect.count, 1, rulebook::max_count_by, key + ".by");
        break;
    }
    require(has_only_its_own_fields(effect), key, "This effect has a field of another kind.");
    in_range(effect.every, 1, rulebook::max_every, key + ".every");
    if (!effect.unless.empty()) is_among(effect.unless, pieces_, "piece", key + ".unless");
  }

  // A file cannot say otherwise, but a program could.
  static bool has_only_its_own_fields(const Written& effect) {
    using enum Written::Kind;
    const Written::Kind kind = effect.kind;
    const auto only_if = [](bool is_set, bool may_be) { return !is_set || may_be; };
    return kind <= count && effect.cargo <= Written::Cargo::partner &&
           only_if(!effect.area.empty(), has_area(effect)) &&
           only_if(effect.as_match, kind == blast) &&
           only_if(effect.count != 1, kind == fly || kind == count) &&
           only_if(effect.cargo != Written::Cargo::blast, kind == fly) &&
           only_if(!effect.does.empty(), effect.cargo == Written::Cargo::effects) &&
           only_if(!effect.name.empty(), kind == convert || kind == count) &&
           only_if(!effect.choices.empty(), kind == place || kind == become) &&
           only_if(effect.pick.has_value(), kind == place) &&
           only_if(effect.keep_layers, kind == become);
  }

  void has_partner(const Place& place, const std::string& key) {
    require(place.partner != Place::Partner::none, key,
            R"(Only an entry of "combinations" has a partner.)");
    require(place.partner != Place::Partner::gem, key,
            R"(A combination with a plain "gem" has no partner special.)");
  }

  void check_counter(const std::string& name, const std::string& key) {
    if (has(counters_, name) || !is_well_spelled(name, "counter", key) ||
        !is_unused(is_new(name) && !has(pieces_, name), name, key))
      return;
    counters_.push_back(name);
    require(counters_.size() != rulebook::max_counters + 1, key,
            "A level may have " + std::to_string(rulebook::max_counters) +
                " counters, and this is one more.");
  }

  void check_large(const Blocker& token, const Blocker* replaced, const std::string& key) {
    if (!require(replaced != nullptr, key,
                 wording::quote(token.name) +
                     R"( is large, so only something of its size and kind can "become" it.)"))
      return;
    require(token.width == replaced->width && token.height == replaced->height &&
                token.kind == replaced->kind,
            key,
            wording::quote(replaced->name) + " cannot become " + wording::quote(token.name) +
                ". A token must have the same size and kind, or else be of one cell.");
  }

  // `replaced` is the piece that is to become one of them, if any.
  void check_choices(const std::vector<rulebook::Choice>& choices, const std::string& key,
                     const Blocker* replaced) {
    if (!require(!choices.empty(), key, "Name a token.") ||
        !at_most(choices.size(), rulebook::max_choices, key))
      return;
    std::vector<std::pair<Offer::Layer, Piece>> seen;
    for (const rulebook::Choice& choice : choices) {
      if (errors_.size() >= max_errors) return;
      const std::string place = key + '.' + choice.token;
      const Result<Offer> offer = parse_offer(choice, design_);
      if (!offer) {
        require(false, place, offer.problems()[0].message);
        continue;
      }
      if (offer->is_large) check_large(design_.pieces[offer->piece.blocker], replaced, place);
      in_range(choice.weight, 1, max_weight, place);
      seen.emplace_back(offer->layer, offer->piece);
      require(std::ranges::count(seen, seen.back()) == 1, place, "This piece has two weights.");
    }
  }

  void check_area(const rulebook::Area& area, const std::string& key) {
    if (!require(!area.empty(), key, "This area has no cells.") ||
        !at_most(area.size(), rulebook::max_area_parts, key))
      return;
    for (std::size_t index = 0; index < area.size(); ++index)
      check_part(area[index], area.size() == 1 ? key : item(key, index));
  }

  void check_part(const Part& part, const std::string& key) {
    switch (part.kind) {
      case Part::Kind::self:
      case Part::Kind::board:
      case Part::Kind::beside: return;
      case Part::Kind::rows: check_side(part.size, key + ".rows"); return;
      case Part::Kind::columns: check_side(part.size, key + ".columns"); return;
      case Part::Kind::box: check_side(part.size, key + ".box"); return;
      case Part::Kind::picture: check_picture(part.picture, key + ".picture"); return;
      case Part::Kind::color: is_among(part.name, hue_names(), "color", key + ".color"); return;
      case Part::Kind::piece:
        if (!has(pieces_, part.name))
          is_among(part.name, with(pieces_, {"jelly", "lock"}), "piece", key + ".piece");
        return;
    }
    require(false, key, "This is not an area.");
  }

  void check_side(int size, const std::string& key) {
    if (in_range(size, 1, rulebook::max_area_side, key))
      require(size % 2 == 1, key,
              "An area is centered on one cell, so this must be odd. Write " +
                  std::to_string(size - 1) + " or " + std::to_string(size + 1) +
                  R"(, or draw a "picture".)");
  }

  void check_picture(const std::vector<std::string>& rows, const std::string& key) {
    const std::size_t width = rows.empty() ? 0 : rows[0].size();
    if (!require(std::max(width, rows.size()) <= rulebook::max_area_side, key,
                 "A picture has at most " + std::to_string(rulebook::max_area_side) +
                     " rows and columns."))
      return;
    bool is_marked = false;
    for (std::size_t row = 0; row < rows.size(); ++row) {
      if (!require(rows[row].find_first_not_of("x.") == std::string::npos, item(key, row),
                   R"(Draw a picture with "x" for its cells and "." for the rest.)") ||
          !require(rows[row].size() == width, item(key, row),
                   "Each row of a picture must be as long as the first."))
        return;
      is_marked |= rows[row].find('x') != std::string::npos;
    }
    if (require(is_marked, key, R"(This picture has no cells. Mark them with "x".)"))
      require(width % 2 == 1 && rows.size() % 2 == 1, key,
              "A picture is centered on one cell, so its sides must be odd, not " +
                  std::to_string(width) + " by " + std::to_string(rows.size()) +
                  ". Add a row or a column of dots.");
  }

  const LevelDesign& design_;
  Names specials_;  // With families.
  Names pieces_;    // Those, and blockers.
  Names counters_;  // That have been met so far.
};

}  // namespace

std::vector<Problem> find_errors_in_specials(const LevelDesign& design) {
  return RulebookErrorFinder(design).find();
}

}  // namespace tercet::engine
