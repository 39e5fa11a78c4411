// Levels, games, replays and pictures.
#include <variant>

#include "bindings.hpp"
#include "files.hpp"
#include "format/game_json.hpp"
#include "format/level_json.hpp"
#include "format/listings.hpp"
#include "format/recorded_game.hpp"
#include "format/report_json.hpp"
#include "format/target_json.hpp"
#include "lab/options_json.hpp"
#include "picture/art.hpp"
#include "picture/board.hpp"
#include "tercet/json.hpp"
#include "tercet/notation.hpp"

namespace tercet::python {
namespace {

using format::Json;
using format::RecordedGame;

nb::object written_goals(const Level& level) {
  const Json written = format::level_to_json(level.design());
  const Json* const goals = written.find("goals");
  return to_python(goals ? *goals : Json::object());
}

nb::object written_target(const Level& level) {
  const std::optional<Target>& target = level.design().target;
  return to_python(target ? format::target_json(*target) : Json());
}

Level read_with(const nb::bytes& text, const nb::bytes& path, const nb::callable& open) {
  return value_of(with_files(
      path, open, [&](const LevelFiles& files) { return read_level(text_of(text), files); }));
}

nb::object warnings_of(const nb::bytes& text, const nb::bytes& path, const nb::callable& open) {
  const LevelReport report = with_files(
      path, open, [&](const LevelFiles& files) { return check_level(text_of(text), files); });
  return to_python(format::problems_json(report.warnings));
}

void bind_level(nb::module_& module) {
  nb::class_<Level>(module, "Level")
      .def_static("read", [](const nb::bytes& text) { return value_of(read_level(text_of(text))); })
      .def_static("read_with", &read_with)
      .def("write", &write_level)
      .def("rulebook",
           [](const Level& level) { return to_python(format::rulebook_listing(level.design())); })
      .def("equals",
           [](const Level& left, const Level& right) { return left.design() == right.design(); })
      .def_prop_ro("name", [](const Level& level) { return level.design().name; })
      .def_prop_ro("id", [](const Level& level) { return level.design().id; })
      .def_prop_ro("target", &written_target)
      .def_prop_ro("width", &Level::width)
      .def_prop_ro("height", &Level::height)
      .def_prop_ro("moves", [](const Level& level) { return level.design().moves; })
      .def_prop_ro("seconds", [](const Level& level) { return level.design().seconds; })
      .def_prop_ro("goals", &written_goals);
  module.def("warnings", &warnings_of);
}

nb::tuple pixel_box(play::Box box) {
  constexpr double scale = picture::pixels_per_unit;
  return nb::make_tuple(box.x * scale, box.y * scale, box.width * scale, box.height * scale);
}

nb::tuple drawing_of(const play::Sprite& sprite) {
  return nb::make_tuple("sprite", sprite.name, pixel_box(sprite.box), sprite.rotation, sprite.tint,
                        sprite.clip ? nb::object(pixel_box(*sprite.clip)) : nb::none());
}

nb::tuple drawing_of(const play::RoundedRect& rect) {
  return nb::make_tuple("rect", pixel_box(rect.box), rect.radius * picture::pixels_per_unit,
                        rect.color);
}

nb::tuple drawing_of(const play::Text& text) {
  return nb::make_tuple("text", text.text, pixel_box(play::Box::square(text.at, text.size)),
                        text.color);
}

nb::list drawings_of(const Game& game) {
  nb::list drawings;
  for (const play::Drawing& drawing : picture::backed_board(game))
    drawings.append(std::visit([](const auto& shape) { return drawing_of(shape); }, drawing));
  return drawings;
}

template <int (Game::*Layers)(Cell) const>
nb::object layer_rows(const Game& game) {
  Json rows = Json::list();
  for (const Cell cell : game.level().design().cells()) {
    if (cell.column == 0) rows.add(Json::list());
    rows.items.back().add((game.*Layers)(cell));
  }
  return to_python(rows);
}

void bind_position(nb::module_& module) {
  nb::class_<Game>(module, "Position")
      .def("describe", [](const Game& game) { return to_python(format::position_json(game)); })
      .def("groups", [](const Game& game) { return to_python(format::groups_listing(game)); })
      .def("things", [](const Game& game) { return to_python(format::things_listing(game)); })
      .def("jelly", &layer_rows<&Game::jelly>)
      .def("locks", &layer_rows<&Game::locks>)
      .def("svg", &picture::svg_document)
      .def("drawings", &drawings_of);
  module.def("sprite_file", &picture::sprite_file);
}

// Its events cost far more to describe than to play, and a search reads none of them.
struct PlayedTurn {
  nb::object summary() const {
    const Turn bare{.refusal = turn.refusal,
                    .steps = turn.steps,
                    .cleared = turn.cleared,
                    .points = turn.points};
    return to_python(format::turn_json(move, bare, level));
  }
  nb::object events() const {
    const Json whole = format::turn_json(move, turn, level);
    return to_python(*whole.find("events"));
  }

