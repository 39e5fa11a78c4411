#include "tercet/game.hpp"

#include <algorithm>
#include <new>
#include <optional>
#include <utility>
#include <variant>

#include "rules/access.hpp"
#include "rules/effort.hpp"
#include "rules/turn/goals.hpp"
#include "rules/turn/kernel.hpp"
#include "rules/turn/moves.hpp"
#include "rules/turn/tap_groups.hpp"

namespace tercet {
namespace {

using engine::Access;
using engine::Bits;
using engine::Layout;
using engine::Position;

template <int Words>
std::vector<Match> matches_on(const Layout<Words>& layout, Position<Words> board) {
  const engine::Play<Words> play{layout, board};
  std::vector<Match> matches;
  for (auto& match : engine::list_matches(play, engine::find_matches(play)))
    matches.push_back(std::move(match.described));
  return matches;
}

template <int Words>
std::vector<TapGroup> groups_on(const Layout<Words>& layout, Position<Words> board) {
  const engine::Play<Words> play{layout, board};
  const Bits<Words> starts = board.legal.taps & ~board.specials_of(layout.kinds.tapped);
  std::vector<TapGroup> groups;
  for (Bits<Words> rest = engine::in_groups(play); rest.any();) {
    const engine::Slot first = rest.first();
    const engine::Matches<Words> group = engine::tapped_match(play, first);
    rest &= ~group.cells;
    if ((group.cells & starts).any())
      groups.push_back({static_cast<Color>(board.color.get(first)), engine::cell_list(group.cells),
                        engine::choices_for(play, group, group.cells)});
  }
  return groups;
}

// Reads a member that positions of every width have.
template <class Read>
auto read_board(const Game& game, Read read) {
  return Access::visit(game,
                       [&](const auto& /*layout*/, const auto& board) { return read(board); });
}

template <class Value, class Read>
Value read_cell(const Game& game, Cell cell, Value outside, Read read) {
  if (!game.level().design().contains(cell)) return outside;
  return Access::visit(game, [&]<int Words>(const Layout<Words>& layout, const auto& board) {
    const engine::Slot slot = Bits<Words>::slot_of(cell);
    return layout.cells.has(slot) ? read(layout, board, slot) : outside;
  });
}

Piece blocker_on(const Game& game, Cell cell, Tier tier) {
  return read_cell(
      game, cell, Piece{}, [tier](const auto& layout, const auto& board, engine::Slot slot) {
        return board.objects.cells(tier).has(slot) ? board.blocker_on(tier, slot, layout.rows)
                                                   : Piece{};
      });
}

// Returns the turn's effort.
std::int64_t play_into(Turn& turn, Game& game, const Move& move, engine::Audience audience) {
  return Access::visit(game, [&](const auto& layout, auto& board) -> std::int64_t {
    turn.refusal = engine::find_refusal(layout, board, move);
    if (!turn.accepted()) return 0;
    const std::int64_t score_before = board.score;
    const engine::TurnCounts counts = engine::play_move(layout, board, move, audience);
    turn.steps = counts.steps;
    turn.cleared = counts.cleared;
    turn.points = board.score - score_before;
    return counts.total_effort();
  });
}

}  // namespace

Game::Game(Level level, std::uint64_t seed) : level_(std::move(level)), position_() {
  std::visit(
      [&]<int Words>(const Layout<Words>& layout) {
        auto* board = new (position_.data()) Position<Words>;
        engine::kernel_for(layout, layout.start.cast.features).start_game(layout, *board, seed);
      },
      Access::compiled(level_).layout);
}

Turn Game::play(const Move& move) {
  Turn turn;
  play_into(turn, *this, move, {});
  return turn;
}

Turn engine::play_metered(Game& game, const Move& move, std::int64_t& total, Tracker* tracker) {
  Turn turn;
  std::optional<Follower> follower;
  if (tracker) follower.emplace(*tracker);
  total += play_into(turn, game, move, {tracker ? &*follower : nullptr});
  // A follower does not hear of pieces that go.
  if (tracker)
    Access::visit(game, [&]<int Words>(const Layout<Words>& layout, const auto& board) {
      for (const Slot slot : layout.cells & (~board.filled | board.objects.hollow))
        follower->id(Bits<Words>::cell_of(slot)) = 0;
    });
  return turn;
}

Turn engine::play_without_events(Game& game, const Move& move, Tracker& tracker) {
  std::int64_t total = 0;
  return play_metered(game, move, total, &tracker);
}

Turn Game::play(const Move& move, Tracker& tracker) {
  const bool ordinary = move.spends_turn() || move.kind == MoveKind::timeout;
  Turn turn;
  engine::Recorder recorder(*this, tracker, ordinary ? Cause::turn : Cause::booster);
  play_into(turn, *this, move, {&recorder, &recorder});
  turn.events = std::move(recorder).finish();
  return turn;
}

std::vector<Move> Game::legal_moves() const {
  std::vector<Move> moves;
  if (status() != Status::playing) return moves;
  Access::visit(*this, [&](const auto& /*layout*/, const auto& board) {
    board.legal.for_each_in_order(
        [&](engine::Action action) { moves.push_back(board.legal.move_of(action)); });
  });
  return moves;
}

std::vector<Swap> Game::legal_swaps() const {
  std::vector<Swap> swaps;
  for (const Move& move : legal_moves())
    if (move.kind == MoveKind::swap) swaps.push_back({move.cell, move.to});
  return swaps;
}

std::vector<Cell> Game::legal_taps() const {
  if (status() != Status::playing) return {};
  return read_board(*this, [](const auto& board) { return engine::cell_list(board.legal.taps); });
}

std::vector<TapGroup> Game::groups() const {
  if (status() != Status::playing || !level_.design().rules.groups) return {};
  return Access::visit(
      *this, [](const auto& layout, const auto& board) { return groups_on(layout, board); });
}

std::vector<Match> Game::matches() const {
  return Access::visit(
      *this, [](const auto& layout, const auto& board) { return matches_on(layout, board); });
}

Piece Game::piece(Cell cell) const {
  return read_cell(*this, cell, Piece::gap(),
                   [](const auto& layout, const auto& board, engine::Slot slot) {
                     return layout.piece_on(board, slot);
                   });
}

int Game::jelly(Cell cell) const {
  return read_cell(*this, cell, 0,
                   [](const auto& /*layout*/, const auto& board, engine::Slot slot) {
                     return board.jelly.get(slot);
                   });
}

int Game::locks(Cell cell) const {
  return read_cell(*this, cell, 0,
                   [](const auto& /*layout*/, const auto& board, engine::Slot slot) {
                     return board.locks.get(slot);
                   });
}

Piece Game::cover(Cell cell) const { return blocker_on(*this, cell, Tier::cover); }
Piece Game::floor(Cell cell) const { return blocker_on(*this, cell, Tier::floor); }

Cell Game::corner(Cell cell, Tier tier) const {
  if (blocker_on(*this, cell, tier).kind != PieceKind::part) return cell;
  return Access::visit(*this, [&]<int Words>(const Layout<Words>& layout, const auto& board) {
    for (const int row : engine::each_bit(board.cast.objects & layout.traits.of(tier)))
      for (const engine::Slot slot : board.blocker[row] & ~board.objects.parts(tier))
        if (engine::extent<Words>(layout.rows[row], slot).has(Bits<Words>::slot_of(cell)))
          return Bits<Words>::cell_of(slot);
    return cell;
  });
}

std::int64_t Game::score() const {
  return read_board(*this, [](const auto& board) { return board.score; });
}

std::optional<int> Game::moves_left() const {
  if (!level_.design().moves) return std::nullopt;
  return read_board(*this, [](const auto& board) { return static_cast<int>(board.moves_left); });
}

std::vector<std::int64_t> Game::goals() const {
  std::vector<std::int64_t> remaining(level_.design().goals.size());
  Access::visit(*this, [&](const auto& layout, const auto& board) {
    for (std::size_t index = 0; index < remaining.size(); ++index)
      remaining[index] = engine::goal_remaining<engine::Portable>(layout, board, index);
  });
  return remaining;
}

std::vector<std::int64_t> Game::counters() const {
  return Access::visit(*this, [](const auto& layout, const auto& board) {
    return std::vector(board.counters.begin(), board.counters.begin() + layout.specials.counters);
  });
}

Status Game::status() const {
  return read_board(*this, [](const auto& board) { return board.status; });
}

EndReason Game::end_reason() const {
  return read_board(*this, [](const auto& board) { return board.reason; });
}

int Game::stars() const {
  const LevelDesign& design = level_.design();
  if (status() == Status::lost || (status() == Status::stuck && !design.goals.empty())) return 0;
  const auto is_reached = [&](std::int64_t needed) { return score() >= needed; };
  const auto reached = design.stars ? std::ranges::count_if(*design.stars, is_reached) : 0;
  return std::max(static_cast<int>(reached), status() == Status::won ? 1 : 0);
}

void Game::reseed(std::uint64_t seed) {
  Access::visit(*this, [seed](const auto& /*layout*/, auto& board) { board.seed(seed); });
}

Tracker::Tracker(const Game& game) {
  for (const Cell cell : game.level().design().cells()) {
    const PieceKind kind = game.piece(cell).kind;
    if (kind == PieceKind::gem || kind == PieceKind::blocker)
      ids_[engine::Trip::place_of(cell)] = next_id_++;
    if (kind == PieceKind::part) ids_[engine::Trip::place_of(cell)] = id(game.corner(cell));
  }
}

PieceId Tracker::id(Cell cell) const {
  if (cell.column < 0 || cell.column >= max_side || cell.row < 0 || cell.row >= max_side) return 0;
  return ids_[engine::Trip::place_of(cell)];
}

std::vector<Match> written_matches(const Level& level) {
  return std::visit([](const auto& layout) { return matches_on(layout, layout.start); },
                    Access::compiled(level).layout);
}

}  // namespace tercet
