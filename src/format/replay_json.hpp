// The parts of a replay file, which a player's export of replays has too.
#pragma once

#include <string>
#include <vector>

#include "format/reader.hpp"
#include "tercet/replay.hpp"

namespace tercet::format {

// Like `Reader::object`, but false for any problem with its keys.
bool is_complete(Reader& reader, const Field& field, const std::vector<std::string>& required,
                 std::vector<std::string> others = {});
Result<Level> read_inner_level(Reader& reader, const Field& field);
// From an object that has all of a replay's keys. It does not read "level".
Replay read_replay_of(Reader& reader, const Field& root, const Level& level);

// Without a version.
Json replay_json(const Replay& replay, Json level);

}  // namespace tercet::format
