#include "format/level_edit.hpp"

#include <algorithm>
#include <utility>

#include "format/json_tree.hpp"
#include "tercet/json.hpp"

namespace tercet::format {
namespace {

bool is_capital(char letter) { return letter >= 'A' && letter <= 'Z'; }

// "Stars" beside "Goals", and "STARS" beside "GOALS".
std::string cased_like(std::string key, std::string_view model) {
  for (std::size_t i = 0; i < key.size(); ++i)
    if (i == 0 ? is_capital(model[0]) : std::ranges::all_of(model, is_capital)) key[i] += 'A' - 'a';
  return key;
}

// Edits a level that has `goals`. Each edit keeps the text valid JSON.
class LevelEditor {
 public:
  explicit LevelEditor(std::string_view text) : text_(text) { parse(); }

  void set_moves(int moves) {
    if (const Json* const written = root_.find("moves")) {
      replace(*written, std::to_string(moves));
      return;
    }
    const Json* const goals = root_.find("goals");
    add_after(goals == root_.items.data() ? *goals : *(goals - 1), "moves", std::to_string(moves));
  }

  void set_goal(std::size_t index, std::optional<std::int64_t> count) {
    replace(root_.find("goals")->items[index], count ? std::to_string(*count) : "\"all\"");
  }

  void set_stars(const std::array<std::int64_t, 3>& stars) {
    if (const Json* const written = root_.find("stars"); !written || written->items.empty()) {
      const std::string comma = "," + space();
      const std::string list = "[" + std::to_string(stars[0]) + comma + std::to_string(stars[1]) +
                               comma + std::to_string(stars[2]) + "]";
      written ? replace(*written, list) : add_after(*root_.find("goals"), "stars", list);
      return;
    }
    for (std::size_t star = 0; star < stars.size(); ++star) {
      const Json& score = root_.find("stars")->items[star];
      if (score.number != static_cast<double>(stars[star]))
        replace(score, std::to_string(stars[star]));
    }
  }

  const std::string& text() const { return text_; }

 private:
  // Whether the text has grown too long is for the last reading to say.
  void parse() { root_ = *parse_json(text_, {text_.size(), max_json_depth}); }

  void replace(const Json& value, const std::string& with) {
    text_.replace(value.position.offset, value.end - value.position.offset, with);
    parse();
  }

  // What stands between "goals" and its value, unless that holds a comment or a line break.
  std::string colon() const {
    const Json& goals = *root_.find("goals");
    const std::size_t start = text_.find('"', goals.key_position.offset + 1) + 1;
    const std::string between = text_.substr(start, goals.position.offset - start);
    return between.find_first_not_of(": \t") == std::string::npos ? between : ": ";
  }

  std::string space() const { return colon().ends_with(':') ? "" : " "; }

  // The line break and the indent before a member's key; empty if it does not start a line.
  std::string line_start(const Json& member) const {
    const std::size_t key = member.key_position.offset;
    std::size_t start = text_.find_last_not_of(" \t", key - 1);
    if (text_[start] != '\n' && text_[start] != '\r') return "";
    if (text_.compare(start - 1, 2, "\r\n") == 0) --start;
    return text_.substr(start, key - start);
  }

  // Past the spaces and comments that follow `at` on its line.
  std::size_t skip_remarks(std::size_t at) const {
    while (true) {
      at = text_.find_first_not_of(" \t", at);
      if (text_.compare(at, 2, "//") == 0) return text_.find_first_of("\r\n", at);
      if (text_.compare(at, 2, "/*") != 0) return at;
      at = text_.find("*/", at + 2) + 2;
    }
  }

  void add_after(const Json& anchor, const std::string& key, const std::string& value) {
    const std::string member =
        '"' + cased_like(key, root_.find("goals")->key) + '"' + colon() + value;
    const std::string new_line = line_start(anchor);
    std::size_t stop = skip_remarks(anchor.end);
    const bool has_comma = text_[stop] == ',';
    if (has_comma) stop = skip_remarks(stop + 1);

    if (!new_line.empty() && (text_[stop] == '\n' || text_[stop] == '\r')) {
      // On a line of its own, so that a comment stays beside what it is about.
      text_.insert(stop, new_line + member + (has_comma ? "," : ""));
      if (!has_comma) text_.insert(anchor.end, ",");
    } else {
      text_.insert(anchor.end, "," + space() + member);
    }
    parse();
  }

  std::string text_;
  Json root_;
};

}  // namespace

Result<std::string> edit_level(std::string_view text, const LevelDesign& tuned) {
  const Result<Level> written = read_level(text);
  if (!written) return written.problems();
  const LevelDesign& before = written->design();
  if (before.goals.empty() || before.goals.size() != tuned.goals.size())
    return Problem{"The text does not have the goals of the tuned level.", "goals"};

  LevelEditor editor(text);
  if (tuned.moves && tuned.moves != before.moves) editor.set_moves(*tuned.moves);
  for (std::size_t i = 0; i < tuned.goals.size(); ++i)
    if (tuned.goals[i].count != before.goals[i].count) editor.set_goal(i, tuned.goals[i].count);
  if (tuned.stars && tuned.stars != before.stars) editor.set_stars(*tuned.stars);

  const Result<Level> edited = read_level(editor.text());
  if (!edited) return edited.problems();
  if (edited->design() != tuned)
    return Problem{"The tuned level differs in more than its moves, goal counts and stars."};
  return editor.text();
}

}  // namespace tercet::format
