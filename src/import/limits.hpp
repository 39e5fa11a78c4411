// How much an import reads. docs/limits.md lists these.
#pragma once

#include <cstddef>

namespace tercet::importing {

inline constexpr std::size_t max_source_bytes = std::size_t{16} << 20;
inline constexpr std::size_t max_mapping_bytes = std::size_t{1} << 20;
// Of the files that are named; of those that one of them refers to; and of the levels made.
inline constexpr std::size_t max_total_bytes = std::size_t{64} << 20;
inline constexpr std::size_t max_levels = 10'000;
inline constexpr std::size_t max_problems = 100;

// Of one file, with those that it refers to.
inline constexpr std::size_t max_cells = 2'000'000;
inline constexpr std::size_t max_tiles = 4096;
inline constexpr std::size_t max_xml_values = 1'000'000;
inline constexpr std::size_t max_name_bytes = 1024;

// Of an object in JSON, or an element in XML.
inline constexpr std::size_t max_keys = 1024;

// Of one level.
inline constexpr std::size_t max_layers = 256;
inline constexpr std::size_t max_properties = 256;

}  // namespace tercet::importing
