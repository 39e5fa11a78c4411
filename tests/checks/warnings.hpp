// Levels in these tests are written with ' for ".
#pragma once

#include <gmock/gmock.h>

#include <algorithm>
#include <string>

#include "format/support.hpp"

namespace tercet {

using Checker = LevelReport (*)(const std::string& text);
inline LevelReport check_as_level(const std::string& text) { return check_level(text); }

inline std::string warnings_of(std::string text, Checker check = check_as_level) {
  std::ranges::replace(text, '\'', '"');
  const LevelReport report = check(text);
  EXPECT_EQ(describe(report.errors), "") << text;
  std::string found = describe(report.warnings);
  std::ranges::replace(found, '"', '\'');
  return found;
}

// The level has the warning with `faulty` in place of its `%`, and none at all with `mended`.
inline void expect_warning(const std::string& level, const std::string& faulty,
                           const std::string& mended, const std::string& warning,
                           Checker check = check_as_level) {
  const auto with = [&](const std::string& part) {
    return '{' + std::string(level).replace(level.find('%'), 1, part) + '}';
  };
  EXPECT_THAT(warnings_of(with(faulty), check), testing::HasSubstr(warning)) << with(faulty);
  EXPECT_EQ(warnings_of(with(mended), check), "") << with(mended);
}

inline std::string on_open_board(const std::string& keys) {
  return "'grid': ['.....', '.....', '.....', '.....', '.....'], " + keys;
}

}  // namespace tercet
