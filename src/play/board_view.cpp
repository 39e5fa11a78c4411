#include "play/board_view.hpp"

#include <algorithm>

#include "play/draw/board.hpp"
#include "play/draw/hud.hpp"
#include "play/draw/tray.hpp"

namespace tercet::play {

BoardView::BoardView(const Level& level, std::uint64_t seed, std::span<const Move> moves,
                     Size window)
    : live_(level, seed) {
  live_.resume(moves, 0);
  resize(window);
}

void BoardView::go_to(const Level& level, std::uint64_t seed, std::span<const Move> moves) {
  const bool same_deal = seed == live_.seed() && level.design() == live_.level().design();
  if (same_deal && std::ranges::equal(moves, live_.moves())) return;
  input_ = {};
  if (same_deal && !moves.empty() &&
      std::ranges::equal(moves.first(moves.size() - 1), live_.moves())) {
    live_.impose(moves.back());
    live_.take_turns();
    return;
  }
  const Position shown = same_deal ? live_.scene().position : Position{};
  live_ = LiveGame(level, seed);
  live_.resume(moves, 0, shown);
  choose(options_);
}

void BoardView::choose(const BoardOptions& options) {
  options_ = options;
  live_.apply(options.settings);
  live_.hold_clock(options.view_only);
  resize(layout_.window);
}

void BoardView::advance(Seconds elapsed) {
  live_.advance(elapsed);
  if (!takes_input()) input_ = {};
}

void BoardView::resize(Size window) {
  layout_ = lay_out_alone(window, live_.level().design(), options_.cards);
}

void BoardView::pointer_down(Point pixel) {
  const bool skipped = skip();
  if (takes_input()) play(input_.press(pixel, layout_.board, live_));
  if (skipped) input_.spend_press();
}

void BoardView::pointer_move(Point pixel) {
  if (takes_input()) play(input_.drag(pixel, layout_.board, live_.game()));
}

void BoardView::pointer_up(Point pixel) {
  pointer_move(pixel);
  const std::optional<PieceId> tapped = input_.release();
  if (tapped && takes_input()) live_.request_tap(*tapped);
}

bool BoardView::press(Key key) {
  if (confirms(key) && skip()) return true;
  const bool used =
      takes_input() && (key <= Key::enter || (key == Key::cancel && input_.selection()));
  if (used) play(input_.type(key, live_.game()));
  return used;
}

void BoardView::play(std::optional<Move> move) {
  if (move) live_.request(*move);
}

DrawList BoardView::draw() const {
  DrawList list;
  const Scene scene = live_.scene();
  if (options_.cards) draw_counters(list, layout_, live_, scene.position);
  draw_tray(list, layout_, live_.level().design());
  draw_board(list, layout_, live_, scene, input_);
  return list;
}

std::vector<Sound> BoardView::take_sounds() {
  std::vector<Sound> sounds = live_.take_sounds();
  if (!options_.settings.sound) sounds.clear();
  return sounds;
}

}  // namespace tercet::play
