// A host without libraries: files in memory, and sheets without quotes. tests/cli has the real one.
#pragma once

#include <map>
#include <string>

#include "format/json_tree.hpp"
#include "import/host.hpp"

namespace tercet::importing {

inline Result<std::vector<SheetRow>> split_plain_rows(std::string_view text, char separator) {
  if (format::string_literal(std::string(text)).find("\ufffd") != std::string::npos)
    return Problem{"This text is not UTF-8."};
  std::vector<SheetRow> rows{{1, {""}}};
  for (const char letter : text) {
    if (letter == '\n') {
      rows.push_back({rows.back().line + 1, {""}});
    } else if (letter == separator) {
      rows.back().cells.emplace_back();
    } else {
      rows.back().cells.back() += letter;
    }
  }
  return rows;
}

inline Host plain_host(const std::map<std::string, std::string>& files = {}) {
  return {.open = [files](const std::string& path) -> Result<std::string> {
            if (!files.contains(path)) return Problem{"There is no such file."};
            return files.at(path);
          },
          .split_rows = split_plain_rows,
          .parse_xml = [](std::string_view, XmlTree&) { return Problem{"This host has no XML."}; },
          .unpack = [](std::string_view packed, Compression,
                       std::size_t most) { return std::string(packed.substr(0, most)); }};
}

}  // namespace tercet::importing
