// The look of a special or a booster that has no picture: a medal that tells what it does.
#pragma once

#include <functional>
#include <string>

#include "play/draw/part.hpp"
#include "play/draw/summary.hpp"

namespace tercet::play {

struct Medal {
  Look gem{};          ///< Of a colored special.
  bool waits = false;  ///< It fires by itself.
  Rgb rim = 0xffffff;
  int twins = 0;  ///< How many before it in the level would look the same.
  /// The icon of a color, a token or a family that its effects name. It may be empty.
  std::function<Look(const std::string&)> icon_of{};
};

/// The arrows, flames, petals or wings behind the medal.
Look backing_of(const Summary& summary);
/// The medal's face shows its gem or the first thing that there is to tell, and badges the rest.
Look trait_look(const Summary& summary, const Medal& medal);
/// Small signs that tell twins apart, as badges around `look`.
void add_twin_badges(Look& look, int twins);

}  // namespace tercet::play
