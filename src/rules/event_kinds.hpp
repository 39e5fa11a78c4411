// The table of event kinds: each one's name, and the fields that it sets.
#pragma once

#include <cstdint>
#include <string_view>

#include "tercet/event.hpp"

namespace tercet::engine {

// The fields of `Event` that only some kinds set.
enum EventField : std::uint16_t {
  has_id = 1U << 0U,
  has_piece = 1U << 1U,
  has_cell = 1U << 2U,
  has_to = 1U << 3U,
  has_shape = 1U << 4U,
  has_cells = 1U << 5U,
  has_group = 1U << 6U,
  has_wave = 1U << 7U,
  has_count = 1U << 8U,
  has_path = 1U << 9U,
  has_ending = 1U << 10U,
  has_counter = 1U << 11U,
  has_tier = 1U << 12U,
};

struct EventKindRow {
  std::string_view name;
  std::uint16_t fields = 0;
  std::uint16_t fields_with_cells = 0;  // Set as well, in an event whose `cells` is not empty.
};

constexpr EventKindRow row_of(EventKind kind) {
  constexpr unsigned piece_on_cell = has_id | has_piece | has_cell;
  constexpr unsigned tier_of_cell = has_tier | has_piece | has_cell;
  switch (kind) {
    case EventKind::swap: return {"swap", piece_on_cell | has_to};
    case EventKind::moves: return {"moves", has_count};
    case EventKind::match: return {"match", has_piece | has_shape | has_cells | has_group};
    case EventKind::combine: return {"combine", piece_on_cell | has_to};
    case EventKind::transform: return {"transform", piece_on_cell | has_wave};
    case EventKind::fire: return {"fire", piece_on_cell | has_wave};
    case EventKind::blast:
      return {"blast", has_piece | has_cell | has_to | has_shape | has_cells | has_wave};
    case EventKind::unlock: return {"unlock", piece_on_cell | has_count | has_wave};
    case EventKind::damage: return {"damage", piece_on_cell | has_wave, has_cells};
    case EventKind::clear: return {"clear", piece_on_cell | has_wave, has_cells};
    case EventKind::jelly: return {"jelly", has_cell | has_count | has_wave};
    case EventKind::create: return {"create", piece_on_cell, has_cells | has_group};
    case EventKind::fall: return {"fall", piece_on_cell | has_to | has_path};
    case EventKind::spawn: return {"spawn", piece_on_cell | has_to | has_path};
    case EventKind::exit: return {"exit", piece_on_cell | has_count};
    case EventKind::convey: return {"convey", piece_on_cell | has_to};
    case EventKind::remove: return {"remove", piece_on_cell, has_cells};
    case EventKind::spread: return {"spread", piece_on_cell | has_to};
    case EventKind::burn: return {"burn", piece_on_cell | has_count};
    case EventKind::no_moves: return {"no_moves"};
    case EventKind::shuffle: return {"shuffle", piece_on_cell | has_to};
    case EventKind::finale: return {"finale"};
    case EventKind::bonus: return {"bonus", has_count};
    case EventKind::end: return {"end", has_ending};
    case EventKind::tap: return {"tap", piece_on_cell};
    case EventKind::count: return {"count", has_cell | has_count | has_counter};
    case EventKind::lock: return {"lock", piece_on_cell | has_count};
    case EventKind::wear: return {"wear", tier_of_cell | has_count | has_wave, has_cells};
    case EventKind::lay: return {"lay", tier_of_cell, has_cells};
    case EventKind::lift: return {"lift", tier_of_cell, has_cells};
    case EventKind::strike: return {"strike", has_piece | has_cell, has_cells};
  }
  return {"?"};
}

}  // namespace tercet::engine
