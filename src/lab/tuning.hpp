// What tuning shares with generating, and with whoever reports on them.
#pragma once

#include <optional>
#include <string>

#include "tercet/playtest.hpp"
#include "tercet/result.hpp"
#include "tercet/tune.hpp"

namespace tercet::lab {

// Why no level could be tuned with these options, if none could.
std::optional<Problem> check_tuning(const TuneOptions& options);

// The bot's rate through `predict`, if there is one.
inline double predicted(const TuneOptions& options, double rate) {
  return options.predict ? options.predict(rate) : rate;
}

inline Interval predicted(const TuneOptions& options, Interval interval) {
  return {predicted(options, interval.low), predicted(options, interval.high)};
}

inline bool reached(const Result<Tuning>& tuning) { return tuning && tuning->reached; }

// Its note, or why there is no tuning.
inline const std::string& note_of(const Result<Tuning>& tuning) {
  return tuning ? tuning->note : tuning.problems().front().message;
}

}  // namespace tercet::lab
