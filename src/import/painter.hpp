// Puts a drawing's layers on a board.
#pragma once

#include <optional>

#include "import/canvas.hpp"
#include "import/legend.hpp"

namespace tercet::importing {

// None unless every tile has found its place. The findings then say why.
std::optional<Canvas> paint(const Drawing& drawing, const Source& source, const Mapping& mapping,
                            const LevelDesign& design, Findings& findings);

}  // namespace tercet::importing
