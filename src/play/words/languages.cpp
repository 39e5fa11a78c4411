#include "play/words/languages.hpp"

#include <algorithm>

#include "play/words/words_file.hpp"
#include "rules/wording.hpp"

namespace tercet::play {
namespace {

std::string tag_of(const format::Json& file) {
  return wording::lowercase(file.find("language")->text);
}

}  // namespace

std::vector<std::string> languages_of(std::span<const Campaign> campaigns) {
  if (campaigns.empty()) return shipped_languages();
  std::vector<std::string> tags;
  for (const Campaign& campaign : campaigns) {
    for (const format::Json& file : campaign.languages) {
      if (std::ranges::count(tags, tag_of(file)) == 0) tags.push_back(tag_of(file));
    }
  }
  if (tags.empty()) tags.push_back(Words().language());
  return tags;
}

std::string choose_language(std::span<const std::string> offered,
                            std::span<const std::string> wanted) {
  for (const std::string& wish : wanted) {
    auto found = std::ranges::find(offered, wording::lowercase(wish));
    if (found == offered.end()) {
      found = std::ranges::find_if(
          offered, [&](const std::string& tag) { return is_same_tongue(tag, wish); });
    }
    if (found != offered.end()) return *found;
  }
  return offered.front();
}

Words words_in(const std::string& language, std::span<const Campaign> campaigns) {
  Words words = shipped_words(language);
  for (const Campaign& campaign : campaigns) {
    for (const format::Json& file : campaign.languages) {
      if (tag_of(file) == language) words = words.under(file);
    }
  }
  return words;
}

}  // namespace tercet::play
