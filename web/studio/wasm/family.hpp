// A level's text, with the rulebooks that it may extend.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "request.hpp"
#include "tercet/json.hpp"

namespace tercet::studio {

struct Family {
  Family() = default;
  // From {text, path, rulebooks}, where each rulebook is {path, text}.
  explicit Family(const Json& request);

  // It must outlive them. Each path that they are asked for is added to `asked`.
  LevelFiles files(std::vector<std::string>* asked = nullptr) const;
  // As {text, rulebooks}.
  Json json() const;

  std::string text;
  std::string path;
  std::map<std::string, std::string> rulebooks;
};

// With all that it inherits, even if it has errors. A text that extends nothing stays as it is.
std::string whole_text(std::string_view text, const LevelFiles& files);

// Makes the family say `design`. A special, piece, booster or combination changes in the file that
// has it, and a new one goes to the level's last rulebook. One that is removed stays in its
// rulebook for the other levels if `used` lists it. All else changes in the level.
Result<Family> revise_family(const Family& family, const LevelDesign& design, const Json& used);

}  // namespace tercet::studio
