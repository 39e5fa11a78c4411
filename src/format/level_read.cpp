// Reads the shape of a level file. What the values may be is for `Level::create` to say.
#include <algorithm>
#include <map>

#include "format/file_kind.hpp"
#include "format/level_json.hpp"
#include "format/level_rows.hpp"
#include "format/lineage.hpp"
#include "format/rulebook_json.hpp"
#include "format/target_json.hpp"
#include "rules/level_check.hpp"
#include "rules/names.hpp"
#include "rules/sorting.hpp"
#include "rules/wording.hpp"
#include "tercet/notation.hpp"

namespace tercet::format {
namespace {

using Type = Json::Type;

class LevelReader {
 public:
  LevelReader(Reader& reader, Field root, Reading reading, const FileFormat& format)
      : reader_(reader), root_(std::move(root)), reading_(reading), format_(format) {}

  LevelDesign read() && {
    if (is_readable()) read_design();
    return std::move(design_);
  }

 private:
  bool is_readable() {
    const bool is_level = reading_ == Reading::level;
    if (!reader_.is_kind(root_, is_level ? "level" : "rulebook")) return false;
    if (!check_version(reader_, root_, format_)) return false;
    // Without its rulebooks, each of their names would be one more error.
    if (const std::vector<Word> paths = extended_paths(reader_, root_); !paths.empty()) {
      reader_.fail(paths[0],
                   "This level needs a rulebook's file, and no files were given with it. Give "
                   "them to the reader, or use the whole level as `tercet flatten` prints it.");
      return false;
    }
    if (is_level && is_rulebook(*root_.value)) {
      reader_.fail(root_,
                   "This is a rulebook, not a level, since the key \"grid\" is missing. "
                   "To play it, write a level that extends it.");
      return false;
    }
    return reader_.object(root_, keys_within(format_, ""),
                          is_level ? std::vector<std::string>{"grid"} : std::vector<std::string>{});
  }

  void read_design() {
    // An unknown key may be a table of names, misspelled.
    const bool has_all_names = !reader_.failed();
    read_labels();
    if (!read_rulebook_keys(reader_, root_, format_, design_)) return;
    read_rows(reader_, root_, design_);
    check_digits_version();
    if (const auto colors = root_["colors"]) read_colors(*colors);
    if (const auto moves = root_["moves"]) design_.moves = reader_.integer(*moves);
    if (const auto seconds = root_["seconds"]) design_.seconds = reader_.integer(*seconds);
    if (const auto goals = root_["goals"]) read_goals(*goals);
    if (const auto stars = root_["stars"]) read_stars(*stars);
    if (const auto target = root_["target"]) design_.target = read_target(reader_, *target);
    if (const auto spawners = root_["spawners"]) read_spawners(*spawners);
    if (const auto exits = root_["exits"]) design_.exits = read_cells(*exits);
    if (const auto budget = root_["budget"])
      design_.budget = read_counts<Budget>(*budget, R"(counts, such as {"rock": 20})");
    if (const auto portals = root_["portals"])
      design_.portals = read_pairs<Portal>(*portals, R"([["a4", "f1"]])");
    if (const auto fences = root_["fences"])
      design_.fences = read_pairs<Fence>(*fences, R"([["c3", "c4"]])", 2 * engine::max_cells);
    if (const auto conveyors = root_["conveyors"]) read_conveyors(*conveyors);
    if (const auto rules = root_["rules"]) read_rules(*rules);
    if (has_all_names && reader_.failed()) judge_readable_entries(reader_, root_, design_);
  }

  // In a row without separators, only the level's names tell a digit from a blocker's layers.
  void check_digits_version() {
    const auto stated = root_[format_.version_key];
    if (stated && stated->value->number < digits_version &&
        std::ranges::any_of(design_.grid, &Piece::digit))
      fail_version(reader_, *root_["grid"], digits_version, *stated);
  }

  void read_labels() {
    // For editors alone, and relative to this file, so the design does not keep it.
    if (const auto schema = root_["$schema"]) reader_.string(*schema, "a path in quotes");
    if (const auto id = root_["id"]) {
      design_.id_is_number = id->is(Type::number);
      if (design_.id_is_number || reader_.string(*id, "a text or a number"))
        design_.id = id->value->text;
    }
    if (const auto title = root_["name"]; title && reader_.string(*title, "a text in quotes"))
      design_.name = title->value->text;
    if (const Json* const meta = root_.value->find("meta")) design_.meta = print_compact(*meta);
  }

  void read_colors(const Field& field) {
    constexpr std::string_view wanted =
        R"(a number from 3 to 8, or weights such as {"red": 2, "green": 1, "blue": 1})";
    design_.colors = {};
    if (field.is(Type::number)) {
      const double count = field.value->number;
      if (count < 3 || count > palette_size) {
        reader_.mismatch(field, wanted);
        return;
      }
      std::fill_n(design_.colors.begin(), reader_.integer(field), 1);
      return;
    }
    for (const Field& member : reader_.members(field, wanted))
      if (const auto color = reader_.choice(Reader::key_of(member), palette_names()))
        design_.colors[*color] = reader_.integer(member);
  }

