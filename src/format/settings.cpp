#include "format/settings.hpp"

#include <algorithm>
#include <optional>
#include <set>

#include "format/merge.hpp"
#include "format/whole_file.hpp"
#include "rules/wording.hpp"

namespace tercet::format {
namespace {

std::string_view without_blanks(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
  return text.substr(0, text.find_last_not_of(" \t") + 1);
}

// At the commas outside brackets and quotes.
std::vector<std::string_view> split_values(std::string_view text) {
  std::vector<std::string_view> values;
  int depth = 0;
  bool quoted = false;
  std::size_t start = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char letter = text[at];
    if (quoted && letter == '\\') ++at;
    if (letter == '"') quoted = !quoted;
    if (quoted) continue;
    depth += int{letter == '[' || letter == '{'} - int{letter == ']' || letter == '}'};
    if (letter != ',' || depth > 0) continue;
    values.push_back(without_blanks(text.substr(start, at - start)));
    start = at + 1;
  }
  values.push_back(without_blanks(text.substr(start)));
  return values;
}

struct NumberRange {
  std::int64_t first, last, step;
};

// Its ends may be parted by "..", ":" or "-".
std::optional<NumberRange> parse_range(std::string_view text) {
  const std::size_t mark = text.find_first_of(".:-");
  if (mark == std::string_view::npos) return std::nullopt;
  if (text[mark] == '.' && text.substr(mark, 2) != "..") return std::nullopt;
  const std::string_view rest = text.substr(mark + (text[mark] == '.' ? 2 : 1));
  const std::size_t colon = rest.find(':');
  const auto whole = [](std::string_view digits) -> std::optional<std::int64_t> {
    const auto number = wording::parse_number<std::uint64_t>(without_blanks(digits));
    if (!number || *number > std::uint64_t{max_goal_count}) return std::nullopt;
    return static_cast<std::int64_t>(*number);
  };
  const auto first = whole(text.substr(0, mark));
  const auto last = whole(rest.substr(0, colon));
  const auto step = colon == std::string_view::npos ? 1 : whole(rest.substr(colon + 1));
  if (!first || !last || !step || *step == 0) return std::nullopt;
  return NumberRange{*first, *last, *first <= *last ? *step : -*step};
}

// It stands in no file, so a problem with it must not point into one.
void forget_places(Json& value) {
  value.location = value.key_location = {};
  for (Json& item : value.items) forget_places(item);
}

Problem too_many_variants() {
  return {"That makes more combinations than the limit of " + std::to_string(max_variants) + "."};
}

Result<std::vector<Json>> parse_values(std::string_view text) {
  std::vector<Json> values;
  for (const std::string_view part : split_values(text)) {
    if (part.empty()) return Problem{"A value is missing. To remove a key, set it to null."};
    if (const auto range = parse_range(part)) {
      const std::int64_t steps = (range->last - range->first) / range->step;
      if (steps + values.size() >= max_variants) return too_many_variants();
      for (std::int64_t i = 0; i <= steps; ++i)
        values.emplace_back(range->first + (i * range->step));
    } else if (Result<Json> json = parse_json(part, {max_level_bytes, max_json_depth / 2})) {
      forget_places(values.emplace_back(*std::move(json)));
    } else if (part.find_first_of("[{\"") == 0) {
      return Problem{wording::quote(part) + " is not JSON: " + json.problems()[0].message};
    } else {
      values.emplace_back(part);
    }
  }
  return values;
}

std::vector<std::string> path_of(std::string key) {
  std::ranges::replace(key, '[', '.');
  std::erase(key, ']');
  std::vector<std::string> path(1);
  for (const char letter : wording::lowercase(key)) {
    if (letter == '.') {
      path.emplace_back();
    } else {
      path.back() += letter;
    }
  }
  return path;
}

// A name with a slip in it would make a new entry, and change nothing.
std::optional<std::string> missing_entry(const Json& root, const std::vector<std::string>& path) {
  if (path.size() <= 2 || !is_table(path[0]) || path[0] == "rules") return std::nullopt;
  const Json* const table = root.find(path[0]);
  if (table && table->find(path[1])) return std::nullopt;
  std::vector<std::string> names;
  if (table)
    for (const Json& entry : table->items) names.push_back(entry.key);
  return "There is no " + wording::quote(path[1]) + " among its own \"" + path[0] + "\"." +
         (names.empty() ? "" : ' ' + wording::suggest(path[1], names));
}

// Gives the reason if the level has no place for it.
std::optional<std::string> apply_setting(Json& root, const Setting& setting) {
  const std::vector<std::string> path = path_of(setting.key);
  if (path.size() > max_json_depth / 2) return "No key lies so deep.";
  if (auto reason = missing_entry(root, path)) return reason;
  Json changed = root;
  Json* holder = nullptr;
  Json* place = &changed;
  for (std::size_t depth = 0; depth < path.size(); ++depth) {
    const std::string& step = path[depth];
    const auto index = wording::parse_number<std::size_t>(step);
    holder = place;
    if (holder->type == Json::Type::null && !index) holder->type = Json::Type::object;
    if (holder->type == Json::Type::object) {
      if (!holder->find(step)) holder->add(step, Json());
      place = &holder->items[holder->find(step) - holder->items.data()];
    } else if (holder->type == Json::Type::list && index && *index < holder->items.size()) {
      place = &holder->items[*index];
    } else {
      return "Its " + wording::quote(path[depth - 1]) + " has no part " + wording::quote(step) +
             ". Set it as a whole.";
    }
  }
  const std::string key = place->key;
  *place = setting.value;
  place->key = key;
  // At the top it stays, where the reader takes it for absent but still sees a slip in its name.
  if (setting.value.type == Json::Type::null && path.size() > 1)
    holder->items.erase(holder->items.begin() + (place - holder->items.data()));
  root = std::move(changed);
  return std::nullopt;
}

}  // namespace

