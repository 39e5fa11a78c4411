#include "rules/turn/lane_fall.hpp"

#include "rules/turn/goals.hpp"

namespace tercet::engine {
namespace {

// The nearest of `wanted`, at `slot` or upstream, with nothing of `blocking` in between.
template <int Words>
Slot nearest(Play<Words>& play, Slot slot, const Bits<Words>& wanted, const Bits<Words>& blocking) {
  const Layout<Words>& level = play.level;
  Slot best = no_slot;
  const auto consider = [&](Slot found) {
    if (found != no_slot && (best == no_slot || level.links[found].rank < level.links[best].rank))
      best = found;
  };
  while (slot != no_slot && !blocking.has(slot)) {
    ++play.counts.effort;
    if (wanted.has(slot)) {
      consider(slot);
      break;
    }
    slot = level.links[slot].feeder;
    if (slot == no_slot) break;
    for (Slot other = level.links[slot].sibling; other != no_slot;
         other = level.links[other].sibling)
      consider(nearest(play, other, wanted, blocking));
  }
  return best;
}

template <int Words>
bool exits(const Play<Words>& play, Piece piece) {
  return piece.kind == PieceKind::blocker && play.level.design.pieces[piece.blocker].exits;
}

// One bit for each thing that a cap can count.
Word cap_bit(Subject subject) {
  constexpr int first_blocker = static_cast<int>(Subject::Kind::fuse) + 1;
  return Word{1} << (subject.kind == Subject::Kind::blocker ? first_blocker + subject.index
                                                            : static_cast<int>(subject.kind));
}

Word cap_bit(Piece piece) {
  if (piece.kind == PieceKind::blocker)
    return cap_bit(Subject{Subject::Kind::blocker, piece.blocker});
  if (piece.special != Special::none) return cap_bit(subject_of(piece.special));
  return piece.fuse > 0 ? cap_bit(Subject{Subject::Kind::fuse}) : 0;
}

template <int Words>
Piece next_piece(Play<Words>& play, Slot slot) {
  constexpr Piece random_gem = Piece::gem(Color::random);
  // A spawner of specials would otherwise keep the finale going to its last step.
  if (!play.level.design.spawners || play.board.status == Status::won) return random_gem;
  const Spawner& spawner = (*play.level.design.spawners)[play.level.links[slot].spawner];
  const auto must_wait = [&](Piece piece) {
    return exits(play, piece) && play.gave_exit_piece.has(slot);
  };

  if (std::uint8_t& place = play.board.queue_place[slot]; place < spawner.queue.size())
    return must_wait(spawner.queue[place]) ? random_gem : spawner.queue[place++];

  Word capped = 0;
  for (const Spawner::Cap& cap : spawner.caps)
    if (count(play, holders(play.board, cap.subject)) >= cap.count) capped |= cap_bit(cap.subject);
  const auto weight_now = [&](const Spawner::Weight& entry) {
    return (capped & cap_bit(entry.piece)) != 0 || must_wait(entry.piece) ? 0 : entry.weight;
  };
  count_board_scans(play, static_cast<int>(spawner.caps.size()));
  play.counts.effort += 2 * std::ssize(spawner.weights);
  int total = 0;
  for (const auto& entry : spawner.weights) total += weight_now(entry);
  if (total == 0) return random_gem;
  int left = play.board.chance.below(total);
  for (const auto& entry : spawner.weights) {
    left -= weight_now(entry);
    if (left < 0) return entry.piece;
  }
  return random_gem;
}

// Onto an empty cell.
template <int Words>
void move_piece(Play<Words>& play, Slot from, Slot to) {
  const auto carry = [=](Bits<Words>& plane) { plane.move(from, to); };
  if (are_bare_gems(play, Bits<Words>::of(from))) {
    for (Bits<Words>& plane : play.board.color.plane) carry(plane);
    carry(play.board.colored);
  } else {
    for_each_loose_plane(play, carry);
  }
  carry(play.board.filled);
}

}  // namespace

template <int Words>
void fall_along_lanes(Play<Words>& play) {
  using Cells = Bits<Words>;
  const Cells still = fixed(play);
  count_board_scans(play, 8);
  for (const Slot slot : play.level.fall_order) {
    if (play.board.filled.has(slot)) continue;
    const Slot source = nearest(play, slot, play.board.filled, still);
    if (source == no_slot) continue;
    move_piece(play, source, slot);
    if (play.sink) play.sink->fell(Cells::cell_of(source), Cells::cell_of(slot));
  }
}

template <int Words>
Slot nearest_spawner(Play<Words>& play, Slot slot) {
  return nearest(play, slot, play.level.spawners, play.board.filled);
}

template <int Words>
void spawn_along_lanes(Play<Words>& play) {
  using Cells = Bits<Words>;
  count_board_scans(play, 8);
  for (const Slot slot : play.level.fall_order) {
    if (play.board.filled.has(slot)) continue;
    const Slot spawner = nearest_spawner(play, slot);
    if (spawner == no_slot) continue;
    const Piece piece = next_piece(play, spawner);
    if (exits(play, piece)) play.gave_exit_piece |= Cells::of(spawner);
    play.board.put(Cells::of(slot), piece, play.level.design.pieces);
    if (play.sink) play.sink->entered(Cells::cell_of(spawner), Cells::cell_of(slot));
  }
}

template <int Words>
Bits<Words> behind_fixed(const Play<Words>& play) {
  Bits<Words> behind;
  for (const Slot start : fixed(play))
    for (Slot slot = play.level.links[start].next; slot != no_slot && !behind.has(slot);
         slot = play.level.links[slot].next)
      behind |= Bits<Words>::of(slot);
  return behind;
}

#define TERCET_INSTANTIATE(Words)                        \
  template void fall_along_lanes(Play<Words>&);          \
  template void spawn_along_lanes(Play<Words>&);         \
  template Bits<Words> behind_fixed(const Play<Words>&); \
  template Slot nearest_spawner(Play<Words>&, Slot);
TERCET_FOR_EACH_WIDTH(TERCET_INSTANTIATE)
#undef TERCET_INSTANTIATE

}  // namespace tercet::engine
