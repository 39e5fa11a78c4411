// Whether levels are on their targets. See docs/packs.md.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "format/pack.hpp"
#include "lab/statistics.hpp"
#include "tercet/calibration.hpp"
#include "tercet/tune.hpp"

namespace tercet::lab {

inline constexpr double usual_tolerance = 0.02;

// The level's own, or else what the pack's curve gives its place.
std::optional<Target> target_in(const format::Pack& pack, std::size_t place,
                                const LevelDesign& design);

// The rates that meet a target. One that is a single rate, or a very narrow range, is met within
// the tolerance of its middle, since tuning can come no nearer.
Interval allowed_rates(Target target, double tolerance);

double middle_of(Interval allowed);

// Sets `win_rate` and `tolerance`, so that tuning succeeds just if it ends among those rates.
void aim_at(TuneOptions& options, Interval allowed);

struct TargetTrial {
  Interval allowed;
  WinCount count;
  std::optional<Calibration> calibration{};  // With one, the target is for players.
};

enum class Standing : std::uint8_t {
  on_target,
  unsure,  // The rate is off, but by no more than noise explains.
  too_hard,
  too_easy
};
std::string_view name(Standing standing);
inline bool is_off(Standing standing) {
  return standing == Standing::too_hard || standing == Standing::too_easy;
}

// They are judged together: if all are on target, luck puts any off in at most one run of 40.
std::vector<Standing> judge_targets(std::span<const TargetTrial> trials);

}  // namespace tercet::lab
