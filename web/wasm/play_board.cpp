// A board alone, for web/board/board.ts, which has checked its level and moves.
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "exports.hpp"
#include "play/board_view.hpp"
#include "play/narration.hpp"
#include "play_view.hpp"
#include "tercet/json.hpp"
#include "tercet/notation.hpp"

namespace tercet::wasm {
namespace {

class LoneBoard final : public ViewOf<play::BoardView> {
 public:
  LoneBoard(const Level& level, std::uint64_t seed, std::span<const Move> moves)
      : ViewOf(level, seed, moves, first_window) {}

  bool press(play::Key key) override { return shown.press(key); }

  format::Json take_news() override {
    play::LiveGame& live = shown.live();
    const LevelDesign& design = live.level().design();
    const std::vector<play::PlayedTurn> turns = live.take_turns();
    format::Json news = common_news(shown.next_change(), shown.take_sounds(),
                                    narrator_.follow(turns, live, shown.input()));
    news.add("moves", format::Json::list_of(turns, [&](const play::PlayedTurn& played) {
               return to_text(played.move, design);
             }));
    news.add("resting", live.at_rest());
    return news;
  }

 private:
  play::Narrator narrator_;
};

std::vector<Move> moves_of(const Request& request, const Level& level) {
  std::vector<Move> moves;
  for (const format::Json& move : request["moves"].items)
    moves.push_back(*parse_move(move.text, level.design()));
  return moves;
}

play::BoardView& board_of(const Request& request) {
  return static_cast<LoneBoard&>(request.view()).shown;
}

}  // namespace

TERCET_TEXT_EXPORT(board_open, text) {
  const Request request(text);
  const Level level = *read_level(request["level"].text);
  return address_of(new LoneBoard(level, request.seed(), moves_of(request, level)));
}

TERCET_TEXT_EXPORT(board_go_to, text) {
  const Request request(text);
  const Level level = *read_level(request["level"].text);
  board_of(request).go_to(level, request.seed(), moves_of(request, level));
  return std::string("null");
}

TERCET_TEXT_EXPORT(board_choose, text) {
  const Request request(text);
  board_of(request).choose({{request.flag("sound"), request.flag("hints"), request.integer("speed"),
                             request.flag("reduced_motion")},
                            request.flag("hud"),
                            request.flag("view_only")});
  return std::string("null");
}

TERCET_TEXT_EXPORT(board_play, text) {
  const Request request(text);
  play::LiveGame& live = board_of(request).live();
  live.impose(*parse_move(request["move"].text, live.level().design()));
  return std::string("null");
}

TERCET_TEXT_EXPORT(board_describe, text) {
  const play::BoardView& board = board_of(Request(text));
  const LevelDesign& design = board.live().level().design();
  format::Json json = format::Json::object();
  json.add("ratio", play::natural_ratio(design, board.options().cards));
  json.add("label", play::board_in_words(board.live().words(), design));
  json.add("keys", play::keys_in_words(board.live().words(), design));
  json.add("standing", play::standing_in_words(board.live()));
  return format::print_compact(json);
}

}  // namespace tercet::wasm
