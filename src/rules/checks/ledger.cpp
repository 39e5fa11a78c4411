#include "rules/checks/ledger.hpp"

#include <algorithm>
#include <utility>

#include "rules/pieces/traits.hpp"

namespace tercet::engine::checks {
namespace {

std::int64_t plus(std::int64_t one, std::int64_t other) { return std::min(one + other, endless); }

std::int64_t times(std::int64_t one, std::int64_t other) {
  return other > 0 && one > endless / other ? endless : one * other;
}

template <class Use>
void for_each_account(Kinds what, Use use) {
  for (const int row : each_bit(what.rows)) use(row);
  for (const int mark : each_bit((what & ~kinds::colors & ~kinds::nothing).marks))
    use(max_rows + mark);
}

int layers_of(Piece piece) { return std::max<int>(piece.layers, 1); }

}  // namespace

void Ledger::Amount::add(std::int64_t count, int layers_of_each) {
  if (count == 0) return;
  pieces = plus(pieces, count);
  layers = plus(layers, times(count, layers_of_each));
  thickest = std::max(thickest, layers_of_each);
}

Ledger::Ledger(const LevelDesign& design, const Lanes& lanes, const SpecialTable& table,
               const Outlook& outlook)
    : design_(design), table_(table) {
  for (const Budget& budget : design.budget)
    for_each_account(kinds_of(budget.subject, design), [&](int account) {
      if (!budgets_[account] || budget.count < budgets_[account]->count)
        budgets_[account] = &budget;
    });

  // Each round follows the triggers one link further. No chain has more links than there are rows,
  // so what still grows after that many rounds comes of a circle.

  const int rows = static_cast<int>(design.pieces.size());
  Books start = books_ = opening_books(lanes, outlook);
  for (int round = 0;; ++round) {
    Books next = start;
    for (int row = 0; row < rows; ++row) enter_triggers(next, row, outlook.rows[row]);
    const Books last = std::exchange(books_, next);
    if (next.accounts == last.accounts) return;
    for (int row = 0; row < rows && round >= rows; ++row)
      for (const auto side : {&Account::grown, &Account::rationed})
        if (const Amount& amount = next.accounts[row].*side; amount != last.accounts[row].*side)
          (start.accounts[row].*side).add(endless, amount.thickest);
  }
}

void Ledger::enter(Books& books, Amount Account::* side, Kinds what, std::int64_t count,
                   int layers) {
  for_each_account(what, [&](int account) { (books.accounts[account].*side).add(count, layers); });
}

// All that does not depend on triggers.
Ledger::Books Ledger::opening_books(const Lanes& lanes, const Outlook& outlook) const {
  Books books;
  const auto enter_token = [&](Amount Account::* side, Piece token, std::int64_t count) {
    enter(books, side, kinds_of(token, {}), count, layers_of(token));
  };
  for (const Tier tier : {Tier::cover, Tier::piece, Tier::floor})
    for (const Piece token : tokens_of(tier, design_)) enter_token(&Account::given, token, 1);
  for (const int layers : design_.jelly) enter(books, &Account::given, kinds::jelly, layers, 1);
  for (const int layers : design_.locks) enter(books, &Account::given, kinds::lock, layers, 1);

  for (const Cell cell : design_.cells()) {
    if (!design_.spawners || !outlook.cells[design_.index(cell)].spawns) continue;
    const int entry = *lanes.spawner(cell);
    const Spawner& spawner = (*design_.spawners)[entry];
    for (const Piece token : spawner.queue) enter_token(&Account::given, token, 1);
    for (const Spawner::Weight& weight : spawner.weights)
      enter(books, &Account::rationed, kinds_of(weight.piece, {}) & outlook.offers[entry].endless,
            endless, layers_of(weight.piece));
  }

  for (const int index : each_bit(outlook.anywhere(&CellOutlook::holds).rows))
    if (const Blocker& row = design_.pieces[index]; row.spreads || row.carried)
      enter(books, &Account::grown, kinds::of_blocker(index), endless, row.layers);

  const std::size_t specials = table_.kinds.size();
  for (std::size_t number = 0; number < specials + table_.combinations.size(); ++number) {
    if (!outlook.scripts_run[number]) continue;
    const Script& script =
        number < specials ? table_.kinds[number].does : table_.combinations[number - specials].does;
    for (const Effect& effect : script.effects) enter_effect(books, effect, {.runs = endless});
  }
  return books;
}

void Ledger::enter_triggers(Books& books, int row, const RowOutlook& foreseen) const {
  const Blocker& traits = design_.pieces[row];
  const std::int64_t pieces = total(row, false);
  for (const Trigger trigger : all_triggers) {
    if (!foreseen.runs(trigger)) continue;
    for (const Effect& effect : effects_of(table_.triggers[row], trigger).effects) {
      std::int64_t runs = pieces;
      if (trigger == Trigger::hit)
        runs = traits.endless ? times(pieces, endless) : total(row, true);
      // A thing has only one turn in which it is replaced.
      if (trigger == Trigger::turn && effect.kind != Effect::Kind::become)
        runs = times(pieces, design_.moves ? *design_.moves / effect.every : endless);
      enter_effect(books, effect, {runs, traits.width, traits.height, &traits});
    }
  }
}

// NOLINTNEXTLINE(misc-no-recursion): no deeper than `max_flyer_depth`.
void Ledger::enter_effect(Books& books, const Effect& effect, Runner runner) const {
  if (design_.moves && effect.every > *design_.moves) return;
  if (effect.kind == Effect::Kind::count)
    books.counters[effect.counter] =
        plus(books.counters[effect.counter], times(runner.runs, effect.count));
  if (effect.kind == Effect::Kind::fly && effect.cargo == Effect::Cargo::effects)
    for (const Effect& cargo : table_.cargoes[effect.does].effects)
      enter_effect(books, cargo, {times(runner.runs, effect.count), runner.width, runner.height});
  if (effect.offers.empty()) return;

  const std::int64_t cells = cells_in(effect, runner);
  const auto side = effect.kind == Effect::Kind::place ? &Account::rationed : &Account::grown;
  for (const engine::Offer& offer : effect.offers) {
    int layers = layers_of(offer.piece);
    if (effect.keep_layers && runner.row && offer.piece.kind == PieceKind::blocker)
      layers = std::max(
          layers, std::min(runner.row->max_layers, design_.pieces[offer.piece.blocker].max_layers));
    enter(books, side, kinds_of(offer, {}), times(runner.runs, offer.is_large ? 1 : cells), layers);
  }
}

// The most that one run of a `place` or a `become` fills.
std::int64_t Ledger::cells_in(const Effect& effect, Runner runner) const {
  const int own = runner.width * runner.height;
  if (effect.kind == Effect::Kind::become) return own;
  const Area& area = table_.areas[effect.area];
  int cells = design_.width * design_.height;
  if (area.colors.empty() && area.things.empty()) {
    const auto span = [](int size, int origin) { return size > 0 ? size + origin - 1 : 0; };
    cells = std::min(cells, (span(area.rows, runner.height) * design_.width) +
                                (span(area.columns, runner.width) * design_.height) +
                                (span(area.box, runner.width) * span(area.box, runner.height)) +
                                (area.beside ? 2 * (runner.width + runner.height) : 0) +
                                (static_cast<int>(area.offsets.size()) * own));
  }
  return effect.pick > 0 ? std::min(effect.pick, cells) : cells;
}

std::int64_t Ledger::total(int account, bool in_layers) const {
  const auto& [given, grown, rationed] = books_.accounts[account];
  const auto part = in_layers ? &Amount::layers : &Amount::pieces;
  const std::int64_t allowed =
      budgets_[account] ? times(budgets_[account]->count, in_layers ? rationed.thickest : 1)
                        : endless;
  return plus(given.*part + grown.*part, std::min(rationed.*part, allowed));
}

std::int64_t Ledger::sum(Kinds wanted, Goal::Measure measure, bool with_given) const {
  // The members of a family may share a budget.
  struct Share {
    std::int64_t rationed = 0;
    std::int64_t most_each = 0;
  };
  std::array<Share, rulebook::max_budgets> shares{};
  std::int64_t found = 0;
  for_each_account(wanted, [&](int account) {
    const auto& [given, grown, rationed] = books_.accounts[account];
    const Blocker* const row = account < max_rows ? &design_.pieces[account] : nullptr;
    const bool in_layers = row && !row->exits && measure == Goal::Measure::usual;
    const std::int64_t factor = in_layers && row->endless ? endless : 1;
    const auto counted = [&](const Amount& amount) {
      return times(in_layers ? amount.layers : amount.pieces, factor);
    };
    found = plus(found, counted(grown) + (with_given ? counted(given) : 0));
    if (!budgets_[account]) {
      found = plus(found, counted(rationed));
      return;
    }
    Share& share = shares[budgets_[account] - design_.budget.data()];
    share.rationed = plus(share.rationed, counted(rationed));
    share.most_each = std::max(share.most_each, times(in_layers ? rationed.thickest : 1, factor));
  });
  for (std::size_t index = 0; index < design_.budget.size(); ++index)
    found = plus(found, std::min(shares[index].rationed,
                                 times(design_.budget[index].count, shares[index].most_each)));
  return found;
}

std::int64_t Ledger::most(Kinds wanted, Goal::Measure measure) const {
  return sum(wanted, measure, true);
}

std::int64_t Ledger::most_added(Kinds wanted, Goal::Measure measure) const {
  return sum(wanted, measure, false);
}

std::optional<Budget> Ledger::limiting_budget(Kinds wanted) const {
  std::optional<Budget> found;
  for_each_account(wanted, [&](int account) {
    const Budget* const budget = budgets_[account];
    if (budget && books_.accounts[account].rationed.pieces > budget->count) found = *budget;
  });
  return found;
}

}  // namespace tercet::engine::checks
