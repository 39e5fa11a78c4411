#include "output/level_output.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <iostream>
#include <optional>

#include "files.hpp"
#include "level_file.hpp"
#include "printable.hpp"
#include "rules/wording.hpp"
#include "tercet/json.hpp"

namespace tercet::cli {
namespace {

// None unless a level is in the output's place. That level may be broken.
std::optional<Result<Level>> level_at(const Output& output) {
  if (output.stream || identify_file(output.path).kind != FileKind::level) return std::nullopt;
  const Result<std::string> text = read_file(output.path, max_level_bytes);
  return text ? read_level(*text, files_on_disk(output.path)) : text.problems();
}

// Words for the level that is in the output's place, unless there is none or it is `own`.
std::optional<std::string> different_level_at(const Output& output, const Level* own) {
  const std::optional<Result<Level>> found = level_at(output);
  if (!found) return std::nullopt;
  const Result<Level>& old = *found;
  if (old && own && is_same_level(old->design(), own->design())) return std::nullopt;
  if (!old || old->design().name.empty()) return "a different level";
  return "a different level, " + wording::quote(old->design().name);
}

bool answers_yes() {
  std::string answer;
  std::getline(std::cin, answer);
  answer = wording::lowercase(answer);
  return answer == "y" || answer == "yes";
}

}  // namespace

bool is_same_level(LevelDesign left, LevelDesign right) {
  for (LevelDesign* design : {&left, &right}) {
    design->moves.reset();
    design->stars.reset();
    design->target.reset();
    for (Goal& goal : design->goals) goal.count.reset();
  }
  return left == right;
}

bool holds_other_tuning(const Output& output, const Level& level) {
  const std::optional<Result<Level>> found = level_at(output);
  if (!found || !*found) return false;
  const LevelDesign& old = (*found)->design();
  return old != level.design() && is_same_level(old, level.design());
}

void confirm_replacing(const std::vector<PlannedLevel>& plans) {
  if (isatty(STDIN_FILENO) == 0 || isatty(STDERR_FILENO) == 0) return;
  BadInput declined;
  for (const auto& [output, level] : plans) {
    const auto other = output->force ? std::nullopt : different_level_at(*output, level);
    if (!other) continue;
    fmt::print(stderr, "{} holds {}.\n", output->label(), printable(*other));
    declined.errors.push_back({output->path, {"This level was kept, and nothing was written."}});
  }
  if (declined.errors.empty()) return;
  fmt::print(stderr, "Replace {}? [y/N] ", declined.errors.size() == 1 ? "it" : "them");
  if (!answers_yes()) throw BadInput{declined};
}

void write_level_text(const Output& output, std::string_view text, const Level& level,
                      std::vector<Finding>& warnings) {
  const std::optional<std::string> other = different_level_at(output, &level);
  output.write(text);
  if (other) warnings.push_back({output.path, {"This replaced " + *other + "."}});
}

}  // namespace tercet::cli
