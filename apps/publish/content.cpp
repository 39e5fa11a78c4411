#include "publish/content.hpp"

#include <fmt/core.h>

#include "format/level_json.hpp"
#include "rules/wording.hpp"

namespace tercet::publish {
namespace {

using format::Json;

std::string level_path(std::size_t place) { return fmt::format("levels/{}.json", place + 1); }

Json chapter_json(const format::Pack::Chapter& chapter) {
  Json json = Json::object();
  json.add("name", chapter.name);
  json.add("first", level_path(chapter.first));
  return json;
}

// Gives the pack's list of them.
Json add_languages(const play::Campaign& campaign, Files& files) {
  Json listed = Json::list();
  for (const Json& words : campaign.languages) {
    if (words.find("tercet_words") == nullptr) {
      listed.add(words.find("language")->text);
      continue;
    }
    const std::string path = fmt::format("words/{}.json", listed.items.size() + 1);
    files["pack/" + path] = format::print_compact(words);
    listed.add(path);
  }
  return listed;
}

}  // namespace

Result<std::string> bundle_content(const Game& game) {
  const play::Campaign& campaign = game.campaign;
  Files files;
  Json levels = Json::list();
  for (const Level& level : campaign.levels) {
    std::string text = format::print_compact(format::level_of_game_json(level.design()));
    if (text.size() > max_level_bytes)
      return Problem{
          fmt::format("With its rulebooks, the level {} is longer than the limit of {} bytes.",
                      wording::quote(level.design().id), max_level_bytes)};
    const std::string path = level_path(levels.items.size());
    files["pack/" + path] = std::move(text);
    levels.add(path);
  }
  Json pack = Json::object();
  pack.add("tercet_pack", 1);
  pack.add("id", campaign.id);
  pack.add("name", campaign.name);
  pack.add("levels", std::move(levels));
  pack.add("chapters", Json::list_of(campaign.chapters, chapter_json));
  pack.add("languages", add_languages(campaign, files));
  files["pack/pack.json"] = format::print_compact(pack);
  for (const auto& [path, bytes] : game.theme.files) files["theme/" + path] = bytes;
  return write_bundle(files);
}

}  // namespace tercet::publish
