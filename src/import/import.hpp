// Levels from spreadsheets, Tiled maps and LDtk projects. See docs/import.md.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "import/findings.hpp"
#include "import/host.hpp"
#include "import/source.hpp"
#include "tercet/level.hpp"

namespace tercet::importing {

struct ImportRequest {
  std::vector<SourceFile> files{};
  std::optional<SourceFile> mapping{};  // Without one, tiles must be named as tokens are.
  // What the levels' "extends" must say to name a rulebook, given its path as `Host::open` takes
  // it. Without this function, it says that path.
  std::function<std::string(const std::string& rulebook)> path_for_extends{};
  // Asked before each level. False ends the import, with a problem that says so.
  std::function<bool()> goes_on{};
};

struct ImportedLevel {
  std::string source;     // The name of the file that it came from.
  std::string file_name;  // One of its own, by which a folder keeps the levels in their order.
  std::string text;
  Level level;
};

struct Import {
  std::vector<ImportedLevel> levels{};
  std::vector<Problem> warnings{};
};

// All the levels or none. Safe on any text. Every problem names its file.
Result<Import> import_levels(const ImportRequest& request, const Host& host);

struct MappingDraft {
  std::string text{};
  std::vector<Sighting> tiles{};
  std::size_t undecided = 0;  // How many "?" the text has.
};

// A mapping that lists all that the files use, filled in as far as their own names tell.
Result<MappingDraft> draft_mapping(const std::vector<SourceFile>& files, const Host& host);

}  // namespace tercet::importing
