#include "format/level_difference.hpp"

#include <ranges>

#include "format/file_formats.hpp"
#include "format/merge.hpp"

namespace tercet::format {
namespace {

Json member_or_null(const Json& object, std::string_view key) {
  const Json* const member = object.find(key);
  return member ? *member : Json();
}

// Inherited ones that `whole` lacks are taken to be dropped with a special or a piece.
Json own_combinations(Json whole, const Json& inherited) {
  for (const Json& item : std::views::reverse(inherited.items))
    if (!whole.items.empty() && same_json(whole.items.back(), item)) whole.items.pop_back();
  return whole;
}

Json own_entries(const Json& whole, const Json& inherited, const Json& written) {
  Json own = Json::object();
  own.layout = whole.layout;
  for (const Json& entry : inherited.items)
    if (!whole.find(entry.key)) own.add(entry.key, Json());
  for (const Json& entry : whole.items)
    if (Field{&written}[entry.key] || !same_json(entry, member_or_null(inherited, entry.key)))
      own.items.push_back(entry);
  return own;
}

}  // namespace

Json difference(const Json& whole, const Json& inherited, const Json& written) {
  Json own = Json::object();
  own.items.push_back(whole.items[0]);
  if (const Json* const extends = written.find("extends")) own.add("extends", *extends);
  for (const Json& member : own_entries(whole, inherited, written).items) {
    const std::string& key = member.key;
    if (key == level_format.version_key) continue;
    const Json old = member_or_null(inherited, key);
    if (!is_table(key) && (key != "combinations" || member.items.empty())) {
      own.add(key, key == "colors" && member.type == Json::Type::null ? Json(6) : member);
      continue;
    }
    Json part = is_table(key) ? own_entries(member, old, member_or_null(written, key))
                              : own_combinations(member, old);
    if (!part.items.empty()) own.add(key, std::move(part));
  }
  return own;
}

}  // namespace tercet::format
