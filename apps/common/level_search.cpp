#include "level_search.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <set>
#include <utility>

#include "files.hpp"
#include "format/lineage.hpp"
#include "level_file.hpp"
#include "rules/wording.hpp"
#include "tercet/json.hpp"

namespace tercet::cli {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t max_level_files = 10'000;
constexpr std::uintmax_t max_level_files_mib = 64;

// Pads each number, so that level9 sorts before level10.
std::string sort_key(const std::string& path) {
  constexpr std::size_t number_width = 20;
  std::string key;
  for (std::size_t at = 0; at < path.size();) {
    const std::size_t digits = std::min(path.find_first_not_of("0123456789", at), path.size()) - at;
    if (digits > 0) key.append(number_width - std::min(digits, number_width), '0');
    const std::size_t length = std::max<std::size_t>(digits, 1);
    key.append(path, at, length);
    at += length;
  }
  return wording::lowercase(key);
}

void sort_by_name(std::vector<std::string>& paths) {
  std::vector<std::pair<std::string, std::string>> keyed;
  keyed.reserve(paths.size());
  for (const std::string& path : paths) keyed.emplace_back(sort_key(path), path);
  std::ranges::sort(keyed);
  std::ranges::transform(keyed, paths.begin(), &std::pair<std::string, std::string>::second);
}

// Sorted, so that the same link is followed first on every machine.
std::vector<std::string> visible_entries(const std::string& folder) {
  std::vector<std::string> paths;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error), end; entry != end && !error;
       entry.increment(error))
    if (!entry->path().filename().string().starts_with('.'))
      paths.push_back(entry->path().generic_string());
  if (error) refuse(folder, "Cannot read the folder: " + error.message() + ".");
  sort_by_name(paths);
  return paths;
}

bool lies_within(const fs::path& inner, const fs::path& outer) {
  return std::ranges::mismatch(outer, inner).in1 == outer.end();
}

class LevelSearch {
 public:
  explicit LevelSearch(std::optional<std::string> output_folder)
      : output_folder_(std::move(output_folder)) {}

  FoundLevels run(const std::vector<std::string>& paths) {
    std::vector<Source> sources;
    for (const std::string& path : paths) {
      Source& source = sources.emplace_back(Source{path});
      std::error_code missing;  // Reading the file will say so.
      if (fs::is_directory(path, missing)) {
        read_folder(path, source, /*linked=*/false);
      } else {
        add_level(path, source);
      }
    }
    // Links come last, so that a level which needs none is listed under its own path.
    for (Source& source : sources) follow_links(source);
    for (Source& source : sources) sort_out_doubtful(source);
    std::ranges::sort(found_.passed_over, {}, [](const Finding& finding) {
      return std::pair(sort_key(finding.file), finding.file);
    });
    print_findings(stderr, found_.passed_over, "warning");
    found_.passed_over.insert(found_.passed_over.end(), rulebooks_.begin(), rulebooks_.end());
    for (Source& source : sources) list_levels(source);
    return std::move(found_);
  }

 private:
  // A file without a grid, which is a rulebook if another extends it.
  struct Doubtful {
    std::string path;
    format::FileIdentity identity;
  };

  // One of the paths that were given.
  struct Source {
    std::string path;
    std::vector<std::string> levels{};
    std::vector<Doubtful> doubtful{};
    std::vector<std::string> links{};  // To folders, and not yet followed.
    bool repeats_levels = false;       // One of its links leads to a folder that was read.
    bool has_rulebooks = false;
  };

  void read_folder(const std::string& folder, Source& source, bool linked) {
    if (output_folder_ && folder != source.path && is_same_file(folder, *output_folder_)) {
      pass_over(folder, "This is the folder for the output");
      return;
    }
    if (!folders_read_.insert(true_path(folder)).second && linked) {
      source.repeats_levels = true;
      return;
    }
    for (const std::string& path : visible_entries(folder)) {
      std::error_code broken;
      const fs::file_status status = fs::status(path, broken);
      const bool is_link = fs::is_symlink(path, broken);
      if (fs::is_directory(status) && is_link) {
        source.links.push_back(path);
      } else if (fs::is_directory(status)) {
        read_folder(path, source, linked);
      } else if (wording::lowercase(path).ends_with(".json")) {
        consider_file(path, status, source);
      } else if (is_link && !fs::exists(status)) {
        pass_over(path, "This link leads nowhere");
      }
    }
  }

