// The effects that wait for a step's damage: place, become, move and count.
#include <algorithm>
#include <utility>

#include "model/step.hpp"
#include "model/tokens.hpp"

namespace tercet::model {
namespace {

// One of an effect's choices.
struct Token {
  std::string text;
  int weight = 0;
  std::optional<Piece> piece{};  // None for jelly and a lock.
};

std::vector<Token> tokens_of(const LevelDesign& design, const Effect& effect) {
  std::vector<Token> tokens;
  for (const auto& [text, weight] : effect.choices) {
    tokens.push_back({text, weight});
    if (text != "jelly" && text != "lock") tokens.back().piece = piece_of(design, text);
  }
  std::ranges::sort(tokens, {}, &Token::text);
  return tokens;
}

bool may_go(const State& state, const Effect& effect, const Token& token, Cell cell) {
  const Board& board = state.board;
  if (token.weight == 0) return false;
  if (token.text == "jelly")
    return board.jelly[cell] == 0 && !board.is_fixed_blocker(board.pieces[cell]);
  if (token.text == "lock") return board.has_free_gem(cell) && !board.is_on_conveyor(cell);
  if (is_special(*token.piece) && state.turn.steps >= first_calm_step) return false;
  if (board.is_fixed_blocker(*token.piece) && board.is_on_conveyor(cell)) return false;
  return effect.kind == Effect::Kind::place ? board.has_free_gem(cell) : board.is_empty(cell);
}

void put(State& state, const Token& token, Cell cell) {
  Board& board = state.board;
  if (token.piece) {
    board.pieces[cell] = *token.piece;
    if (token.piece->color == Color::random) board.pieces[cell].color = state.colors.next();
    if (is_special(*token.piece)) state.cover("change brings a special");
    if (token.piece->kind == PieceKind::empty) state.cover("change brings nothing");
    if (board.is_fixed_blocker(*token.piece)) state.cover("change brings a fixed piece");
  } else if (token.text == "jelly") {
    state.cover("change brings jelly");
    board.jelly[cell] = 1;
  } else {
    state.cover("change brings a lock");
    board.locks[cell] = 1;
  }
}

void fill(State& state, const Effect& effect, std::vector<Token> tokens, Cell cell) {
  state.cover(effect.kind == Effect::Kind::place ? "place effect" : "become");
  state.count_rulebook_scans(2 + tokens.size());
  std::erase_if(tokens, [&](const Token& token) { return !may_go(state, effect, token, cell); });
  std::vector<int> weights;
  weights.reserve(tokens.size());
  for (const Token& token : tokens) weights.push_back(token.weight);
  if (tokens.size() > 1) state.cover("token by weight");
  put(state, tokens[tokens.size() > 1 ? state.chance.pick_by_weight(weights) : 0], cell);
}

void bring(State& state, const Effect& effect, Cells cells) {
  const std::vector<Token> tokens = tokens_of(state.design, effect);
  std::erase_if(cells, [&](Cell cell) {
    return std::ranges::none_of(
        tokens, [&](const Token& token) { return may_go(state, effect, token, cell); });
  });
  if (!effect.pick) {
    for (const Cell cell : cells) fill(state, effect, tokens, cell);
    return;
  }
  for (int picked = 0; picked < *effect.pick && !cells.empty(); ++picked) {
    state.cover("picked cell");
    const Cell cell = state.chance.one_of(cells);
    std::erase(cells, cell);
    fill(state, effect, tokens, cell);
  }
}

void move_piece(State& state, Cell origin, Cells cells) {
  Board& board = state.board;
  std::erase_if(cells, [&](Cell cell) { return cell == origin || !board.has_free_gem(cell); });
  if (!board.is_loose(origin) || cells.empty()) return;
  state.cover("move effect");
  std::swap(board.pieces[origin], board.pieces[state.chance.one_of(cells)]);
}

void add_to_counter(State& state, const Effect& effect) {
  state.cover("count");
  state.counters[effect.name] += effect.count;
  for (const Goal& goal : state.design.goals) {
    if (state.board.name_of(goal.subject) == effect.name) state.cover("goal on a counter");
  }
}

}  // namespace

void run_change(State& state, const Pending& change) {
  const Effect& effect = *change.effect;
  const Source& source = change.source;
  if (!may_run(state, effect)) return;
  switch (effect.kind) {
    case Effect::Kind::place: bring(state, effect, change_area(state, effect.area, source)); break;
    case Effect::Kind::become: bring(state, effect, {source.origin}); break;
    case Effect::Kind::move:
      move_piece(state, source.origin, change_area(state, effect.area, source));
      break;
    default: add_to_counter(state, effect);
  }
}

}  // namespace tercet::model
