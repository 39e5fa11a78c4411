#include "compare/sides.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "compare/saved_results.hpp"
#include "files.hpp"
#include "printing/shared_folder.hpp"

namespace tercet::cli {
namespace {

bool has_several(const Side& side, std::string SideRow::* part) {
  return std::ranges::any_of(side.rows,
                             [&](const SideRow& row) { return row.*part != side.rows[0].*part; });
}

// The rows of one side that can be paired with each other's.
struct RowGroup {
  std::vector<lab::LevelLabels> labels;
  std::vector<std::size_t> places;
};

}  // namespace

void Side::seat(const std::vector<AnyBot>& bots) {
  for (const LoadedLevel& loaded : levels)
    for (const AnyBot& bot : bots)
      rows.push_back({loaded.name,
                      loaded.file,
                      loaded.level.design().id,
                      std::string(bot.name()),
                      format::settings_text(loaded.settings),
                      {},
                      loaded.level,
                      bot});
}

Side load_side(const std::string& path, const std::vector<std::string>& sets) {
  Side side{path};
  LevelLoader loader(sets);
  if (is_folder(path) || is_pack_file(path)) {
    side.found = find_levels({path});
    loader.add(side.found);
  } else {
    const std::string text = load_text(path, max_saved_bytes);
    if (auto rows = read_saved_results(text, path)) {
      side.rows = std::move(*rows);
      return side;
    }
    side.found.levels = {{path, path}};
    loader.add(side.found.levels[0], text);
  }
  side.levels = loader.finish();
  return side;
}

lab::LevelPairs pair_rows(const Side& before, const Side& after) {
  const auto tells_apart = [&](std::string SideRow::* part) {
    return has_several(before, part) || has_several(after, part);
  };
  const bool by_bot = tells_apart(&SideRow::bot);
  const bool by_settings = tells_apart(&SideRow::settings);
  std::map<std::pair<std::string, std::string>, std::array<RowGroup, 2>> groups;
  for (const Side* side : {&before, &after}) {
    const std::size_t folder = shared_folder(side->rows, &SideRow::file);
    for (std::size_t place = 0; place < side->rows.size(); ++place) {
      const SideRow& row = side->rows[place];
      RowGroup& group =
          groups[{by_bot ? row.bot : "", by_settings ? row.settings : ""}][side == &after];
      group.labels.push_back({row.id, row.file.substr(folder), row.name});
      group.places.push_back(place);
    }
  }
  lab::LevelPairs all;
  for (const auto& [key, sides] : groups) {
    const lab::LevelPairs pairs = lab::pair_levels(sides[0].labels, sides[1].labels);
    for (const auto& [old, now] : pairs.both)
      all.both.emplace_back(sides[0].places[old], sides[1].places[now]);
    for (const std::size_t old : pairs.removed) all.removed.push_back(sides[0].places[old]);
    for (const std::size_t now : pairs.added) all.added.push_back(sides[1].places[now]);
  }
  return all;
}

}  // namespace tercet::cli
