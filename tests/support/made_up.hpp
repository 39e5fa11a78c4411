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

}  // namespace tercet::test
