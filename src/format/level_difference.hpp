// The reverse of merging: what a level must say itself.
#pragma once

#include "format/json_tree.hpp"

namespace tercet::format {

// `whole` and `inherited` are as `level_to_json` writes them. The version stays, and so do
// `extends` and each key that the author's file `written` has, even if a rulebook says the same.
Json difference(const Json& whole, const Json& inherited, const Json& written);

}  // namespace tercet::format
