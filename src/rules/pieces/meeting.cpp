#include "rules/pieces/meeting.hpp"

#include <set>
#include <string>
#include <utility>

#include "rules/level_supply.hpp"
#include "rules/pieces/traits.hpp"
#include "rules/rulebook_names.hpp"
#include "tercet/notation.hpp"

namespace tercet::engine {
namespace {

using Written = rulebook::Effect;

void add_row(RowSet& rows, Piece piece) {
  if (piece.kind == PieceKind::blocker) rows.set(piece.blocker);
}

void add_offers(RowSet& rows, const Written& effect, const LevelDesign& design) {
  for (const rulebook::Choice& choice : effect.choices)
    if (const Result<Offer> offer = parse_offer(choice, design)) add_row(rows, offer->piece);
}

template <class Design, class Use>
void for_each_token(Design& design, Use use) {
  for (auto* tokens : {&design.grid, &design.covers, &design.floors})
    for (auto& piece : *tokens) use(piece);
  if (!design.spawners) return;
  for (auto& spawner : *design.spawners) {
    for (auto& piece : spawner.queue) use(piece);
    for (auto& entry : spawner.weights) use(entry.piece);
  }
}

std::vector<Subject*> subjects_in(LevelDesign& design) {
  std::vector<Subject*> subjects;
  const auto add = [&](auto& entries) {
    for (auto& entry : entries) subjects.push_back(&entry.subject);
  };
  add(design.goals);
  add(design.budget);
  if (!design.spawners) return subjects;
  for (Spawner& spawner : *design.spawners) {
    add(spawner.caps);
    add(spawner.cooldowns);
  }
  return subjects;
}

bool gives_meaning_to(const Blocker& row, const std::string& name) {
  bool counts = false;
  for_each_effect(row.on, [&](const Written& effect) {
    counts |= effect.kind == Written::Kind::count && effect.name == name;
  });
  return counts || row.name == name || row.family == name;
}

// The rows that it can meet, and for each goal that only the others' effects supply, one of those.
// Without it the level would no longer load.
RowSet met_rows_and_suppliers(const LevelDesign& design) {
  RowSet rows = met_rows(design);
  LevelDesign pared = design;
  for (std::size_t row = 0; row < design.pieces.size(); ++row)
    if (!rows[row]) pared.pieces[row].on = {};
  for (const Goal& goal : design.goals) {
    if (can_be_a_goal(goal, pared)) continue;
    for (std::size_t row = 0; row < design.pieces.size(); ++row) {
      if (rows[row]) continue;
      pared.pieces[row].on = design.pieces[row].on;
      rows[row] = can_be_a_goal(goal, pared);
      if (rows[row]) break;
      pared.pieces[row].on = {};
    }
  }
  return rows;
}

// Each of `names`, and each name that a kept row uses, keeps a row that gives it its meaning.
RowSet rows_to_keep(std::set<std::string> names, const LevelDesign& design) {
  const auto add_names = [&](const Written& effect) {
    names.insert(effect.unless);
    for (const rulebook::AreaPart& part : effect.area) names.insert(part.name);
  };
  for_each_effect_but_triggers(design, add_names);
  RowSet kept = met_rows_and_suppliers(design);
  for (int row = 0; row < blockers::predefined; ++row) kept.set(row);
  for (RowSet before; std::exchange(before, kept) != kept;) {
    for (std::size_t row = 0; row < design.pieces.size(); ++row) {
      if (!kept[row]) continue;
      names.insert(design.pieces[row].drained_by);
      for_each_effect(design.pieces[row].on, add_names);
    }
    names.erase("");
    for (const std::string& name : names) {
      RowSet givers;
      for (std::size_t row = 0; row < design.pieces.size(); ++row)
        givers[row] = gives_meaning_to(design.pieces[row], name);
      for (std::size_t row = 0; row < design.pieces.size() && (givers & kept).none(); ++row)
        kept[row] = kept[row] || givers[row];
    }
    kept = with_offspring(kept, design);
  }
  return kept;
}

}  // namespace

RowSet with_offspring(RowSet rows, const LevelDesign& design) {
  for (RowSet done; done != rows;) {
    for (std::size_t row = 0; row < design.pieces.size(); ++row) {
      if (!rows[row] || done[row]) continue;
      done.set(row);
      for_each_effect(design.pieces[row].on,
                      [&](const Written& effect) { add_offers(rows, effect, design); });
    }
  }
  return rows;
}

RowSet met_rows(const LevelDesign& design) {
  RowSet rows;
  for_each_token(design, [&](Piece piece) { add_row(rows, piece); });
  for_each_effect_but_triggers(design,
                               [&](const Written& effect) { add_offers(rows, effect, design); });
  return with_offspring(rows, design);
}

bool effects_can_fix_cells(RowSet rows, const LevelDesign& design) {
  bool can = false;
  const auto note_offers = [&](const Written& effect) {
    for (const rulebook::Choice& choice : effect.choices)
      if (const Result<Offer> offer = parse_offer(choice, design)) can |= offer->is_fixed;
  };
  for_each_effect_but_triggers(design, note_offers);
  for (std::size_t index = 0; index < design.pieces.size(); ++index) {
    if (!rows[index]) continue;
    const Blocker& row = design.pieces[index];
    for (const auto* effects : {&row.on.hit, &row.on.destroyed, &row.on.turn}) {
      for (const Written& effect : *effects) {
        for_each_effect(effect.does, note_offers);
        // What something fixed becomes takes cells that were fixed already.
        if (effect.kind != Written::Kind::become || !fixes_its_cells(row)) note_offers(effect);
        can |= effect.kind == Written::Kind::move && fixes_its_cells(row);
      }
    }
  }
  return can;
}

std::optional<Problem> drop_unmet_pieces(LevelDesign& design) {
  const std::vector<Subject*> subjects = subjects_in(design);
  std::vector<std::string> names;
  names.reserve(subjects.size());
  for (const Subject* subject : subjects) names.push_back(to_text(*subject, design));
  const RowSet kept = rows_to_keep({names.begin(), names.end()}, design);
  if (const std::size_t own = kept.count() - blockers::predefined; own > max_own_pieces)
    return Problem{"This level can meet " + std::to_string(own) +
                       " pieces of your own, and the limit is " + std::to_string(max_own_pieces) +
                       ". Those that effects bring or name count too.",
                   "pieces"};

  std::vector<Blocker> table;
  std::vector<std::uint8_t> new_rows;
  for (std::size_t row = 0; row < design.pieces.size(); ++row) {
    new_rows.push_back(static_cast<std::uint8_t>(table.size()));
    if (kept[row]) table.push_back(std::move(design.pieces[row]));
  }
  design.pieces = std::move(table);
  for_each_token(design, [&](Piece& piece) { piece.blocker = new_rows[piece.blocker]; });
  for (std::size_t i = 0; i < subjects.size(); ++i) *subjects[i] = *parse_subject(names[i], design);
  return std::nullopt;
}

}  // namespace tercet::engine
