// How many blockers, specials, layers of jelly and locks can ever come, and how high the counters
// can get. It follows effects from thing to thing, and every figure is one that no game exceeds.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "rules/checks/outlook.hpp"

namespace tercet::engine::checks {

// Above any goal, and small enough to add up for every cell.
inline constexpr std::int64_t endless = 1000 * max_goal_count;

// It leaves out the specials that matches make and that `convert` brings.
class Ledger {
 public:
  Ledger(const LevelDesign& design, const Lanes& lanes, const SpecialTable& table,
         const Outlook& outlook);

  // These two count as a goal of that measure does. The second leaves out the grid and the queues.
  std::int64_t most(Kinds wanted, Goal::Measure measure) const;
  std::int64_t most_added(Kinds wanted, Goal::Measure measure) const;
  std::int64_t most_counted(int counter) const { return books_.counters[counter]; }
  // A budget that keeps more of them from coming.
  std::optional<Budget> limiting_budget(Kinds wanted) const;

 private:
  struct Amount {
    std::int64_t pieces = 0;
    std::int64_t layers = 0;
    int thickest = 0;  // The most layers of one piece.

    void add(std::int64_t count, int layers_of_each);
    friend bool operator==(const Amount&, const Amount&) = default;
  };
  struct Account {
    Amount given;     // By the grid and the queues.
    Amount grown;     // By `become`, spreading and carrying.
    Amount rationed;  // By weights and `place`, if no budget stopped them.

    friend bool operator==(const Account&, const Account&) = default;
  };
  // The accounts of the rows come first, and then those of `Kinds::marks`.
  static constexpr int account_count = max_rows + 64;
  struct Books {
    std::array<Account, account_count> accounts{};
    std::array<std::int64_t, rulebook::max_counters> counters{};
  };
  // Who runs a script. Effects outside a trigger have no row.
  struct Runner {
    std::int64_t runs = 0;
    int width = 1;
    int height = 1;
    const Blocker* row = nullptr;
  };

  static void enter(Books& books, Amount Account::* side, Kinds what, std::int64_t count,
                    int layers);
  Books opening_books(const Lanes& lanes, const Outlook& outlook) const;
  void enter_triggers(Books& books, int row, const RowOutlook& foreseen) const;
  void enter_effect(Books& books, const Effect& effect, Runner runner) const;
  std::int64_t cells_in(const Effect& effect, Runner runner) const;
  // The layers or the pieces of an account, under its budget.
  std::int64_t total(int account, bool in_layers) const;
  std::int64_t sum(Kinds wanted, Goal::Measure measure, bool with_given) const;

  const LevelDesign& design_;
  const SpecialTable& table_;
  std::array<const Budget*, account_count> budgets_{};  // The lowest that names each.
  Books books_;
};

}  // namespace tercet::engine::checks
