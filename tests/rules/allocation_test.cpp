// A program of its own, since it replaces the global `operator new`.
#include <gtest/gtest.h>

#include <cstdlib>
#include <new>

#include "model/random_play.hpp"
#include "support/levels.hpp"

namespace {
int allocations = 0;
}

// The nothrow form is replaced too, or a sanitizer's own would be paired with this `delete`.
void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
  ++allocations;
  return std::malloc(size == 0 ? 1 : size);
}

void* operator new(std::size_t size) {
  if (void* memory = operator new(size, std::nothrow)) return memory;
  throw std::bad_alloc();
}

void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }

namespace tercet::test {
namespace {

int allocations_of_a_silent_game(const Level& level, std::uint64_t seed) {
  model::Dice dice(seed);
  Game game(level, seed);
  int total = 0;
  for (int count = 0; count < 30; ++count) {
    const Move move = model::random_move(dice, game);
    const int before = allocations;
    Game copy = game;
    copy.play(move);
    game = copy;
    total += allocations - before;
  }
  return total;
}

TEST(Allocations, AreCounted) {
  const Game game(shipped_level("classic.json"), 0);
  const int before = allocations;
  EXPECT_FALSE(game.legal_swaps().empty());
  EXPECT_GT(allocations, before);
}

TEST(Allocations, AreNoneInSilentPlayOrCopying) {
  for (const std::string& file : shipped_levels())
    EXPECT_EQ(allocations_of_a_silent_game(shipped_level(file), 0), 0) << file;
  for (std::uint64_t seed = 0; seed < 200; ++seed)
    for (const Level& level : {model::random_level(seed), model::random_rulebook_level(seed),
                               model::random_piece_level(seed)})
      EXPECT_EQ(allocations_of_a_silent_game(level, seed), 0) << seed;
}

}  // namespace
}  // namespace tercet::test
