// One run of `tercet import`, and the two things that it can make.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "command.hpp"
#include "import/import.hpp"

namespace tercet::cli {

struct ImportArguments {
  std::vector<std::string> files;
  std::optional<std::string> mapping;
  std::optional<std::string> new_mapping;
  std::optional<std::string> output;
  bool force = false;
};

struct ImportJob {
  const ImportArguments& arguments;
  Audience audience;
  importing::ImportRequest request{};
  std::vector<std::string> inputs{};  // With the files that the importer has opened.
};

ExitStatus make_levels(ImportJob& job);
ExitStatus write_mapping_draft(const ImportJob& job, const importing::MappingDraft& draft);

}  // namespace tercet::cli
