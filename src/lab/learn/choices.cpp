#include "lab/learn/choices.hpp"

#include <utility>

namespace tercet::lab {

void Choices::add(std::span<const Appraisal> appraisals, std::size_t chosen) {
  const std::size_t first = options_.size();
  const Terms& own = appraisals[chosen].terms;
  std::array<bool, term_count> differs{};
  for (const Appraisal& appraisal : appraisals) {
    Option option{.lead = {},
                  .wins_more = static_cast<std::int8_t>(int{appraisal.terms.winning() > 0} -
                                                        int{own.winning() > 0}),
                  .notice = appraisal.notice,
                  .moves = static_cast<std::uint16_t>(appraisal.rest_of_group.size() + 1)};
    for (std::size_t term = 0; term < term_count; ++term) {
      option.lead[term] = static_cast<float>(appraisal.terms.parts[term] - own.parts[term]);
      differs[term] = differs[term] || option.lead[term] != 0;
    }
    options_.push_back(option);
  }
  std::swap(options_[first], options_[first + chosen]);
  ends_.push_back(options_.size());
  for (std::size_t term = 0; term < term_count; ++term) showings_[term] += differs[term];
}

std::span<const Choices::Option> Choices::options(std::size_t choice) const {
  const std::size_t first = choice == 0 ? 0 : ends_[choice - 1];
  return std::span(options_).subspan(first, ends_[choice] - first);
}

bool Choices::shows(std::size_t term) const {
  constexpr std::size_t enough = 30;
  return showings_[term] >= enough;
}

}  // namespace tercet::lab
