#include "lab/experiment_json.hpp"

#include <functional>

#include "format/target_json.hpp"
#include "lab/bot_json.hpp"
#include "lab/result_json.hpp"

namespace tercet::lab {
namespace {

Json count_json(WinCount count) {
  Json json = Json::object();
  add_win_count(json, count);
  return json;
}

Json deal_json(const RatedDeal& deal) {
  Json json = Json::object();
  json.add("seed", std::to_string(deal.seed));
  add_win_count(json, deal.count);
  return json;
}

}  // namespace

void add_standing(Json& json, Target target, Interval allowed, Standing standing) {
  json.add("target", format::target_json(target));
  json.add("target_range", interval_json(allowed));
  json.add("standing", name(standing));
}

void add_difference(Json& json, const RatePair& rates, const Difference& difference) {
  json.add("difference", difference.size);
  json.add("interval", interval_json(difference.interval));
  json.add("before", count_json(rates.before));
  json.add("after", count_json(rates.after));
}

void add_overall_difference(Json& json, const Comparison& comparison) {
  json.add("mean_difference", comparison.mean.size);
  json.add("mean_interval", interval_json(comparison.mean.interval));
  json.add("noise", comparison.unseen);
}

void add_deal_survey(Json& json, const DealSurvey& survey, const DealOptions& options) {
  json.add("games", survey.total.games);
  json.add("wins", survey.total.wins);
  json.add("win_rate", survey.total.rate());
  json.add("explained", survey.explained);
  json.add("deals", Json::list_of(survey.ranked, deal_json));
  json.add("range", options.wanted ? interval_json(*options.wanted) : Json());
  json.add("seeds", Json::list_of(survey.found, deal_json));
  json.add("interrupted", survey.stopped);
}

void add_learned_bot(Json& json, const LearnedBot& learned) {
  json.add("bot", own_bot_json(learned.bot));
  json.add("unseen_weights", Json::list_of(learned.unseen, std::identity{}));
  json.add("games", learned.games);
  json.add("moves", learned.moves);
  json.add("held_out_games", learned.held_out_games);
  json.add("held_out_moves", learned.held_out_moves);
  json.add("games_over_limit", learned.games_over_limit);
  json.add("agreement", learned.agreement);
  Json others = Json::object();
  for (const auto& [bot, share] : learned.built_in) others.add(bot, share);
  json.add("agreement_by_bot", std::move(others));
  json.add("interrupted", learned.stopped);
}

}  // namespace tercet::lab
