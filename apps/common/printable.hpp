// Text from files, made safe for a terminal.
#pragma once

#include <string>
#include <string_view>

namespace tercet::cli {

// With control characters spelled out, so that a file cannot send commands to the terminal.
std::string printable(std::string_view text);

}  // namespace tercet::cli
