#include "format/pack.hpp"

#include <algorithm>
#include <map>

#include "format/file_formats.hpp"
#include "format/lineage.hpp"
#include "format/target_json.hpp"
#include "rules/wording.hpp"

namespace tercet::format {
namespace {

class PackReader {
 public:
  Result<Pack> read(const Field& root) && {
    if (reader_.is_kind(root, "pack") && check_version(reader_, root, pack_format) &&
        reader_.object(root, keys_within(pack_format, ""), {"tercet_pack", "levels"}))
      read_keys(root);
    if (reader_.failed()) return reader_.problems();
    return std::move(pack_);
  }

 private:
  void read_keys(const Field& root) {
    pack_.name = text_of(root["name"], "a name in quotes");
    pack_.id = text_of(root["id"], "a name in quotes");
    pack_.theme = text_of(root["theme"], "the path of a theme's folder");
    pack_.icon = text_of(root["icon"], "the path of a PNG file");
    if (const auto languages = root["languages"]) read_languages(*languages);
    if (const auto levels = root["levels"]) read_levels(*levels);
    if (const auto chapters = root["chapters"]; chapters && !reader_.failed())
      for (const Field& chapter : reader_.items(*chapters, "a list of chapters", max_pack_levels))
        read_chapter(chapter);
    if (const auto curve = root["curve"])
      for (const Field& point :
           reader_.items(*curve, "a list of targets, such as [0.9, 0.4]", max_pack_levels))
        pack_.curve.push_back(read_target(reader_, point));
    if (const auto tolerance = root["tolerance"]) {
      pack_.tolerance = read_rate(reader_, *tolerance);
      if (tolerance->is(Json::Type::number) && tolerance->value->number == 0)
        reader_.mismatch(*tolerance, "a rate above 0");
    }
    pack_.bot = text_of(root["bot"], "a bot's name, or the path of a bot file");
    pack_.calibration = text_of(root["calibration"], "the path of a calibration");
    pack_.cohort = text_of(root["cohort"], "the name of a cohort");
    if (root["bot"] && root["calibration"])
      reader_.fail(*root["bot"], "A calibration brings its own bot. Leave out \"bot\".");
    if (root["cohort"] && !root["calibration"])
      reader_.fail(*root["cohort"], "A cohort is part of a \"calibration\". Name that too.");
  }

  std::string text_of(const std::optional<Field>& field, std::string_view wanted) {
    const auto word = field ? reader_.string(*field, wanted) : std::nullopt;
    if (word && (word->text.empty() || word->text.find('\0') != std::string_view::npos))
      reader_.mismatch(*field, wanted);
    return word ? std::string(word->text) : "";
  }

  void read_levels(const Field& list) {
    constexpr std::string_view wanted = R"(a list of paths, such as ["a.json", "b.json"])";
    if (list.is(Json::Type::list) && list.value->items.empty())
      reader_.fail(list, "A pack needs at least one level.");
    for (const Field& item : reader_.items(list, wanted, max_pack_levels)) {
      const std::string path = text_of(item, "the path of a level");
      if (path.empty()) continue;
      if (!places_.emplace(resolve_path("", path), pack_.levels.size()).second)
        reader_.fail(item, wording::quote(path) + " is listed twice.");
      pack_.levels.push_back({path, item.value->location.line, item.value->location.column});
    }
  }

  void read_languages(const Field& list) {
    for (const Field& item : reader_.items(list, R"(a list such as ["en", "de.json"])")) {
      const Location at = item.value->location;
      pack_.languages.push_back(
          {text_of(item, "a language, or the path of a translation"), at.line, at.column});
    }
  }

  void read_chapter(const Field& chapter) {
    const std::size_t failures = reader_.failures();
    reader_.object(chapter, keys_within(pack_format, "chapters.*."), {"name", "first"});
    if (reader_.failures() != failures) return;
    const std::string name = text_of(chapter["name"], "a name in quotes");
    const std::string first = text_of(chapter["first"], "the path of the chapter's first level");
    if (reader_.failures() != failures) return;
    const auto place = places_.find(resolve_path("", first));
    if (place == places_.end()) {
      reader_.fail(*chapter["first"], wording::quote(first) + " is not among the \"levels\".");
    } else if (!pack_.chapters.empty() && place->second <= pack_.chapters.back().first) {
      reader_.fail(*chapter["first"],
                   "This level does not come after the first one of the chapter before. List the "
                   "chapters in the order of the levels.");
    } else {
      pack_.chapters.push_back({name, place->second});
    }
  }

  Reader reader_;
  Pack pack_;
  std::map<std::string, std::size_t> places_;
};

}  // namespace

const Pack::Chapter* Pack::chapter_of(std::size_t level) const {
  const auto next = std::ranges::upper_bound(chapters, level, {}, &Chapter::first);
  return next == chapters.begin() ? nullptr : &*std::prev(next);
}

Result<Pack> read_pack(std::string_view text) {
  const Result<Json> json = parse_json(text, {max_pack_bytes, max_json_depth});
  if (!json) return json.problems();
  return PackReader().read({&*json});
}

}  // namespace tercet::format
