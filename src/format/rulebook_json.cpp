#include "format/rulebook_json.hpp"

#include <set>

#include "format/effect_json.hpp"
#include "format/piece_json.hpp"
#include "rules/level_check.hpp"
#include "rules/sorting.hpp"
#include "rules/wording.hpp"

namespace tercet::format {
namespace {

using rulebook::FiredBy;
using rulebook::OwnSpecial;
using Type = Json::Type;

FiredBy usual_firing(bool colored) { return {.tap = !colored, .swap = !colored}; }

class RulebookReader {
 public:
  RulebookReader(Reader& reader, const FileFormat& format) : reader_(reader), format_(format) {}

  bool read(const Field& root, LevelDesign& design) {
    if (const auto pieces = root["pieces"];
        pieces && !read_pieces(reader_, effects_, *pieces, format_, design))
      return false;
    if (const auto specials = root["specials"]) {
      const auto entries =
          reader_.entries(*specials, "specials by name, in { }", rulebook::max_specials);
      if (!entries) return false;
      for (const Field& entry : *entries) design.specials.push_back(read_special(entry));
    }
    if (const auto combinations = root["combinations"])
      for (const Field& item : reader_.items(*combinations, "a list of combinations in [ ]",
                                             rulebook::max_combinations))
        design.combinations.push_back(read_combination(item));
    if (const auto boosters = root["boosters"]) {
      const auto entries =
          reader_.entries(*boosters, "boosters by name, in { }", rulebook::max_boosters);
      if (!entries) return false;
      for (const Field& entry : *entries)
        design.boosters.push_back({wording::lowercase(entry.value->key), effects_.read(entry)});
    }
    // JSON does not promise to keep the order of keys.
    sort_few(design.specials, &OwnSpecial::name);
    sort_few(design.boosters, &rulebook::Booster::name);
    return effects_.within_limit();
  }

 private:
  OwnSpecial read_special(const Field& field) {
    OwnSpecial special{.name = wording::lowercase(field.value->key)};
    if (!reader_.object(field, keys_within(format_, "specials.*."))) return special;
    if (const auto colored = field["colored"]) special.colored = reader_.boolean(*colored);
    special.matches = special.colored;
    special.fired_by = usual_firing(special.colored);
    if (const auto matches = field["matches"]) special.matches = reader_.boolean(*matches);
    if (const auto combines = field["combines"]) special.combines = reader_.boolean(*combines);
    if (const auto family = field["family"])
      special.family = reader_.name(*family, "a name in quotes");
    if (const auto made_by = field["made_by"]) special.made_by = read_made_by(*made_by);
    if (const auto fired_by = field["fired_by"]) {
      special.fired_by = {.hit = false, .tap = false, .swap = false};
      for (const Word& word : reader_.words(*fired_by, R"(a list such as ["hit", "tap"])"))
        raise_flag(word, firing_flags, special.fired_by);
    }
    if (const auto does = field["does"]) special.does = effects_.read(*does);
    return special;
  }

  rulebook::MadeBy read_made_by(const Field& field) {
    rulebook::MadeBy made_by;
    if (field.is(Type::string)) {
      for (const Word& word : reader_.words(field, "")) raise_flag(word, shape_flags, made_by);
      return made_by;
    }
    for (const Field& item : reader_.items(field, R"(a list such as ["cross"] or [7])")) {
      if (item.is(Type::number) || wording::parse_number<int>(item.value->text)) {
        made_by.sizes.push_back(reader_.integer(item));
      } else if (const auto word = reader_.string(item, "a number, or a shape in quotes")) {
        raise_flag(*word, shape_flags, made_by);
      }
    }
    return made_by;
  }

  void raise_flag(const Word& word, const auto& flags, auto& holder) {
    std::vector<std::string> names;
    names.reserve(flags.size());
    for (const auto& [name, flag] : flags) names.emplace_back(name);
    if (const auto place = reader_.choice(word, names)) holder.*flags[*place].second = true;
  }

