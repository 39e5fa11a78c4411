// One file that is being imported: what has been read from it, and the means to read the rest.
#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "import/drawing.hpp"
#include "import/host.hpp"

namespace tercet::importing {

struct SourceFile {
  std::string name{};  // For messages, and for the names of its levels' files.
  std::string path{};  // Where the paths in it start. Empty for the current folder.
  std::string text{};
};

class Source {
 public:
  Source(const SourceFile& file, const Host& host) : file_(file), host_(host) {}

  const Host& host() const { return host_; }
  const std::vector<Tile>& tiles() const { return tiles_; }
  const std::vector<Drawing>& drawings() const { return drawings_; }
  const std::vector<Problem>& warnings() const { return warnings_; }
  // Only the first, since a file that breaks its own format gives no ground to go on.
  const std::optional<Problem>& problem() const { return problem_; }
  bool failed() const { return problem_.has_value(); }

  Problem problem_at(Location location, std::string message) const;
  void fail(Location location, std::string message);
  void warn(Location location, std::string message);
  // `path` as the file that holds `location` means it.
  std::string resolve(Location location, std::string_view path) const;

  // These fail past a limit. A tile that is known already keeps its number.
  int add_tile(Tile tile, Location location);
  void add_layer(Drawing& drawing, DrawnLayer layer);
  void add_property(Drawing& drawing, Property property);
  void add_drawing(Drawing drawing);
  bool count_cells(std::size_t cells, Location location);
  void add_object(DrawnLayer& layer, Stamp stamp);

  // The file itself, and one that a value in it names. XML is given the shape of Tiled's JSON.
  // They are null after a problem.
  Json parse();
  Json open(const Json& path, std::string_view noun);

  // Members of an object, by lowercase keys. One of the wrong type fails. So does a missing
  // number that has no `usual` value.
  double number(const Json& object, std::string_view key, std::optional<double> usual = {});
  int integer(const Json& object, std::string_view key, std::optional<int> usual = {});
  int positive(const Json& object, std::string_view key);
  bool flag(const Json& object, std::string_view key, bool usual);
  std::string name(const Json& object, std::string_view key);
  std::span<const Json> list(const Json& object, std::string_view key);
  const Json* member(const Json& object, std::string_view key, Json::Type type);

 private:
  Json parse(std::string_view text, int file);
  void fail_past(Location location, std::string_view what, std::size_t limit);

  const SourceFile& file_;
  const Host& host_;
  std::vector<std::string> neighbors_;  // A location's `file` counts these from 1.
  std::size_t neighbor_bytes_ = 0;
  std::size_t cells_ = 0;
  std::vector<Tile> tiles_;
  std::map<std::vector<std::string>, int> tile_numbers_;
  std::vector<Drawing> drawings_;
  std::vector<Problem> warnings_;
  std::optional<Problem> problem_;
};

}  // namespace tercet::importing
