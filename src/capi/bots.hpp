// The options of a playtest, as the C API reads them.
#pragma once

#include "tercet/playtest.hpp"

namespace tercet::capi {

// `text` may be null. Fails for a booster or a special that the level lacks.
Result<PlaytestOptions> playtest_options_for(const Level& level, const char* text);

}  // namespace tercet::capi