  rulebook::Combination read_combination(const Field& field) {
    rulebook::Combination combination;
    if (!reader_.object(field, keys_within(format_, "combinations.*."), {"of"})) return combination;
    if (const auto of = field["of"]) {
      constexpr std::string_view wanted = R"(two names, such as ["bomb", "any"])";
      const std::size_t before = reader_.failures();
      if (const std::vector<Word> names = reader_.words(*of, wanted); names.size() == 2) {
        combination.own = wording::lowercase(names[0].text);
        combination.partner = wording::lowercase(names[1].text);
      } else if (reader_.failures() == before) {
        reader_.mismatch(*of, wanted);
      }
    }
    if (const auto does = field["does"]) combination.does = effects_.read(*does);
    return combination;
  }

  Reader& reader_;
  const FileFormat& format_;
  EffectReader effects_{reader_};
};

// "pieces.ice" of "pieces.ice.layers", and "combinations[2]" of "combinations[2].of".
std::string entry_of(const std::string& key) {
  const std::size_t table_end = key.find_first_of(".[");
  if (table_end == std::string::npos) return key;
  return key.substr(0, key.find_first_of(".[", table_end + 1));
}

void add_flags(const auto& flags, const auto& holder, Json& list) {
  for (const auto& [name, flag] : flags)
    if (holder.*flag) list.add(name);
}

Json special_json(const OwnSpecial& special) {
  Json json = Json::object();
  if (!special.family.empty()) json.add("family", special.family);
  if (special.colored) json.add("colored", true);
  if (special.matches != special.colored) json.add("matches", special.matches);
  if (!special.combines) json.add("combines", false);
  Json made_by = Json::list();
  for (const int size : special.made_by.sizes) made_by.add(size);
  add_flags(shape_flags, special.made_by, made_by);
  if (!made_by.items.empty()) json.add("made_by", std::move(made_by));
  if (special.fired_by != usual_firing(special.colored)) {
    Json fired_by = Json::list();
    add_flags(firing_flags, special.fired_by, fired_by);
    json.add("fired_by", std::move(fired_by));
  }
  if (!special.does.empty()) json.add("does", effects_json(special.does));
  return json;
}

Json combination_json(const rulebook::Combination& combination) {
  Json names = Json::list();
  names.add(combination.own);
  names.add(combination.partner);
  Json json = Json::object();
  json.add("of", std::move(names));
  json.add("does", effects_json(combination.does));
  return json;
}

}  // namespace

bool read_rulebook_keys(Reader& reader, const Field& root, const FileFormat& format,
                        LevelDesign& design) {
  return RulebookReader(reader, format).read(root, design);
}

void judge_readable_entries(Reader& reader, const Field& root, const LevelDesign& design) {
  std::set<std::string> misread;
  for (const Problem& problem : reader.problems())
    misread.insert(entry_of(problem.key.substr(root.key.empty() ? 0 : root.key.size() + 1)));
  // Without these tables, each of their names would be one more error.
  if (misread.contains("pieces") || misread.contains("specials")) return;
  for (std::vector<Problem> errors :
       {engine::find_errors_in_rows(design), engine::find_errors_in_specials(design)}) {
    std::erase_if(errors,
                  [&](const Problem& error) { return misread.contains(entry_of(error.key)); });
    for (Problem& error : reader.locate(std::move(errors), root)) reader.fail(std::move(error));
  }
}

void add_rulebook_keys(const LevelDesign& design, Json& json) {
  const auto add = [&](std::string_view key, Json value) {
    if (!value.items.empty()) json.add(key, std::move(value));
  };
  Json specials = Json::object();
  for (const OwnSpecial& special : design.specials)
    specials.add(special.name, special_json(special));
  add("specials", std::move(specials));
  add("combinations", Json::list_of(design.combinations, combination_json));
  Json boosters = Json::object();
  for (const rulebook::Booster& booster : design.boosters)
    boosters.add(booster.name, effects_json(booster.does));
  add("boosters", std::move(boosters));
  add_pieces(design, json);
}

}  // namespace tercet::format
