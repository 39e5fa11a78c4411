// Games as NumPy arrays, and moves as numbers, for the Gymnasium environments.
#include <nanobind/ndarray.h>

#include <algorithm>
#include <functional>
#include <numeric>
#include <span>
#include <stdexcept>

#include "bindings.hpp"
#include "format/recorded_game.hpp"
#include "rules/observation.hpp"

namespace tercet::python {
namespace {

template <class Item>
using Column = nb::ndarray<const Item, nb::ndim<1>, nb::c_contig, nb::device::cpu>;

// Adds a new array to `arrays`, for the caller to fill. No later step writes to it.
template <class Item>
Item* add_array(nb::dict& arrays, const char* name, std::initializer_list<std::size_t> shape) {
  auto* items =
      new Item[std::reduce(shape.begin(), shape.end(), std::size_t{1}, std::multiplies{})];
  const nb::capsule owner(items, [](void* data) noexcept { delete[] static_cast<Item*>(data); });
  arrays[name] = nb::ndarray<nb::numpy, Item>(items, shape, owner).cast();
  return items;
}

// The games are of one level, and there is at least one.
nb::dict observe(std::span<const Game> games) {
  const LevelDesign& design = games.front().level().design();
  const std::size_t count = games.size(), height = design.height, width = design.width;
  const std::size_t actions = engine::move_plane_count(games.front().level()) * height * width;
  const engine::Observer observer(games.front().level());
  const std::size_t planes = observer.planes().size();
  nb::dict arrays;
  auto* board = add_array<std::int8_t>(arrays, "board", {count, planes, height, width});
  auto* mask = add_array<std::int8_t>(arrays, "action_mask", {count, actions});
  auto* score = add_array<std::int64_t>(arrays, "score", {count});
  auto* ended = add_array<bool>(arrays, "ended", {count});
  auto* won = add_array<bool>(arrays, "won", {count});
  auto* moves_left =
      design.moves ? add_array<std::int64_t>(arrays, "moves_left", {count, 1}) : nullptr;
  auto* goals = design.goals.empty()
                    ? nullptr
                    : add_array<std::int64_t>(arrays, "goals", {count, design.goals.size()});
  for (const Game& game : games) {
    observer.write(game, board);
    board += planes * height * width;
    engine::write_legal_moves(game, mask);
    mask += actions;
    const Status status = game.status();
    *score++ = game.score();
    *ended++ = status != Status::playing;
    *won++ = status == Status::won;
    if (moves_left) *moves_left++ = *game.moves_left();
    if (goals) goals = std::ranges::copy(game.goals(), goals).out;
  }
  return arrays;
}

// The highest value of each, by name and in order.
nb::dict plane_limits(const Level& level) {
  const engine::Observer observer(level);
  nb::dict limits;
  for (const engine::Plane& plane : observer.planes()) limits[plane.name.c_str()] = plane.limit;
  return limits;
}

// By action. Those that lead off the board are refused like any other illegal swap.
std::vector<Move> moves_by_action(const Level& level) {
  std::vector<Move> moves;
  for (const Direction direction : {Direction::right, Direction::down})
    for (const Cell cell : level.design().cells())
      moves.push_back(Move::swap({cell, neighbor(cell, direction)}));
  if (engine::move_plane_count(level) > 2)
    for (const Cell cell : level.design().cells()) moves.push_back(Move::tap(cell));
  return moves;
}

void check_action(std::int64_t action, const std::vector<Move>& moves) {
  if (action < 0 || action >= std::ssize(moves))
    throw std::invalid_argument("An action must be from 0 to " + std::to_string(moves.size() - 1) +
                                ", not " + std::to_string(action) + ".");
}

nb::tuple play_action(format::RecordedGame& recorded, std::int64_t action) {
  const std::vector<Move> moves = moves_by_action(recorded.game().level());
  check_action(action, moves);
  const Turn turn = recorded.play(moves[action]);
  return nb::make_tuple(turn.accepted(), turn.points);
}

// Many games of one level, without ids or events.
class Boards {
 public:
  Boards(const Level& level, std::size_t count)
      : games_(count, Game(level, 0)), moves_(moves_by_action(level)) {
    if (count == 0) throw std::invalid_argument("There must be at least one board.");
  }

  void deal(const std::vector<std::size_t>& boards, const std::vector<std::uint64_t>& seeds) {
    const Level level = games_.front().level();
    for (std::size_t i = 0; i < boards.size(); ++i) games_.at(boards[i]) = Game(level, seeds.at(i));
  }

  // One bad action stops them all, before any is played.
  nb::dict play(const Column<std::int64_t>& actions, const Column<bool>& resting) {
    const std::size_t count = games_.size();
    if (actions.size() != count || resting.size() != count)
      throw std::invalid_argument("There must be one action for each board.");
    for (std::size_t i = 0; i < count; ++i)
      if (!resting(i)) check_action(actions(i), moves_);
    nb::dict arrays;
    auto* accepted = add_array<bool>(arrays, "accepted", {count});
    auto* points = add_array<double>(arrays, "points", {count});
    for (std::size_t i = 0; i < count; ++i) {
      const Turn turn = resting(i) ? Turn{Refusal::game_ended} : games_[i].play(moves_[actions(i)]);
      accepted[i] = turn.accepted();
      points[i] = static_cast<double>(turn.points);
    }
    return arrays;
  }

  nb::dict observe() const { return python::observe(games_); }
  Game position(std::size_t board) const { return games_.at(board); }

 private:
  std::vector<Game> games_;
  std::vector<Move> moves_;
};

}  // namespace

void bind_arrays(nb::module_& module) {
  module.def("plane_limits", &plane_limits);
  module.def("observe",
             [](const format::RecordedGame& recorded) { return observe({&recorded.game(), 1}); });
  module.def("action_count", [](const Level& level) { return moves_by_action(level).size(); });
  module.def("play_action", &play_action);
  nb::class_<Boards>(module, "Boards")
      .def(nb::init<const Level&, std::size_t>())
      .def("deal", &Boards::deal)
      .def("play", &Boards::play)
      .def("observe", &Boards::observe)
      .def("position", &Boards::position);
}

}  // namespace tercet::python
