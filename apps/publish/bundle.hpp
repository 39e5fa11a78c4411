// Many files as one: a line of JSON with the path and size of each, and then all their bytes.
// web/game/bundle.ts is the page's side.
#pragma once

#include <map>
#include <string>
#include <string_view>

namespace tercet::publish {

// The bytes of each file, by its path.
using Files = std::map<std::string, std::string>;

std::string write_bundle(const Files& files);

// Only for a bundle that Tercet has made.
Files read_bundle(std::string_view bundle);

// 16 hexadecimal digits that change when the bytes do. They are the same on every machine.
std::string fingerprint(std::string_view bytes);

}  // namespace tercet::publish
