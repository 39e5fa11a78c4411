// Levels with tables that no level file can ask for.
#pragma once

#include "rules/access.hpp"

namespace tercet::test {

template <class Edit>
Level with_source(const Level& level, Edit edit) {
  engine::LevelSource source = engine::Access::compiled(level).source;
  edit(source);
  return engine::Access::make_level(std::move(source));
}

inline Level with_tapped_bombs(const Level& level) {
  return with_source(level, [](engine::LevelSource& source) {
    source.specials.kinds[static_cast<int>(Special::bomb)].fired_by.tap = true;
    source.design.rules.best_aim = true;  // Only a level with some new key has taps.
  });
}

}  // namespace tercet::test
