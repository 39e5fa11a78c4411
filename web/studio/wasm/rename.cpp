// Gives a special, a piece or a booster another name, in the text of a level or a rulebook.
#include <algorithm>
#include <array>
#include <cctype>
#include <string>
#include <string_view>

#include "exports.hpp"
#include "family.hpp"
#include "format/json_edit.hpp"
#include "format/whole_file.hpp"
#include "rules/wording.hpp"

namespace tercet::studio {
namespace {

// Under these keys, every word may be a name or a token.
constexpr auto keys_over_tokens = std::to_array<std::string_view>(
    {"grid", "covers", "floors", "goals", "budget", "queue", "weights", "caps", "cooldown", "of",
     "to", "piece", "unless", "place", "become", "drained_by"});

class Renamer {
 public:
  Renamer(std::string_view text, std::string table, std::string old_name, std::string name)
      : editor_(text), table_(std::move(table)), old_(std::move(old_name)), new_(std::move(name)) {}

  // Each edit reads the text anew, so the search starts again after it.
  std::string text() && {
    while (old_ != new_ &&
           (rename_entry() || (table_ != "boosters" && rename_use(editor_.root(), 0, false)))) {
    }
    return editor_.text();
  }

 private:
  bool rename_entry() {
    const Json* const table = editor_.root().find(table_);
    const Json* const entry = table ? table->find(old_) : nullptr;
    if (entry) editor_.rename(*entry, new_);
    return entry != nullptr;
  }

  // A token keeps its color, its layers and, after a colon, its needs.
  std::string renamed(std::string_view words) const {
    const auto is_in_name = [](char letter) {
      return std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '_';
    };
    std::string result;
    for (auto start = words.begin(); start != words.end();) {
      const auto end =
          is_in_name(*start) ? std::find_if_not(start, words.end(), is_in_name) : start + 1;
      const std::string word(start, end);
      const std::size_t stem = word.find_last_not_of("0123456789") + 1;
      const bool is_it = wording::lowercase(word.substr(0, stem)) == old_ && !result.ends_with(':');
      result += is_it ? new_ + word.substr(stem) : word;
      start = end;
    }
    return result;
  }

  bool rename_use(const Json& value, int depth, bool holds_tokens) {
    if (value.type == Json::Type::string) {
      const std::string text = holds_tokens ? renamed(value.text) : value.text;
      if (text == value.text) return false;
      editor_.replace(value, format::string_literal(text));
      return true;
    }
    // The keys of these tables are the author's own names, whatever they spell.
    const bool is_table = depth == 1 && format::is_table(wording::lowercase(value.key)) &&
                          wording::lowercase(value.key) != "rules";
    return std::ranges::any_of(value.items, [&](const Json& item) {
      const std::string key = wording::lowercase(item.key);
      if (depth == 0 && key == "meta") return false;
      if (holds_tokens && renamed(item.key) != item.key) {
        editor_.rename(item, renamed(item.key));
        return true;
      }
      const bool opens_tokens = !is_table && (std::ranges::count(keys_over_tokens, key) > 0 ||
                                              (depth == 1 && key == "specials"));
      return rename_use(item, depth + 1, holds_tokens || opens_tokens);
    });
  }

  format::JsonEditor editor_;
  std::string table_;
  std::string old_;
  std::string new_;
};

// {text, path, rulebooks, table, name} gives the path of the element's rulebook, or null.
TERCET_TEXT_EXPORT(studio_find_owner, input) {
  const auto request = read_request(input);
  if (!request) return request.problems();
  const Family family(*request);
  const format::WholeFile file(family.text, family.files(), format::Reading::level);
  const Json* const entries = file.root().find(text_at(*request, "table"));
  const Json* const entry = entries ? entries->find(text_at(*request, "name")) : nullptr;
  return format::print_compact(entry ? Json::unless_empty(file.file_of(*entry)) : Json());
}

// {text, table, old, name} gives the new text, as a JSON string.
TERCET_TEXT_EXPORT(studio_rename, input) {
  const auto request = read_request(input);
  if (!request) return request.problems();
  const std::string& text = text_at(*request, "text");
  const std::string& name = text_at(*request, "name");
  const auto root = format::parse_json(text, {max_level_bytes, max_json_depth});
  if (!root) return root.problems();
  const Json* const table = root->find(text_at(*request, "table"));
  if (table && table->find(name)) return Problem{wording::quote(name) + " is taken."};
  return format::string_literal(
      Renamer(text, text_at(*request, "table"), text_at(*request, "old"), name).text());
}

}  // namespace
}  // namespace tercet::studio
