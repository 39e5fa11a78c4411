// What the lab reads beside levels: packs, bots, calibrations and settings.
#include <nanobind/stl/pair.h>

#include "bindings.hpp"
#include "files.hpp"
#include "format/file_kind.hpp"
#include "format/lineage.hpp"
#include "format/pack.hpp"
#include "format/settings.hpp"
#include "lab/bot_json.hpp"
#include "lab/calibration_json.hpp"
#include "lab/options_json.hpp"
#include "lab/targets.hpp"

namespace tercet::python {
namespace {

using format::Pack;

nb::bytes resolved_path(const nb::bytes& from, std::string_view path) {
  const std::string resolved = format::resolve_path(text_of(from), path);
  return nb::bytes(resolved.data(), resolved.size());
}

nb::tuple identity_of(const nb::bytes& text) {
  const format::FileIdentity identity = format::identify(text_of(text));
  return nb::make_tuple(format::noun(identity.kind), identity.may_be_level(), identity.extends);
}

std::vector<std::string> paths_of(const std::vector<Pack::Entry>& entries) {
  std::vector<std::string> paths;
  paths.reserve(entries.size());
  for (const Pack::Entry& entry : entries) paths.push_back(entry.path);
  return paths;
}

std::optional<std::pair<double, double>> listed_target(const Pack& pack, std::size_t place,
                                                       const Level& level) {
  const std::optional<Target> target = lab::target_in(pack, place, level.design());
  if (!target) return std::nullopt;
  return std::pair(target->low, target->high);
}

std::optional<std::string> chapter_name(const Pack& pack, std::size_t place) {
  const Pack::Chapter* const chapter = pack.chapter_of(place);
  return chapter ? std::optional(chapter->name) : std::nullopt;
}

void bind_pack(nb::module_& module) {
  nb::class_<Pack>(module, "Pack")
      .def_static("read",
                  [](const nb::bytes& text) { return value_of(format::read_pack(text_of(text))); })
      .def("paths", [](const Pack& pack) { return paths_of(pack.levels); })
      .def("target", &listed_target)
      .def("chapter", &chapter_name)
      .def_ro("tolerance", &Pack::tolerance)
      .def_ro("bot", &Pack::bot)
      .def("languages", [](const Pack& pack) { return paths_of(pack.languages); })
      .def_ro("theme", &Pack::theme)
      .def_ro("calibration", &Pack::calibration)
      .def_ro("cohort", &Pack::cohort);
  module.def("resolve_path", &resolved_path);
  module.def("identify", &identity_of);
}

template <class Options>
nb::object bot_in(const Options& options) {
  return to_python(lab::any_bot_json(lab::AnyBot::of(options)));
}

void bind_bots(nb::module_& module) {
  module.def("read_bot", [](const nb::bytes& text, std::string_view name) {
    return to_python(lab::own_bot_json(value_of(read_bot(text_of(text), name))));
  });
  module.def("bot_in", [](std::string_view options) {
    return bot_in(value_of(lab::read_hint_options(options)));
  });
  nb::class_<Calibration>(module, "Calibration")
      .def_static("read",
                  [](const nb::bytes& text, std::string_view cohort) {
                    return value_of(lab::read_calibration(text_of(text), cohort));
                  })
      .def("bot", &bot_in<Calibration>)
      .def("predict", &Calibration::predict)
      .def("equals", [](const Calibration& one, const Calibration& other) { return one == other; });
}

// For each combination: the level, the settings, and the key and reason of each that has no place.
nb::list read_variants(const nb::bytes& text, const nb::bytes& path, const nb::callable& open,
                       const std::vector<std::string>& sets) {
  nb::list variants;
  for (const format::Settings& settings : value_of(format::parse_variants(sets))) {
    const format::SetLevel read = with_files(path, open, [&](const LevelFiles& files) {
      return format::read_level_with(text_of(text), files, settings);
    });
    if (!read.level) {
      std::vector<Problem> problems = read.level.problems();
      for (Problem& problem : problems)
        problem.message += " (With " + format::settings_text(settings) + ".)";
      raise_problems(problems);
    }
    nb::dict unapplied;
    for (const auto& [key, reason] : read.unapplied) unapplied[key.c_str()] = reason;
    variants.append(nb::make_tuple(
        Level(*read.level), format::print_compact(format::settings_json(settings)), unapplied));
  }
  return variants;
}

}  // namespace

void bind_packs(nb::module_& module) {
  bind_pack(module);
  bind_bots(module);
  module.def("read_variants", &read_variants);
}

}  // namespace tercet::python
