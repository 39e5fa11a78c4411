// Fits a bot by maximum likelihood. The likelihood is that of the way a bot file really plays: it
// notices each move by chance, adds an even error to each worth, and takes the highest.
#include <algorithm>
#include <cmath>
#include <numeric>

#include "lab/learn/choices.hpp"

namespace tercet::lab {
namespace {

constexpr std::size_t fitted_terms = Choices::term_count;

// Scaling all weights and the error alike changes no choice, so the error is held at the casual
// bot's while the weights are fitted. The last parameter is the attention.
constexpr double held_error = 90;
using Parameters = std::array<double, fitted_terms + 1>;

// Of thinking of a move, and how that changes with the attention.
struct Chance {
  double value = 1;
  double slope = 0;
};

Chance chance_of_noticing(const Choices::Option& option, double attention) {
  switch (option.notice) {
    case Notice::always: break;
    case Notice::attention: return {attention, 1};
    case Notice::keenness:
      if (attention <= 0.5) return {0, 0};
      return {attention * ((2 * attention) - 1), (4 * attention) - 1};
    case Notice::gem_of_group: {
      const double missed = 1 - (attention * attention);
      double others_missed = 1;
      for (int gem = 1; gem < option.moves; ++gem) others_missed *= missed;
      return {1 - (others_missed * missed), 2 * attention * option.moves * others_missed};
    }
  }
  return {};
}

// The slope of the log likelihood, summed over choices.
class Gradient {
 public:
  explicit Gradient(const Parameters& at) : at_(at) {}

  void add(std::span<const Choices::Option> options) {
    // People also play moves that no bot would, and those must not outweigh all the rest.
    constexpr double lapses = 0.005;
    rate_rivals(options);
    const Chance noticed = rivals_[0].noticed;
    const Chance best = chance_of_seeming_best();
    const Chance none = chance_of_noticing_none();
    const double blind_pick = options[0].moves / moves_;
    const double likelihood = (noticed.value * best.value) + ((none.value + lapses) * blind_pick);

    sum_.back() +=
        ((noticed.slope * best.value) + (noticed.value * best.slope) + (none.slope * blind_pick)) /
        likelihood;
    for (std::size_t i = 1; i < options.size(); ++i) {
      const double by_lead = noticed.value * rivals_[i].slope / likelihood / held_error;
      if (by_lead == 0) continue;
      for (std::size_t term = 0; term < fitted_terms; ++term)
        sum_[term] += by_lead * options[i].lead[term];
    }
  }

  const Parameters& sum() const { return sum_; }

 private:
  struct Rival {
    double lead = 0;  // In errors.
    Chance noticed;
    double slope = 0;  // Of the chance that the chosen move seems best, by this lead.
  };

  void rate_rivals(std::span<const Choices::Option> options) {
    rivals_.clear();
    moves_ = 0;
    for (const Choices::Option& option : options) {
      double lead = option.wins_more * static_cast<double>(merit::win);
      for (std::size_t term = 0; term < fitted_terms; ++term) lead += at_[term] * option.lead[term];
      rivals_.push_back({lead / held_error, chance_of_noticing(option, at_.back())});
      moves_ += option.moves;
    }
  }

  // It is averaged over the chosen move's own error. This also sets each rival's slope.
  Chance chance_of_seeming_best() {
    constexpr int errors = 12;
    const std::span others = std::span(rivals_).subspan(1);
    Chance best{0, 0};
    for (int step = 0; step < errors; ++step) {
      const double error = (step + 0.5) / errors;
      const auto beats = [&](const Rival& rival) {
        return std::clamp(rival.lead + 1 - error, 0.0, 1.0);
      };
      double unbeaten = 1.0 / errors;
      for (const Rival& rival : others) unbeaten *= 1 - (rival.noticed.value * beats(rival));
      if (unbeaten == 0) continue;
      best.value += unbeaten;
      for (Rival& rival : others) {
        const double odds = beats(rival);
        if (odds == 0) continue;
        const double by_rest = unbeaten / (1 - (rival.noticed.value * odds));
        best.slope -= by_rest * rival.noticed.slope * odds;
        if (odds < 1) rival.slope -= by_rest * rival.noticed.value;
      }
    }
    return best;
  }

