// What the game and a board alone have in common, as web/board/view.ts drives them.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "format/json_tree.hpp"
#include "play/draw/draw_list.hpp"
#include "play/key.hpp"
#include "play/sound/sound.hpp"

namespace tercet::wasm {

class View {
 public:
  View() = default;
  View(const View&) = delete;
  View& operator=(const View&) = delete;
  virtual ~View() = default;

  virtual void advance(play::Seconds elapsed) = 0;
  virtual void resize(play::Size window) = 0;
  virtual void pointer_down(play::Point pixel) = 0;
  virtual void pointer_move(play::Point pixel) = 0;
  virtual void pointer_up(play::Point pixel) = 0;
  /// Whether it had a use for the key.
  virtual bool press(play::Key key) = 0;
  virtual play::DrawList draw() const = 0;
  /// An object of what has happened since the last call. It starts as `common_news`.
  virtual format::Json take_news() = 0;
};

/// Passes on what an `App` and a `BoardView` take alike.
template <class Shown>
class ViewOf : public View {
 public:
  template <class... Arguments>
  explicit ViewOf(Arguments&&... arguments) : shown(std::forward<Arguments>(arguments)...) {}

  void advance(play::Seconds elapsed) override { shown.advance(elapsed); }
  void resize(play::Size window) override { shown.resize(window); }
  void pointer_down(play::Point pixel) override { shown.pointer_down(pixel); }
  void pointer_move(play::Point pixel) override { shown.pointer_move(pixel); }
  void pointer_up(play::Point pixel) override { shown.pointer_up(pixel); }
  play::DrawList draw() const override { return shown.draw(); }

  Shown shown;
};

/// Until the page has measured its canvas.
inline constexpr play::Size first_window{640, 640};

format::Json common_news(std::optional<play::Seconds> wait, const std::vector<play::Sound>& sounds,
                         const std::string& speech);

/// The JSON object that web/ passes to a text export. It is the project's own, so it is trusted.
class Request {
 public:
  explicit Request(std::string_view text);

  const format::Json& operator[](std::string_view key) const { return *json_.find(key); }
  bool flag(std::string_view key) const { return (*this)[key].text == "true"; }
  int integer(std::string_view key) const { return static_cast<int>((*this)[key].number); }
  /// In decimal digits.
  std::uint64_t seed() const;
  View& view() const;

 private:
  format::Json json_;
};

/// Hands a new view over to the page, which closes it with `play_close`.
std::string address_of(const View* view);

}  // namespace tercet::wasm
