#include "rules/tables/piece_rows.hpp"

#include <algorithm>
#include <bit>

#include "rules/board/bits.hpp"
#include "rules/effort.hpp"
#include "rules/pieces/traits.hpp"
#include "rules/rulebook_names.hpp"
#include "tercet/notation.hpp"

namespace tercet::engine {
namespace {

bool wears(const Blocker& floor) {
  return (floor.damaged_by_match != 0 || floor.damaged_by_blast) && !floor.buried && !floor.carried;
}

Features features_of(const Blocker& written, const PieceRow& row) {
  const auto when = [](bool has, Features features) { return has ? features : 0; };
  const bool is_stubborn = row.endless || row.minds_colors || row.hit_by_colors == 0;
  return when(row.tier == Tier::piece, feature::blockers) |
         when(row.loose, feature::loose_blockers) | when(row.is_object, feature::objects) |
         when(row.loose && row.is_object, feature::loose_objects) |
         when(row.tier == Tier::cover, feature::covers | feature::locks) |
         when(row.tier == Tier::cover && !row.hides && is_stubborn, feature::stubborn_covers) |
         when(row.tier == Tier::floor, feature::floors) |
         when(written.carried, feature::carried_floors) |
         when(written.stops_lines, feature::stoppers);
}

PieceRow compile_row(int index, Rows objects, const LevelDesign& design) {
  const Blocker& written = design.pieces[index];
  PieceRow row{.is_object = (objects & row_bit(index)) != 0,
               .tier = written.kind,
               .loose = written.loose,
               .endless = written.endless,
               .hit_per_cell = written.hit_per_cell,
               .hides = written.hides,
               .width = static_cast<std::uint8_t>(written.width),
               .height = static_cast<std::uint8_t>(written.height)};
  if (written.needs.empty() && written.kind != Tier::floor)
    row.hit_by_colors = written.damaged_by_match;
  for (std::size_t place = 0; place < written.needs.size(); ++place) {
    const int color = static_cast<int>(written.needs[place]);
    row.needs |= 1U << place;
    row.needs_of_color[color] |= 1U << place;
    row.hit_by_colors |= 1U << color;
  }
  row.minds_colors = row.needs != 0 || row.hit_by_colors != Blocker::any_color;
  row.state_bits = std::bit_width<unsigned>(row.needs != 0 ? row.needs : written.max_layers);
  row.scans = is_elaborate(written) ? effort::scans_of_hit_piece : 0;
  if (!written.drained_by.empty())
    row.drain = thing_of(*parse_subject(written.drained_by, design), design);
  if (!written.family.empty()) row.family = rows_named(written.family, design);
  row.cast = {.features = features_of(written, row),
              .rows = row.tier == Tier::piece ? row_bit(index) : 0,
              .objects = objects & row_bit(index)};
  return row;
}

void add_goals(PieceRows& rows, const LevelDesign& design) {
  for (std::size_t index = 0; index < design.goals.size(); ++index) {
    const Goal& goal = design.goals[index];
    if (goal.measure == Goal::Measure::fill) continue;
    for (const int row : each_bit(rows_of(thing_of(goal.subject, design)))) {
      if (goal.measure == Goal::Measure::pieces) {
        rows[row].piece_goals |= 1U << index;
      } else if (!design.pieces[row].exits) {
        rows[row].layer_goals |= 1U << index;
      }
    }
  }
}

void add_offspring(PieceRows& rows, const LevelDesign& design) {
  for (std::size_t index = 0; index < rows.size(); ++index)
    for_each_effect(design.pieces[index].on, [&](const rulebook::Effect& effect) {
      for (const rulebook::Choice& choice : effect.choices)
        rows[index].cast |= cast_of(*parse_offer(choice, design), rows);
      if (effect.keep_layers) rows[index].cast.loose_layers = max_blocker_layers;
    });
  // Only objects have triggers, so this is Warshall's closure over them.
  for (std::size_t link = blockers::predefined; link < rows.size(); ++link)
    for (PieceRow& row : rows)
      if ((row.cast.objects >> link & 1) != 0) row.cast |= rows[link].cast;
}

}  // namespace

PieceRows compile_piece_rows(const LevelDesign& design) {
  const Rows objects = object_rows(design);
  PieceRows rows;
  rows.reserve(design.pieces.size());
  for (int index = 0; index < std::ssize(design.pieces); ++index)
    rows.push_back(compile_row(index, objects, design));
  add_goals(rows, design);
  add_offspring(rows, design);
  return rows;
}

Traits find_traits(const LevelDesign& design, const PieceRows& rows) {
  Traits traits;
  for (int index = 0; index < std::ssize(rows); ++index) {
    const Blocker& written = design.pieces[index];
    const PieceRow& row = rows[index];
    const auto when = [index](bool has) { return has ? row_bit(index) : 0; };
    const bool is_matched = row.hit_by_colors != 0;
    traits.loose |= when(row.loose);
    traits.damaged_by_any_match |= when(is_matched && !row.is_object && !row.minds_colors);
    traits.damaged_by_some_matches |= when(is_matched && !row.is_object && row.minds_colors);
    traits.damaged_by_blast |=
        when(row.tier == Tier::floor ? wears(written) : written.damaged_by_blast);
    traits.damaged_by_matches |= when(is_matched);
    traits.breakable |= when(written.can_be_hit());
    traits.spreads |= when(written.spreads);
    traits.exits |= when(written.exits);
    traits.permanent |= when(written.permanent());
    traits.objects |= when(row.is_object);
    traits.in_tier[static_cast<int>(row.tier)] |= row_bit(index);
    traits.stops_lines |= when(written.stops_lines);
    traits.drained |= when(row.drain.has_value());
    traits.buried |= when(written.buried);
    traits.carried |= when(written.carried);
    traits.reacts |=
        when(!written.on.hit.empty() || !written.on.destroyed.empty() || row.piece_goals != 0);
    traits.has_turn |= when(!written.on.turn.empty());
    if (row.loose && row.is_object)
      traits.loose_state_bits = std::max<int>(traits.loose_state_bits, row.state_bits);
    traits.has_elaborate |= row.scans > 0;
  }
  return traits;
}

Cast cast_of(Piece piece, const PieceRows& rows) {
  if (piece.kind == PieceKind::blocker) {
    const PieceRow& row = rows[piece.blocker];
    Cast cast = row.cast;
    if (row.loose && !row.is_object) cast.loose_layers |= piece.layers;
    return cast;
  }
  return {.features = (piece.special != Special::none ? feature::specials : 0) |
                      (piece.fuse > 0 ? feature::fuses : 0),
          .kinds = kind_bit(piece.special) & ~plain_gem};
}

Cast cast_of(const Offer& offer, const PieceRows& rows) {
  if (offer.layer == Offer::Layer::jelly) return {.features = feature::jelly};
  if (offer.layer == Offer::Layer::lock) return {.features = feature::locks};
  return cast_of(offer.piece, rows);
}

}  // namespace tercet::engine
