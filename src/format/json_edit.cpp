#include "format/json_edit.hpp"

#include <algorithm>

#include "tercet/json.hpp"

namespace tercet::format {
namespace {

bool is_capital(char letter) { return letter >= 'A' && letter <= 'Z'; }

std::size_t start_of(const Json& item) {
  return item.key_location.line == 0 ? item.location.offset : item.key_location.offset;
}

}  // namespace

JsonEditor::JsonEditor(std::string_view text) : text_(text) { parse(); }

// Whether the text has grown too long is for its last reader to say.
void JsonEditor::parse() { root_ = *parse_json(text_, {text_.size(), max_json_depth}); }

void JsonEditor::replace(const Json& value, std::string_view with) {
  text_.replace(value.location.offset, value.end - value.location.offset, with);
  parse();
}

void JsonEditor::rename(const Json& member, const std::string& key) {
  text_.replace(start_of(member), key_end(member) - start_of(member), string_literal(key));
  parse();
}

void JsonEditor::insert_after(const Json& anchor, const std::string& item,
                              const std::string& space) {
  const std::string new_line = line_start(anchor);
  std::size_t stop = skip_remarks(anchor.end);
  const bool has_comma = text_[stop] == ',';
  if (has_comma) stop = skip_remarks(stop + 1);
  const bool is_last = text_[comma_after(anchor)] != ',';

  if (!new_line.empty() && ends_line(stop)) {
    // On a line of its own, so that a comment stays beside what it is about.
    text_.insert(stop, new_line + item + (has_comma ? "," : ""));
    if (!has_comma) text_.insert(anchor.end, ",");
  } else {
    const bool stacked = is_last && !new_line.empty() && anchor.key_location.line == 0;
    text_.insert(anchor.end, "," + (stacked ? new_line : space) + item);
  }
  parse();
}

void JsonEditor::insert_before(const Json& anchor, const std::string& item,
                               const std::string& space) {
  const std::string new_line = line_start(anchor);
  text_.insert(start_of(anchor), item + "," + (new_line.empty() ? space : new_line));
  parse();
}

void JsonEditor::remove(const Json& container, std::size_t index) {
  const Json& item = container.items[index];
  const bool is_last = index + 1 == container.items.size();
  std::size_t start = start_of(item);
  std::size_t stop = is_last ? item.end : comma_after(item) + 1;
  const std::string new_line = line_start(item);
  if (!new_line.empty() && ends_line(skip_remarks(stop))) {
    start -= new_line.size();
    stop = skip_remarks(stop);
  } else if (is_last) {
    if (new_line.empty()) start = text_.find_last_not_of(" \t", start - 1) + 1;
  } else {
    stop = text_.find_first_not_of(" \t", stop);
  }
  text_.erase(start, stop - start);
  if (is_last && index > 0) text_.erase(comma_after(container.items[index - 1]), 1);
  parse();
}

// "Stars" beside "Goals", and "STARS" beside "GOALS".
std::string JsonEditor::key_like(std::string key, const Json& model) const {
  const bool capitals = std::ranges::all_of(model.key, is_capital);
  for (std::size_t i = 0; i < key.size(); ++i)
    if ((i == 0 ? is_capital(model.key[0]) : capitals) && key[i] >= 'a' && key[i] <= 'z')
      key[i] += 'A' - 'a';
  return string_literal(key) + colon(model);
}

std::string JsonEditor::space(const Json& model) const {
  return colon(model).ends_with(':') ? "" : " ";
}

std::string JsonEditor::line_start(const Json& item) const {
  const std::size_t first = start_of(item);
  std::size_t start = text_.find_last_not_of(" \t", first - 1);
  if (!ends_line(start)) return "";
  if (text_.compare(start - 1, 2, "\r\n") == 0) --start;
  return text_.substr(start, first - start);
}

std::size_t JsonEditor::key_end(const Json& member) const {
  std::size_t at = start_of(member) + 1;
  while (text_[at] != '"') at += text_[at] == '\\' ? 2 : 1;
  return at + 1;
}

// What stands between a key and its value, unless that holds a comment or a line break.
std::string JsonEditor::colon(const Json& member) const {
  const std::size_t start = key_end(member);
  const std::string between = text_.substr(start, member.location.offset - start);
  return between.find_first_not_of(": \t") == std::string::npos ? between : ": ";
}

// Past the spaces and comments that follow `at` on its line.
std::size_t JsonEditor::skip_remarks(std::size_t at) const {
  while (true) {
    at = text_.find_first_not_of(" \t", at);
    if (text_.compare(at, 2, "//") == 0) return text_.find_first_of("\r\n", at);
    if (text_.compare(at, 2, "/*") != 0) return at;
    at = text_.find("*/", at + 2) + 2;
  }
}

// After the last item, it finds the closing bracket.
std::size_t JsonEditor::comma_after(const Json& item) const {
  std::size_t at = skip_remarks(item.end);
  while (ends_line(at)) at = skip_remarks(at + 1);
  return at;
}

}  // namespace tercet::format
