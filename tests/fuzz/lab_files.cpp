// The files and options of the lab.
#include "format/settings.hpp"
#include "lab/calibration_json.hpp"
#include "targets.hpp"
#include "tercet/playtest.hpp"

namespace tercet::fuzz {
namespace {

constexpr std::string_view level_with_a_safe = R"({
  "colors": 4, "moves": 4, "goals": {"safe": "all", "red": 9}, "stars": [1, 2, 3],
  "pieces": {"safe": {"layers": 3}}, "spawners": [{"queue": "b"}],
  "grid": [". . . .", ". . . .", ". . . .", ". safe . ."]})";

}  // namespace

bool bot(std::string_view text) {
  if (lab::read_calibration(text)) return true;
  const Result<OwnBot> read = read_bot(text);
  if (!read) return false;
  const Result<OwnBot> again = read_bot(write_bot(*read));
  insist(again && *again == *read, "A bot was not written as it was read.\n");
  insist(playtest(*read_level(level_with_a_safe), {.games = 2, .own_bot = *read}).games == 2,
         "A bot did not play.\n");
  return true;
}

bool settings(std::string_view text) {
  std::vector<std::string> lines;
  while (!text.empty()) lines.emplace_back(take_until(text, '\n'));
  const auto variants = format::parse_variants(lines);
  if (!variants) return false;
  const Result<Level> level =
      format::read_level_with(level_with_a_safe, {}, variants->back()).level;
  insist(!level || read_level(write_level(*level)), "A level that was set cannot be read again.\n");
  return static_cast<bool>(level);
}

}  // namespace tercet::fuzz
