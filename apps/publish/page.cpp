#include "publish/page.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <span>

#include "picture/art.hpp"
#include "play/theme/media.hpp"
#include "play/words/languages.hpp"

namespace tercet::publish {
namespace {

using format::Json;

play::Words first_language(const Game& game) {
  const std::span campaigns(&game.campaign, 1);
  return play::words_in(play::languages_of(campaigns).front(), campaigns);
}

std::string css_color(const Game& game, play::Rgb usual) {
  const auto change = std::ranges::find(game.theme.colors, usual, &play::ColorChange::usual);
  return fmt::format("#{:06x}", change == game.theme.colors.end() ? usual : change->themed);
}

std::string background_of(const Game& game) { return css_color(game, play::theme::panel); }

const char* direction_of(const play::Words& words) { return words.right_to_left() ? "rtl" : "ltr"; }

}  // namespace

std::string fill_page(std::string_view page, const Game& game, const PageLinks& links) {
  const play::Words words = first_language(game);
  const std::map<std::string_view, std::string> blanks{
      {"language", words.language()},
      {"direction", direction_of(words)},
      {"name", words.text(game.campaign.name)},
      {"loading", words("page.loading")},
      {"no_script", words("page.no_script")},
      {"failed", words("page.failed", {{"cause", "{cause}"}})},
      {"color", background_of(game)},
      {"colors", links.colors},
      {"content", links.content}};
  // What fills a blank is never searched for more of them.
  std::string filled;
  for (std::size_t open = 0; (open = page.find("{{")) != std::string_view::npos;) {
    const std::size_t close = page.find("}}", open);
    const auto blank = blanks.find(page.substr(open + 2, close - open - 2));
    if (blank == blanks.end()) break;
    filled.append(page.substr(0, open)).append(picture::escape_html(blank->second));
    page.remove_prefix(close + 2);
  }
  return filled.append(page);
}

std::string page_colors(const Game& game) {
  return fmt::format(":root {{ background: {}; color: {}; }}\n#loading {{ color: {}; }}\n",
                     background_of(game), css_color(game, play::theme::cream),
                     css_color(game, play::theme::caption));
}

std::string web_manifest(const Game& game, std::string_view icon) {
  const play::Words words = first_language(game);
  Json picture = Json::object();
  picture.add("src", icon_path);
  picture.add("type", "image/png");
  if (const Result<play::PixelSize> size = play::size_of_png(icon))
    picture.add("sizes", fmt::format("{}x{}", size->width, size->height));
  Json icons = Json::list();
  icons.add(std::move(picture));

  Json json = Json::object();
  json.add("name", words.text(game.campaign.name));
  json.add("lang", words.language());
  json.add("dir", direction_of(words));
  json.add("start_url", "./");
  json.add("display", "standalone");
  json.add("background_color", background_of(game));
  json.add("theme_color", background_of(game));
  json.add("icons", std::move(icons));
  return format::print_for_people(json);
}

}  // namespace tercet::publish
