// The results of the lab's experiments as JSON, so that every language reports them alike.
#pragma once

#include "format/json_tree.hpp"
#include "lab/comparison.hpp"
#include "lab/deals.hpp"
#include "lab/learn/learner.hpp"
#include "lab/targets.hpp"

namespace tercet::lab {

// Each adds its keys to an object.
void add_standing(format::Json& json, Target target, Interval allowed, Standing standing);
void add_difference(format::Json& json, const RatePair& rates, const Difference& difference);
void add_overall_difference(format::Json& json, const Comparison& comparison);
void add_deal_survey(format::Json& json, const DealSurvey& survey, const DealOptions& options);
void add_learned_bot(format::Json& json, const LearnedBot& learned);

}  // namespace tercet::lab
