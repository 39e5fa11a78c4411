// What the Studio's page passes to its exports: a JSON object. web/studio/engine/ writes it, so it
// is trusted to have its keys. The level's text inside it is not trusted.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "format/json_tree.hpp"

namespace tercet::studio {

using format::Json;

inline Result<Json> read_request(std::string_view text) {
  return format::parse_json(text, {.bytes = std::size_t{64} << 20U, .depth = 16});
}

inline const std::string& text_at(const Json& object, std::string_view key) {
  return object.find(key)->text;
}
inline double number_at(const Json& object, std::string_view key) {
  return object.find(key)->number;
}
inline int integer_at(const Json& object, std::string_view key) {
  return static_cast<int>(number_at(object, key));
}
inline bool flag_at(const Json& object, std::string_view key) {
  return text_at(object, key) == "true";
}

}  // namespace tercet::studio
