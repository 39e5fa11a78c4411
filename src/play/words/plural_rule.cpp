#include "play/words/plural_rule.hpp"

#include <algorithm>
#include <limits>
#include <string>

#include "play/words/split.hpp"
#include "rules/wording.hpp"

namespace tercet::play {
namespace {

std::optional<int> rule_number(std::string_view digits, int least = 0) {
  return wording::parse_count(digits, least, std::numeric_limits<int>::max());
}

}  // namespace

std::optional<PluralRule> PluralRule::parse(std::string_view text) {
  // CLDR's own rules end in examples.
  std::string dense = wording::lowercase(text.substr(0, text.find('@')));
  std::erase(dense, ' ');
  PluralRule rule;
  for (const std::string_view choice : split(dense, "or")) {
    std::vector<Relation>& relations = rule.choices_.emplace_back();
    for (const std::string_view part : split(choice, "and")) {
      std::optional<Relation> relation = parse_relation(part);
      if (!relation) return std::nullopt;
      relations.push_back(*std::move(relation));
    }
  }
  return rule;
}

std::optional<PluralRule::Relation> PluralRule::parse_relation(std::string_view text) {
  const std::vector<std::string_view> sides = split(text, "=");
  if (sides.size() != 2 || sides[0].find_first_of("nivwftce") != 0) return std::nullopt;
  Relation relation{.of_count = text[0] == 'n' || text[0] == 'i',
                    .negated = sides[0].ends_with('!')};
  const std::string_view modulo = sides[0].substr(1, sides[0].size() - (relation.negated ? 2 : 1));
  if (!modulo.empty()) {
    const std::optional<int> modulus = rule_number(modulo.substr(1), 1);
    if (modulo[0] != '%' || !modulus) return std::nullopt;
    relation.modulus = *modulus;
  }
  for (const std::string_view range : split(sides[1], ",")) {
    const std::vector<std::string_view> ends = split(range, "..");
    const std::optional<int> low = rule_number(ends.front());
    const std::optional<int> high = rule_number(ends.back());
    if (!low || !high || ends.size() > 2) return std::nullopt;
    relation.ranges.emplace_back(*low, *high);
  }
  return relation;
}

bool PluralRule::Relation::holds(std::int64_t count) const {
  std::int64_t value = of_count ? count : 0;
  if (modulus > 0) value %= modulus;
  return negated != std::ranges::any_of(ranges, [&](const auto& range) {
           return value >= range.first && value <= range.second;
         });
}

bool PluralRule::holds(std::int64_t count) const {
  return std::ranges::any_of(choices_, [&](const std::vector<Relation>& relations) {
    return std::ranges::all_of(relations,
                               [&](const Relation& relation) { return relation.holds(count); });
  });
}

}  // namespace tercet::play
