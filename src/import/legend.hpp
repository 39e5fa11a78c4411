// What tiles and layers stand for: by the mapping, or else by their own names.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "import/findings.hpp"
#include "import/mapping.hpp"
#include "import/marks.hpp"

namespace tercet::importing {

// The mapping's entry for the layer or for the nearest group around it, if there is one.
const LayerEntry* entry_for(const DrawnLayer& layer, const Mapping& mapping);
// Where a layer goes that the mapping does not name.
Plane usual_plane(const DrawnLayer& layer);

struct Meaning {
  enum class Kind : std::uint8_t { marks, left_out, unmapped, faulty };

  Kind kind = Kind::marks;
  std::vector<Mark> marks{};
  bool follows_flips = true;
  std::string name{};    // The key that a new mapping has for the tile.
  std::string words{};   // And its value.
  std::string remark{};  // A warning, or more to say about an unmapped tile.
};

class Legend {
 public:
  Legend(const Mapping& mapping, const LevelDesign& design, Findings& findings)
      : mapping_(mapping), design_(design), findings_(findings) {}

  struct Use {
    const Tile& tile;
    const std::string& layer;
    Plane plane = Plane::grid;
    bool in_sheet = false;
    bool turned = false;
  };

  // A mistake in the mapping's entry goes to the findings.
  Meaning meaning(const Use& use);
  // None if the mapping does not say.
  std::optional<Mark> blank();
  // Whether a sheet's cell would mean something on the board.
  bool knows(const std::string& text) const;

 private:
  struct Match {
    const TileEntry* entry = nullptr;
    const std::string* name = nullptr;
  };

  Match find(const Use& use, const std::string& prefix, const std::string& suffix) const;
  const TileEntry* in_other_case(const std::string& name) const;
  std::optional<Mark> own_mark(const Use& use) const;
  Meaning whole_meaning(const Use& use);
  Meaning by_entry(const Use& use, Match match);
  Meaning by_words(const Use& use);

  const Mapping& mapping_;
  const LevelDesign& design_;
  Findings& findings_;
};

}  // namespace tercet::importing
