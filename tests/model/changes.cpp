// The effects that wait for a step's damage: place, become, move and count.
#include <algorithm>
#include <utility>

#include "model/step.hpp"
#include "model/tokens.hpp"

namespace tercet::model {
namespace {

// One of an effect's choices.
struct Token {
  enum class Kind : std::uint8_t { piece, cover, floor, jelly, lock };

  bool is_large() const { return row && row->is_large(); }

  std::string text;
  int weight = 0;
  Kind kind = Kind::piece;
  Piece piece{};
  const Blocker* row = nullptr;
};
using Tokens = std::vector<Token>;

Token token_of(const Board& board, const rulebook::Choice& choice) {
  using enum Token::Kind;
  if (choice.token == "jelly") return {choice.token, choice.weight, jelly};
  if (choice.token == "lock") return {choice.token, choice.weight, lock};
  Token token{choice.token, choice.weight, piece, piece_of(*board.design, choice.token)};
  token.row = board.traits(token.piece);
  if (token.row && token.row->kind == Tier::cover) token.kind = cover;
  if (token.row && token.row->kind == Tier::floor) token.kind = floor;
  return token;
}

// One run of `place` or `become`.
class Filling {
 public:
  // `owner` is null but for the `become` of a trigger.
  Filling(State& state, const Effect& effect, Owner* owner)
      : state_(state), board_(state.board), effect_(effect), owner_(owner) {
    for (const rulebook::Choice& choice : effect.choices)
      tokens_.push_back(token_of(board_, choice));
    std::ranges::sort(tokens_, {}, &Token::text);
  }

  // Each of these says whether it changed the board.
  bool fill(Cells cells) {
    const auto has_no_token = [&](Cell cell) {
      return std::ranges::none_of(tokens_, [&](const Token& token) { return may_go(token, cell); });
    };
    for (int filled = 0; filled != effect_.pick; ++filled) {
      std::erase_if(cells, has_no_token);
      if (cells.empty()) break;
      if (effect_.pick) state_.cover("picked cell");
      const Cell cell = effect_.pick ? state_.chance.one_of(cells) : cells[0];
      std::erase(cells, cell);
      put(pick_among(tokens_for(cell)), cell);
    }
    return has_changed_;
  }

  bool replace_owner() {
    if (owner_->is_there) {
      state_.cover("replaced by become");
      const Thing thing{owner_->cells[0], owner_->row->kind};
      if (effect_.keep_layers && has_plain_layers(*owner_->row))
        kept_layers_ = board_.token_of(thing).layers;
      board_.remove(thing);
      owner_->is_there = false;
      owner_->was_replaced = has_changed_ = true;
    }
    if (std::ranges::none_of(tokens_, &Token::is_large)) return fill(owner_->cells);

    Tokens tokens = tokens_;
    std::erase_if(tokens, [&](const Token& token) {
      const auto fits = [&](Cell cell) { return may_go(token, cell); };
      return token.is_large() ? !std::ranges::all_of(owner_->cells, fits)
                              : std::ranges::none_of(owner_->cells, fits);
    });
    if (tokens.empty()) return has_changed_;
    const Token token = pick_among(tokens);
    state_.cover(token.is_large() ? "become something large" : "become small instead of large");
    for (const Cell cell : token.is_large() ? Cells{owner_->cells[0]} : owner_->cells) {
      if (may_go(token, cell)) put(token, cell);
    }
    return has_changed_;
  }

 private:
  static bool has_plain_layers(const Blocker& row) { return !row.endless && row.needs.empty(); }

  bool is_place() const { return effect_.kind == Effect::Kind::place; }

  bool has_room(const Token& token, Cell cell) const {
    const bool may_lie_under = owner_ || !board_.has_fixed_blocker(cell);
    switch (token.kind) {
      case Token::Kind::jelly: return board_.jelly[cell] == 0 && may_lie_under;
      case Token::Kind::floor: return board_.floors[cell] == Piece{} && may_lie_under;
      case Token::Kind::piece:
        if (is_place()) return board_.has_free_gem(cell);
        return owner_ ? board_.pieces[cell] == Piece{} : board_.is_empty(cell);
      default: return owner_ ? !board_.is_shielded(cell) : board_.has_free_gem(cell);
    }
  }

  bool may_go(const Token& token, Cell cell) const {
    const bool is_fixed = token.kind == Token::Kind::lock ||
                          (token.kind != Token::Kind::floor && token.row && !token.row->loose);
    if (is_fixed && board_.is_on_conveyor(cell)) return false;
    if (is_special(token.piece) && state_.turn.steps >= first_calm_step) return false;
    if (is_place() && !state_.has_budget_for(token.piece)) {
      state_.cover("budget stops place");
      return false;
    }
    return has_room(token, cell);
  }

  Tokens tokens_for(Cell cell) const {
    Tokens tokens = tokens_;
    std::erase_if(tokens, [&](const Token& token) { return !may_go(token, cell); });
    return tokens;
  }

  Token pick_among(const Tokens& tokens) {
    if (tokens.size() == 1) return tokens[0];
    state_.cover("token by weight");
    std::vector<int> weights;
    for (const Token& token : tokens) weights.push_back(token.weight);
    return tokens[state_.chance.pick_by_weight(weights)];
  }

