#include "play_view.hpp"

#include <cstdint>
#include <limits>

#include "exports.hpp"
#include "play_frame.hpp"
#include "rules/wording.hpp"

namespace tercet::wasm {
namespace {

/// From a KeyboardEvent's `key`, in lowercase.
std::optional<play::Key> key_named(const std::string& name) {
  if (name == "arrowdown") return play::Key::down;
  if (name == "arrowup") return play::Key::up;
  if (name == "arrowleft") return play::Key::left;
  if (name == "arrowright") return play::Key::right;
  if (name == " ") return play::Key::confirm;
  if (name == "enter") return play::Key::enter;
  if (name == "escape") return play::Key::cancel;
  return name.size() == 1 ? play::shortcut_of(name.front()) : std::nullopt;
}

}  // namespace

format::Json common_news(std::optional<play::Seconds> wait, const std::vector<play::Sound>& sounds,
                         const std::string& speech) {
  format::Json news = format::Json::object();
  news.add("wait", wait);
  news.add("speech", speech);
  news.add("sounds", format::Json::list_of(sounds, [](const play::Sound& sound) {
             format::Json json = format::Json::object();
             json.add("kind", static_cast<int>(sound.kind));
             json.add("pitch", sound.pitch);
             json.add("volume", sound.volume);
             return json;
           }));
  return news;
}

Request::Request(std::string_view text)
    : json_(*format::parse_json(text, {std::numeric_limits<std::size_t>::max(), 4})) {}

std::uint64_t Request::seed() const {
  return *wording::parse_number<std::uint64_t>((*this)["seed"].text);
}

View& Request::view() const {
  // NOLINTNEXTLINE(performance-no-int-to-ptr): the page holds it as a number.
  return *reinterpret_cast<View*>(static_cast<std::uintptr_t>((*this)["view"].number));
}

std::string address_of(const View* view) {
  return std::to_string(reinterpret_cast<std::uintptr_t>(view));
}

TERCET_EXPORT(play_close) void play_close(View* view) { delete view; }
TERCET_EXPORT(play_advance) void play_advance(View* view, double elapsed) {
  view->advance(elapsed);
}
TERCET_EXPORT(play_resize) void play_resize(View* view, double width, double height) {
  view->resize({width, height});
}
TERCET_EXPORT(play_pointer_down) void play_pointer_down(View* view, double x, double y) {
  view->pointer_down({x, y});
}
TERCET_EXPORT(play_pointer_move) void play_pointer_move(View* view, double x, double y) {
  view->pointer_move({x, y});
}
TERCET_EXPORT(play_pointer_up) void play_pointer_up(View* view, double x, double y) {
  view->pointer_up({x, y});
}

TERCET_TEXT_EXPORT(play_key, text) {
  const Request request(text);
  const std::optional<play::Key> key = key_named(request["key"].text);
  if (!key) return std::string("false");
  const bool skipped = request.flag("repeat") && !play::repeats(*key);
  const bool used = skipped ? play::confirms(*key) : request.view().press(*key);
  return std::string(used ? "true" : "false");
}

TERCET_TEXT_EXPORT(play_draw, text) { return pack_drawings(Request(text).view().draw()); }

TERCET_TEXT_EXPORT(play_news, text) {
  return format::print_compact(Request(text).view().take_news());
}

}  // namespace tercet::wasm