  Subject read_subject(const Word& word) {
    return reader_.take(word, parse_subject(word.text, design_));
  }
  Piece read_piece(const Word& word) { return reader_.take(word, parse_piece(word.text, design_)); }

  void read_goals(const Field& field) {
    for (const Field& member :
         reader_.members(field, R"(counts by name, such as {"red": 15})", max_goals)) {
      Goal goal{read_subject(Reader::key_of(member))};
      if (member.is(Type::number)) {
        goal.count = reader_.wide_integer(member);
      } else if (member.is(Type::object)) {
        goal.measure = Goal::Measure::pieces;
        reader_.object(member, keys_within(format_, "goals.*."), {"pieces"});
        if (const auto count = member["pieces"]) goal.count = reader_.wide_integer(*count);
      } else if (wording::lowercase(member.value->text) == "fill") {
        goal.measure = Goal::Measure::fill;
      } else if (wording::lowercase(member.value->text) != "all") {
        reader_.mismatch(member, R"(a count without quotes, "all", "fill" or {"pieces": 3})");
      }
      design_.goals.push_back(goal);
    }
  }

  void read_stars(const Field& field) {
    if (!field.is(Type::list) || field.value->items.size() != 3) {
      reader_.mismatch(field, "three scores, such as [1000, 2000, 3000]");
      return;
    }
    const std::vector<Field> scores = reader_.items(field, "");
    if (scores.empty()) return;  // There is no room for more problems.
    design_.stars = {reader_.wide_integer(scores[0]), reader_.wide_integer(scores[1]),
                     reader_.wide_integer(scores[2])};
  }

  std::vector<Cell> read_cells(const Field& field) {
    std::vector<Cell> cells;
    for (const Word& word : reader_.words(field, R"(a list of cells, such as ["a1", "b1"])"))
      cells.push_back(reader_.take(word, parse_cell(word.text)));
    return cells;
  }

  void read_spawners(const Field& field) {
    design_.spawners.emplace();
    // One for each cell, and one that names none.
    for (const Field& item :
         reader_.items(field, R"(a list such as ["a1", {"cells": ["b1"]}])", engine::max_cells + 1))
      design_.spawners->push_back(read_spawner(item));
  }

  Spawner read_spawner(const Field& field) {
    Spawner spawner;
    const bool bare = field.is(Type::string);
    if (!bare && !reader_.object(field, keys_within(format_, "spawners.*."))) return spawner;
    if (const auto cells = bare ? field : field["cells"]) {
      const std::size_t before = reader_.failures();
      spawner.cells = read_cells(*cells);
      if (spawner.cells.empty() && reader_.failures() == before)
        reader_.fail(*cells, "Name a cell, or leave out \"cells\" to mean the start of each lane.");
    }
    if (const auto queue = field["queue"])
      for (const Word& word : reader_.words(*queue, R"(tokens, such as "r g acorn")", max_queue))
        spawner.queue.push_back(read_piece(word));
    if (const auto weights = field["weights"])
      for (const Field& member :
           reader_.members(*weights, R"(weights, such as {".": 9, "rock": 1})", max_queue))
        spawner.weights.push_back({read_piece(Reader::key_of(member)), reader_.integer(member)});
    sort_by_text(spawner.weights, &Spawner::Weight::piece);
    if (const auto caps = field["caps"])
      spawner.caps = read_counts<Spawner::Cap>(*caps, R"(counts, such as {"acorn": 2})");
    if (const auto waits = field["cooldown"])
      spawner.cooldowns =
          read_counts<Spawner::Cap>(*waits, R"(moves to wait by name, such as {"acorn": 3})");
    return spawner;
  }

  template <class Entry>
  std::vector<Entry> read_counts(const Field& field, std::string_view wanted) {
    std::vector<Entry> entries;
    for (const Field& member : reader_.members(field, wanted))
      entries.push_back({read_subject(Reader::key_of(member)), reader_.integer(member)});
    sort_by_text(entries, &Entry::subject);
    return entries;
  }

  // By the text that Tercet writes, so that "ROCK" and "rock1" sort as "rock" does.
  template <class Entry, class Key>
  void sort_by_text(std::vector<Entry>& entries, Key Entry::* key) const {
    std::vector<std::pair<std::string, Entry>> named;
    named.reserve(entries.size());
    for (const Entry& entry : entries) named.emplace_back(to_text(entry.*key, design_), entry);
    sort_few(named, &std::pair<std::string, Entry>::first);
    std::ranges::transform(named, entries.begin(), &std::pair<std::string, Entry>::second);
  }