  Chance chance_of_noticing_none() const {
    Chance none;
    for (const Rival& rival : rivals_) {
      const double missed = 1 - rival.noticed.value;
      none = {none.value * missed, (none.slope * missed) - (none.value * rival.noticed.slope)};
    }
    return none;
  }

  Parameters at_;
  Parameters sum_{};
  std::vector<Rival> rivals_;  // The chosen move, and then the others.
  double moves_ = 0;
};

double casual_weight(std::size_t term) { return OwnBot::Weights{}.*named_weights[term].member; }

Parameters slope_at(const Parameters& at, const Choices& choices) {
  // A weak pull toward the casual bot keeps a weight finite that the choices never contradict.
  constexpr double pull = 0.01;
  Gradient gradient(at);
  for (std::size_t choice = 0; choice < choices.size(); ++choice)
    gradient.add(choices.options(choice));
  Parameters slope = gradient.sum();
  for (std::size_t term = 0; term < fitted_terms; ++term)
    slope[term] -= pull * (at[term] - casual_weight(term));
  return slope;
}

double to_hundredths(double value) { return (std::round(100 * value) / 100) + 0.0; }

// Scaled so that goals count 1, unless they count for next to nothing.
OwnBot bot_at(const Parameters& at, const Choices& choices) {
  constexpr double largest_scale = 20;
  const double scale = choices.shows(0) ? 1 / std::max(at[0], 1 / largest_scale) : 1;
  OwnBot bot;
  bot.overlooks = to_hundredths(1 - at.back());
  bot.misjudges = static_cast<int>(std::lround(held_error * scale));
  for (std::size_t term = 0; term < fitted_terms; ++term)
    if (choices.shows(term))
      bot.weights.*named_weights[term].member =
          to_hundredths(std::clamp<double>(at[term] * scale, -max_bot_weight, max_bot_weight));
  return bot;
}

// It grows while the slope keeps its sign, and halves when that turns. This needs no scale, and is
// not thrown by the likelihood's corners.
class Stride {
 public:
  double along(double slope, double longest) {
    const bool turned = slope * last_slope_ < 0;
    if (last_slope_ != 0) length_ = std::min(length_ * (turned ? 0.5 : 1.2), longest);
    last_slope_ = turned ? 0 : slope;
    return last_slope_ == 0 ? 0 : std::copysign(length_, slope);
  }

 private:
  double length_ = 0.02;
  double last_slope_ = 0;
};

}  // namespace

OwnBot fit_bot(const Choices& choices, const std::function<bool(double)>& go_on) {
  constexpr int rounds = 200;
  constexpr double least_attention = 0.02;
  constexpr double most_attention = 0.999;
  // With small weights every move is within the error of every other, so all of them give a slope.
  Parameters at{};
  for (std::size_t term = 0; term < fitted_terms; ++term) at[term] = casual_weight(term) / 4;
  at.back() = 0.6;
  std::array<Stride, fitted_terms + 1> strides;
  // For a player who seldom errs, all weights must grow together, which none of them would alone.
  Stride growth;
  for (int round = 0; round < rounds && go_on(static_cast<double>(round) / rounds); ++round) {
    const Parameters slope = slope_at(at, choices);
    const double outward = std::inner_product(at.begin(), at.end() - 1, slope.begin(), 0.0);
    const double factor = 1 + growth.along(outward, 0.1);
    for (std::size_t term = 0; term < fitted_terms; ++term)
      at[term] = factor * (at[term] + strides[term].along(slope[term], 2));
    at.back() = std::clamp(at.back() + strides.back().along(slope.back(), 0.05), least_attention,
                           most_attention);
  }
  return bot_at(at, choices);
}

}  // namespace tercet::lab
