#include "publish/site.hpp"

#include <fmt/core.h>

#include <utility>

#include "publish/content.hpp"
#include "publish/page.hpp"
#include "rules/wording.hpp"

namespace tercet::publish {
namespace {

using format::Json;

Problem damaged_shell(const std::string& path, const std::string& cause) {
  return {
      fmt::format("Tercet's own site is damaged, or from another release. {}: {}", path, cause)};
}

// The service worker takes any copy of a file in assets/, so its name changes with its bytes.
std::string add_asset(Files& site, std::string_view stem, std::string_view ending,
                      std::string bytes) {
  std::string path = fmt::format("assets/{}-{}.{}", stem, fingerprint(bytes), ending);
  site[path] = std::move(bytes);
  return path;
}

// A browser installs it anew when its text changes, which it does with any of the files.
std::string service_worker(const Files& site, const std::string& code) {
  std::string all = code;
  for (const auto& [path, bytes] : site) all += path + fingerprint(bytes);
  Json release = Json::object();
  release.add("version", fingerprint(all));
  release.add("files", Json::list_of(site, [](const auto& file) { return file.first; }));
  return fmt::format("const release = {};\n{}", format::print_compact(release), code);
}

// The licenses of a theme's font and art, where a player can read them.
std::string theme_licenses(const play::Theme& theme) {
  std::string texts;
  for (const auto& [path, text] : theme.files) {
    if (wording::lowercase(path).ends_with(".txt"))
      texts += fmt::format("== {}\n\n{}\n", path, text);
  }
  return texts;
}

}  // namespace

Result<Shell> read_shell(const OpenShell& open) {
  const std::string index = "game-shell.json";
  const Result<std::string> text = open(index);
  const Result<Json> json = text ? format::parse_json(*text, {text->size(), 2}) : text.problems();
  if (!json) return damaged_shell(index, json.problems().front().message);
  if (!json->find("page") || !json->find("worker") || !json->find("files"))
    return damaged_shell(index, "It lacks a key.");
  Shell shell{json->find("page")->text, json->find("worker")->text};
  for (const Json& path : json->find("files")->items) {
    Result<std::string> bytes = open(path.text);
    if (!bytes) return damaged_shell(path.text, bytes.problems().front().message);
    shell.files[path.text] = *std::move(bytes);
  }
  return shell;
}

Result<Files> make_site(const Game& game, Shell shell) {
  Result<std::string> content = bundle_content(game);
  if (!content) return content.problems();

  Files site = std::move(shell.files);
  std::string& icon = site[std::string(icon_path)];
  if (!game.icon.empty()) icon = game.icon;
  const PageLinks links{add_asset(site, "content", "bin", *std::move(content)),
                        add_asset(site, "colors", "css", page_colors(game))};
  site["index.html"] = fill_page(shell.page, game, links);
  site["manifest.webmanifest"] = web_manifest(game, icon);
  if (std::string licenses = theme_licenses(game.theme); !licenses.empty())
    site["Theme-LICENSES.txt"] = std::move(licenses);
  std::string worker = service_worker(site, shell.worker);
  site["service-worker.js"] = std::move(worker);
  return site;
}

std::string zip_name(const Game& game) { return play::file_stem_of(game.campaign.id) + ".zip"; }

}  // namespace tercet::publish
