#include "format/level_edit.hpp"

#include "format/json_edit.hpp"
#include "tercet/json.hpp"

namespace tercet::format {
namespace {

// Edits a level that has `goals`, whose style new keys take.
class LevelEditor {
 public:
  explicit LevelEditor(std::string_view text) : editor_(text) {}

  void set_moves(int moves) {
    if (const Json* const written = find("moves")) {
      editor_.replace(*written, std::to_string(moves));
      return;
    }
    const Json* const goals = find("goals");
    add_after(goals == editor_.root().items.data() ? *goals : *(goals - 1), "moves",
              std::to_string(moves));
  }

  void set_goal(std::size_t index, std::optional<std::int64_t> count) {
    editor_.replace(find("goals")->items[index], count ? std::to_string(*count) : "\"all\"");
  }

  void set_stars(const std::array<std::int64_t, 3>& stars) {
    if (const Json* const written = find("stars"); !written || written->items.empty()) {
      const std::string comma = "," + editor_.space(*find("goals"));
      const std::string list = "[" + std::to_string(stars[0]) + comma + std::to_string(stars[1]) +
                               comma + std::to_string(stars[2]) + "]";
      written ? editor_.replace(*written, list) : add_after(*find("goals"), "stars", list);
      return;
    }
    for (std::size_t star = 0; star < stars.size(); ++star) {
      const Json& score = find("stars")->items[star];
      if (score.number != static_cast<double>(stars[star]))
        editor_.replace(score, std::to_string(stars[star]));
    }
  }

  const std::string& text() const { return editor_.text(); }

 private:
  const Json* find(std::string_view key) const { return editor_.root().find(key); }

  void add_after(const Json& anchor, const std::string& key, const std::string& value) {
    const Json& goals = *find("goals");
    editor_.insert_after(anchor, editor_.key_like(key, goals) + value, editor_.space(goals));
  }

  JsonEditor editor_;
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
