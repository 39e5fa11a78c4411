// Each of these plays some games and, unless its name says otherwise, returns moves a second.
#pragma once

#include <cstdint>
#include <string>

namespace tercet::bench {

double yardstick(const std::string& kind, std::uint64_t games);

// Times the whole `tercet playtest` process, from its start to its exit.
double shipped_program(const std::string& level, const std::string& bot, std::uint64_t games,
                       int threads = 1);

// The same without the moves past the limit. `level` may be a folder.
double within_limit(const std::string& level, const std::string& bot, std::uint64_t games);

long peak_kilobytes(const std::string& level, const std::string& bot, std::uint64_t games);

// The random bot on the path that Arm and WebAssembly take.
double portable_path(const std::string& level, std::uint64_t games);

}  // namespace tercet::bench
