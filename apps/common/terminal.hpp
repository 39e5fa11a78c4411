// What is safe and fitting to print.
#pragma once

#include <cstdint>
#include <cstdio>
#include <string>
#include <string_view>

namespace tercet::cli {

bool is_terminal(std::FILE* stream);

// Whether standard output is a terminal whose user has not turned color off.
bool wants_color();

// With control characters spelled out, so that a file cannot send commands to the terminal.
std::string printable(std::string_view text);

// "1 move", "2 moves".
std::string counted(std::uint64_t count, std::string_view noun);

// "12.5%" for 0.125.
std::string percent(double share, int decimals = 1);

}  // namespace tercet::cli
