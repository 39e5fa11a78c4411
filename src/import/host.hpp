// The plumbing that a program lends to an import, from the libraries that it has at hand.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "import/xml_tree.hpp"
#include "tercet/result.hpp"

namespace tercet::importing {

struct SheetRow {
  int line = 1;  // Where it starts.
  std::vector<std::string> cells{};
};

enum class Compression : std::uint8_t { zlib, gzip, zstd };

struct Host {
  // A tileset, a template, a level's own file or a rulebook. A source may name any path at all.
  std::function<Result<std::string>(const std::string& path)> open;
  // Refuses text that is not UTF-8. Empty rows, and empty cells at a row's end, may be left out.
  std::function<Result<std::vector<SheetRow>>(std::string_view text, char separator)> split_rows;
  // Gives the problem if the text is not XML. It may stop as soon as the tree refuses more.
  std::function<std::optional<Problem>(std::string_view text, XmlTree& tree)> parse_xml;
  // Gives the first `most` bytes, or all if there are fewer.
  std::function<Result<std::string>(std::string_view packed, Compression, std::size_t most)> unpack;
};

}  // namespace tercet::importing
