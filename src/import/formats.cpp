#include "import/formats.hpp"

#include "format/file_kind.hpp"
#include "import/ldtk.hpp"
#include "import/limits.hpp"
#include "import/sheet.hpp"
#include "import/text.hpp"
#include "import/tiled.hpp"

namespace tercet::importing {
namespace {

constexpr Location file_start{.line = 1, .column = 1};

// JSON may open with a comment, and a sheet with a note that looks the same.
bool looks_like_json(std::string_view text) {
  text = trimmed(text);
  while (text.starts_with("//"))
    text = trimmed(text.substr(std::min(text.find('\n'), text.size())));
  return text.starts_with('{') || text.starts_with("/*");
}

std::string what_else(const Json& root) {
  if (const auto kind = format::marked_kind(root))
    return "This is a Tercet " + std::string(noun(*kind)) + ".";
  if (root.find("layerinstances")) return "This is one level of an LDtk project.";
  const Json* const type = root.find("type");
  if (type && (type->text == "tileset" || type->text == "template" || type->text == "world"))
    return "This is a Tiled " + type->text + ".";
  return "This is no file that Tercet can import.";
}

void read_tree(Source& source) {
  const Json root = source.parse();
  if (source.failed()) return;
  const Json* const type = root.find("type");
  if (root.find("jsonversion") || (root.find("defs") && root.find("levels"))) {
    read_ldtk_project(source, root);
  } else if (root.find("orientation") || (type && type->text == "map")) {
    read_tiled_map(source, root);
  } else {
    source.fail(root.location,
                what_else(root) + " Give a CSV or TSV sheet, a Tiled map or an LDtk project.");
  }
}

}  // namespace

void read_any_format(Source& source, std::string_view text, const Mapping& mapping,
                     const Legend& legend) {
  if (text.size() > max_source_bytes) {
    source.fail(
        {}, "The file is longer than the limit of " + std::to_string(max_source_bytes) + " bytes.");
  } else if (text.starts_with("PK\x03\x04") || text.starts_with("\xd0\xcf\x11\xe0")) {
    source.fail({}, "This is a spreadsheet's own file. Save the sheet as CSV in UTF-8.");
  } else if (looks_like_xml(text) || looks_like_json(text)) {
    read_tree(source);
  } else if (text.find('\0') != std::string_view::npos) {
    source.fail(file_start, "This is not UTF-8 text; it may be UTF-16. Save the file as UTF-8.");
  } else {
    read_sheet(source, text, mapping, legend);
  }
  if (source.drawings().empty()) source.fail(file_start, "The file has no level.");
}

}  // namespace tercet::importing
