#include "level_search.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <map>
#include <set>
#include <tuple>
#include <utility>

#include "files.hpp"
#include "format/lineage.hpp"
#include "level_file.hpp"
#include "name_order.hpp"
#include "rules/wording.hpp"
#include "tercet/json.hpp"

namespace tercet::cli {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t max_level_files = 10'000;
constexpr std::uintmax_t max_level_files_mib = 64;

bool lies_within(const fs::path& inner, const fs::path& outer) {
  return std::ranges::mismatch(outer, inner).in1 == outer.end();
}

std::string folder_of(const std::string& file) {
  const fs::path folder = fs::path(file).parent_path();
  return folder.empty() ? "." : folder.generic_string();
}

class LevelSearch {
 public:
  explicit LevelSearch(std::optional<std::string> output_folder)
      : output_folder_(std::move(output_folder)) {}

  FoundLevels run(const std::vector<std::string>& paths) {
    std::vector<Source> sources;
    for (const std::string& path : paths) {
      Source& source = sources.emplace_back(Source{path});
      if (is_folder(path)) {
        read_folder(path, source, /*linked=*/false);
      } else if (is_pack_file(path)) {
        add_pack(path, source);
      } else {
        add_level(path, source);
      }
    }
    // Links come last, so that a level which needs none is listed under its own path.
    for (Source& source : sources) follow_links(source);
    for (Source& source : sources) sort_out_doubtful(source);
    for (Source& source : sources) take_listed(source);
    std::erase_if(found_.passed_over, [&](const Finding& finding) {
      return pack_companions_.contains(true_path(finding.file));
    });
    std::ranges::sort(found_.passed_over, {}, [](const Finding& finding) {
      return std::pair(sort_key(finding.file), finding.file);
    });
    print_findings(stderr, found_.passed_over, "warning");
    found_.passed_over.insert(found_.passed_over.end(), rulebooks_.begin(), rulebooks_.end());
    for (Source& source : sources) list_levels(source);
    print_findings(stderr, found_.warnings, "warning");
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
    std::vector<std::shared_ptr<const PackFile>> packs{};
    std::map<std::string, PackPlace> listed{};  // By true paths.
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
    if (identity.kind == format::FileKind::pack &&
        fs::path(path).filename() == format::pack_file_name) {
      add_pack(path, source);
    } else if (identity.marked) {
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

  void add_pack(const std::string& path, Source& source) {
    const std::shared_ptr<const PackFile> file = load_pack(path);
    source.packs.push_back(file);
    found_.packs.push_back(file);
    for (std::size_t place = 0; place < file->files.size(); ++place) {
      const std::string level = true_path(file->files[place]);
      source.listed.emplace(level, PackPlace{file, place});
      if (path == source.path) in_named_packs_.insert(level);
    }
    for (const std::string& companion : {file->pack.bot, file->pack.calibration})
      if (!companion.empty()) pack_companions_.insert(true_path(file->locate(companion)));
    for (const format::Pack::Entry& language : file->pack.languages)
      pack_companions_.insert(true_path(file->locate(language.path)));
    if (!file->pack.theme.empty())
      pack_companions_.insert(true_path(file->locate(file->pack.theme + "/theme.json")));
  }

  // A pack that was named, or whose own folder was, also brings the levels that lie elsewhere.
  void take_listed(Source& source) {
    // A pattern such as campaign/*.json names both a pack and its levels.
    if (source.levels == std::vector{source.path} &&
        in_named_packs_.contains(true_path(source.path))) {
      source.levels.clear();
      source.repeats_levels = true;
      --count_;
    }
    const auto own = std::ranges::find_if(source.packs, [&](const auto& file) {
      return file->path == source.path || is_same_file(folder_of(file->path), source.path);
    });
    if (own == source.packs.end()) return;
    std::set<std::string> taken;
    for (const std::string& level : source.levels) taken.insert(true_path(level));
    for (const std::string& level : (*own)->files)
      if (taken.insert(true_path(level)).second) add_level(level, source);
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
    std::vector<std::pair<std::tuple<std::string, std::size_t, std::string>, FoundLevel>> keyed;
    for (const std::string& file : source.levels) {
      const auto listed = source.listed.find(source.packs.empty() ? "" : true_path(file));
      if (listed == source.listed.end()) {
        keyed.push_back({{sort_key(file), 0, file}, {file, inner_name(file, source)}});
        continue;
      }
      // A pack's levels stand where its folder would, ahead of any others in that folder.
      const auto& [pack, place] = listed->second;
      const std::string folder = pack->path.substr(0, pack->path.rfind('/') + 1);
      keyed.push_back(
          {{sort_key(folder), place, file}, {file, inner_name(file, source), listed->second}});
    }
    std::ranges::sort(keyed, {}, [](const auto& entry) -> const auto& { return entry.first; });
    for (auto& [key, level] : keyed) {
      if (!level.listed.pack) note_if_beside_pack(level, source);
      found_.levels.push_back(std::move(level));
    }
  }

  static std::string inner_name(const std::string& file, const Source& source) {
    const bool is_pack = !source.packs.empty() && source.packs[0]->path == source.path;
    const fs::path inner = fs::path(file).lexically_normal().lexically_relative(
        fs::path(is_pack ? folder_of(source.path) : source.path).lexically_normal());
    const bool is_inside = file != source.path && !inner.empty() && *inner.begin() != "..";
    return (is_inside ? inner : fs::path(file).filename()).generic_string();
  }

  void note_if_beside_pack(FoundLevel& level, const Source& source) {
    for (const auto& pack : source.packs) {
      if (!lies_within(true_path(level.file), true_path(folder_of(pack->path)))) continue;
      level.is_beside_pack = true;
      found_.warnings.push_back({level.file, {pack->path + " does not list this level."}});
    }
  }

  std::optional<std::string> output_folder_;
  std::set<std::string> folders_read_;
  std::set<std::string> extended_;  // True paths.
  std::vector<Finding> rulebooks_;  // Passed over without a warning.
  // These two hold true paths as well.
  std::set<std::string> in_named_packs_;
  std::set<std::string> pack_companions_;  // Bots, calibrations, translations and themes.
  std::size_t count_ = 0;
  std::uintmax_t bytes_ = 0;
  FoundLevels found_;
};

}  // namespace

std::vector<std::string> FoundLevels::files() const {
  std::vector<std::string> paths(levels.size());
  std::ranges::transform(levels, paths.begin(), &FoundLevel::file);
  return paths;
}

std::vector<std::string> FoundLevels::inputs() const {
  std::vector<std::string> paths = files();
  for (const auto& file : packs) paths.push_back(file->path);
  return paths;
}

FoundLevels find_levels(const std::vector<std::string>& paths,
                        const std::optional<std::string>& output_folder) {
  return LevelSearch(output_folder).run(paths);
}

}  // namespace tercet::cli
