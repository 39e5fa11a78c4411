#include "rules/turn/dealing.hpp"

#include <array>
#include <utility>

#include "rules/events/trips.hpp"

namespace tercet::engine {
namespace {

// The colors of a board, to go back to. The generators never go back.
template <int Words>
struct Coloring {
  explicit Coloring(const Position<Words>& board)
      : color(board.color), colored(board.colored), fuse(board.fuse) {}
  void restore(Position<Words>& board) const {
    board.color = color;
    board.colored = colored;
    board.fuse = fuse;
  }

  Planes<Words, 3> color;
  Bits<Words> colored;
  Planes<Words, 7> fuse;
};

template <int Words>
bool would_match_as(Play<Words>& play, Bits<Words> cell, int color) {
  spend(play, effort::Scans::color_tried);
  return would_match(play, cell, color);
}

template <int Words>
class Planter {
 public:
  using Cells = Bits<Words>;

  Planter(Play<Words>& play, Cells dealt) : play_(play), dealt_(dealt), before_(play.board) {}

  void run() {
    const Cells movable = loose(play_);
    for (Cells targets = movable; targets.any();) {
      const Cells target = Cells::of(targets.first());
      targets ^= target;
      for (Cells sources = beside(play_, target) & movable & before_.colored & ~aloof(play_);
           sources.any();) {
        const Cells source = Cells::of(sources.first());
        sources ^= source;
        if (try_shapes(source, target)) return;
      }
    }
  }

 private:
  // These return whether the search is over.
  bool try_shapes(Cells source, Cells target) {
    const int match = play_.level.rules.match;
    return try_boxes(source, target, match, 1) || try_boxes(source, target, 1, match) ||
           (play_.has(feature::squares) && try_boxes(source, target, 2, 2));
  }

  bool try_boxes(Cells source, Cells target, int width, int height) {
    const LevelDesign& design = play_.level.design;
    const Cell inside = Cells::cell_of(target.lowest());
    for (int top = inside.row - height + 1; top <= inside.row; ++top) {
      for (int left = inside.column - width + 1; left <= inside.column; ++left) {
        if (!design.contains({left, top}) || !design.contains({left + width - 1, top + height - 1}))
          continue;
        Cells shape;
        for (int k = 0; k < width * height; ++k)
          shape |= Cells::of(Cell{left + (k % width), top + (k / width)});
        if ((shape & source).none() && !is_fenced(shape) &&
            try_colors(source, (shape ^ target) | source))
          return true;
      }
    }
    return false;
  }

  bool is_fenced(Cells shape) const {
    return (shape &
            ((at<1, 0>(shape) & fenced<1, 0>(play_)) | (at<0, 1>(shape) & fenced<0, 1>(play_))))
        .any();
  }

  bool try_colors(Cells source, Cells planted) {
    auto& board = play_.board;
    const int first_color = before_.color.get(source.lowest());
    for (int turn = 0; turn < palette_size; ++turn) {
      const int color = (first_color + turn) % palette_size;
      spend(play_, effort::Scans::planting_candidate);
      if ((planted & ((~dealt_ & ~board.of_color(color)) | aloof(play_))).any()) continue;
      if ((planted & dealt_).any() && !play_.level.palette.has(color)) continue;
      board.unpaint(dealt_);
      board.paint(planted, color);
      const bool sound = is_clean();
      if (sound) {
        spend(play_, effort::Scans::sound_candidate);
        scatter(play_, dealt_ & ~planted);
      }
      if (sound && is_clean() && deal_has_move(play_)) return true;
      before_.restore(board);
      if (sound && --tries_left_ == 0) return true;
    }
    return false;
  }

  bool is_clean() const { return (find_matches(play_).cells & dealt_).none(); }

  Play<Words>& play_;
  Cells dealt_;
  Coloring<Words> before_;
  int tries_left_ = 64;
};

// Where groups are tapped, any gems that touch will do.
template <int Words>
void plant_group(Play<Words>& play, Bits<Words> dealt) {
  using Cells = Bits<Words>;
  auto& board = play.board;
  for (Cells starts = matchable(play) & loose(play); starts.any();) {
    const Slot start = starts.first();
    starts ^= Cells::of(start);
    for (int turn = 0; turn < palette_size; ++turn) {
      const int color = (board.color.get(start) + turn) % palette_size;
      const Cells suitable = matchable(play) & (dealt.only_if(play.level.palette.has(color)) |
                                                (board.of_color(color) & ~dealt));
      Cells group;
      for (Cells next = Cells::of(start) & suitable; next.any();
           next = beside(play, group) & suitable & ~group) {
        group |= Cells::of(next.first());
        if (count(play, group) == play.level.rules.match) return board.paint(group, color);
      }
    }
  }
}

template <int Words>
bool is_playable(Play<Words>& play) {
  return !find_stretches(play).any() && find_legal_moves(play).any();
}

// Cells in reading order, without the heap.
template <int Words>
struct SlotList {
  explicit SlotList(Bits<Words> cells) {
    in_reading_order(cells, [&](Slot slot) { slots[size++] = slot; });
  }

