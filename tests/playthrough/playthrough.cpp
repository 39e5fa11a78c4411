#include "playthrough/playthrough.hpp"

#include <algorithm>
#include <filesystem>

#include "playthrough/highlights.hpp"
#include "support/levels.hpp"
#include "support/text.hpp"
#include "tercet/notation.hpp"

namespace tercet::playthrough {
namespace {

using test::joined;
using test::parts_of;

std::string cell_text(const Game& game, Cell cell) {
  return to_text(game.piece(cell), game.level().design()) + test::covers_of(game, cell);
}

// Lengthens every line to `gap` more than the longest.
void pad_lines(std::vector<std::string>& lines, std::size_t gap) {
  const std::size_t width = std::ranges::max(lines, {}, &std::string::size).size() + gap;
  for (std::string& line : lines) line.resize(width, ' ');
}

std::string board_text(const Game& game) {
  const Level& level = game.level();
  std::vector<std::string> lines{"  "};
  for (int row = 1; row <= level.height(); ++row) lines.push_back("  " + std::to_string(row));
  for (int column = 0; column < level.width(); ++column) {
    pad_lines(lines, column == 0 ? 2 : 1);
    lines[0] += static_cast<char>('a' + column);
    for (int row = 0; row < level.height(); ++row) lines[row + 1] += cell_text(game, {column, row});
  }
  return joined(lines, "\n") + '\n';
}

std::string standing_text(const Game& game) {
  const LevelDesign& design = game.level().design();
  std::vector<std::string> facts{std::string(name(game.status())),
                                 "score " + std::to_string(game.score()),
                                 "stars " + std::to_string(game.stars())};
  if (game.moves_left()) facts.push_back("moves " + std::to_string(*game.moves_left()));
  for (std::size_t goal = 0; goal < design.goals.size(); ++goal)
    facts.push_back(to_text(design.goals[goal].subject, design) + ' ' +
                    std::to_string(game.goals()[goal]) + " to go");
  return "  " + joined(facts, ", ") + '\n';
}

std::string summary_text(const Turn& turn, const std::vector<std::string>& found) {
  std::vector<std::string> facts{"steps " + std::to_string(turn.steps),
                                 "gems " + std::to_string(turn.cleared),
                                 "points " + std::to_string(turn.points)};
  if (!turn.accepted()) facts.clear();
  std::set<std::string> told;
  for (const std::string& highlight : found) {
    if (!told.insert(highlight).second) continue;
    const auto times = std::ranges::count(found, highlight);
    facts.push_back(times == 1 ? highlight : highlight + " x" + std::to_string(times));
  }
  return "  " + joined(facts, ", ") + '\n';
}

}  // namespace

Script read_script(std::string_view text) {
  Script script;
  for (const std::string& line : parts_of(text, "\n")) {
    const std::string value = line.substr(line.find(' ') + 1);
    if (line.starts_with("seed ")) script.seed = std::stoull(value);
    if (line.starts_with("shows ")) script.shows = parts_of(value, ",");
    if (line.starts_with("> ")) script.moves.push_back(value);
  }
  return script;
}

Transcript play_script(const Level& level, const Script& script) {
  Game game(level, script.seed);
  Tracker tracker(game);
  Transcript transcript;
  transcript.text = "seed " + std::to_string(script.seed) + "\nshows " +
                    joined(script.shows, ", ") + "\n\n" + board_text(game) + standing_text(game);
  for (const std::string& move : script.moves) {
    const Game before = game;
    const Turn turn = game.play(test::moves_of(move, level).at(0), tracker);
    const std::vector<std::string> found = highlights(before, turn, game);
    transcript.highlights.insert(found.begin(), found.end());
    transcript.text += "\n> " + move + '\n' + summary_text(turn, found);
    if (turn.accepted()) transcript.text += board_text(game) + standing_text(game);
  }
  return transcript;
}

std::vector<std::string> showcase_names() {
  std::vector<std::string> names;
  for (const std::string& file : test::shipped_levels())
    if (file.starts_with("showcase/")) names.push_back(std::filesystem::path(file).stem().string());
  return names;
}

Level showcase_level(const std::string& name) {
  return test::shipped_level("showcase/" + name + ".json");
}

std::string playthrough_path(const std::string& name) {
  return "tests/playthrough/showcase/" + name + ".txt";
}

}  // namespace tercet::playthrough
