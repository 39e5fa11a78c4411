// A bot inside other JSON, such as a calibration or a binding's options.
#pragma once

#include "format/reader.hpp"
#include "lab/any_bot.hpp"

namespace tercet::lab {

inline constexpr std::size_t max_bot_bytes = std::size_t{1} << 16;

// The name of a built-in bot, or the object of a bot file.
AnyBot read_any_bot(format::Reader& reader, const format::Field& field);
format::Json any_bot_json(const AnyBot& bot);

// Every key of a bot file, with its version.
format::Json own_bot_json(const OwnBot& bot);

}  // namespace tercet::lab
