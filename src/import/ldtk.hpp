// A project of the LDtk editor.
#pragma once

#include "import/source.hpp"

namespace tercet::importing {

void read_ldtk_project(Source& source, const Json& project);

}  // namespace tercet::importing
