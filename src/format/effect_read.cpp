#include <algorithm>

#include "format/effect_json.hpp"
#include "rules/sorting.hpp"
#include "rules/wording.hpp"

namespace tercet::format {
namespace {

using rulebook::AreaPart;
using rulebook::Effect;
using wording::quote;
using Type = Json::Type;
using Names = std::vector<std::string>;

// Those before it are written as a word, and the others as an object.
constexpr auto first_keyed_area = static_cast<std::ptrdiff_t>(AreaPart::Kind::rows);

bool has(const Names& names, std::string_view name) {
  return std::ranges::find(names, name) != names.end();
}

// The effects that take an option, in quotes.
Names takers_of(const std::string& option) {
  const Names names = effect_names();
  Names takers;
  for (std::size_t kind = 0; kind < names.size(); ++kind)
    if (has(effect_options(static_cast<Effect::Kind>(kind)), option))
      takers.push_back(quote(names[kind]));
  return takers;
}

std::string area_advice(const std::string& word) {
  const Names names = area_names();
  const Names words(names.begin(), names.begin() + first_keyed_area);
  if (wording::nearest(word, words)) return wording::suggest(word, words);
  return "Use " + wording::one_of(words) + ", or an object with the key " +
         wording::one_of(Names(names.begin() + first_keyed_area, names.end())) +
         R"(, as in {"rows": 1} or {"picture": ["x.x", ".x.", "x.x"]}.)";
}

}  // namespace

Names effect_names() { return {"blast", "fly", "convert", "place", "become", "move", "count"}; }

Names area_names() {
  return {"self", "board", "beside", "rows", "columns", "box", "picture", "color", "piece"};
}

Names effect_options(Effect::Kind kind) {
  Names options;
  switch (kind) {
    case Effect::Kind::blast: options = {"as"}; break;
    case Effect::Kind::fly: options = {"does"}; break;
    case Effect::Kind::convert: options = {"to"}; break;
    case Effect::Kind::place: options = {"in", "pick"}; break;
    case Effect::Kind::become: options = {"keep_layers"}; break;
    case Effect::Kind::move: break;
    case Effect::Kind::count: options = {"by"}; break;
  }
  options.insert(options.end(), {"every", "unless"});
  return options;
}

rulebook::Effects EffectReader::read(const Field& field) {
  rulebook::Effects effects;
  for (const Field& item :
       reader_.items(field, R"(a list of effects in [ ], such as [{"blast": {"box": 3}}])",
                     rulebook::max_effects_in_list)) {
    if (++count_ == rulebook::max_effects + 1)
      reader_.fail(item, "The level has more effects than the limit of " +
                             std::to_string(rulebook::max_effects) + ".");
    if (!within_limit()) break;
    if (const auto kind = kind_of(item)) effects.push_back(read_effect(item, *kind));
  }
  return effects;
}

// It also judges the other keys, since those that an effect may have depend on its kind.
std::optional<Effect::Kind> EffectReader::kind_of(const Field& field) {
  const std::size_t before = reader_.failures();
  const Names names = effect_names();
  const auto named =
      std::ranges::find_if(names, [&](auto& name) { return field[name].has_value(); });
  const bool is_named = named != names.end();
  const auto kind = static_cast<Effect::Kind>(named - names.begin());
  const Names options = is_named ? effect_options(kind) : names;
  for (const Field& member : reader_.members(field, R"(an effect such as {"blast": {"box": 3}})")) {
    const Word key = Reader::key_of(member);
    const std::string name = wording::lowercase(key.text);
    if (has(options, name) || (is_named && name == *named)) continue;
    if (has(names, name)) {
      reader_.fail(key, quote(*named) + " and " + quote(name) +
                            " are two effects. Give each its own { } in the list.");
    } else if (const Names takers = takers_of(name); takers.empty()) {
      reader_.fail(key, "Unknown key " + quote(key.text) + ". " + wording::suggest(name, options));
    } else if (is_named) {
      reader_.fail(key, quote(name) + " goes with " + wording::one_of(takers) + ", not with " +
                            quote(*named) + ".");
    }
  }
  if (reader_.failures() > before) return std::nullopt;
  if (is_named) return kind;
  reader_.fail(field, "This effect does nothing. Give it one of " + wording::one_of(names) + ".");
  return std::nullopt;
}

Effect EffectReader::read_effect(const Field& field, Effect::Kind kind) {
  Effect effect{.kind = kind};
  const Field main = *field[effect_names()[static_cast<std::size_t>(kind)]];
  switch (kind) {
    case Effect::Kind::blast:
    case Effect::Kind::convert:
    case Effect::Kind::move: read_area(main, effect.area); break;
    case Effect::Kind::fly: effect.count = reader_.integer(main); break;
    case Effect::Kind::place:
    case Effect::Kind::become: effect.choices = read_choices(main); break;
    case Effect::Kind::count: effect.name = reader_.name(main, "a counter's name in quotes"); break;
  }
  if (kind == Effect::Kind::convert && !field["to"])
    reader_.fail(field, R"(The key "to" is missing. It names the special that the gems become.)");
  if (kind == Effect::Kind::place && !field["in"])
    reader_.fail(field, R"(The key "in" is missing. It gives the area, such as "board".)");
  if (const auto as = field["as"]) effect.as_match = reader_.choice(*as, {"match"}).has_value();
  if (const auto does = field["does"]) read_cargo(*does, effect);
  if (const auto to = field["to"]) effect.name = reader_.name(*to, "a special's name in quotes");
  if (const auto in = field["in"]) read_area(*in, effect.area);
  if (const auto pick = field["pick"]) effect.pick = reader_.integer(*pick);
  if (const auto keep = field["keep_layers"]) effect.keep_layers = reader_.boolean(*keep);
  if (const auto by = field["by"]) effect.count = reader_.integer(*by);
  if (const auto every = field["every"]) effect.every = reader_.integer(*every);
  if (const auto unless = field["unless"])
    effect.unless = reader_.name(*unless, "a name in quotes");
  return effect;
}

void EffectReader::read_cargo(const Field& field, Effect& effect) {
  if (field.is(Type::list)) {
    effect.cargo = Effect::Cargo::effects;
    effect.does = read(field);
  } else if (wording::lowercase(field.value->text) == "partner") {
    effect.cargo = Effect::Cargo::partner;
  } else {
    reader_.mismatch(field, R"(a list of effects in [ ], or "partner")");
  }
}

std::vector<rulebook::Choice> EffectReader::read_choices(const Field& field) {
  constexpr std::string_view wanted = R"(a token, or weights such as {"rock": 3, "@": 1})";
  if (field.is(Type::string)) return {{reader_.name(field, wanted)}};
  std::vector<rulebook::Choice> choices;
  for (const Field& member : reader_.members(field, wanted, rulebook::max_choices))
    choices.push_back({wording::lowercase(member.value->key), reader_.integer(member)});
  sort_few(choices, &rulebook::Choice::token);
  return choices;
}

void EffectReader::read_area(const Field& field, rulebook::Area& area) {
  const Names names = area_names();
  const Names keys(names.begin() + first_keyed_area, names.end());
  if (field.is(Type::list)) {
    for (const Field& item : reader_.items(field, "", rulebook::max_area_parts))
      read_area(item, area);
  } else if (const std::string word = wording::lowercase(field.value->text);
             field.is(Type::string) && !has(keys, word)) {
    if (const auto kind = std::ranges::find(names, word); kind != names.end()) {
      area.push_back({static_cast<AreaPart::Kind>(kind - names.begin())});
    } else {
      reader_.fail(field, "Unknown area " + quote(field.value->text) + ". " + area_advice(word));
    }
  } else if (field.value->items.empty()) {
    reader_.mismatch(field, R"(an area such as "board", {"rows": 1} or {"color": "red"})");
  } else if (const std::size_t before = reader_.failures();
             reader_.object(field, keys) && reader_.failures() == before) {
    if (field.value->items.size() > 1)
      reader_.fail(field, R"(An area has one key. Join several in a list, as in )"
                          R"([{"rows": 1}, {"columns": 1}].)");
    for (const Field& member : reader_.members(field, "")) {
      const auto kind = std::ranges::find(names, wording::lowercase(member.value->key));
      area.push_back(read_part(member, static_cast<AreaPart::Kind>(kind - names.begin())));
    }
  }
}

AreaPart EffectReader::read_part(const Field& field, AreaPart::Kind kind) {
  AreaPart part{kind};
  if (kind == AreaPart::Kind::picture) {
    constexpr std::string_view wanted = R"(rows of x and ., such as [".x.", "xxx", ".x."])";
    for (const Field& row : reader_.items(field, wanted, rulebook::max_area_side)) {
      part.picture.push_back(reader_.name(row, wanted));
      // People space a picture out as they do a grid.
      std::erase_if(part.picture.back(),
                    [](char mark) { return mark == ' ' || mark == '\t' || mark == ','; });
    }
  } else if (kind == AreaPart::Kind::color || kind == AreaPart::Kind::piece) {
    part.name = reader_.name(field, "a name in quotes");
  } else {
    part.size = reader_.integer(field);
  }
  return part;
}

}  // namespace tercet::format
