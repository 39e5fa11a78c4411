// The words that the save's reader and writer share.
#pragma once

#include <string>
#include <vector>

#include "play/save/save.hpp"

namespace tercet::play {

inline constexpr const char* save_version_key = "tercet_save";

/// In the order of `Track`.
inline std::vector<std::string> track_names() { return {"campaign", "daily", "mode"}; }

}  // namespace tercet::play
