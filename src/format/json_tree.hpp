// JSON as a small tree that keeps the order of keys, the spelling of numbers and where each value
// stood. Only json_parse.cpp has to compile nlohmann-json.
#pragma once

#include <concepts>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tercet/result.hpp"

namespace tercet::format {

// Counted from 1. A column counts characters, not bytes.
struct Location {
  int line = 0;
  int column = 0;
  std::size_t offset = 0;  // In bytes, from 0.
  int file = 0;            // From `Reader::add_file` for a rulebook, and 0 for the text itself.
};

struct Json {
  enum class Type : std::uint8_t { null, boolean, number, string, list, object };
  // For people: on one line if that fits, always an item to a line, or always on one line.
  enum class Layout : std::uint8_t { fitted, stacked, compact };

  Json() = default;
  Json(Type kind) : type(kind) {}
  Json(bool value) : type(Type::boolean), text(value ? "true" : "false") {}
  Json(double value);
  template <std::integral Integer>
  Json(Integer value)
      : type(Type::number), number(static_cast<double>(value)), text(std::to_string(value)) {}
  Json(std::string value) : type(Type::string), text(std::move(value)) {}
  Json(std::string_view value) : Json(std::string(value)) {}
  Json(const char* value) : Json(std::string(value)) {}

  template <class Value>
  Json(const std::optional<Value>& value) : Json(value ? Json(*value) : Json()) {}

  static Json unless_empty(const std::string& text) { return text.empty() ? Json() : Json(text); }
  static Json list() { return Type::list; }
  static Json object() { return Type::object; }

  template <class Range, class Convert>
  static Json list_of(const Range& values, Convert convert) {
    Json result = list();
    if constexpr (requires { values.size(); }) result.items.reserve(values.size());
    for (const auto& value : values) result.add(convert(value));
    return result;
  }

  // To a list, and to an object.
  void add(Json item);
  void add(std::string_view name, Json member);

  // A member, by a lowercase name that matches in any letter case.
  const Json* find(std::string_view name) const;

  Type type = Type::null;
  Layout layout = Layout::fitted;
  bool spaces_were_tabs = false;  // Every space in `text` was typed as a tab.
  double number = 0;
  std::string text;         // A string's content, or a number or boolean as it is spelled.
  std::vector<Json> items;  // Of a list or an object.
  std::string key;          // Its name in the object that holds it.
  Location location;
  Location key_location;  // Line 0 unless it is in an object.
  std::size_t end = 0;    // The offset just past the value.
};

struct JsonLimits {
  std::size_t bytes = 0;
  int depth = 0;
};

// Allows comments and a byte-order mark. Refuses a key that an object has twice.
Result<Json> parse_json(std::string_view text, JsonLimits limits);

// Sets `Location::file` throughout a tree that was parsed from another file than the first.
void mark_file(Json& value, int file);

// In quotes, with escapes. Bytes that are not UTF-8 become U+FFFD.
std::string string_literal(const std::string& text);

// As they are printed, so the order of keys counts.
bool same_json(const Json& left, const Json& right);

std::string print_compact(const Json& value);
// Indented, and ending in a line feed.
std::string print_for_people(const Json& value);

}  // namespace tercet::format
