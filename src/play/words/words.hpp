// All that the game shows or speaks, in one language. See docs/translations.md.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "format/json_tree.hpp"

namespace tercet::play {

/// Fills `{name}` in a phrase.
struct Blank {
  std::string_view name;
  std::string text;
};
using Blanks = std::initializer_list<Blank>;

/// Cheap to copy.
class Words {
 public:
  /// English.
  Words();
  /// These words, and where `file` has its own, those. It is a checked file of words.
  Words under(const format::Json& file) const;

  /// A tag such as `es` or `pt-BR`.
  const std::string& language() const;
  /// In that language.
  const std::string& language_name() const;
  bool right_to_left() const;

  std::string operator()(std::string_view key, Blanks blanks = {}) const;
  /// In the plural form for `count`, which also fills `{count}`.
  std::string operator()(std::string_view key, std::int64_t count, Blanks blanks = {}) const;
  /// For a text from a level or a pack: its translation, or else the text itself.
  std::string text(const std::string& own) const;
  /// The same for a color or an element, with spaces for its underscores.
  std::string name(std::string_view own) const;

  /// As in `12,340`.
  std::string number(std::int64_t number) const;
  /// With commas, and the phrase `last` before the last item.
  std::string list(const std::vector<std::string>& items,
                   std::string_view last = "list.comma") const;
  /// Each with a period, unless it has its own end. Like `list`, it leaves out what is empty.
  std::string sentences(const std::vector<std::string>& parts) const;

 private:
  struct Table;

  explicit Words(std::shared_ptr<const Table> table) : table_(std::move(table)) {}

  std::shared_ptr<const Table> table_;
};

/// The game's own file of English words, which every other translates.
format::Json english_file();

}  // namespace tercet::play
