#include "lab/targets.hpp"

#include <algorithm>

#include "lab/curve.hpp"

namespace tercet::lab {

std::optional<Target> target_in(const format::Pack& pack, std::size_t place,
                                const LevelDesign& design) {
  if (design.target || pack.curve.empty()) return design.target;
  const CurvePlace at = place_on_curve(pack.curve.size(), place, pack.levels.size());
  const Target before = pack.curve[at.before];
  const Target after = pack.curve[at.after];
  return Target{at.between(before.low, after.low), at.between(before.high, after.high)};
}

Interval allowed_rates(Target target, double tolerance) {
  const double middle = (target.low + target.high) / 2;
  return {rounded_rate(std::clamp(middle - tolerance, 0.0, target.low)),
          rounded_rate(std::clamp(middle + tolerance, target.high, 1.0))};
}

double middle_of(Interval allowed) { return rounded_rate((allowed.low + allowed.high) / 2); }

void aim_at(TuneOptions& options, Interval allowed) {
  options.win_rate = middle_of(allowed);
  options.tolerance = std::max(margin(allowed), 1e-4);
}

std::string_view name(Standing standing) {
  switch (standing) {
    case Standing::on_target: return "on_target";
    case Standing::unsure: return "unsure";
    case Standing::too_hard: return "too_hard";
    case Standing::too_easy: return "too_easy";
  }
  return "?";
}

std::vector<Standing> judge_targets(std::span<const TargetTrial> trials) {
  const double reach = reach_for_all(trials.size());
  std::vector<Standing> standings;
  for (const auto& [allowed, count, calibration] : trials) {
    const auto predicted = [&](double rate) {
      return calibration ? calibration->predict(rate) : rate;
    };
    const Interval likely = cautious_interval(count, reach);
    const double rate = predicted(count.rate());
    const bool is_within = rate >= allowed.low && rate <= allowed.high;
    Standing standing = is_within ? Standing::on_target : Standing::unsure;
    if (!is_within && predicted(likely.high) < allowed.low) standing = Standing::too_hard;
    if (!is_within && predicted(likely.low) > allowed.high) standing = Standing::too_easy;
    standings.push_back(standing);
  }
  return standings;
}

}  // namespace tercet::lab
