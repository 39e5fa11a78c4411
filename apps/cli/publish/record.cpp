#include "publish/record.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "files.hpp"
#include "format/json_tree.hpp"
#include "report.hpp"

namespace tercet::cli {
namespace {

constexpr std::string_view record_name = ".tercet-published.json";
constexpr std::size_t max_record_bytes = std::size_t{16} << 20U;

// The record says what may be removed, so it must not point out of its folder.
bool is_written_file(const format::Json& entry) {
  if (entry.items.size() != 2) return false;
  const std::filesystem::path path = entry.items[0].text;
  return !path.empty() && path.is_relative() && std::ranges::count(path, "..") == 0;
}

}  // namespace

std::optional<PublishRecord> load_record(const std::filesystem::path& folder) {
  const std::string path = (folder / record_name).string();
  std::error_code missing;
  if (!std::filesystem::is_regular_file(path, missing)) return std::nullopt;
  const auto json = format::parse_json(load_text(path, max_record_bytes), {max_record_bytes, 3});
  const auto has = [&](const char* key) { return json->find(key) != nullptr; };
  if (!json || !has("tercet_published") || json->find("tercet_published")->number != 1 ||
      !has("id") || !has("levels") || !has("files") ||
      !std::ranges::all_of(json->find("files")->items, is_written_file))
    refuse(path,
           "This record of what was published is damaged, or from a newer Tercet. Publish into "
           "an empty folder.");
  PublishRecord record{json->find("id")->text, {}, {}};
  for (const format::Json& id : json->find("levels")->items) record.level_ids.push_back(id.text);
  for (const format::Json& entry : json->find("files")->items)
    record.files.emplace(entry.items[0].text, entry.items[1].text);
  return record;
}

void save_record(const std::filesystem::path& folder, const PublishRecord& record) {
  using format::Json;
  Json json = Json::object();
  json.add("tercet_published", 1);
  json.add("id", record.id);
  json.add("levels", Json::list_of(record.level_ids, [](const std::string& id) { return id; }));
  json.add("files", Json::list_of(record.files, [](const auto& file) {
             Json entry = Json::list();
             entry.add(file.first);
             entry.add(file.second);
             return entry;
           }));
  save_file((folder / record_name).string(), format::print_for_people(json));
}

std::vector<Problem> lost_progress(const PublishRecord& before, const PublishRecord& after) {
  if (before.id != after.id)
    return {{fmt::format(R"(The game was published with the id {0}, and now has {1}, so its )"
                         R"(players start anew. To keep their saves, give the pack "id": {0}.)",
                         format::string_literal(before.id), format::string_literal(after.id)),
             "id"}};
  const std::set kept(after.level_ids.begin(), after.level_ids.end());
  std::vector<Problem> warnings;
  for (const std::string& id : before.level_ids) {
    if (kept.contains(id)) continue;
    warnings.push_back(
        {fmt::format(R"(No level has the id {0} any more, so players no longer see their stars )"
                     R"(for it. If its file has a new name, give the level "id": {0}.)",
                     format::string_literal(id)),
         "levels"});
  }
  return warnings;
}

}  // namespace tercet::cli
