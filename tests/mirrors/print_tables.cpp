// Prints the library's tables of names as one JSON object, for mirrors_test.py.
#include <functional>
#include <iostream>
#include <set>

#include "format/effect_json.hpp"
#include "format/file_formats.hpp"
#include "format/level_json.hpp"
#include "rules/names.hpp"
#include "tercet/json.hpp"
#include "tercet/playtest.hpp"

namespace tercet {
namespace {

using format::Json;

Json names_json(const std::vector<std::string>& names) {
  return Json::list_of(names, std::identity{});
}

// The keys that the JSON of an event of each kind has.
Json event_fields(const std::vector<Cell>& cells) {
  const Level level = *read_level(R"({"grid": ["."]})");
  Json kinds = Json::object();
  for (const std::string& kind : names_of<EventKind>()) {
    const Event event{.kind = static_cast<EventKind>(kinds.items.size()), .cells = cells};
    const std::string text = write_events({&event, 1}, level);
    const Json events = *format::parse_json(text, {text.size(), max_json_depth});
    kinds.add(kind, Json::list_of(events.items[0].items, std::mem_fn(&Json::key)));
  }
  return kinds;
}

Json effect_keys() {
  const std::vector<std::string> effects = format::effect_names();
  std::set<std::string> keys(effects.begin(), effects.end());
  for (std::size_t kind = 0; kind < effects.size(); ++kind)
    for (const std::string& key : format::effect_options(static_cast<rulebook::Effect::Kind>(kind)))
      keys.insert(key);
  return Json::list_of(keys, std::identity{});
}

Json all_tables() {
  Json tables = Json::object();
  tables.add("Bot", names_json(names_of<Bot>()));
  tables.add("Cause", names_json(names_of<Cause>()));
  tables.add("Color", names_json(names_of<Color>()));
  tables.add("EndReason", names_json(names_of<EndReason>()));
  tables.add("EventKind", names_json(names_of<EventKind>()));
  tables.add("Hop", names_json(names_of<Hop>()));
  tables.add("Mismatch", names_json(names_of<Mismatch>()));
  tables.add("MoveKind", names_json(names_of<MoveKind>()));
  tables.add("Refusal", names_json(names_of<Refusal>()));
  tables.add("Shape", names_json(names_of<Shape>()));
  tables.add("Special", names_json(names_of<Special>()));
  tables.add("Status", names_json(names_of<Status>()));
  tables.add("Tier", names_json(names_of<Tier>()));
  tables.add("fields", event_fields({}));
  tables.add("fields with cells", event_fields({Cell{}}));
  tables.add("made specials",
             Json::list_of(format::special_flags, [](const auto& flag) { return flag.first; }));
  for (const std::string prefix : {"", "rules.", "pieces.*.", "spawners.*.", "specials.*."})
    tables.add("keys " + prefix, names_json(keys_within(format::level_format, prefix)));
  tables.add("effects", names_json(format::effect_names()));
  tables.add("effect keys", effect_keys());
  tables.add("level version", level_format_version);
  return tables;
}

}  // namespace
}  // namespace tercet

int main() { std::cout << tercet::format::print_for_people(tercet::all_tables()); }
