#include "format/reader.hpp"

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

#include "format/file_kind.hpp"
#include "rules/level_check.hpp"
#include "rules/wording.hpp"

namespace tercet::format {
namespace {

using wording::lowercase;
using wording::quote;
using Type = Json::Type;

constexpr std::size_t max_problems = 100;
constexpr std::size_t longest_key = 40;

std::string join(const std::string& path, std::string_view name) {
  return path.empty() ? std::string(name) : path + '.' + std::string(name);
}

std::string describe(const Json& value) {
  switch (value.type) {
    case Type::null: return "null";
    case Type::string: return "the text " + quote(value.text);
    case Type::list: return "a list of " + std::to_string(value.items.size());
    case Type::object: return "an object";
    default: return value.text.substr(0, longest_key);
  }
}

// The deepest value on the way along `path`. Keys may hold dots, so the longest match wins.
const Json& follow(const Json& value, std::string_view path) {
  const Json* best = nullptr;
  std::size_t best_length = 0;
  for (std::size_t i = 0; i < value.items.size(); ++i) {
    const std::string step = value.type == Type::list ? '[' + std::to_string(i) + ']'
                                                      : '.' + lowercase(value.items[i].key);
    if (!path.starts_with(step) || step.size() <= best_length) continue;
    if (path.size() > step.size() && path[step.size()] != '.' && path[step.size()] != '[') continue;
    best = &value.items[i];
    best_length = step.size();
  }
  // NOLINTNEXTLINE(bugprone-return-const-ref-from-parameter): the tree outlives the call.
  return best ? follow(*best, path.substr(best_length)) : value;
}

}  // namespace

std::optional<Field> Field::operator[](std::string_view name) const {
  const Json* const member = value->find(name);
  if (!member || member->type == Type::null) return std::nullopt;
  return Field{member, join(key, name)};
}

std::vector<Word> split_words(const Field& field) {
  const std::string_view text = field.value->text;
  std::vector<Word> words;
  Location location = field.value->location;
  ++location.column;
  for (std::size_t start = 0; start < text.size();) {
    const std::size_t end = std::min(text.find_first_of(" \t,", start), text.size());
    const std::string_view word = text.substr(start, end - start);
    if (!word.empty()) words.push_back({field, word, location});
    // In the file, a tab that gets this far was the two characters \t.
    location.column += static_cast<int>(std::ranges::count_if(word, wording::starts_character)) +
                       (text.substr(end).starts_with('\t') ? 2 : 1);
    start = end + 1;
  }
  return words;
}

int Reader::add_file(std::string path) {
  files_.push_back(std::move(path));
  return static_cast<int>(files_.size()) - 1;
}

// A reader whose problems go unheard may be given values from files that another has opened.
std::string Reader::file_of(Location location) const {
  return location.file < std::ssize(files_) ? files_[location.file] : "";
}

void Reader::fail(Problem problem) {
  if (++failures_ <= max_problems) problems_.push_back(std::move(problem));
}

void Reader::fail(const Word& word, std::string message, std::optional<Cell> cell) {
  fail(Problem{std::move(message), word.field.key, cell, word.location.line, word.location.column,
               file_of(word.location)});
}

void Reader::fail(const Field& field, std::string message) {
  fail(Word{field, {}, field.value->location}, std::move(message));
}

void Reader::mismatch(const Field& field, std::string_view wanted) {
  fail(field, "Expected " + std::string(wanted) + ", not " + describe(*field.value) + ".");
}

bool Reader::should_read(const Field& field, std::size_t entries, std::size_t most) {
  if (entries > most) fail(field, wording::too_many(entries, most));
  return entries <= most && failures_ < max_problems;
}

bool Reader::object(const Field& field, const std::vector<std::string>& known,
                    const std::vector<std::string>& required) {
  std::vector<std::string> suggested;
  for (const Field& member : members(field, "an object in { }")) {
    const std::string& name = member.value->key;
    if (std::ranges::count(known, lowercase(name)) > 0) continue;
    fail(key_of(member), "Unknown key " + quote(name) + ". " + wording::suggest(name, known));
    suggested.push_back(wording::nearest(name, known).value_or(""));
  }
  if (!field.is(Type::object)) return false;
  for (const std::string& name : required)
    if (!field[name] && std::ranges::count(suggested, name) == 0)
      fail(Field{field.value, join(field.key, name)}, "The key " + quote(name) + " is missing.");
  return true;
}

std::vector<Field> Reader::members(const Field& field, std::string_view wanted, std::size_t most) {
  std::vector<Field> found;
  if (!field.is(Type::object)) {
    mismatch(field, wanted);
    return found;
  }
  if (!should_read(field, field.value->items.size(), most)) return found;
  std::set<std::string> seen;
  for (const Json& item : field.value->items) {
    const std::string name = lowercase(item.key);
    const Field member{&item, join(field.key, name.size() > longest_key ? quote(name) : name)};
    if (seen.insert(name).second) {
      found.push_back(member);
    } else {
      fail(key_of(member), "The key " + quote(name) + " is given twice. Keep one.");
    }
  }
  return found;
}

std::vector<Field> Reader::items(const Field& field, std::string_view wanted, std::size_t most) {
  std::vector<Field> found;
  if (!field.is(Type::list)) {
    mismatch(field, wanted);
    return found;
  }
  if (!should_read(field, field.value->items.size(), most)) return found;
  for (const Json& item : field.value->items)
    found.push_back({&item, field.key + '[' + std::to_string(found.size()) + ']'});
  return found;
}

std::vector<Word> Reader::words(const Field& field, std::string_view wanted, std::size_t most) {
  std::vector<Word> found;
  if (field.is(Type::string)) {
    found = split_words(field);
    if (!should_read(field, found.size(), most)) found.clear();
    return found;
  }
  for (const Field& item : items(field, wanted, most))
    if (auto word = string(item, "a name in quotes")) found.push_back(*std::move(word));
  return found;
}

std::optional<std::vector<Field>> Reader::entries(const Field& field, std::string_view wanted,
                                                  std::size_t most) {
  std::vector<Field> found = members(field, wanted, most);
  if (field.is(Type::object) && field.value->items.size() > most) return std::nullopt;
  std::erase_if(found, [](const Field& member) { return member.is(Type::null); });
  for (const Field& member : found) {
    if (member.value->key.size() <= engine::max_name_length) continue;
    fail(key_of(member), "This name is longer than the limit of " +
                             std::to_string(engine::max_name_length) + " letters.");
    return std::nullopt;
  }
  return found;
}

bool Reader::boolean(const Field& field) {
  if (!field.is(Type::boolean)) mismatch(field, "true or false, without quotes");
  return field.is(Type::boolean) && field.value->text == "true";
}

std::int64_t Reader::wide_integer(const Field& field) {
  const Json& value = *field.value;
  if (!field.is(Type::number) || value.number != std::trunc(value.number)) {
    mismatch(field, field.is(Type::string) ? "a whole number without quotes" : "a whole number");
    return 0;
  }
  if (const auto exact = wording::parse_number<std::int64_t>(value.text)) return *exact;
  // Spelled like 20.0 or 1e6. Past 2^53 a double no longer says which number was meant.
  if (std::abs(value.number) <= 0x1p53) return static_cast<std::int64_t>(value.number);
  fail(field, describe(value) + " is far out of range.");
  return 0;
}

int Reader::integer(const Field& field) {
  const std::int64_t wide = wide_integer(field);
  if (std::in_range<int>(wide)) return static_cast<int>(wide);
  fail(field, describe(*field.value) + " is far out of range.");
  return 0;
}

double Reader::number(const Field& field, int low, int high) {
  const double value = field.value->number;
  if (field.is(Json::Type::number) && value >= low && value <= high) return value;
  mismatch(field, "a number from " + std::to_string(low) + " to " + std::to_string(high));
  return 0;
}

std::uint64_t Reader::seed(const Field& field) {
  const auto number = wording::parse_number<std::uint64_t>(field.value->text);
  if (number && field.is(Type::string)) return *number;
  mismatch(field, R"(a number in quotes, from "0" to "18446744073709551615")");
  return 0;
}

std::optional<Word> Reader::string(const Field& field, std::string_view wanted) {
  if (field.is(Type::string)) return Word{field, field.value->text, field.value->location};
  mismatch(field, wanted);
  return std::nullopt;
}

std::string Reader::name(const Field& field, std::string_view wanted) {
  if (field.is(Type::string) && !field.value->text.empty()) return lowercase(field.value->text);
  mismatch(field, wanted);
  return {};
}

std::optional<std::size_t> Reader::choice(const Word& word, const std::vector<std::string>& names) {
  const auto found = std::ranges::find(names, lowercase(word.text));
  if (found != names.end()) return found - names.begin();
  fail(word, "Unknown name " + quote(word.text) + ". " + wording::suggest(word.text, names));
  return std::nullopt;
}

std::optional<std::size_t> Reader::choice(const Field& field,
                                          const std::vector<std::string>& names) {
  const auto word = string(field, wording::one_of(names) + " in quotes");
  return word ? choice(*word, names) : std::nullopt;
}

bool Reader::is_kind(const Field& root, const std::string& wanted) {
  const std::optional<FileKind> marked = marked_kind(*root.value);
  const std::string kind = marked ? std::string(noun(*marked)) : wanted;
  if (kind != wanted) fail(root, "This is a " + kind + ", not a " + wanted + ".");
  return kind == wanted;
}

bool Reader::version(const Field& field, int newest) {
  const std::size_t before = failures_;
  const int number = integer(field);
  if (failures_ > before) return false;
  if (number > newest)
    fail(field, "This file has format version " + std::to_string(number) +
                    ", and this Tercet reads up to version " + std::to_string(newest) +
                    ". Update Tercet.");
  if (number < 1) fail(field, "Format versions start at 1.");
  return failures_ == before;
}

std::vector<Problem> Reader::locate(std::vector<Problem> problems, const Field& root) const {
  for (Problem& problem : problems) {
    Location location = follow(*root.value, '.' + problem.key).location;
    problem.key = join(root.key, problem.key);
    if (problem.cell)
      if (const auto noted = cell_locations_.find({problem.key, *problem.cell});
          noted != cell_locations_.end())
        location = noted->second;
    problem.line = location.line;
    problem.column = location.column;
    problem.file = file_of(location);
  }
  return problems;
}

}  // namespace tercet::format
