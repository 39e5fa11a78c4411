// The whole game, for web/game.
#include <array>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "exports.hpp"
#include "play/app.hpp"
#include "play_view.hpp"
#include "tercet/json.hpp"

namespace tercet::wasm {
namespace {

format::Json control_json(const std::string& label, play::Box box) {
  format::Json json = format::Json::object();
  json.add("label", label);
  json.add("box", format::Json::list_of(std::array{box.x, box.y, box.width, box.height},
                                        [](double length) { return static_cast<int>(length); }));
  return json;
}

format::Json button_json(const play::Button& button) {
  std::string label = (button.style == play::Button::Style::area ? "Level " : "") + button.label;
  for (const std::string& more : {button.value, button.detail, button.note,
                                  button.stock ? std::to_string(*button.stock) + " left" : ""}) {
    if (!more.empty()) label += ", " + more;
  }
  format::Json json = control_json(label, button.box);
  json.add("pressed", button.stock ? button.armed : button.on);
  return json;
}

format::Json board_json(const play::App& app) {
  const LevelDesign& design = app.live().level().design();
  format::Json json = control_json("Board", app.layout().board.box());
  json.add("help", play::keys_in_words(design) +
                       (design.boosters.empty() ? "" : " B goes through the level's boosters.") +
                       " U undoes, and P pauses.");
  return json;
}

class WholeGame final : public ViewOf<play::App> {
 public:
  explicit WholeGame(play::Opening opening) : ViewOf(std::move(opening), first_window) {}

  bool press(play::Key key) override {
    shown.press(key);
    return true;
  }

  format::Json take_news() override {
    play::App& app = shown;
    format::Json news = common_news(app.next_change(), app.take_sounds(), app.take_speech());
    news.add("save", app.take_save());
    news.add("caption", app.caption());
    news.add("notice", app.notice());
    news.add("title", app.screen() == play::Screen::title);
    news.add("buttons", format::Json::list_of(app.buttons(), button_json));
    news.add("board", app.screen() == play::Screen::game ? board_json(app) : format::Json());
    return news;
  }
};

play::App& app_of(View& view) { return static_cast<WholeGame&>(view).shown; }

}  // namespace

// `files` has the text of each file by its path. `pack` is the path of a published game's pack, and
// null for Tercet's own game. `save` has been checked.
TERCET_TEXT_EXPORT(game_open, text) {
  const Request request(text);
  std::map<std::string, const std::string*> texts;
  for (const format::Json& file : request["files"].items) texts[file.key] = &file.text;
  const auto open = [&](const std::string& path) -> Result<std::string> {
    const auto found = texts.find(path);
    if (found == texts.end()) return Problem{"The site lacks it."};
    return *found->second;
  };

  play::Opening opening{.seed = request.seed(), .day = request.integer("day")};
  std::vector<std::string> packs;
  if (request["pack"].type == format::Json::Type::string) {
    packs.push_back(request["pack"].text);
  } else {
    const std::string levels = "levels/";
    for (const char* file : play::pack_files) packs.push_back(levels + file);
    for (const char* file : play::mode_files)
      opening.modes.push_back(*read_level(*open(levels + file)));
  }
  for (const std::string& pack : packs) {
    Result<play::Campaign> campaign = play::read_campaign(*open(pack), {pack, open});
    if (!campaign) return campaign.problems();
    opening.campaigns.push_back(*std::move(campaign));
  }
  opening.save.settings.reduced_motion = request.flag("reduced_motion");
  if (request["save"].type == format::Json::Type::string)
    opening.save = *play::read_save(request["save"].text);
  return address_of(new WholeGame(std::move(opening)));
}

// Why a text is no save, or nothing.
TERCET_TEXT_EXPORT(game_save_problem, text) {
  const Result<play::Save> save = play::read_save(text);
  return save ? std::string() : save.problems().front().message;
}

TERCET_TEXT_EXPORT(game_adopt, text) {
  const Request request(text);
  app_of(request.view()).adopt(*play::read_save(request["save"].text));
  return std::string("null");
}

TERCET_TEXT_EXPORT(game_notice, text) {
  const Request request(text);
  app_of(request.view()).show_notice(request["notice"].text);
  return std::string("null");
}

TERCET_EXPORT(game_pause) void game_pause(View* view) { app_of(*view).pause(); }
TERCET_EXPORT(game_scroll) void game_scroll(View* view, double rows) { app_of(*view).scroll(rows); }
TERCET_EXPORT(game_set_day) void game_set_day(View* view, int day) { app_of(*view).set_day(day); }

}  // namespace tercet::wasm
