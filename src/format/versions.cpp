#include "format/versions.hpp"

#include <algorithm>

#include "rules/wording.hpp"

namespace tercet::format {
namespace {

void collect_fields(const Field& field, std::string_view path, std::vector<Field>& found) {
  if (path.empty()) {
    found.push_back(field);
    return;
  }
  const std::string_view step = path.substr(0, path.find('.'));
  path.remove_prefix(std::min(step.size() + 1, path.size()));
  for (const Json& item : field.value->items) {
    const std::string name = wording::lowercase(item.key);
    if (step != "*" && step != name) continue;
    const std::string place = field.is(Json::Type::list)
                                  ? '[' + std::to_string(&item - field.value->items.data()) + ']'
                                  : (field.key.empty() ? "" : ".") + name;
    collect_fields({&item, field.key + place}, path, found);
  }
}

std::optional<Field> first_use(const Field& root, const FormatKey& key) {
  std::vector<Field> found;
  collect_fields(root, key.path, found);
  for (const Field& field : found)
    if (!key.is_new_form || key.is_new_form(*field.value)) return field;
  return std::nullopt;
}

}  // namespace

std::vector<std::string> keys_within(const FileFormat& format, std::string_view prefix) {
  std::vector<std::string> names;
  for (const FormatKey& key : format.keys)
    if (key.path.starts_with(prefix) && !key.is_new_form &&
        key.path.find('.', prefix.size()) == std::string_view::npos)
      names.emplace_back(key.path.substr(prefix.size()));
  return names;
}

int version_needed(const Json& root, const FileFormat& format) {
  int lowest = 1;
  for (const FormatKey& key : format.keys)
    if (key.version > lowest && first_use({&root}, key)) lowest = key.version;
  if (!format.level_version.empty())
    if (const auto level = first_use({&root}, {format.level_version}))
      lowest = std::max(lowest, static_cast<int>(level->value->number));
  return lowest;
}

void add_version(Json& root, const FileFormat& format) {
  root.add(format.version_key, version_needed(root, format));
  for (std::size_t place = root.items.size() - 1; place > 0; --place)
    std::swap(root.items[place], root.items[place - 1]);
}

bool check_version(Reader& reader, const Field& root, const FileFormat& format) {
  const std::optional<Field> stated = root[format.version_key];
  if (!stated) return true;
  if (!reader.version(*stated, format.newest)) return false;
  const int version = reader.integer(*stated);
  const std::size_t before = reader.failures();
  for (const FormatKey& key : format.keys)
    if (const auto use = key.version > version ? first_use(root, key) : std::nullopt)
      fail_version(reader, *use, key.version, *stated);
  return reader.failures() == before;
}

void fail_version(Reader& reader, const Field& use, int needed, const Field& stated) {
  reader.fail(use, "This needs format version " + std::to_string(needed) +
                       ", and the file states version " + std::to_string(reader.integer(stated)) +
                       ". Raise " + wording::quote(wording::lowercase(stated.value->key)) + ".");
}

}  // namespace tercet::format
