// The command line of tercet-game.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>

namespace tercet::desktop {

struct BadUsage : std::runtime_error {
  using std::runtime_error::runtime_error;
};

struct Options {
  std::optional<std::string> file;
  std::optional<std::uint64_t> seed;
  std::optional<std::filesystem::path> theme;
};

/// None if it has printed the help or the version instead. Throws `BadUsage`.
std::optional<Options> parse_options(std::span<char*> arguments);

}  // namespace tercet::desktop
