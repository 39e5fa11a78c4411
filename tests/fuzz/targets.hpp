// What the fuzzer does with an input: read it, play whatever loads, and abort if a promise breaks.
#pragma once

#include <array>
#include <cstdio>
#include <cstdlib>
#include <string_view>

namespace tercet::fuzz {

// Each returns whether its input loaded.
bool level(std::string_view text);
// A level, then a `%` before each file that it may extend. Their names are 1, 2 and so on.
bool rulebook(std::string_view text);
bool replay(std::string_view text);
bool save(std::string_view text);
// A player's export of replays.
bool replay_log(std::string_view text);
bool words(std::string_view text);
// A theme's theme.json, then a `%` before a picture in SVG.
bool theme(std::string_view text);
bool pack(std::string_view text);
// A bot file, or a calibration.
bool bot(std::string_view text);
// What `--set` is given, a line for each.
bool settings(std::string_view text);
// One move on each line.
bool moves(std::string_view text);
// A level, then a `%` before each call: its letter, and its text.
bool capi(std::string_view text);
// A sheet, a Tiled map in JSON or an LDtk project, then a `%` and a mapping.
bool imported(std::string_view text);

struct Target {
  std::string_view name;
  bool (*run)(std::string_view);
};
inline constexpr std::array<Target, 13> targets{{{"level", level},
                                                 {"rulebook", rulebook},
                                                 {"replay", replay},
                                                 {"save", save},
                                                 {"replays", replay_log},
                                                 {"words", words},
                                                 {"theme", theme},
                                                 {"pack", pack},
                                                 {"bot", bot},
                                                 {"settings", settings},
                                                 {"moves", moves},
                                                 {"capi", capi},
                                                 {"import", imported}}};

inline void insist(bool holds, const char* promise) {
  if (holds) return;
  std::fputs(promise, stderr);
  std::abort();
}

// Removes the text up to the next `separator`, and returns it.
inline std::string_view take_until(std::string_view& text, char separator) {
  const std::string_view first = text.substr(0, text.find(separator));
  text.remove_prefix(first.size() == text.size() ? first.size() : first.size() + 1);
  return first;
}

}  // namespace tercet::fuzz