  template <class Pair>
  std::vector<Pair> read_pairs(const Field& field, const std::string& example,
                               std::size_t most = Reader::max_entries) {
    std::vector<Pair> pairs;
    for (const Field& item : reader_.items(field, "a list of pairs, such as " + example, most)) {
      if (!item.is(Type::list) || item.value->items.size() != 2) {
        reader_.mismatch(item, "a pair of cells in its own list, as in " + example);
      } else if (const std::vector<Cell> ends = read_cells(item); ends.size() == 2) {
        pairs.push_back({ends[0], ends[1]});
      }
    }
    return pairs;
  }

  void read_conveyors(const Field& field) {
    constexpr std::string_view wanted = R"(each conveyor in its own list, as in [["a3", "b3"]])";
    for (const Field& item : reader_.items(field, wanted)) {
      if (item.is(Type::string) && split_words(item).size() == 1) {
        reader_.mismatch(item, wanted);
        return;
      }
      design_.conveyors.push_back(read_cells(item));
    }
  }

  void read_rules(const Field& field) {
    if (!reader_.object(field, keys_within(format_, "rules."))) return;
    Rules& rules = design_.rules;
    for (const auto& [key, flag, usual, other] : rule_switches)
      if (const auto value = field[key];
          value && reader_.choice(*value, {std::string(usual), std::string(other)}) == 1U)
        rules.*flag = !(rules.*flag);
    const auto match = field["match"];
    rules.match = match ? reader_.integer(*match) : usual_match(rules);
    if (const auto specials = field["specials"]) read_specials(*specials);
    for (const auto& [key, flag] : rule_flags)
      if (const auto value = field[key]) rules.*flag = reader_.boolean(*value);
    if (const auto points = field["points"]) read_points(*points);
  }

  void read_specials(const Field& field) {
    std::vector<std::string> names;
    for (const auto& [key, flag] : special_flags) {
      names.emplace_back(key);
      design_.rules.specials.*flag = false;
    }
    if (!design_.specials.empty()) design_.rules.own_specials.emplace();
    for (const rulebook::OwnSpecial& special : design_.specials) names.push_back(special.name);
    // A family of pieces is nothing that a match makes.
    for (std::string& family : design_.families())
      if (std::ranges::count(design_.specials, family, &rulebook::OwnSpecial::family) > 0)
        names.push_back(std::move(family));
    for (const Word& word :
         reader_.words(field, R"(a list such as ["line", "bomb"], or [] for none)")) {
      const auto place = reader_.choice(word, names);
      if (!place) continue;
      if (*place < special_flags.size()) {
        design_.rules.specials.*special_flags[*place].second = true;
      } else if (std::ranges::count(*design_.rules.own_specials, names[*place]) == 0) {
        design_.rules.own_specials->push_back(names[*place]);
      }
    }
  }

  void read_points(const Field& field) {
    const std::size_t before = reader_.failures();
    std::map<int, int> by_length;
    for (const Field& member :
         reader_.members(field, R"(points by run length, such as {"3": 60})")) {
      const Word key = Reader::key_of(member);
      const auto length = wording::parse_count(key.text, 1, longest_match(design_.rules));
      if (length && !key.text.starts_with('0')) {
        by_length[*length] = reader_.integer(member);
      } else {
        reader_.fail(key, wording::quote(key.text) + " is not the length of a run, such as \"4\".");
      }
    }
    // A `match` that is out of range has its own error.
    const int shortest = design_.rules.match;
    if (reader_.failures() > before || shortest < usual_match(design_.rules) || shortest > max_side)
      return;
    if (by_length.empty() || by_length.begin()->first > shortest) {
      reader_.fail(field, "The shortest match has no points. Add the key \"" +
                              std::to_string(shortest) + "\".");
      return;
    }
    design_.rules.points.clear();
    for (int length = shortest; length <= std::max(shortest, by_length.rbegin()->first); ++length)
      design_.rules.points.push_back(std::prev(by_length.upper_bound(length))->second);
  }

  Reader& reader_;
  Field root_;
  Reading reading_;
  const FileFormat& format_;
  LevelDesign design_;
};

}  // namespace

LevelDesign read_design_json(Reader& reader, const Field& field, Reading reading,
                             const FileFormat& format) {
  return LevelReader(reader, field, reading, format).read();
}

Result<Level> level_from_json(const Field& field, const FileFormat& format) {
  Reader reader;
  LevelDesign design = read_design_json(reader, field, Reading::level, format);
  if (reader.failed()) return reader.problems();
  auto level = Level::create(std::move(design));
  if (!level) return reader.locate(level.problems(), field);
  return level;
}

DesignReading design_from_json(const Field& field, const FileFormat& format) {
  Reader reader;
  LevelDesign design = read_design_json(reader, field, Reading::level, format);
  return {std::move(design), reader.problems()};
}

}  // namespace tercet::format
