// Takes typed values out of a JSON tree, and collects a problem for each that is not as expected.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "format/json_tree.hpp"
#include "tercet/result.hpp"

namespace tercet::format {

// A value, and its path from the root as `Problem::key` has it.
struct Field {
  const Json* value = nullptr;
  std::string key{};

  bool is(Json::Type type) const { return value->type == type; }
  // A member of an object, in any letter case. One that is null counts as absent.
  std::optional<Field> operator[](std::string_view name) const;
};

// A part of a string between spaces, tabs or commas. `field` points at the whole string.
struct Word {
  Field field;
  std::string_view text;
  Location location;
};
std::vector<Word> split_words(const Field& field);

class Reader {
 public:
  // Of a list or an object, unless the caller gives its own limit.
  static constexpr std::size_t max_entries = 256;

  bool failed() const { return !problems_.empty(); }
  std::size_t failures() const { return failures_; }
  const std::vector<Problem>& problems() const { return problems_; }

  // Returns the number by which a `Location` names that file.
  int add_file(std::string path);
  // Empty for the text itself.
  std::string file_of(Location location) const;

  void fail(const Field& field, std::string message);
  void fail(const Word& word, std::string message, std::optional<Cell> cell = {});
  // With the place that `locate` gave it.
  void fail(Problem problem);
  // "Expected <wanted>, not <what is there>."
  void mismatch(const Field& field, std::string_view wanted);

  // Whether it is an object. Keys that are not `known`, and missing `required` ones, are problems.
  bool object(const Field& field, const std::vector<std::string>& known,
              const std::vector<std::string>& required = {});
  // These three give nothing if there are more than `most`, or no room for more problems.
  // The members of an object whose keys are data. `wanted` describes it.
  std::vector<Field> members(const Field& field, std::string_view wanted,
                             std::size_t most = max_entries);
  std::vector<Field> items(const Field& field, std::string_view wanted,
                           std::size_t most = max_entries);
  // A list of strings, or one string of words.
  std::vector<Word> words(const Field& field, std::string_view wanted,
                          std::size_t most = max_entries);

  // The members of a table of names, without those that are null. None if there are too many, or a
  // name is too long.
  std::optional<std::vector<Field>> entries(const Field& field, std::string_view wanted,
                                            std::size_t most);

  // After a problem, these return false, 0 or nothing.
  bool boolean(const Field& field);
  int integer(const Field& field);
  std::int64_t wide_integer(const Field& field);
  double number(const Field& field, int low, int high);
  // In quotes, because JavaScript rounds numbers of this size.
  std::uint64_t seed(const Field& field);
  std::optional<Word> string(const Field& field, std::string_view wanted);
  // A text that is not empty, in lowercase.
  std::string name(const Field& field, std::string_view wanted);
  std::optional<std::size_t> choice(const Word& word, const std::vector<std::string>& names);
  std::optional<std::size_t> choice(const Field& field, const std::vector<std::string>& names);

  // False for a file that shows itself to be of another kind than "level", "replay" and so on.
  bool is_kind(const Field& root, const std::string& wanted);
  // Whether this program can read a file whose format version is in `field`.
  bool version(const Field& field, int newest);

  // The value that `word` parsed to.
  template <class Value>
  Value take(const Word& word, const Result<Value>& parsed, std::optional<Cell> cell = {}) {
    if (parsed) return *parsed;
    fail(word, parsed.problems().front().message, cell);
    return {};
  }

  // A member's key, for objects whose keys are data.
  static Word key_of(const Field& member) {
    return {member, member.value->key, member.value->key_location};
  }

  // Notes where a cell of `grid` or a key like it is written.
  void note_cell(const std::string& key, Cell cell, Location location) {
    cell_locations_[{key, cell}] = location;
  }
  // Gives files, lines and columns to problems whose keys start at `root`.
  std::vector<Problem> locate(std::vector<Problem> problems, const Field& root) const;

 private:
  bool should_read(const Field& field, std::size_t entries, std::size_t most);

  std::vector<std::string> files_{""};
  std::vector<Problem> problems_;
  std::size_t failures_ = 0;  // Goes on counting once `problems_` is full.
  std::map<std::pair<std::string, Cell>, Location> cell_locations_;
};

}  // namespace tercet::format
