// The parts of `tercet._native`. ../tercet/_native.pyi gives their types.
#pragma once

#include "values.hpp"

namespace tercet::python {

void bind_games(nb::module_& module);
void bind_packs(nb::module_& module);
void bind_playtests(nb::module_& module);
void bind_experiments(nb::module_& module);
void bind_arrays(nb::module_& module);
void bind_imports(nb::module_& module);

}  // namespace tercet::python