  std::array<Slot, Bits<Words>::slots> slots{};
  int size = 0;
};

// One try at a new order: `sources.slots[i]` becomes the old place of the gem on the i-th cell.
template <int Words>
bool permute(Play<Words>& play, const Coloring<Words>& before, const SlotList<Words>& cells,
             SlotList<Words>& sources) {
  auto& board = play.board;
  for (int i = 0; i < cells.size; ++i) {
    const auto cell = Bits<Words>::of(cells.slots[i]);
    const int choices = cells.size - i;
    const int start = board.chance.below(choices);
    const auto choice = [&](int k) -> Slot& { return sources.slots[i + ((start + k) % choices)]; };
    int k = 0;
    while (k < choices && would_match_as(play, cell, before.color.get(choice(k)))) ++k;
    if (k == choices) return false;
    std::swap(sources.slots[i], choice(k));
    board.paint(cell, before.color.get(sources.slots[i]));
    if (play.has(feature::fuses)) board.fuse.set(cell, before.fuse.get(sources.slots[i]));
  }
  return is_playable(play);
}

}  // namespace

template <int Words>
void pour_with_care(Play<Words>& play, Bits<Words> blank) {
  const Palette& palette = play.level.palette;
  for (const Slot slot : blank) {
    const auto cell = Bits<Words>::of(slot);
    const int drawn = play.board.stream.next(palette);
    int chosen = drawn;
    for (int turn = 0; turn < palette_size; ++turn) {
      const int color = (drawn + turn) % palette_size;
      if (!palette.has(color) || would_match_as(play, cell, color)) continue;
      chosen = color;
      break;
    }
    play.board.paint(cell, chosen);
  }
}

template <int Words>
void plant_move(Play<Words>& play, Bits<Words> cells) {
  if (play.has(feature::groups)) return plant_group(play, cells);
  Planter<Words>(play, cells).run();
}

template <int Words>
void color_digits(Play<Words>& play) {
  Word left = 0;
  for (int color = 0; color < palette_size; ++color)
    left |= Word{play.level.palette.has(color)} << color;
  for (const int digit : each_bit(play.level.digits)) {
    const int color = lowest_bit(Portable::nth(left, pick_among(play, Portable::count(left))));
    left ^= Word{1} << color;
    play.board.digit_colors[digit] = static_cast<Color>(color);
    play.board.paint(play.level.with_digit[digit], color);
  }
}

template <int Words>
bool shuffle(Play<Words>& play) {
  using Cells = Bits<Words>;
  constexpr int tries = 32;
  auto& board = play.board;
  const Cells gems = board.plain_unlocked();
  if (gems.none()) return false;
  const Coloring before(board);
  const SlotList cells(gems);
  SlotList sources = cells;

  bool done = false;
  for (int attempt = 0; attempt < tries && !done; ++attempt) {
    board.unpaint(gems);
    done = permute(play, before, cells, sources);
    if (done) break;
    before.restore(board);
    sources = cells;
  }
  if (!done) deal(play, gems);
  if (!done && !is_playable(play)) {
    before.restore(board);
    return false;
  }

  ++play.counts.shuffles;
  report(play, [&from = sources.slots, &to = cells.slots, size = cells.size](Follower& follower) {
    Trips<Words> trips;
    for (int i = 0; i < size; ++i) trips.add(from[i], to[i]);
    follower.moved(Motion::shuffle, trips);
  });
  return true;
}

#define TERCET_INSTANTIATE(Words)                          \
  template void pour_with_care(Play<Words>&, Bits<Words>); \
  template void plant_move(Play<Words>&, Bits<Words>);     \
  template void color_digits(Play<Words>&);                \
  template bool shuffle(Play<Words>&);
TERCET_FOR_EACH_WIDTH(TERCET_INSTANTIATE)
#undef TERCET_INSTANTIATE

}  // namespace tercet::engine