Result<std::vector<Settings>> parse_variants(std::span<const std::string> texts) {
  std::vector<Settings> variants(1);
  std::set<std::vector<std::string>> paths;
  for (const std::string_view text : texts) {
    const std::size_t equals = text.find('=');
    const std::string key(without_blanks(text.substr(0, equals)));
    if (equals == std::string_view::npos || std::ranges::count(path_of(key), "") > 0)
      return Problem{"Expected KEY=VALUE, such as moves=22, not " + wording::quote(text) + "."};
    if (!paths.insert(path_of(key)).second)
      return Problem{wording::quote(key) + " is set twice. Give its values as one list."};
    const Result<std::vector<Json>> values = parse_values(text.substr(equals + 1));
    if (!values) return values.problems();
    if (variants.size() * values->size() > max_variants) return too_many_variants();
    std::vector<Settings> longer;
    for (const Settings& settings : variants)
      for (const Json& value : *values) longer.emplace_back(settings).push_back({key, value});
    variants = std::move(longer);
  }
  return variants;
}

std::string settings_text(const Settings& settings) {
  std::string text;
  for (const auto& [key, value] : settings)
    text += (text.empty() ? "" : " ") + key + '=' +
            (value.type == Json::Type::string ? value.text : print_compact(value));
  return text;
}

Json settings_json(const Settings& settings) {
  Json json = Json::object();
  for (const auto& [key, value] : settings) json.add(key, value);
  return json;
}

std::vector<Unapplied> apply_settings(Json& root, const Settings& settings) {
  std::vector<Unapplied> unapplied;
  if (settings.empty() || root.type != Json::Type::object) return unapplied;
  // A setting may need a later version than the file states.
  std::erase_if(root.items,
                [](const Json& member) { return wording::lowercase(member.key) == "tercet"; });
  for (const Setting& setting : settings)
    if (auto reason = apply_setting(root, setting))
      unapplied.push_back({setting.key, std::move(*reason)});
  return unapplied;
}

SetLevel read_level_with(std::string_view text, const LevelFiles& files, const Settings& settings) {
  WholeFile file(text, files, Reading::level);
  std::vector<Unapplied> unapplied = file.set(settings);
  return {file.level(), std::move(unapplied)};
}

}  // namespace tercet::format
