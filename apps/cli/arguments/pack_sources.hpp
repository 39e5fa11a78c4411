// The files of a pack's game, from the disk.
#pragma once

#include <string>

#include "publish/game.hpp"

namespace tercet::cli {

publish::Sources sources_on_disk(const std::string& pack_path);

}  // namespace tercet::cli
