#include "project_samples.hpp"

#include <fmt/format.h>

#include "support/repeated.hpp"

namespace tercet::bench {
namespace {

using test::repeated;

constexpr std::size_t usual_pieces = 6;
constexpr std::size_t side = 9;

constexpr const char* mapping = R"({"tercet_mapping": 1, "level": {"moves": 20},
  "tiles": {"1": ".", "set:1": "."}})";

// Twelve effects, so that the most pieces and specials come near the limit on effects.
std::string effects() { return "[" + repeated(R"({"blast": {"box": 3}})", 12) + "]"; }

}  // namespace

Files rulebook_of(std::size_t pieces) {
  const std::string piece = R"("piece$x": {"layers": 9, "on": {"destroyed": )" + effects() + "}}";
  const std::string special = R"("special$x": {"does": )" + effects() + "}";
  return {{"rules.json", fmt::format(R"({{"pieces": {{{}}}, "specials": {{{}}}}})",
                                     repeated(piece, pieces), repeated(special, pieces / 3))},
          {"level.json",
           fmt::format(R"({{"extends": "rules.json", "moves": 20, "goals": {{"piece0x": "all"}},
             "grid": [{}, "piece0x piece1x piece2x piece3x . . . . ."]}})",
                       repeated(R"(".........")", side - 1))}};
}

Files pack_of(std::size_t levels) {
  Files files = rulebook_of(usual_pieces);
  const std::string level = files.extract("level.json").mapped();
  for (std::size_t number = 0; number < levels; ++number)
    files[fmt::format("{}.json", number)] = level;
  files["pack.json"] = fmt::format(R"({{"tercet_pack": 1, "name": "Many", "levels": [{}]}})",
                                   repeated(R"("$.json")", levels));
  return files;
}

Files translation_of(std::size_t names) {
  Files files = pack_of(1);
  files["pack.json"].insert(1, R"("languages": ["en", "words.json"], )");
  files["words.json"] =
      fmt::format(R"({{"tercet_words": 1, "language": "pl", "name": "Polski", "names": {{{}}}}})",
                  repeated(R"("$":"a")", names));
  return files;
}

Files sheet_of(std::size_t levels) {
  const std::string board = repeated(repeated("1", side), side, "\n");
  return {{"source.csv", repeated("name,Level $\n" + board, levels, "\n\n")},
          {"mapping.json", mapping}};
}

Files ldtk_project_of(std::size_t levels) {
  const std::string level = fmt::format(
      R"({{"identifier": "Level_$", "layerInstances": [{{"__identifier": "Board",
        "__type": "IntGrid", "__cWid": {0}, "__cHei": {0}, "__gridSize": 8, "intGridCsv": [{1}]}}]}})",
      side, repeated("1", side * side));
  return {{"source.ldtk", fmt::format(R"({{"jsonVersion": "1.5.3", "defs": {{}}, "levels": [{}]}})",
                                      repeated(level, levels))},
          {"mapping.json", mapping}};
}

Files tiled_map_of(std::size_t layers, std::size_t padding) {
  const std::string layer =
      fmt::format(R"(<layer name="Layer $" width="{0}" height="{0}"><data>{1}</data></layer>)",
                  side, repeated(R"(<tile gid="2"/>)", side * side, ""));
  return {{"source.tmx",
           fmt::format(R"(<map orientation="orthogonal" width="{0}" height="{0}" tilewidth="8"
             tileheight="8"><tileset firstgid="1" name="set"/>{1}<a>{2}</a></map>)",
                       side, repeated(layer, layers, "\n"), repeated("<a/>", padding, ""))},
          {"mapping.json", mapping}};
}

}  // namespace tercet::bench
