#include "play/campaign.hpp"

#include <algorithm>
#include <cstdint>
#include <map>
#include <optional>
#include <utility>

#include "format/lineage.hpp"
#include "play/words/split.hpp"
#include "play/words/words_file.hpp"
#include "rules/wording.hpp"

namespace tercet::play {
namespace {

class CampaignReader {
 public:
  explicit CampaignReader(const LevelFiles& files) : files_(files) {}

  Result<Campaign> read(const format::Pack& pack) && {
    constexpr std::size_t most_problems = 20;
    campaign_ = {id_of(pack), pack.name, {}, pack.chapters};
    if (pack.name.empty())
      problems_.push_back({.message = "A game needs a name. Give the pack a \"name\".",
                           .key = "name",
                           .line = 1,
                           .column = 1});
    for (const format::Pack::Entry& entry : pack.levels) {
      if (problems_.size() < most_problems) add_level(entry);
    }
    for (const format::Pack::Entry& entry : pack.languages) add_language(entry);
    if (!problems_.empty()) return std::move(problems_);
    return std::move(campaign_);
  }

 private:
  void fail(const format::Pack::Entry& entry, const char* key, std::string message) {
    problems_.push_back(
        {.message = std::move(message), .key = key, .line = entry.line, .column = entry.column});
  }

  /// None, and problems, if the file cannot be opened or `read` refuses its text.
  template <class Value, class Read>
  std::optional<Value> load(const format::Pack::Entry& entry, const char* key, Read read) {
    const std::string path = format::resolve_path(files_.name, entry.path);
    const Result<std::string> text = files_.open(path);
    if (!text) {
      fail(entry, key,
           "Cannot read " + wording::quote(entry.path) + ": " + text.problems().front().message);
      return std::nullopt;
    }
    Result<Value> value = read(*text, path);
    if (value) return *std::move(value);
    for (Problem problem : value.problems()) {
      if (problem.file.empty()) problem.file = path;
      // Many levels may share a broken rulebook.
      const auto is_same = [&](const Problem& other) {
        return other.file == problem.file && other.line == problem.line &&
               other.message == problem.message;
      };
      if (std::ranges::none_of(problems_, is_same)) problems_.push_back(std::move(problem));
    }
    return std::nullopt;
  }

  void add_level(const format::Pack::Entry& entry) {
    const auto read = [&](const std::string& text, const std::string& path) {
      Result<Level> level = read_level(text, {path, files_.open});
      if (!level || !level->design().id.empty()) return level;
      LevelDesign design = level->design();
      const std::string_view file = split(path, "/").back();
      design.id = file.substr(0, file.rfind('.'));
      return Level::create(std::move(design));
    };
    std::optional<Level> level = load<Level>(entry, "levels", read);
    if (!level) return;
    const auto [first, is_new] = paths_.emplace(level->design().id, entry.path);
    if (!is_new)
      fail(entry, "levels",
           wording::quote(entry.path) + " and " + wording::quote(first->second) +
               " both have the id " + wording::quote(first->first) +
               ", by which a save knows a level. Give each an \"id\" of its own.");
    campaign_.levels.push_back(*std::move(level));
  }

  void add_language(const format::Pack::Entry& entry) {
    const std::vector<std::string> shipped = shipped_languages();
    if (std::ranges::count(shipped, wording::lowercase(entry.path)) > 0) {
      campaign_.languages.push_back(format::Json::object());
      campaign_.languages.back().add("language", wording::lowercase(entry.path));
    } else if (entry.path.find_first_of("./") == std::string::npos) {
      fail(entry, "languages",
           "Tercet has no words in " + wording::quote(entry.path) + ". Name " +
               wording::one_of(shipped) + ", or the path of a translation.");
    } else {
      const auto read = [](const std::string& text, const std::string&) {
        return read_words(text);
      };
      if (auto file = load<format::Json>(entry, "languages", read))
        campaign_.languages.push_back(*std::move(file));
    }
  }

  const LevelFiles& files_;
  Campaign campaign_;
  std::map<std::string, std::string> paths_;  ///< Of the levels, by their ids.
  std::vector<Problem> problems_;
};

}  // namespace

std::string file_stem_of(std::string_view id) {
  constexpr std::size_t longest = 40;
  std::string stem;
  for (const char letter : wording::lowercase(id.substr(0, longest))) {
    const bool is_plain = (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9');
    if (is_plain || !(stem.empty() || stem.ends_with('-'))) stem += is_plain ? letter : '-';
  }
  if (stem == id) return stem;
  // Players' saves are in folders of this name, so the hash can never change.
  std::uint32_t hash = 0;
  for (const char letter : id) hash = 31 * hash + static_cast<unsigned char>(letter);
  return stem + (stem.empty() || stem.ends_with('-') ? "" : "-") + std::to_string(hash);
}

Result<Campaign> read_campaign(std::string_view text, const LevelFiles& files) {
  const Result<format::Pack> pack = format::read_pack(text);
  if (!pack) return pack.problems();
  return CampaignReader(files).read(*pack);
}

}  // namespace tercet::play
