#include "bindings.hpp"

NB_MODULE(_native, module) {
  // Objects that other libraries keep until exit are no fault of the user's.
  nanobind::set_leak_warnings(false);
  module.attr("version") = TERCET_VERSION;
  tercet::python::bind_games(module);
  tercet::python::bind_packs(module);
  tercet::python::bind_playtests(module);
  tercet::python::bind_experiments(module);
  tercet::python::bind_arrays(module);
  tercet::python::bind_imports(module);
}