  void follow_links(Source& source) {
    while (!source.links.empty()) {
      for (const std::string& link : std::exchange(source.links, {})) {
        // Following it would bring in all the neighbors of the folder that was asked for.
        const std::string target = true_path(link);
        if (!folders_read_.contains(target) && lies_within(true_path(source.path), target)) {
          pass_over(link, "This link leads back to a folder above");
        } else {
          read_folder(link, source, /*linked=*/true);
        }
      }
    }
  }

  // What cannot be read counts as a level, so that it is reported as an error.
  void consider_file(const std::string& path, fs::file_status status, Source& source) {
    if (fs::is_other(status)) {
      pass_over(path, "This is not an ordinary file");  // Opening a pipe could wait forever.
      return;
    }
    format::FileIdentity identity = identify_file(path);
    for (const std::string& rulebook : std::exchange(identity.extends, {}))
      extended_.insert(true_path(format::resolve_path(files_on_disk(path).name, rulebook)));
    if (identity.marked) {
      take_or_pass_over(path, identity, source);
    } else {
      source.doubtful.push_back({path, identity});
    }
  }

  void take_or_pass_over(const std::string& path, const format::FileIdentity& identity,
                         Source& source) {
    if (identity.may_be_level()) {
      add_level(path, source);
    } else {
      pass_over(path, fmt::format("This is a {}, not a level", noun(identity.kind)));
    }
  }

  // One that nothing extends gets a warning, since it may be a level that lacks its grid.
  void sort_out_doubtful(Source& source) {
    for (const auto& [path, identity] : source.doubtful) {
      const bool is_extended = extended_.contains(true_path(path));
      source.has_rulebooks |= is_extended || identity.kind == format::FileKind::rulebook;
      if (is_extended) {
        rulebooks_.push_back({path, {"This is a rulebook, not a level, so it was passed over."}});
      } else {
        take_or_pass_over(path, identity, source);
      }
    }
  }

  void add_level(const std::string& path, Source& source) {
    source.levels.push_back(path);
    if (++count_ > max_level_files)
      refuse("", fmt::format("There are more levels than the limit of {}. Take some at a time.",
                             max_level_files));
    std::error_code unknown;  // Reading the file will say so, as it will if the file is too long.
    if (const auto size = fs::file_size(path, unknown); size <= max_level_bytes) bytes_ += size;
    if (bytes_ > max_level_files_mib << 20)
      refuse("",
             fmt::format("The levels add up to more than the limit of {} MiB. Take some at a time.",
                         max_level_files_mib));
  }

  void pass_over(const std::string& path, const std::string& cause) {
    found_.passed_over.push_back({path, {cause + ", so it was passed over."}});
  }

  void list_levels(Source& source) {
    if (source.levels.empty() && (count_ == 0 || !(source.repeats_levels || source.has_rulebooks)))
      refuse(source.path,
             "The folder has no levels. Their names end in .json, and each has a \"grid\".");
    sort_by_name(source.levels);
    for (const std::string& file : source.levels) {
      const fs::path inner = file == source.path ? fs::path(file).filename()
                                                 : fs::path(file).lexically_relative(source.path);
      found_.files.push_back(file);
      found_.inner_names.push_back(inner.generic_string());
    }
  }

  std::optional<std::string> output_folder_;
  std::set<std::string> folders_read_;
  std::set<std::string> extended_;  // True paths.
  std::vector<Finding> rulebooks_;  // Passed over without a warning.
  std::size_t count_ = 0;
  std::uintmax_t bytes_ = 0;
  FoundLevels found_;
};

}  // namespace

FoundLevels find_levels(const std::vector<std::string>& paths,
                        const std::optional<std::string>& output_folder) {
  return LevelSearch(output_folder).run(paths);
}

}  // namespace tercet::cli