  Level level;
  Move move;
  Turn turn;
};

PlayedTurn play_text(RecordedGame& recorded, std::string_view text) {
  const Level& level = recorded.game().level();
  const Move move = value_of(format::parse_move_on(text, level.design()));
  return {level, move, recorded.play(move)};
}

nb::object move_texts(const RecordedGame& recorded) {
  return to_python(Json::list_of(recorded.moves(), [&](const Move& move) {
    return to_text(move, recorded.game().level().design());
  }));
}

std::vector<std::string> hinted_moves(const RecordedGame& recorded, std::string_view options_text) {
  const HintOptions options = value_of(lab::read_hint_options(options_text));
  // Another thread may play on while this one is without the GIL.
  const Game game = recorded.game();  // NOLINT(performance-unnecessary-copy-initialization)
  const nb::gil_scoped_release release;
  std::vector<std::string> moves;
  for (const Move& move : hint(game, options)) moves.push_back(to_text(move, game.level()));
  return moves;
}

nb::object verify_text(const nb::bytes& text, std::optional<Level> level,
                       std::optional<std::uint64_t> seed, std::optional<int> max_boosters) {
  const Replay replay = value_of(read_replay(text_of(text)));
  const Verdict verdict = [&] {
    const nb::gil_scoped_release release;
    return verify(replay, {std::move(level), seed, max_boosters});
  }();
  return to_python(format::verdict_json(verdict, replay));
}

void bind_game(nb::module_& module) {
  nb::class_<PlayedTurn>(module, "Turn")
      .def("summary", &PlayedTurn::summary)
      .def("events", &PlayedTurn::events);
  nb::class_<RecordedGame>(module, "Game")
      .def(nb::init<const Level&, std::uint64_t>())
      .def_static(
          "restore",
          [](const nb::bytes& replay) { return value_of(RecordedGame::restore(text_of(replay))); })
      .def("save", [](const RecordedGame& recorded) { return value_of(recorded.save()); })
      .def("copy", [](const RecordedGame& recorded) { return recorded; })
      .def("play", &play_text)
      .def("hint", &hinted_moves)
      .def("reseed", &RecordedGame::reseed)
      .def("move_count", [](const RecordedGame& recorded) { return recorded.moves().size(); })
      .def("moves", &move_texts)
      .def("describe",
           [](const RecordedGame& recorded) { return to_python(format::position_json(recorded)); })
      .def("position", [](const RecordedGame& recorded) { return recorded.game(); })
      .def("level", [](const RecordedGame& recorded) { return recorded.game().level(); });
  module.def("verify", &verify_text, nb::arg("replay"), nb::arg("level").none(),
             nb::arg("seed").none(), nb::arg("max_boosters").none());
}

}  // namespace

void bind_games(nb::module_& module) {
  bind_level(module);
  bind_position(module);
  bind_game(module);
}

}  // namespace tercet::python
