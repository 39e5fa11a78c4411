#include "publish/output_folder.hpp"

#include <algorithm>
#include <optional>

#include "files.hpp"
#include "interrupt.hpp"
#include "publish/record.hpp"

namespace tercet::cli {
namespace {

namespace fs = std::filesystem;

// None where there is nothing. What is not an ordinary file has one that no bytes have.
std::optional<std::string> fingerprint_at(const fs::path& place) {
  constexpr std::size_t more_than_any_site = std::size_t{1} << 30U;
  std::error_code missing;
  const fs::file_status status = fs::symlink_status(place, missing);
  if (!fs::exists(status)) return std::nullopt;
  if (!fs::is_regular_file(status)) return "";
  return publish::fingerprint(load_text(place.string(), more_than_any_site));
}

PublishRecord record_of(const publish::Files& files, const play::Campaign& campaign) {
  PublishRecord record{campaign.id, {}, {}};
  record.level_ids.reserve(campaign.levels.size());
  for (const Level& level : campaign.levels) record.level_ids.push_back(level.design().id);
  for (const auto& [path, bytes] : files) record.files.emplace(path, publish::fingerprint(bytes));
  return record;
}

// The paths that do not yet hold what they should. The files in assets/ come before the page that
// names them, in case the folder is being served.
std::vector<std::string> paths_to_write(const fs::path& folder, const PublishRecord& before,
                                        const PublishRecord& after) {
  std::vector<std::string> paths;
  BadInput in_the_way;
  for (const auto& [path, wanted] : after.files) {
    const std::optional<std::string> found = fingerprint_at(folder / path);
    if (found == wanted) continue;
    paths.push_back(path);
    if (found && !before.files.contains({path, *found}))
      in_the_way.errors.push_back(
          {(folder / path).string(),
           {"Publishing would replace this file, which is not as Tercet wrote it. Move it away, "
            "or choose another folder."}});
  }
  if (!in_the_way.errors.empty()) throw BadInput{in_the_way};
  return paths;
}

void make_output_folder(const fs::path& folder) {
  std::error_code error;
  fs::create_directories(folder, error);
  if (error) refuse(folder.string(), "Cannot make the folder: " + error.message() + '.');
}

// One that somebody has changed is theirs, and stays.
std::vector<std::string> remove_stale(const fs::path& folder, const PublishRecord& before,
                                      const publish::Files& files) {
  std::vector<std::string> removed;
  for (const auto& [path, written] : before.files) {
    if (files.contains(path) || written.empty() || fingerprint_at(folder / path) != written)
      continue;
    std::error_code error;
    fs::remove(folder / path, error);
    if (error) refuse((folder / path).string(), "Cannot remove the file: " + error.message() + '.');
    removed.push_back(path);
  }
  return removed;
}

}  // namespace

FolderUpdate publish_into(const fs::path& folder, const publish::Files& files,
                          const play::Campaign& campaign) {
  PublishRecord after = record_of(files, campaign);
  const PublishRecord before = load_record(folder).value_or(PublishRecord{after.id, {}, {}});
  const std::vector<std::string> paths = paths_to_write(folder, before, after);
  // A file that happens to be right already, such as the pack's own icon, does not become ours.
  std::erase_if(after.files, [&](const auto& file) {
    return !before.files.contains(file) && std::ranges::count(paths, file.first) == 0;
  });

  catch_interrupt();  // Half a site is of no use.
  for (const std::string& path : paths) make_output_folder((folder / path).parent_path());
  // If the writing fails midway, the next run must know both the old files and the new.
  PublishRecord meanwhile = before;
  meanwhile.files.insert(after.files.begin(), after.files.end());
  save_record(folder, meanwhile);
  for (const std::string& path : paths) save_file((folder / path).string(), files.at(path));
  FolderUpdate update{remove_stale(folder, before, files), lost_progress(before, after)};
  save_record(folder, after);
  return update;
}

}  // namespace tercet::cli
