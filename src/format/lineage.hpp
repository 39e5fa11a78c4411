// Follows `extends`, and finds the rulebooks that a file inherits.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "format/reader.hpp"
#include "format/versions.hpp"
#include "tercet/json.hpp"

namespace tercet::format {

// `path` as the file `from` means it, without any "." or ".." that text alone can resolve.
std::string resolve_path(std::string_view from, std::string_view path);

// What a file's `extends` says, which is one path or a list of them.
std::vector<Word> extended_paths(Reader& reader, const Field& root);

// The rulebooks, each once and the weakest first. The reader learns their names, and gets a problem
// for each that is missing, is no rulebook, or is part of a circle. `bytes` is the root's own size.
std::vector<Json> read_lineage(Reader& reader, const Json& root, std::size_t bytes,
                               const LevelFiles& files, const FileFormat& format);

// Gives a problem for each value that names cells, as only a level may.
void refuse_board_fields(Reader& reader, const Json& root);

}  // namespace tercet::format
