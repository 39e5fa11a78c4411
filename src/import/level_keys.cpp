#include "import/level_keys.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "format/file_formats.hpp"
#include "format/lineage.hpp"
#include "import/key_values.hpp"
#include "import/text.hpp"
#include "rules/wording.hpp"

namespace tercet::importing {
namespace {

// Any other key follows the rows.
constexpr auto keys_before_rows = std::to_array<std::string_view>(
    {"extends", "id", "name", "meta", "colors", "moves", "seconds", "goals", "stars", "target",
     "rules", "pieces", "specials", "combinations", "boosters"});

void rewrite_paths(Json& extends, const std::function<std::string(const std::string&)>& rewrite) {
  if (extends.type == Json::Type::string && !extends.text.empty())
    extends.text = rewrite(extends.text);
  for (Json& item : extends.items) rewrite_paths(item, rewrite);
}

// As an editor saves a field that nobody has filled in.
bool is_unset(const Json& value) {
  if (value.type == Json::Type::string) return trimmed(value.text).empty();
  return value.type == Json::Type::null || (value.type == Json::Type::list && value.items.empty());
}

}  // namespace

std::optional<std::string> key_for_property(std::string_view name, const Mapping& mapping) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 4> other_names{
      {{"title", "name"}, {"level", "id"}, {"goal", "goals"}, {"colours", "colors"}}};
  std::string lower = wording::lowercase(name);
  if (const auto entry = mapping.properties.find(lower); entry != mapping.properties.end())
    return entry->second;
  if (std::ranges::count(importable_keys(), lower) > 0) return lower;
  for (const auto& [other, key] : other_names)
    if (lower == other) return std::string(key);
  return std::nullopt;
}

LevelKeys::LevelKeys(const Mapping& mapping) : mapping_(mapping) {
  for (const Json& member : mapping.level.items)
    keys_[wording::lowercase(member.key)] = {member, mapping.problem_at(member.location, "", "")};
  if (const auto extends = keys_.find("extends"); extends != keys_.end())
    rewrite_paths(extends->second.value, [&](const std::string& path) {
      return format::resolve_path(mapping.path, path);
    });
}

void LevelKeys::add(const Drawing& drawing, const Source& source, Findings& findings) {
  if (!drawing.title.empty())
    keys_["name"] = {drawing.title, source.problem_at(drawing.location, "")};
  std::set<std::string> given;
  std::vector<const Property*> others;
  for (const Property& property : drawing.properties) {
    const std::optional<std::string> key = key_for_property(property.name, mapping_);
    if (key == "" || is_unset(property.value)) continue;
    if (!key || (key == "meta" && wording::lowercase(property.name) != "meta")) {
      others.push_back(&property);
      continue;
    }
    Problem origin = source.problem_at(property.location, "");
    Result<Json> value = given.insert(*key).second
                             ? value_for_key(*key, property.value)
                             : Problem{"This level has the key twice. Keep one."};
    if (!value) {
      origin.key = *key;
      origin.message = value.problems()[0].message;
      findings.fail(origin);
      continue;
    }
    if (key == "extends")
      rewrite_paths(
          *value, [&](const std::string& path) { return source.resolve(property.location, path); });
    keys_[*key] = {*std::move(value), origin};
  }
  for (const Property* const property : others) keep_in_meta(*property, source, findings);
}

void LevelKeys::keep_in_meta(const Property& property, const Source& source, Findings& findings) {
  const auto at_property = [&](const std::string& rest) {
    return source.problem_at(property.location, wording::quote(property.name) + rest);
  };
  if (!key_for_property(property.name, mapping_)) {
    const auto near = wording::nearest(property.name, importable_keys());
    findings.warn_once(at_property(
        R"( is no key of a level, so it is kept in "meta". )" +
        (near ? "Did you mean " + wording::quote(*near) + "?"
              : R"(Name it in the mapping's "properties" to confirm or change that.)")));
  }
  Json& meta =
      keys_.try_emplace("meta", Given{Json::object(), at_property("")}).first->second.value;
  if (meta.type != Json::Type::object) {
    findings.fail(at_property(R"( cannot be kept in "meta", which is not an object.)"));
    return;
  }
  const auto own = std::ranges::find(meta.items, property.name, &Json::key);
  if (own != meta.items.end()) meta.items.erase(own);
  meta.add(property.name, property.value);
}

const Json* LevelKeys::find(const std::string& key) const {
  const auto found = keys_.find(key);
  return found == keys_.end() ? nullptr : &found->second.value;
}

const Problem* LevelKeys::origin(const std::string& key) const {
  const auto found = keys_.find(key);
  return found == keys_.end() ? nullptr : &found->second.origin;
}

Json LevelKeys::vocabulary() const {
  Json json = Json::object();
  for (const char* const key : {"extends", "pieces", "specials"})
    if (const Json* const value = find(key)) json.add(key, *value);
  return json;
}

Json LevelKeys::with_rows(
    const Json& rows, const std::function<std::string(const std::string&)>& rewrite_path) const {
  Json json = Json::object();
  json.layout = Json::Layout::stacked;
  for (const std::string_view key : keys_before_rows)
    if (const Json* const value = find(std::string(key))) json.add(key, *value);
  if (find("extends")) rewrite_paths(json.items.front(), rewrite_path);
  json.items.insert(json.items.end(), rows.items.begin(), rows.items.end());
  for (const auto& [key, given] : keys_)
    if (std::ranges::count(keys_before_rows, key) == 0) json.add(key, given.value);
  format::add_version(json, format::level_format);
  return json;
}

}  // namespace tercet::importing
