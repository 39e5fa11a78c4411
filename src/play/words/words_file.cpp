#include "play/words/words_file.hpp"

#include <algorithm>
#include <array>

#include "format/file_formats.hpp"
#include "format/reader.hpp"
#include "play/words/plural_rule.hpp"
#include "play/words/split.hpp"
#include "rules/wording.hpp"

namespace tercet::play {
namespace {

using format::Field;
using format::Json;

constexpr std::size_t most_names = 100'000;

struct ShippedWords {
  std::string_view path;  ///< As in `assets/words/es.json`.
  std::string_view text;

  std::string language() const { return std::string(split(split(path, "/").back(), ".").front()); }
};

// NOLINTNEXTLINE(*-avoid-c-arrays): the build decides the length.
constexpr ShippedWords shipped_files[]{
#include "words.inc"
};

std::vector<std::string> keys_of(const Json* object) {
  std::vector<std::string> keys;
  if (object == nullptr) return keys;
  keys.reserve(object->items.size());
  for (const Json& member : object->items) keys.push_back(wording::lowercase(member.key));
  return keys;
}

/// Each with its braces. One that is not closed runs to the end.
std::vector<std::string> blanks_in(const std::string& phrase) {
  std::vector<std::string> blanks;
  for (std::size_t open = 0; (open = phrase.find('{', open)) != std::string::npos; ++open)
    blanks.push_back(
        phrase.substr(open, std::min(phrase.find('}', open), phrase.size()) - open + 1));
  return blanks;
}

class WordsChecker {
 public:
  std::vector<Problem> check(const Field& root) && {
    using format::words_format;
    if (!reader_.is_kind(root, "translation") || !check_version(reader_, root, words_format) ||
        !reader_.object(root, keys_within(words_format, ""), {"tercet_words", "language"}) ||
        reader_.failed())
      return reader_.problems();
    check_language(*root["language"]);
    if (const auto name = root["name"]) reader_.name(*name, "the language's own name");
    if (const auto direction = root["direction"]) reader_.choice(*direction, {"ltr", "rtl"});
    if (const auto plural = root["plural"]) check_plural(*plural);
    if (const auto words = root["words"]) check_phrases(*words);
    if (const auto names = root["names"]) {
      for (const Field& name : reader_.members(*names, "an object of texts", most_names))
        reader_.name(name, "a translation in quotes");
    }
    return reader_.problems();
  }

 private:
  void check_language(const Field& field) {
    constexpr std::string_view wanted = R"(a language tag such as "de" or "pt-BR")";
    const auto word = reader_.string(field, wanted);
    if (!word) return;
    const std::string tag = wording::lowercase(word->text);
    const std::size_t first = split(tag, "-").front().size();
    if (first < 2 || first > 3 || tag.size() > 35 ||
        tag.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") != std::string::npos)
      reader_.mismatch(field, wanted);
  }

  void check_plural(const Field& field) {
    if (!reader_.object(field, {"zero", "one", "two", "few", "many"})) return;
    forms_ = keys_of(field.value);
    for (const Field& rule : reader_.members(field, "")) {
      if (!rule.is(Json::Type::string) || !PluralRule::parse(rule.value->text))
        reader_.mismatch(rule,
                         R"(a rule such as "n = 1" or "n % 10 = 2..4 and n % 100 != 12..14")");
    }
  }

  void check_phrases(const Field& field) {
    const Json english = *english_file().find("words");
    const std::vector<std::string> known = keys_of(&english);
    for (const Field& phrase : reader_.members(field, "an object of phrases", 2 * known.size())) {
      const std::string key = wording::lowercase(phrase.value->key);
      if (const Json* const original = english.find(key)) {
        check_phrase(phrase, *original);
        continue;
      }
      const auto nearest = wording::nearest(key, known);
      reader_.fail(format::Reader::key_of(phrase),
                   "The game has no phrase " + wording::quote(key) + ". " +
                       (nearest ? "Did you mean " + wording::quote(*nearest) + '?'
                                : "The name of a level or an element goes under \"names\"."));
    }
  }

  void check_phrase(const Field& phrase, const Json& original) {
    const Json* const other = original.find("other");
    std::vector<std::string> blanks = blanks_in(other == nullptr ? original.text : other->text);
    if (other != nullptr && std::ranges::count(blanks, "{count}") == 0)
      blanks.emplace_back("{count}");
    if (!phrase.is(Json::Type::object) || std::ranges::count(blanks, "{count}") == 0) {
      check_form(phrase, blanks);
      if (wording::lowercase(phrase.value->key) == "months" &&
          split(phrase.value->text, ",").size() != 12)
        reader_.fail(phrase, "This needs the twelve months, with a plain comma between each two.");
      return;
    }
    if (!phrase["other"]) reader_.fail(phrase, "A phrase with plural forms needs \"other\".");
    for (const Field& form : reader_.members(phrase, "")) {
      const std::string name = wording::lowercase(form.value->key);
      if (name != "other" && std::ranges::count(forms_, name) == 0)
        reader_.fail(format::Reader::key_of(form),
                     "This file's \"plural\" has no rule for " + wording::quote(name) + '.');
      check_form(form, blanks);
    }
  }

  void check_form(const Field& form, const std::vector<std::string>& blanks) {
    if (!reader_.string(form, "a text in quotes")) return;
    for (const std::string& blank : blanks_in(form.value->text)) {
      if (std::ranges::count(blanks, blank) > 0) continue;
      reader_.fail(
          form, "The game cannot fill " + wording::quote(blank) + " here. This phrase " +
                    (blanks.empty() ? "has no blanks." : "takes " + wording::one_of(blanks) + '.'));
      return;
    }
  }

  format::Reader reader_;
  std::vector<std::string> forms_{"one"};  ///< Without a rule of its own, a file has English's.
};

}  // namespace

Result<Json> read_words(std::string_view text) {
  Result<Json> json = format::parse_json(text, {max_words_bytes, max_json_depth});
  if (!json) return json;
  if (std::vector<Problem> problems = WordsChecker().check({&*json}); !problems.empty())
    return problems;
  std::erase_if(json->items, [](const Json& member) { return member.type == Json::Type::null; });
  return json;
}

std::vector<std::string> shipped_languages() {
  std::vector<std::string> tags;
  for (const ShippedWords& file : shipped_files) tags.push_back(file.language());
  return tags;
}

Words shipped_words(const std::string& language) {
  for (const ShippedWords& file : shipped_files) {
    if (is_same_tongue(file.language(), language))
      return Words().under(*format::parse_json(file.text, {max_words_bytes, max_json_depth}));
  }
  return {};
}

bool is_same_tongue(std::string_view tag, std::string_view other) {
  const auto tongue = [](std::string_view whole) {
    return wording::lowercase(whole.substr(0, whole.find_first_of("-_")));
  };
  return tongue(tag) == tongue(other);
}

}  // namespace tercet::play
