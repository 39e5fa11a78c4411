// Jelly, locks, blockers and written gems.
#include <algorithm>
#include <vector>

#include "lab/generate/layers.hpp"
#include "lab/generate/placement.hpp"

namespace tercet::drawing {
namespace {

// Thicker toward the middle. A motif without a middle is as thick all over.
std::vector<int> thickness(Sketch& sketch, const Mask& mask, int most) {
  const Mask core = sketch.inside(mask);
  const Mask heart = sketch.inside(core);
  const int outer = core.none() && sketch.dice.one_in(2) ? 2 : 1;
  std::vector<int> layers(sketch.design.grid.size());
  for (std::size_t index = 0; index < layers.size(); ++index)
    if (mask[index]) layers[index] = std::min(outer + core[index] + heart[index], most);
  return layers;
}

bool add_blockers(Sketch& sketch, int blocker, Coverage coverage, int most_layers) {
  const Mask mask = choose_motif(sketch, free_cells(sketch), coverage);
  const std::vector<int> layers = thickness(sketch, mask, most_layers);
  for (std::size_t index = 0; index < layers.size(); ++index)
    if (mask[index]) sketch.design.grid[index] = sketch.blocker(blocker, layers[index]);
  sketch.taken |= mask;
  return mask.any();
}

bool has_room_to_fall(const Sketch& sketch, Cell cell) {
  for (int step = 0; step < 2; ++step) {
    cell = neighbor(cell, sketch.flow(cell));
    if (!sketch.has(cell)) return false;
  }
  return true;
}

}  // namespace

bool add_walls(Sketch& sketch) {
  // Away from the edge, so that pieces can slide around them.
  const Mask mask = choose_accent(sketch, free_cells(sketch) & sketch.inside(sketch.board));
  sketch.put(mask, sketch.blocker(blockers::wall));
  return mask.any();
}

bool add_acorns(Sketch& sketch) { return add_travelers(sketch, sketch.blocker(blockers::acorn)); }

bool add_travelers(Sketch& sketch, Piece traveler) {
  Mask starts;
  for (const Cell cell : sketch.cells_of(sketch.sources() & ~sketch.taken))
    starts[sketch.design.index(cell)] = has_room_to_fall(sketch, cell);
  std::vector<Mask> choices;
  for (int axis = 1; axis < sketch.design.width / 2; ++axis) {
    choices.push_back(starts & sketch.where([=](Spot at) { return at.axis == axis; }));
    choices.push_back(
        starts & sketch.where([=](Spot at) { return at.axis % axis == 0 && at.axis <= axis; }));
  }
  choices.push_back(starts & sketch.where([](Spot at) { return at.equator == 1; }));
  std::erase_if(choices, [](const Mask& mask) { return mask.count() < 2 || mask.count() > 4; });
  if (choices.empty()) return false;
  sketch.put(sketch.dice.pick(choices), traveler);
  return true;
}

bool add_jelly(Sketch& sketch) {
  const Mask mask = choose_motif(sketch, clearable_cells(sketch), {18, 60});
  sketch.design.jelly = thickness(sketch, mask, max_cover_layers);
  return mask.any();
}

bool add_locks(Sketch& sketch, int crowd) {
  const Mask mask = choose_motif(sketch, free_cells(sketch), Coverage{12, 26}.shared_by(crowd));
  sketch.design.locks = thickness(sketch, mask, 2);
  sketch.taken |= mask;
  return mask.any();
}

bool add_crates(Sketch& sketch, int crowd) {
  return add_blockers(sketch, blockers::crate, Coverage{14, 36}.shared_by(crowd), 3);
}

bool add_moss(Sketch& sketch, int crowd) {
  return add_blockers(sketch, blockers::moss, Coverage{10, 28}.shared_by(crowd), 1);
}

bool add_rocks(Sketch& sketch, int crowd) {
  return add_blockers(sketch, blockers::rock, Coverage{14, 32}.shared_by(crowd), 1);
}

bool add_fuses(Sketch& sketch) {
  Piece fused = Piece::gem(Color::random);
  fused.fuse = static_cast<std::uint8_t>(sketch.dice.pick({12, 15, 18}));
  const Mask mask = choose_accent(sketch, free_cells(sketch));
  sketch.put(mask, fused);
  // The written ones are soon gone, so a few more keep coming, unless a rulebook says what does.
  if (sketch.design.spawners) return mask.any();
  sketch.design.spawners = {Spawner{.weights = {{Piece::gem(Color::random), 30}, {fused, 1}},
                                    .caps = {{{Subject::Kind::fuse}, 2}}}};
  return mask.any();
}

bool add_specials(Sketch& sketch, Piece special) {
  const Mask mask = choose_accent(sketch, free_cells(sketch));
  sketch.put(mask, special);
  return mask.any();
}

}  // namespace tercet::drawing
