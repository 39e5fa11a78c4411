#include "rules/observation.hpp"

#include <algorithm>
#include <limits>

#include "rules/access.hpp"

namespace tercet::engine {
namespace {

constexpr int largest_byte = std::numeric_limits<std::int8_t>::max();

// Planes of bytes, which start at 0.
template <int Words>
class BytePlanes {
 public:
  using Cells = Bits<Words>;

  BytePlanes(const LevelDesign& design, std::int8_t* bytes, int planes)
      : width_(design.width), height_(design.height), bytes_(bytes) {
    std::fill_n(bytes, planes * width_ * height_, 0);
  }

  // For sets with few members.
  void add(auto plane, Cells cells, int value) const {
    for (const Slot slot : cells) at(plane, Cells::cell_of(slot)) += value;
  }
  template <int Count>
  void add(Plane plane, const Planes<Words, Count>& numbers) const {
    for (int k = 0; k < Count; ++k) add(plane, numbers.plane[k], 1 << k);
  }

  // Nearly every cell has a color, so this walks up each column instead.
  void set_colors(const Position<Words>& board) const {
    for (int column = 0; column < width_; ++column) {
      const Slot bottom = Cells::slot_of({column, height_ - 1});
      const auto bits_of = [bottom](const Cells& cells) {
        return cells.word(bottom / 64) >> (bottom % 64);
      };
      Word colored = bits_of(board.colored), ones = bits_of(board.color.plane[0]),
           twos = bits_of(board.color.plane[1]), fours = bits_of(board.color.plane[2]);
      for (int row = height_ - 1; row >= 0; --row) {
        at(Plane::color, {column, row}) =
            (colored & 1) + (ones & 1) + 2 * (twos & 1) + 4 * (fours & 1);
        colored >>= 1, ones >>= 1, twos >>= 1, fours >>= 1;
      }
    }
  }

  Cells rectangle() const {
    Cells cells;
    for (int column = 0; column < width_; ++column) {
      const Slot bottom = Cells::slot_of({column, height_ - 1});
      cells |= Cells::in_word(bottom / 64, ((Word{1} << height_) - 1) << (bottom % 64));
    }
    return cells;
  }

 private:
  std::int8_t& at(auto plane, Cell cell) const {
    return bytes_[(static_cast<int>(plane) * height_ + cell.row) * width_ + cell.column];
  }

  int width_;
  int height_;
  std::int8_t* bytes_;
};

template <int Words>
void add_taps(const BytePlanes<Words>& bytes, const Game& game, const Layout<Words>& layout,
              const Position<Words>& board) {
  using Cells = Bits<Words>;
  if (board.status != Status::playing) return;
  const Cells firing = board.legal.taps & board.specials_of(layout.kinds.tapped);
  bytes.add(Plane::tap, firing, 1);
  for (const TapGroup& group : game.groups()) {
    Cells cells;
    for (const Cell cell : group.cells) cells |= Cells::of(Cells::slot_of(cell));
    bytes.add(Plane::tap, cells & board.legal.taps & ~firing,
              std::min(static_cast<int>(group.cells.size()), largest_byte));
  }
}

bool has_taps(const Tables& level) { return level.design.rules.groups || level.kinds.tapped != 0; }
int planes_of(const Tables& level) {
  return static_cast<int>(has_taps(level) ? Plane::tap : Plane::gap) + 1;
}
int move_planes_of(const Tables& level) { return has_taps(level) ? 3 : 2; }

}  // namespace

int plane_count(const Level& level) {
  return std::visit(planes_of, Access::compiled(level).layout);
}

int move_plane_count(const Level& level) {
  return std::visit(move_planes_of, Access::compiled(level).layout);
}

std::vector<int> plane_limits(const Level& level) {
  const int specials =
      static_cast<int>(Special::prism) + static_cast<int>(level.design().specials.size());
  std::vector<int> limits{palette_size,       specials, max_rows,
                          max_blocker_layers, max_fuse, max_cover_layers,
                          max_cover_layers,   1,        largest_byte};
  limits.resize(plane_count(level));
  return limits;
}

// NOLINTBEGIN(readability-non-const-parameter): the check misses writes inside templates.
void write_planes(const Game& game, std::int8_t* planes) {
  Access::visit(game, [&]<int Words>(const Layout<Words>& layout, const Position<Words>& board) {
    const BytePlanes<Words> bytes(layout.design, planes, planes_of(layout));
    bytes.set_colors(board);
    bytes.add(Plane::special, board.special);
    for (const int row : each_bit(board.cast.rows))
      bytes.add(Plane::blocker, board.blocker[row], row + 1);
    bytes.add(Plane::layers, board.layers);
    bytes.add(Plane::fuse, board.fuse);
    bytes.add(Plane::jelly, board.jelly);
    bytes.add(Plane::locks, board.locks);
    bytes.add(Plane::gap, bytes.rectangle() & ~layout.cells, 1);
    if (has_taps(layout)) add_taps(bytes, game, layout, board);
  });
}

void write_legal_moves(const Game& game, std::int8_t* planes) {
  Access::visit(game, [&]<int Words>(const Layout<Words>& layout, const Position<Words>& board) {
    const BytePlanes<Words> bytes(layout.design, planes, move_planes_of(layout));
    if (board.status != Status::playing) return;
    bytes.add(0, board.legal.right, 1);
    bytes.add(1, board.legal.down, 1);
    bytes.add(2, board.legal.taps, 1);
  });
}
// NOLINTEND(readability-non-const-parameter)

}  // namespace tercet::engine
