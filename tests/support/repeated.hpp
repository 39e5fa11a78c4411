// Long texts, for tests and benchmarks of limits.
#pragma once

#include <string>
#include <string_view>

namespace tercet::test {

// `count` copies of `item`. In each, the first $ becomes its number.
inline std::string repeated(std::string_view item, std::size_t count,
                            std::string_view separator = ",") {
  const std::size_t mark = item.find('$');
  std::string text;
  for (std::size_t number = 0; number < count; ++number) {
    text.append(number > 0 ? separator : "").append(item.substr(0, mark));
    if (mark != std::string_view::npos)
      text.append(std::to_string(number)).append(item.substr(mark + 1));
  }
  return text;
}

}  // namespace tercet::test