  void put(const Token& token, Cell cell) {
    state_.cover(is_place() ? "place effect" : "become");
    state_.count_rulebook_scans(2 + tokens_.size());
    has_changed_ = true;
    if (token.kind == Token::Kind::jelly) {
      state_.cover("change brings jelly");
      board_.jelly[cell] = 1;
    } else if (token.kind == Token::Kind::lock) {
      state_.cover("change brings a lock");
      board_.locks[cell] = 1;
    } else {
      put_piece(token, cell);
    }
  }

  void put_piece(const Token& token, Cell cell) {
    Piece piece = token.piece;
    if (piece.color == Color::random) piece.color = state_.colors.next();
    if (kept_layers_ && token.row && has_plain_layers(*token.row)) {
      state_.cover("kept layers");
      piece.layers = static_cast<std::uint8_t>(std::min(*kept_layers_, token.row->max_layers));
    }
    board_.put(piece, cell);
    if (is_place()) state_.spend_budget_on(piece);
    if (owner_ && token.row && is_named(*token.row, owner_->row->family))
      owner_->became_its_kin = true;

    if (token.kind == Token::Kind::cover) state_.cover("change brings a cover");
    if (token.kind == Token::Kind::floor) state_.cover("change brings a floor");
    if (token.kind != Token::Kind::piece) return;
    if (token.is_large()) state_.turn.new_large_pieces.insert(cell);
    if (is_special(piece)) state_.cover("change brings a special");
    if (piece.kind == PieceKind::empty) state_.cover("change brings nothing");
    if (board_.is_fixed_blocker(piece)) state_.cover("change brings a fixed piece");
  }

  State& state_;
  Board& board_;
  const Effect& effect_;
  Owner* owner_;
  Tokens tokens_;
  std::optional<int> kept_layers_;
  bool has_changed_ = false;
};

// Where what is on `origin` in that tier has moved to, if anywhere.
std::optional<Cell> move(State& state, Tier tier, Cell origin, Cells cells) {
  Board& board = state.board;
  Grid<Piece>& tokens = board.tokens(tier);
  const bool is_fixed = tier != Tier::floor && board.is_fixed_blocker(tokens[origin]);
  std::erase_if(cells, [&](Cell cell) {
    return cell == origin || !board.has_free_gem(cell) ||
           (is_fixed && board.is_on_conveyor(cell)) ||
           (tier == Tier::floor && tokens[cell] != Piece{});
  });
  if (cells.empty()) return std::nullopt;
  state.cover(std::array{"cover moves", "move effect", "floor moves"}[static_cast<int>(tier)]);
  if (is_fixed && tier == Tier::piece) state.cover("fixed piece moves");
  const Cell target = state.chance.one_of(cells);
  std::swap(tokens[origin], tokens[target]);
  return target;
}

void move_loose_piece(State& state, const Cells& origin, const Cells& area,
                      std::vector<Struck>& struck) {
  if (origin.size() > 1 || !state.board.is_loose(origin[0])) return;
  const std::optional<Cell> target = move(state, Tier::piece, origin[0], area);
  for (Struck& other : struck) {
    if (!target || other.went || other.thing != Thing{origin[0], Tier::piece}) continue;
    state.cover("moved before its triggers");
    other.thing.corner = *target;
  }
}

bool move_owner(State& state, Owner& owner, const Cells& area) {
  const Tier tier = owner.row->kind;
  if (!owner.is_there || (tier == Tier::piece && state.board.is_shielded(owner.cells[0])))
    return false;
  const std::optional<Cell> target = move(state, tier, owner.cells[0], area);
  if (target) owner.cells = {*target};
  return target.has_value();
}

void add_to_counter(State& state, const Effect& effect) {
  state.cover("count");
  state.counters[effect.name] += effect.count;
  for (const Goal& goal : state.design.goals) {
    if (state.board.name_of(goal.subject) == effect.name) state.cover("goal on a counter");
  }
}

}  // namespace

void run_change(State& state, const Pending& change, std::vector<Struck>& struck) {
  const Effect& effect = *change.effect;
  const Cells& origin = change.source.origin;
  if (!may_run(state, effect)) return;
  const Cells area = change_area(state, effect.area, change.source);
  switch (effect.kind) {
    case Effect::Kind::place: Filling(state, effect, nullptr).fill(area); break;
    case Effect::Kind::become: Filling(state, effect, nullptr).fill(origin); break;
    case Effect::Kind::move: move_loose_piece(state, origin, area, struck); break;
    default: add_to_counter(state, effect);
  }
}

bool run_change_of(State& state, const Effect& effect, Owner& owner) {
  if (!may_run(state, effect)) return false;
  const Cells area = change_area(state, effect.area, {.origin = owner.cells});
  switch (effect.kind) {
    case Effect::Kind::place: return Filling(state, effect, nullptr).fill(area);
    case Effect::Kind::become: return Filling(state, effect, &owner).replace_owner();
    case Effect::Kind::move: return move_owner(state, owner, area);
    default: add_to_counter(state, effect); return false;
  }
}

}  // namespace tercet::model
