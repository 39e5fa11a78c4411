// Imports a text, and gives the outcome in forms that are short to compare.
#pragma once

#include <gmock/gmock.h>

#include "format/report_json.hpp"
#include "import/import.hpp"
#include "import/text.hpp"
#include "plain_host.hpp"

namespace tercet::importing {

using testing::HasSubstr;
using testing::Not;
using Files = std::map<std::string, std::string>;

struct Outcome {
  std::vector<ImportedLevel> levels;
  std::string errors;
  std::string warnings;

  // A key of a level as compact JSON, or the errors if there is no such level.
  std::string key(std::string_view name, std::size_t level = 0) const {
    if (level >= levels.size()) return "no level: " + errors;
    const Json root = *format::parse_json(levels[level].text, {1 << 20, 64});
    return root.find(name) ? format::print_compact(*root.find(name)) : "none";
  }

  // As in "r g/b crate".
  std::string rows(std::string_view name = "grid", std::size_t level = 0) const {
    std::string text = key(name, level);
    if (!text.starts_with('[')) return text;
    std::string joined;
    for (const std::string_view row : parts_of(text, "[\",]")) {
      char mark = '/';
      for (const std::string_view token : parts_of(row, " "))
        joined.append(1, std::exchange(mark, ' ')) += token;
    }
    return joined.substr(1);
  }
};

inline std::string in_lines(const std::vector<Problem>& problems) {
  std::string text;
  for (const Problem& problem : problems) text += format::describe(problem) + '\n';
  return text;
}

// `entries` are the members of the mapping, without its version.
inline Outcome import_texts(const std::vector<SourceFile>& sources, const std::string& entries,
                            const Files& files = {}) {
  const std::string mapping = R"({"tercet_mapping": 1)" + (entries.empty() ? "" : ", " + entries);
  const Result<Import> made = import_levels(
      {sources, SourceFile{"mapping.json", "work/mapping.json", mapping + "}"}}, plain_host(files));
  if (!made) return {{}, in_lines(made.problems()), ""};
  return {made->levels, "", in_lines(made->warnings)};
}

inline Outcome import_text(const std::string& text, const std::string& entries = "",
                           const Files& files = {}) {
  return import_texts({{"source", "work/maps/source", text}}, entries, files);
}

// A member of the mapping that is drafted for a text, as compact JSON.
inline std::string drafted(const std::string& text, std::string_view key) {
  const Result<MappingDraft> draft = draft_mapping({{"source", "", text}}, plain_host());
  if (!draft) return in_lines(draft.problems());
  const Json root = *format::parse_json(draft->text, {1 << 20, 64});
  return root.find(key) ? format::print_compact(*root.find(key)) : "none";
}

}  // namespace tercet::importing
