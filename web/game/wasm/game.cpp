// The whole game, for web/game.
#include <array>
#include <map>
#include <optional>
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

format::Json button_json(const play::Words& words, const play::Button& button) {
  format::Json json = control_json(play::button_in_words(words, button), button.box);
  json.add("pressed", button.stock ? button.armed : button.on);
  return json;
}

format::Json board_json(const play::App& app) {
  const play::Words& words = app.words();
  const LevelDesign& design = app.live().level().design();
  format::Json json = control_json(words("say.board"), app.layout().board.box());
  json.add("help", words.sentences({play::keys_in_words(words, design),
                                    design.boosters.empty() ? "" : words("say.keys_boosters"),
                                    words("say.keys_game")}));
  return json;
}

format::Json page_json(const play::App& app) {
  format::Json json = format::Json::object();
  json.add("name", app.name());
  json.add("language", app.words().language());
  json.add("direction", app.words().right_to_left() ? "rtl" : "ltr");
  json.add("studio", app.words()("page.studio"));
  return json;
}

format::Json errand_json(std::optional<play::Errand> errand) {
  constexpr std::array names{"export_save", "import_save", "export_replays"};
  return errand ? format::Json(names[static_cast<std::size_t>(*errand)]) : format::Json();
}

std::string export_json(const std::optional<play::Export>& file) {
  if (!file) return "null";
  format::Json json = format::Json::object();
  json.add("name", file->file_name);
  json.add("text", file->text);
  return format::print_compact(json);
}

class WholeGame final : public ViewOf<play::App> {
 public:
  explicit WholeGame(play::Opening opening) : ViewOf(std::move(opening), first_window) {}

  void resize(play::Size window) override { shown.resize({window, density}); }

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
    news.add("music", app.wants_music());
    news.add("replays", app.has_replays());
    news.add("errand", errand_json(app.take_errand()));
    news.add("page", page_json(app));
    news.add("depth", app.depth());
    const std::vector<play::Button> buttons = app.buttons();
    news.add("focused", app.focused(buttons));
    news.add("buttons", format::Json::list_of(buttons, [&](const play::Button& button) {
               return button_json(app.words(), button);
             }));
    news.add("board", app.screen() == play::Screen::game ? board_json(app) : format::Json());
    return news;
  }

  double density = 1;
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
  for (const format::Json& tag : request["languages"].items) opening.languages.push_back(tag.text);
  opening.save.settings.reduced_motion = request.flag("reduced_motion");
  if (request["save"].type == format::Json::Type::string)
    opening.save = *play::read_save(request["save"].text);
  return address_of(new WholeGame(std::move(opening)));
}

// What saves know a pack by. A pack with problems has none, and `game_open` names them.
TERCET_TEXT_EXPORT(game_pack_id, text) {
  const Result<format::Pack> pack = format::read_pack(text);
  return pack ? play::id_of(*pack) : std::string();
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
  play::Notice notice;
  for (const format::Json& part : request["notice"].items)
    notice.push_back({part.items[0].text, part.items.size() > 1 ? part.items[1].text : ""});
  app_of(request.view()).show_notice(notice);
  return std::string("null");
}

TERCET_TEXT_EXPORT(game_add_replays, text) {
  const Request request(text);
  return format::print_compact(app_of(request.view()).add_replays_to(request["log"].text));
}

TERCET_TEXT_EXPORT(game_export_save, text) {
  return export_json(app_of(Request(text).view()).export_save());
}

TERCET_TEXT_EXPORT(game_export_replays, text) {
  const Request request(text);
  return export_json(app_of(request.view()).export_replays(request["log"].text));
}

TERCET_TEXT_EXPORT(game_import_save, text) {
  const Request request(text);
  app_of(request.view()).import_save(request["save"].text);
  return std::string("null");
}

// A negative place is none of the buttons.
TERCET_EXPORT(game_focus) void game_focus(View* view, int button) {
  app_of(*view).focus(button < 0 ? std::nullopt : std::optional<std::size_t>(button));
}
TERCET_EXPORT(game_activate) void game_activate(View* view, int button) {
  app_of(*view).activate(button);
}
TERCET_EXPORT(game_back) void game_back(View* view) { app_of(*view).go_back(); }
TERCET_EXPORT(game_set_density) void game_set_density(View* view, double density) {
  static_cast<WholeGame*>(view)->density = density;
}
TERCET_EXPORT(game_pause) void game_pause(View* view) { app_of(*view).pause(); }
TERCET_EXPORT(game_scroll) void game_scroll(View* view, double rows) { app_of(*view).scroll(rows); }
TERCET_EXPORT(game_set_day) void game_set_day(View* view, int day) { app_of(*view).set_day(day); }

}  // namespace tercet::wasm
