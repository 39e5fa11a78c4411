#include "import/key_values.hpp"

#include <algorithm>
#include <optional>

#include "import/drawing.hpp"
#include "import/text.hpp"
#include "rules/wording.hpp"
#include "tercet/json.hpp"

namespace tercet::importing {
namespace {

constexpr std::string_view clause_marks = ",;\n";
constexpr std::string_view word_marks = " \t,;\n";

bool is_scalar(const Json& value) {
  return value.type == Json::Type::string || value.type == Json::Type::number;
}

// With a line for each cell.
std::optional<std::string> typed_text(const Json& typed) {
  if (is_scalar(typed)) return std::string(trimmed(typed.text));
  if (typed.type != Json::Type::list || !std::ranges::all_of(typed.items, is_scalar))
    return std::nullopt;
  std::string text;
  for (const Json& item : typed.items) text.append(text.empty() ? "" : "\n") += trimmed(item.text);
  return text;
}

std::optional<std::int64_t> typed_count(std::string_view word) {
  word = without_zero_fraction(word);
  return is_digits(word) ? wording::parse_number<std::int64_t>(word) : std::nullopt;
}

Json count_or_text(std::string_view word) {
  const auto count = typed_count(word);
  return count ? Json(*count) : Json(word);
}

// "5,000" or "5.000", which may be one number, two, or a fraction.
bool has_grouped_digits(std::string_view text) {
  for (std::size_t mark = 1; mark + 3 < text.size(); ++mark) {
    if (text[mark] != ',' && text[mark] != '.') continue;
    if (is_digits(text.substr(mark - 1, 1)) && is_digits(text.substr(mark + 1, 3)) &&
        !is_digits(text.substr(mark + 4, 1)))
      return true;
  }
  return false;
}

// Names with amounts, in either order: "red 20, 30 blue, jelly".
class AmountsReader {
 public:
  explicit AmountsReader(Json usual) : usual_(std::move(usual)) {}

  Result<Json> read(std::string_view text) && {
    const std::string lower = wording::lowercase(text);
    for (const std::string_view clause : parts_of(lower, clause_marks)) {
      const std::vector<std::string_view> words = parts_of(clause, " \t:=");
      // An amount that opens a clause is for the name after it.
      if (words.size() > 1) name_waits_ = false;
      for (const std::string_view word : words) sound_ = sound_ && take(word);
    }
    if (sound_ && !amount_) return std::move(amounts_);
    return Problem{wording::quote(text) + R"( is not a list of names, each once and with its )" +
                   R"(amount. Write it as in "red 20, blue 15".)"};
  }

 private:
  bool take(std::string_view word) {
    if (word == "pieces") return count_pieces();
    if (word == "all" || word == "fill" || typed_count(word)) {
      if (amount_) return false;
      amount_ = count_or_text(word);
      if (std::exchange(name_waits_, false)) set_last(*std::exchange(amount_, std::nullopt));
      return true;
    }
    if (amounts_.find(word) || amounts_.items.size() > 256) return false;
    name_waits_ = !amount_;
    amounts_.add(word, std::exchange(amount_, std::nullopt).value_or(usual_));
    return true;
  }

  // After "safe 2".
  bool count_pieces() {
    if (amounts_.items.empty() || amount_ || name_waits_) return false;
    Json pieces = Json::object();
    pieces.add("pieces", amounts_.items.back());
    set_last(std::move(pieces));
    return true;
  }

  void set_last(Json amount) {
    amount.key = amounts_.items.back().key;
    amounts_.items.back() = std::move(amount);
  }

  Json usual_;
  Json amounts_ = Json::object();
  std::optional<Json> amount_;  // One that waits for its name.
  bool name_waits_ = false;
  bool sound_ = true;
};

// "0.4", "0,4", "40%", or a range such as "30-50%" or "0.3 to 0.5".
Result<Json> typed_target(std::string text) {
  std::ranges::replace(text, '\n', ' ');
  const Problem unclear{wording::quote(text) +
                        R"( is not a win rate. Write it as "40%" or "0.4", or as "30% to 50%".)"};
  if (text.starts_with('-')) return unclear;
  for (const std::string_view between : {"to", "–", ", ", "\xc2\xa0", "\xe2\x80\xaf"})
    if (const std::size_t at = text.find(between); at != std::string::npos)
      text.replace(at, between.size(), " ");
  std::ranges::replace(text, ',', '.');
  const bool in_percent = text.find('%') != std::string::npos;
  Json rates = Json::list();
  for (const std::string_view word : parts_of(text, " -%")) {
    // Moving the point in the text keeps 33.3% from becoming 0.33299999999999996.
    const std::string number =
        (word.starts_with('.') ? "0" : "") + std::string(word) + (in_percent ? "e-2" : "");
    const Result<Json> rate = format::parse_json(number, {64, 1});
    if (!rate || rate->type != Json::Type::number || rate->number > 1) return unclear;
    rates.add(rate->number);
  }
  if (rates.items.empty() || rates.items.size() > 2) return unclear;
  return rates.items.size() == 1 ? rates.items[0] : rates;
}

Json words_json(std::string_view text) {
  return Json::list_of(parts_of(text, word_marks), count_or_text);
}

Result<Json> label_for_key(std::string_view key, const Json& typed, const std::string& text) {
  if (typed.type == Json::Type::list && typed.items.size() > 1)
    return Problem{"This takes one value, and has " + std::to_string(typed.items.size()) +
                   ". Put it in one cell, and put each level below the one before."};
  const auto count = key == "id" ? typed_count(text) : std::nullopt;
  // An id such as "007" stays as it was typed.
  return count && std::to_string(*count) == text ? Json(*count) : Json(text);
}

}  // namespace

Result<Json> value_for_key(std::string_view key, const Json& typed) {
  const std::optional<std::string> text = typed_text(typed);
  if (!text) return typed;
  if (text->size() > max_level_bytes)
    return Problem{"This is longer than the limit of " + std::to_string(max_level_bytes) +
                   " bytes."};
  if (key == "name" || key == "id") return label_for_key(key, typed, *text);
  if (text->starts_with('{') || text->starts_with('['))
    return format::parse_json(*text, {max_level_bytes, max_json_depth - 1});
  if (key == "extends" || key == "meta") return typed;
  if (key == "target") return typed_target(*text);
  if (has_grouped_digits(*text))
    return Problem{wording::quote(*text) + " can be read in two ways. Write numbers without " +
                   "thousands separators, and put a space after a comma between two."};
  if (key == "goals") return AmountsReader("all").read(*text);
  if (key == "budget" || (key == "colors" && !typed_count(*text)))
    return AmountsReader(1).read(*text);
  if (key == "stars" || key == "exits" || key == "spawners") return words_json(*text);
  if (key == "portals" || key == "fences" || key == "conveyors")
    return Json::list_of(parts_of(*text, clause_marks), words_json);
  return count_or_text(*text);
}

}  // namespace tercet::importing
