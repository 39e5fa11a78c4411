#include "rules/observation.hpp"

#include <algorithm>
#include <bit>
#include <limits>
#include <utility>

#include "rules/access.hpp"
#include "rules/pieces/meeting.hpp"
#include "rules/pieces/traits.hpp"
#include "tercet/notation.hpp"

namespace tercet::engine {
namespace {

constexpr int largest_byte = std::numeric_limits<std::int8_t>::max();

// The planes that every level starts with.
enum class Common : std::uint8_t { color, special, blocker, layers, fuse, jelly, locks, gap };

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
  void set(auto plane, Cells cells, int value) const {
    for (const Slot slot : cells) at(plane, Cells::cell_of(slot)) = static_cast<std::int8_t>(value);
  }
  template <int Count>
  void add(Common plane, const Planes<Words, Count>& numbers) const {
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
        at(Common::color, {column, row}) =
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

  std::int8_t& at(auto plane, Cell cell) const {
    return bytes_[(static_cast<int>(plane) * height_ + cell.row) * width_ + cell.column];
  }

 private:
  int width_;
  int height_;
  std::int8_t* bytes_;
};

template <int Words>
void add_taps(const BytePlanes<Words>& bytes, int plane, const Game& game,
              const Layout<Words>& layout, const Position<Words>& board) {
  using Cells = Bits<Words>;
  if (board.status != Status::playing) return;
  const Cells firing = board.legal.taps & board.specials_of(layout.kinds.tapped);
  bytes.add(plane, firing, 1);
  for (const TapGroup& group : game.groups()) {
    Cells cells;
    for (const Cell cell : group.cells) cells |= Cells::of(Cells::slot_of(cell));
    bytes.add(plane, cells & board.legal.taps & ~firing,
              std::min(static_cast<int>(group.cells.size()), largest_byte));
  }
}

// Each of its cells shows all of it.
template <int Words>
void set_object(const BytePlanes<Words>& bytes, const TierPlaces& places, Piece piece,
                const PieceRow& row, Slot corner, Bits<Words> cells) {
  if (!places.row || !places.layers) return;
  bytes.set(*places.row, cells, piece.blocker + 1);
  bytes.set(*places.layers, cells, piece.layers);
  for (int color = 0; color < palette_size; ++color)
    if (const std::optional<int> plane = places.needs[color])
      bytes.set(*plane, cells, std::popcount(row.needs_of_color[color] & ~unsigned{piece.met}));
  if (!places.part) return;
  const Cell first = Bits<Words>::cell_of(corner);
  for (const Slot slot : cells) {
    const Cell cell = Bits<Words>::cell_of(slot);
    bytes.at(*places.part, cell) =
        (cell.column > first.column ? 1 : 0) + (cell.row > first.row ? 2 : 0);
  }
}

template <int Words>
void set_objects(const BytePlanes<Words>& bytes, const std::array<TierPlaces, tier_count>& places,
                 const Layout<Words>& layout, const Position<Words>& board) {
  const Bits<Words> hidden = board.objects.hidden;
  for (const Common plane : {Common::color, Common::special, Common::blocker, Common::layers})
    bytes.set(plane, hidden, 0);
  for (const int index : each_bit(board.cast.objects)) {
    const PieceRow& row = layout.rows[index];
    const Bits<Words> unseen = hidden.only_if(row.tier == Tier::piece);
    for (const Slot corner : board.blocker[index] & ~board.objects.parts(row.tier))
      set_object(bytes, places[static_cast<int>(row.tier)],
                 piece_in(board.objects.state(row, corner), index, row), row, corner,
                 extent<Words>(row, corner) & ~unseen);
  }
}

// On the left or upper cell of the two.
template <int Words>
void set_fences(const BytePlanes<Words>& bytes, int plane, const LevelDesign& design) {
  for (const auto [one, other] : design.fences) {
    const Cell first{std::min(one.column, other.column), std::min(one.row, other.row)};
    bytes.at(plane, first) |= one.row == other.row ? 1 : 2;
  }
}

bool has_taps(const Tables& level) { return level.design.rules.groups || level.kinds.tapped != 0; }
int move_planes_of(const Tables& level) { return has_taps(level) ? 3 : 2; }

int most_layers(const std::vector<const Blocker*>& rows) {
  int most = max_blocker_layers;
  for (const Blocker* row : rows) most = std::max(most, row->max_layers);
  return most;
}

}  // namespace

Observer::Observer(const Level& level) {
  const LevelDesign& design = level.design();
  const RowSet met = met_rows(design);
  std::array<std::vector<const Blocker*>, tier_count> rows;
  for (std::size_t row = 0; row < design.pieces.size(); ++row)
    if (met[row]) rows[static_cast<int>(design.pieces[row].kind)].push_back(&design.pieces[row]);

  TierPlaces& pieces = tiers_[static_cast<int>(Tier::piece)];
  add("color", palette_size);
  add("special", static_cast<int>(Special::prism) + static_cast<int>(design.specials.size()));
  // The limit is never lower, so that a level of version 1 keeps its space.
  pieces.row = add("blocker", std::max(rows_of_version_1, static_cast<int>(design.pieces.size())));
  pieces.layers = add("layers", most_layers(rows[static_cast<int>(Tier::piece)]));
  add("fuse", max_fuse);
  add("jelly", max_cover_layers);
  add("locks", max_cover_layers);
  add("gap", 1);
  if (std::visit(has_taps, Access::compiled(level).layout)) tap_ = add("tap", largest_byte);
  for (const Tier tier : {Tier::piece, Tier::cover, Tier::floor})
    add_tier(tier, rows[static_cast<int>(tier)]);
  if (!design.fences.empty()) fence_ = add("fence", 3);
}

int Observer::add(std::string name, int limit) {
  planes_.push_back({std::move(name), limit});
  return static_cast<int>(planes_.size()) - 1;
}

void Observer::add_tier(Tier tier, const std::vector<const Blocker*>& rows) {
  if (rows.empty()) return;
  TierPlaces& places = tiers_[static_cast<int>(tier)];
  const std::string prefix = tier == Tier::piece ? "" : std::string(name(tier)) + '_';
  if (tier != Tier::piece) {
    places.row = add(std::string(name(tier)), planes_[static_cast<int>(Common::blocker)].limit);
    places.layers = add(prefix + "layers", most_layers(rows));
  }
  if (std::ranges::any_of(rows, &Blocker::is_large)) places.part = add(prefix + "part", 3);
  for (int index = 0; index < palette_size; ++index) {
    const auto color = static_cast<Color>(index);
    int most = 0;
    for (const Blocker* row : rows)
      most = std::max(most, static_cast<int>(std::ranges::count(row->needs, color)));
    if (most > 0) places.needs[index] = add(prefix + "needs_" + std::string(name(color)), most);
  }
}

int move_plane_count(const Level& level) {
  return std::visit(move_planes_of, Access::compiled(level).layout);
}

// NOLINTBEGIN(readability-non-const-parameter): the check misses writes inside templates.
void Observer::write(const Game& game, std::int8_t* planes) const {
  Access::visit(game, [&]<int Words>(const Layout<Words>& layout, const Position<Words>& board) {
    const BytePlanes<Words> bytes(layout.design, planes, static_cast<int>(planes_.size()));
    bytes.set_colors(board);
    bytes.add(Common::special, board.special);
    if (!layout.design.specials.empty())
      for (int k = 0; k < 2; ++k)
        bytes.add(Common::special, board.special_bank.plane[k], SpecialCode::per_bank << k);
    for (const int row : each_bit(board.cast.rows))
      bytes.add(Common::blocker, board.blocker[row], row + 1);
    bytes.add(Common::layers, board.layers);
    bytes.add(Common::fuse, board.fuse);
    bytes.add(Common::jelly, board.jelly);
    bytes.add(Common::locks, board.locks);
    bytes.add(Common::gap, bytes.rectangle() & ~layout.cells, 1);
    if (tap_) add_taps(bytes, *tap_, game, layout, board);
    if (board.cast.objects != 0) set_objects(bytes, tiers_, layout, board);
    if (fence_) set_fences(bytes, *fence_, layout.design);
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
