// Draws designs until one can be tuned to the wanted win rate.
#include "tercet/generate.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <string>

#include "lab/generate/balance.hpp"
#include "lab/generate/cast.hpp"
#include "lab/generate/draw.hpp"
#include "lab/generate/own_pieces.hpp"
#include "lab/parse_name.hpp"
#include "lab/tuning.hpp"
#include "rules/wording.hpp"

namespace tercet {
namespace {

using drawing::Flaw;

constexpr std::array<std::string_view, 12> mechanic_names{"jelly", "crate",  "lock",     "moss",
                                                          "rock",  "acorn",  "wall",     "fuse",
                                                          "flyer", "portal", "conveyor", "flow"};

// Drawing a design is nearly free, playing it is quick, and tuning it takes seconds.
constexpr int most_drawn = 4000;
constexpr int most_played = 150;
constexpr int most_tuned = 6;
constexpr int played_while_picky = 30;

std::optional<Problem> check_range(std::optional<int> value, int low, int high, const char* key) {
  if (!value || (*value >= low && *value <= high)) return std::nullopt;
  return Problem{wording::out_of_range(std::to_string(*value), low, high), key};
}

std::optional<Problem> check_options(const GenerateOptions& options) {
  for (const auto& problem :
       {check_range(options.width, min_generated_side, max_side, "width"),
        check_range(options.height, min_generated_side, max_side, "height"),
        check_range(options.colors, min_generated_colors, palette_size, "colors")})
    if (problem) return problem;
  if (std::ranges::count(options.mechanics, Mechanic::flyer) > 0 &&
      !drawing::may_have_flyers(options.rulebook))
    return Problem{
        R"(This rulebook's matches make no "flyer". Leave that mechanic out, or list it )"
        R"(in the rulebook's "rules.specials".)",
        "mechanics"};
  const std::vector<std::string> known = drawing::piece_names(options.rulebook);
  for (const std::string& name : options.pieces)
    if (std::ranges::count(known, name) == 0)
      return Problem{
          "The rulebook has no piece " + wording::quote(name) + ". " +
              (known.empty() ? "It has none of its own." : wording::suggest(name, known)),
          "pieces"};
  return lab::check_tuning(options.tuning);
}

// Aims closer than asked, so that another playtest also finds the rate within the tolerance, and
// keeps off 0 and 1, which any absurd limit would reach. The expert's games cost too much for that.
GenerateOptions with_margin(GenerateOptions options) {
  TuneOptions& tuning = options.tuning;
  const double margin =
      lab::AnyBot::of(tuning).is(Bot::expert) ? 0 : std::min(tuning.tolerance, 1.0) / 4;
  tuning.win_rate = std::clamp(tuning.win_rate, margin, 1 - margin);
  tuning.tolerance -= margin;
  return options;
}

Flaw flaw_of(const Tuning& tuning, const LevelDesign& drawn, bool picky) {
  const LevelDesign& tuned = tuning.level.design();
  const auto is_all = [](const Goal& goal) { return !goal.count; };
  const bool kept_goals =
      std::ranges::count_if(tuned.goals, is_all) == std::ranges::count_if(drawn.goals, is_all);
  const bool usual_length =
      *tuned.moves >= drawing::fewest_moves && *tuned.moves <= drawing::most_moves;
  if (!tuning.reached || !kept_goals || !usual_length) return Flaw::off_target;
  return drawing::is_cramped(tuning.confirmation, picky) ? Flaw::cramped : Flaw::none;
}

// By the commonest flaw of the designs that were played.
std::string explain_failure(const std::map<Flaw, int>& flaws) {
  if (flaws.empty())
    return "These mechanics do not fit on one board. Choose fewer, or a larger size.";
  const Flaw commonest =
      std::ranges::max_element(flaws, {}, [](const auto& entry) { return entry.second; })->first;
  if (commonest == Flaw::too_hard)
    return "No design reached that win rate: most were too hard for " +
           std::to_string(drawing::most_moves) +
           " moves. Choose a lower rate, a stronger bot, or fewer mechanics or colors.";
  if (commonest == Flaw::lost_to_fuses)
    return "No design reached that win rate: most games were lost to a fuse. Choose a lower rate, "
           "a stronger bot, or mechanics without fuses.";
  if (commonest == Flaw::cramped)
    return "No design played well: most ran out of legal moves too often, and left a dead board. "
           "Choose a larger size, or fewer mechanics or colors.";
  return "No design could be tuned to that win rate. Try another seed, or more colors.";
}

}  // namespace

std::string_view name(Mechanic mechanic) { return mechanic_names[static_cast<int>(mechanic)]; }

Result<Mechanic> parse_mechanic(std::string_view text) {
  return lab::parse_name<Mechanic>(text, mechanic_names, "mechanic");
}

std::optional<Problem> lab::choose_mechanic(std::string_view word, GenerateOptions& options) {
  std::vector<std::string> names(mechanic_names.begin(), mechanic_names.end());
  for (std::string& name : drawing::piece_names(options.rulebook)) names.push_back(std::move(name));
  const Result<std::size_t> place = parse_name<std::size_t>(word, names, "mechanic");
  if (!place) return place.problems()[0];
  if (*place < mechanic_names.size()) {
    options.mechanics.push_back(static_cast<Mechanic>(*place));
  } else {
    options.pieces.push_back(names[*place]);
  }
  return std::nullopt;
}

Result<Tuning> lab::generate_watched(const GenerateOptions& options, TuneStatus& status) {
  if (const auto problem = check_options(options)) return *problem;
  if (const auto open = Level::create(drawing::blank_design(options.rulebook, 9, 9)); !open)
    return open.problems();
  int played = 0;
  int tuned = 0;
  bool stopped = false;
  GenerateOptions watched = with_margin(options);
  watched.tuning.progress = [&](int /*trial*/) {
    stopped = stopped || (options.tuning.progress && !options.tuning.progress(played));
    return !stopped;
  };

  std::map<Flaw, int> flaws;
  for (int attempt = 0; attempt < most_drawn && played < most_played && tuned < most_tuned;
       ++attempt) {
    std::optional<LevelDesign> design = drawing::draw_design(options, attempt);
    if (!design) continue;
    ++played;
    const bool picky = played <= played_while_picky;
    Flaw flaw = drawing::balance(*design, watched, picky, status);
    if (flaw == Flaw::none && !stopped) {
      ++tuned;
      Result<Tuning> tuning = tune_watched(*Level::create(*design), watched.tuning, status);
      flaw = tuning ? flaw_of(*tuning, *design, picky) : Flaw::off_target;
      if (flaw == Flaw::none) return tuning;
    }
    if (stopped) return Problem{"Generating was stopped."};
    ++flaws[flaw];
  }
  return Problem{explain_failure(flaws)};
}

Result<Tuning> generate(const GenerateOptions& options) {
  lab::TuneStatus unwatched;
  return lab::generate_watched(options, unwatched);
}

}  // namespace tercet
