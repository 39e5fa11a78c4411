// Tercet's own web site, which has the Studio and the page of a published game.
#pragma once

#include <filesystem>

namespace tercet::cli {

// Beside the program, installed or in a checkout. Throws `BadInput` if it is not there.
std::filesystem::path find_site();

}  // namespace tercet::cli
