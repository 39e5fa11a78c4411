// Tiled's XML in the shape of its JSON, so that one reader serves both.
#pragma once

#include "format/json_tree.hpp"
#include "import/xml_tree.hpp"

namespace tercet::importing {

// For a map, a tileset or a template. Tiles in CSV stay one text, with the encoding "csv".
format::Json tiled_json(const XmlElement& root);

}  // namespace tercet::importing
