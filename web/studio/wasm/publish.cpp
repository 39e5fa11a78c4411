// A pack's theme and its published game. Pictures are no text, so these take and give bundles.
#include <string>
#include <utility>
#include <vector>

#include "exports.hpp"
#include "format/lineage.hpp"
#include "publish/site.hpp"

namespace tercet::studio {
namespace {

using publish::Files;

Files files_in(const Files& files, const std::string& folder) {
  const std::string prefix = folder == "." ? "" : folder + '/';
  Files inner;
  for (const auto& [path, bytes] : files) {
    if (path.starts_with(prefix)) inner[path.substr(prefix.size())] = bytes;
  }
  return inner;
}

Result<std::string> file_in(const Files& files, const std::string& path) {
  const auto found = files.find(path);
  if (found == files.end()) return Problem{"The Studio has no such file."};
  return found->second;
}

Result<play::Theme> theme_in(const Files& project, const std::string& folder) {
  Files files = files_in(project, folder);
  if (files.empty()) return Problem{"The Studio has no such folder."};
  Result<play::Theme> theme = play::read_theme(std::move(files));
  if (theme) return theme;
  std::vector<Problem> problems = theme.problems();
  for (Problem& problem : problems) {
    if (!problem.file.empty()) problem.file = format::resolve_path(folder + '/', problem.file);
  }
  return problems;
}

// `project/` and the `path` of a theme in it give the files that the theme uses.
TERCET_TEXT_EXPORT(studio_read_theme, input) {
  Files request = publish::read_bundle(input);
  const Result<play::Theme> theme = theme_in(files_in(request, "project"), request["path"]);
  if (!theme) return theme.problems();
  return publish::write_bundle(theme->files);
}

// `project/`, the `path` of a pack in it, and our own site's `shell/` give the game's `site/`, and
// the name of its `zip`.
TERCET_TEXT_EXPORT(studio_publish, input) {
  Files request = publish::read_bundle(input);
  Files project = files_in(request, "project");
  const publish::Sources sources{
      {request["path"], [&](const std::string& path) { return file_in(project, path); }},
      [&](const std::string& folder) { return theme_in(project, folder); }};
  const Result<publish::Game> game = publish::read_game(project[request["path"]], sources);
  if (!game) return game.problems();
  Result<publish::Shell> shell = publish::read_shell(
      [&](const std::string& path) { return file_in(request, "shell/" + path); });
  if (!shell) return shell.problems();
  Result<Files> site = publish::make_site(*game, *std::move(shell));
  if (!site) return site.problems();
  Files answer{{"zip", publish::zip_name(*game)}};
  for (auto& [path, bytes] : *site) answer["site/" + path] = std::move(bytes);
  return publish::write_bundle(answer);
}

}  // namespace
}  // namespace tercet::studio
