#include "output/guard.hpp"

#include <fmt/core.h>

#include <filesystem>
#include <utility>

#include "files.hpp"
#include "interrupt.hpp"
#include "output/streams.hpp"
#include "report.hpp"

namespace tercet::cli {
namespace {

// Folders are made only when there is something to put in them, so this tries the first new one.
void try_writing(const std::string& path, bool makes_folders) {
  std::filesystem::path first_new = true_path(path);
  std::error_code missing;
  bool needs_folder = false;
  while (makes_folders && first_new.has_parent_path() &&
         !std::filesystem::exists(first_new.parent_path(), missing)) {
    first_new = first_new.parent_path();
    needs_folder = true;
  }
  const InterruptHold hold;  // Or Ctrl-C could leave the trial's file behind.
  check_writable(needs_folder ? first_new.string() : path);
}

}  // namespace

OutputGuard::OutputGuard(const std::vector<std::string>& inputs, Audience audience, bool force)
    : audience_(audience), force_(force) {
  // Many levels may name one rulebook.
  for (const std::string& input : std::set(inputs.begin(), inputs.end()))
    inputs_.insert(true_path(input));
}

Output OutputGuard::claim(const std::string& path, FileKind kind, const std::string& may_replace,
                          bool makes_folders) {
  Output output{path, kind, force_, makes_folders};
  const std::string target = true_path(path);
  if (is_standard_output(path)) {
    claim_standard_output(path);
  } else if (inputs_.contains(target) && !is_same_file(path, may_replace)) {
    refuse(path, "This file is an input, and writing would replace it. Choose another.");
  } else if (!outputs_.insert(target).second && target != "/dev/null") {
    refuse(path, "Two outputs would go to this one file. Give each its own.");
  }
  if (is_stream(path)) {
    output.stream = open_stream(path);
  } else {
    output.check_replaceable();
    try_writing(path, makes_folders);
  }
  return output;
}

void OutputGuard::claim_standard_output(const std::string& path) {
  if (audience_ == Audience::programs)
    refuse(path, "Standard output is taken by --json. Give this output the name of a file.");
  if (std::exchange(standard_output_claimed_, true))
    refuse(path, "Two outputs would go to standard output. Give one the name of a file.");
}

void OutputGuard::check_pattern(const std::string& path, FileKind kind) const {
  if (is_stream(path))
    refuse(path, fmt::format("There is a {} for each level and bot, and they cannot all go here. "
                             "Give the name of a file.",
                             noun(kind)));
  try_writing(path, false);  // A folder would pass once it had a suffix.
  if (force_ || inputs_.contains(true_path(path))) return;
  if (const FileKind old = identify_file(path).kind;
      old == FileKind::level || old == FileKind::rulebook)
    refuse(path, fmt::format("This file is a {}, and each {} would be named after it. Choose "
                             "another name, or add --force.",
                             noun(old), noun(kind)));
}

}  // namespace tercet::cli
