#include "lab/aids.hpp"

#include <algorithm>
#include <map>

#include "rules/access.hpp"
#include "rules/rulebook_names.hpp"
#include "rules/turn/play.hpp"
#include "rules/wording.hpp"
#include "tercet/notation.hpp"

namespace tercet::lab {
namespace {

std::map<std::string, Move> boosters_by_name(const LevelDesign& design) {
  std::map<std::string, Move> boosters{{"hammer", Move::hammer({})}, {"shuffle", Move::shuffle()}};
  if (!design.rules.groups) boosters.emplace("switch", Move::free_swap({}));
  for (int index = 0; index < std::ssize(design.boosters); ++index)
    boosters[design.boosters[index].name] = Move::use(index, {});
  return boosters;
}

// By their own names and by their families'.
std::map<std::string, std::vector<Special>> specials_by_name(const LevelDesign& design) {
  std::map<std::string, std::vector<Special>> specials;
  for (int index = 0; index < std::ssize(design.specials); ++index)
    for (const std::string& word : {design.specials[index].name, design.specials[index].family})
      if (!word.empty()) specials[word].push_back(own_special(index));
  specials.try_emplace(std::string(engine::line_family),
                       std::vector{Special::row, Special::column});
  for (const Special special :
       {Special::row, Special::column, Special::bomb, Special::flyer, Special::prism})
    specials.try_emplace(std::string(name(special)), std::vector{special});
  return specials;
}

Piece special_on_gem(Special special, Color color, const LevelDesign& design) {
  const int own = own_index(special);
  const bool colored = own >= 0 ? design.specials[own].colored : special != Special::prism;
  return Piece::gem(colored ? color : Color::none, special);
}

int count_of(const Allowance& allowance) { return std::clamp(allowance.count, 0, max_allowance); }

template <class Names>
void add_lacked(std::vector<LackedAid>& lacked, std::span<const Level> levels,
                const std::vector<Allowance>& wanted, const std::string& noun, Names names_in) {
  if (wanted.empty()) return;
  std::map<std::string, std::size_t> holders;
  for (const Level& level : levels)
    for (const auto& entry : names_in(level.design())) ++holders[entry.first];
  std::vector<std::string> known;
  known.reserve(holders.size());
  for (const auto& entry : holders) known.push_back(entry.first);
  for (const Allowance& allowance : wanted) {
    const std::size_t having = holders[wording::lowercase(allowance.name)];
    const std::string aid = noun + ' ' + wording::quote(allowance.name);
    if (having == 0) {
      lacked.push_back(
          {{"There is no " + aid + ". " + wording::suggest(allowance.name, known)}, true});
    } else if (having < levels.size()) {
      lacked.push_back({{"Only " + std::to_string(having) + " of " + std::to_string(levels.size()) +
                         " levels have the " + aid + ". The others are played without it."}});
    }
  }
}

}  // namespace

std::vector<BoosterStock> boosters_in(const Level& level, const PlaytestOptions& options) {
  const std::map<std::string, Move> known = boosters_by_name(level.design());
  std::vector<BoosterStock> stocks;
  for (const Allowance& allowance : options.boosters)
    if (const auto found = known.find(wording::lowercase(allowance.name)); found != known.end())
      stocks.push_back({found->second, count_of(allowance)});
  return stocks;
}

StartingSpecials::StartingSpecials(const Level& level, const PlaytestOptions& options)
    : cast_(std::visit([](const auto& layout) { return layout.start.cast; },
                       engine::Access::compiled(level).layout)) {
  if (options.start_with.empty()) return;
  const auto known = specials_by_name(level.design());
  for (const Allowance& allowance : options.start_with) {
    const auto found = known.find(wording::lowercase(allowance.name));
    if (found == known.end()) continue;
    choices_.insert(choices_.end(), count_of(allowance), found->second);
    for (const Special special : found->second)
      cast_ |= engine::cast_of(special_on_gem(special, Color::red, level.design()),
                               engine::Access::tables(level).rows);
  }
}

std::vector<Move> StartingSpecials::place(Game& game, engine::Random& random) const {
  std::vector<Move> placed;
  for (const std::vector<Special>& choices : choices_) {
    const std::vector<Cell> free =
        engine::Access::visit(game, [](const auto& /*layout*/, const auto& board) {
          return engine::cell_list(board.plain_unlocked() & ~board.fuse.nonzero());
        });
    if (free.empty()) break;
    const Cell cell = free[random.below(static_cast<int>(free.size()))];
    const Special special = choices[random.below(static_cast<int>(choices.size()))];
    const Move move =
        Move::place(cell, special_on_gem(special, game.piece(cell).color, game.level().design()));
    if (game.play(move).accepted()) placed.push_back(move);
  }
  return placed;
}

std::vector<LackedAid> lacked_aids(std::span<const Level> levels, const PlaytestOptions& options) {
  std::vector<LackedAid> lacked;
  add_lacked(lacked, levels, options.boosters, "booster", boosters_by_name);
  add_lacked(lacked, levels, options.start_with, "special", specials_by_name);
  return lacked;
}

}  // namespace tercet::lab
