#include "import/plumbing.hpp"

#define ZLIB_CONST
#include <expat.h>
#include <fmt/core.h>
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include <memory>

#include "arguments/csv_reader.hpp"
#include "files.hpp"
#include "import/limits.hpp"
#include "printing/valid_utf8.hpp"

namespace tercet::cli {
namespace {

using importing::Compression;
using importing::XmlTree;

Result<std::vector<importing::SheetRow>> split_sheet(std::string_view text, char separator) {
  if (valid_utf8(text) != text) return Problem{"This text is not UTF-8. Save the file as UTF-8."};
  std::vector<importing::SheetRow> rows;
  CsvReader csv(text, separator);
  while (auto row = csv.next()) rows.push_back({row->line, std::move(row->cells)});
  if (csv.problem()) return *csv.problem();
  return rows;
}

// Expat's handlers get the parser, which holds the tree.
XML_Parser parser_of(void* handle) { return static_cast<XML_Parser>(handle); }
XmlTree& tree_of(void* handle) { return *static_cast<XmlTree*>(XML_GetUserData(handle)); }
int xml_line(XML_Parser parser) { return static_cast<int>(XML_GetCurrentLineNumber(parser)); }
int xml_column(XML_Parser parser) {
  return static_cast<int>(XML_GetCurrentColumnNumber(parser)) + 1;
}

void open_element(void* handle, const char* name, const char** attributes) {
  XML_Parser parser = parser_of(handle);
  importing::XmlElement element{
      .name = name, .line = xml_line(parser), .column = xml_column(parser)};
  for (; *attributes; attributes += 2)
    element.attributes.emplace_back(attributes[0], attributes[1]);
  if (!tree_of(handle).open(std::move(element))) XML_StopParser(parser, XML_FALSE);
}

std::optional<Problem> parse_with_expat(std::string_view text, XmlTree& tree) {
  const std::unique_ptr<XML_ParserStruct, decltype(&XML_ParserFree)> owner(
      XML_ParserCreate(nullptr), XML_ParserFree);
  XML_Parser parser = owner.get();
  XML_SetUserData(parser, &tree);
  XML_UseParserAsHandlerArg(parser);
  XML_SetElementHandler(parser, open_element,
                        [](void* handle, const char*) { tree_of(handle).close(); });
  XML_SetCharacterDataHandler(parser, [](void* handle, const char* part, int size) {
    tree_of(handle).add_text({part, static_cast<std::size_t>(size)});
  });
  XML_SetEntityDeclHandler(parser, [](void* handle, auto...) {
    tree_of(handle).refuse_entity(xml_line(parser_of(handle)));
    XML_StopParser(parser_of(handle), XML_FALSE);
  });
  if (XML_Parse(parser, text.data(), static_cast<int>(text.size()), XML_TRUE) == XML_STATUS_OK)
    return std::nullopt;
  return Problem{.message = fmt::format("This is not valid XML: {}.",
                                        XML_ErrorString(XML_GetErrorCode(parser))),
                 .line = xml_line(parser),
                 .column = xml_column(parser)};
}

// These two fill `bytes` as far as the data goes, and give how far that is.
std::optional<std::size_t> inflate_into(std::string_view packed, bool gzip, std::string& bytes) {
  z_stream stream{};
  stream.next_in = reinterpret_cast<const Bytef*>(packed.data());
  stream.avail_in = static_cast<uInt>(packed.size());
  stream.next_out = reinterpret_cast<Bytef*>(bytes.data());
  stream.avail_out = static_cast<uInt>(bytes.size());
  if (inflateInit2(&stream, gzip ? MAX_WBITS + 16 : MAX_WBITS) != Z_OK) throw std::bad_alloc();
  const bool sound = inflate(&stream, Z_FINISH) == Z_STREAM_END || stream.avail_out == 0;
  inflateEnd(&stream);
  return sound ? std::optional(bytes.size() - stream.avail_out) : std::nullopt;
}

std::optional<std::size_t> unzstd_into(std::string_view packed, std::string& bytes) {
  const std::size_t size =
      ZSTD_decompress(bytes.data(), bytes.size(), packed.data(), packed.size());
  if (ZSTD_getErrorCode(size) == ZSTD_error_dstSize_tooSmall) return bytes.size();
  return ZSTD_isError(size) ? std::nullopt : std::optional(size);
}

Result<std::string> unpack_layer(std::string_view packed, Compression method, std::size_t most) {
  std::string bytes(most, '\0');
  const std::optional<std::size_t> size =
      method == Compression::zstd ? unzstd_into(packed, bytes)
                                  : inflate_into(packed, method == Compression::gzip, bytes);
  if (!size) return Problem{"It is damaged, or not compressed as the layer says."};
  bytes.resize(*size);
  return bytes;
}

}  // namespace

importing::Host import_host(std::vector<std::string>& opened) {
  return {.open =
              [&opened](const std::string& path) {
                opened.push_back(path);
                return read_ordinary_file(path, importing::max_source_bytes);
              },
          .split_rows = split_sheet,
          .parse_xml = parse_with_expat,
          .unpack = unpack_layer};
}

}  // namespace tercet::cli
