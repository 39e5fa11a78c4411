#include <fmt/format.h>

#include "desktop/desktop.hpp"
#include "frames.hpp"

namespace tercet::bench {

void print_idle_cost() {
  using namespace std::chrono_literals;
  const desktop::Desktop screen;
  const desktop::Folder saves;
  desktop::Process game(
      fmt::format("env {} XDG_DATA_HOME={} SDL_VIDEODRIVER=x11 SDL_AUDIODRIVER=dummy '{}' "
                  "'{}/classic.json'",
                  screen.display(), saves.path, TERCET_GAME, TERCET_LEVELS));
  std::this_thread::sleep_for(10s);  // The deal and the hint's nudge are over by then.
  constexpr auto watched = 10s;
  const long before = game.cpu_time();
  std::this_thread::sleep_for(watched);
  if (!game.running()) throw std::runtime_error("tercet-game ended early");
  const double seconds =
      static_cast<double>(game.cpu_time() - before) / static_cast<double>(sysconf(_SC_CLK_TCK));
  fmt::print("An idle window uses {:.1f}% of a core over {} seconds, with dummy audio.\n",
             100 * seconds / watched.count(), watched.count());
}

}  // namespace tercet::bench
