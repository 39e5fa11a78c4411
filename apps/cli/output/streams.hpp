// Outputs that are written into, rather than replaced: standard output, pipes and devices.
#pragma once

#include <string>
#include <string_view>

namespace tercet::cli {

// `-`, or any name of it, such as /dev/stdout.
bool is_standard_output(const std::string& path);
bool is_stream(const std::string& path);

// Gives a descriptor that stays open until the program ends. Once standard output is opened, all
// that is printed goes to standard error. These throw `BadInput`.
int open_stream(const std::string& path);
void write_stream(int descriptor, std::string_view text, const std::string& path);

}  // namespace tercet::cli
