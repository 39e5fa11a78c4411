// The hash of a position, as docs/determinism.md defines it.
#include <map>
#include <string>
#include <string_view>

#include "tercet/game.hpp"
#include "tercet/notation.hpp"

namespace tercet {

std::uint64_t Game::hash() const {
  std::uint64_t hash = 0xcbf29ce484222325;
  const auto add = [&hash](std::string_view text) {
    for (const char letter : text)
      hash = (hash ^ static_cast<unsigned char>(letter)) * 0x100000001b3;
  };
  const auto add_word = [&add](std::string_view word) {
    add(word);
    add(" ");
  };

  const LevelDesign& design = level_.design();
  for (int row = 0; row < design.height; ++row) {
    for (Cell cell{0, row}; cell.column < design.width; ++cell.column) {
      add(to_text(piece(cell), design));
      if (const int layers = jelly(cell); layers > 0)
        add(std::string{'~', static_cast<char>('0' + layers)});
      if (const int layers = locks(cell); layers > 0)
        add(std::string{'=', static_cast<char>('0' + layers)});
      add(" ");
    }
    add("\n");
  }
  add_word(std::to_string(score()));
  add_word(moves_left() ? std::to_string(*moves_left()) : "-");
  std::map<std::string, std::int64_t> by_name;
  const std::vector<std::int64_t> remaining = goals();
  for (std::size_t index = 0; index < remaining.size(); ++index)
    by_name[to_text(design.goals[index].subject, design)] = remaining[index];
  for (const auto& [goal, left] : by_name) add_word(std::to_string(left));
  add_word(name(status()));
  add_word(name(end_reason()));
  return hash;
}

}  // namespace tercet
