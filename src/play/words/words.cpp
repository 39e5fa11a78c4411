#include "play/words/words.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "play/words/plural_rule.hpp"
#include "rules/wording.hpp"

namespace tercet::play {
namespace {

using format::Json;

struct EmbeddedWords {
  std::string_view path;
  std::string_view text;
};

const std::vector<Json>& members_of(const Json& file, std::string_view key) {
  static const std::vector<Json> none;
  const Json* const object = file.find(key);
  return object == nullptr ? none : object->items;
}

/// What fills a blank is never searched for more of them.
std::string filled(std::string_view phrase, Blanks blanks, const std::string& count) {
  std::string text;
  for (std::size_t open = 0; (open = phrase.find('{')) != std::string_view::npos;) {
    const std::size_t close = phrase.find('}', open);
    if (close == std::string_view::npos) break;
    const auto* const blank =
        std::ranges::find(blanks, phrase.substr(open + 1, close - open - 1), &Blank::name);
    text += phrase.substr(0, open);
    text += blank == blanks.end() ? count : blank->text;
    phrase.remove_prefix(close + 1);
  }
  return text += phrase;
}

}  // namespace

struct Words::Table {
  /// A form for the counts of each rule, and `other` for the rest.
  struct Phrase {
    std::vector<std::pair<PluralRule, std::string>> forms{};
    std::string other{};
  };

  void add(const Json& file) {
    const auto take = [&](std::string_view key, std::string& value) {
      if (const Json* const given = file.find(key)) value = given->text;
    };
    if (const std::string& tag = file.find("language")->text; tag != language)
      language = name = tag;
    take("name", name);
    take("direction", direction);
    if (const Json* const own = file.find("plural")) plural = *own;
    for (const Json& phrase : members_of(file, "words"))
      phrases[wording::lowercase(phrase.key)] = phrase_of(phrase);
    for (const Json& own : members_of(file, "names")) names[wording::lowercase(own.key)] = own.text;
  }

  Phrase phrase_of(const Json& json) const {
    Phrase phrase{.other = json.text};
    for (const Json& form : json.items) {
      if (const Json* const rule = plural.find(wording::lowercase(form.key))) {
        phrase.forms.emplace_back(PluralRule::parse(rule->text).value_or(PluralRule()), form.text);
      } else {
        phrase.other = form.text;
      }
    }
    return phrase;
  }

  std::string language;
  std::string name;
  std::string direction;
  Json plural;
  std::map<std::string, Phrase, std::less<>> phrases;
  std::map<std::string, std::string> names;  ///< By their own text in lowercase.
};

Json english_file() {
  // NOLINTNEXTLINE(*-avoid-c-arrays): the build decides the length.
  constexpr EmbeddedWords files[]{
#include "english.inc"
  };
  return *format::parse_json(files[0].text, {files[0].text.size(), 3});
}

Words::Words() {
  static const Words english = Words(std::make_shared<Table>()).under(english_file());
  table_ = english.table_;
}

Words Words::under(const Json& file) const {
  auto table = std::make_shared<Table>(*table_);
  table->add(file);
  return Words(std::move(table));
}

const std::string& Words::language() const { return table_->language; }
const std::string& Words::language_name() const { return table_->name; }
bool Words::right_to_left() const { return wording::lowercase(table_->direction) == "rtl"; }

std::string Words::operator()(std::string_view key, Blanks blanks) const {
  const auto found = table_->phrases.find(key);
  return found == table_->phrases.end() ? std::string(key)
                                        : filled(found->second.other, blanks, "");
}

std::string Words::operator()(std::string_view key, std::int64_t count, Blanks blanks) const {
  const auto found = table_->phrases.find(key);
  if (found == table_->phrases.end()) return std::string(key);
  for (const auto& [rule, form] : found->second.forms) {
    if (rule.holds(count)) return filled(form, blanks, number(count));
  }
  return filled(found->second.other, blanks, number(count));
}

std::string Words::text(const std::string& own) const {
  const auto found = table_->names.find(wording::lowercase(own));
  return found == table_->names.end() ? own : found->second;
}

std::string Words::name(std::string_view own) const {
  std::string words = text(std::string(own));
  std::ranges::replace(words, '_', ' ');
  return words;
}

std::string Words::number(std::int64_t number) const {
  std::string digits = std::to_string(number);
  for (auto place = std::ssize(digits) - 3; place > 0; place -= 3)
    digits.insert(place, (*this)("number.separator"));
  return digits;
}

std::string Words::list(const std::vector<std::string>& items, std::string_view last) const {
  std::string words;
  for (const std::string& item : items) {
    if (item.empty()) continue;
    const std::string_view joint = &item == &items.back() ? last : "list.comma";
    words = words.empty() ? item : (*this)(joint, {{"list", words}, {"next", item}});
  }
  return words;
}

std::string Words::sentences(const std::vector<std::string>& parts) const {
  std::string text;
  for (const std::string& part : parts) {
    if (part.empty()) continue;
    const bool has_end = std::ranges::any_of(
        std::initializer_list<std::string_view>{".", "!", "?", "。", "！", "？", "؟"},
        [&](std::string_view end) { return part.ends_with(end); });
    if (!text.empty()) text += ' ';
    text += has_end ? part : (*this)("sentence", {{"text", part}});
  }
  return text;
}

}  // namespace tercet::play
