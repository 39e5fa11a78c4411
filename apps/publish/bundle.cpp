#include "publish/bundle.hpp"

#include <cstdint>

#include "format/game_json.hpp"
#include "format/json_tree.hpp"

namespace tercet::publish {

using format::Json;

std::string write_bundle(const Files& files) {
  const Json sizes = Json::list_of(files, [](const auto& file) {
    Json entry = Json::list();
    entry.add(file.first);
    entry.add(file.second.size());
    return entry;
  });
  std::string bundle = format::print_compact(sizes) + '\n';
  for (const auto& [path, bytes] : files) bundle += bytes;
  return bundle;
}

Files read_bundle(std::string_view bundle) {
  const std::string_view sizes = bundle.substr(0, bundle.find('\n'));
  bundle.remove_prefix(sizes.size() + 1);
  const Json entries = *format::parse_json(sizes, {sizes.size(), 2});
  Files files;
  for (const Json& entry : entries.items) {
    const auto size = static_cast<std::size_t>(entry.items[1].number);
    files.emplace(entry.items[0].text, bundle.substr(0, size));
    bundle.remove_prefix(size);
  }
  return files;
}

// FNV-1a.
std::string fingerprint(std::string_view bytes) {
  std::uint64_t hash = 0xcbf29ce484222325;
  for (const unsigned char byte : bytes) hash = (hash ^ byte) * 0x100000001b3;
  return format::hash_text(hash);
}

}  // namespace tercet::publish
