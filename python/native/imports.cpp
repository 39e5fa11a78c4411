// Imports, with a Python object as their host.
#include <nanobind/stl/pair.h>
#include <nanobind/stl/tuple.h>

#include <tuple>

#include "bindings.hpp"
#include "callbacks.hpp"
#include "format/report_json.hpp"
#include "import/import.hpp"

namespace tercet::python {
namespace {

using importing::XmlTree;

// Its name, its path and its text.
using GivenFile = std::tuple<nb::bytes, nb::bytes, nb::bytes>;

nb::bytes as_bytes(std::string_view text) { return nb::bytes(text.data(), text.size()); }

importing::SourceFile source_file(const GivenFile& file) {
  const auto& [name, path, text] = file;
  return {std::string(text_of(name)), std::string(text_of(path)), std::string(text_of(text))};
}

std::vector<importing::SourceFile> source_files(const std::vector<GivenFile>& files) {
  std::vector<importing::SourceFile> sources;
  sources.reserve(files.size());
  for (const GivenFile& file : files) sources.push_back(source_file(file));
  return sources;
}

// Calls the methods of ../tercet/_plumbing.py's class, which raise `TercetError` for bad input.
class PythonHost {
 public:
  explicit PythonHost(nb::object plumbing) : plumbing_(std::move(plumbing)) {}

  importing::Host host() {
    return {.open = [this](const std::string& path) { return text("open", as_bytes(path)); },
            .split_rows = [this](std::string_view sheet, char mark) { return rows(sheet, mark); },
            .parse_xml = [this](std::string_view xml, XmlTree& tree) { return parse(xml, tree); },
            .unpack =
                [this](std::string_view packed, importing::Compression method, std::size_t most) {
                  constexpr std::array methods{"zlib", "gzip", "zstd"};
                  return text("unpack", as_bytes(packed), methods[static_cast<int>(method)], most);
                }};
  }

  template <class... Arguments>
  Result<std::string> text(const char* method, const Arguments&... arguments) {
    return guarded<std::string>([&] {
      return std::string(text_of(nb::cast<nb::bytes>(plumbing_.attr(method)(arguments...))));
    });
  }

  bool goes_on() {
    return static_cast<bool>(guarded<bool>([] {
      if (PyErr_CheckSignals() != 0) throw nb::python_error();
      return true;
    }));
  }

  template <class Value>
  Value finish(Result<Value> result) const {
    held_.rethrow();
    return value_of(std::move(result));
  }

 private:
  // A `TercetError` becomes a problem of the import, and any other exception waits for `finish`.
  template <class Value, class Call>
  Result<Value> guarded(Call call) {
    const auto with_problems = [&]() -> Result<Value> {
      try {
        return call();
      } catch (nb::python_error& error) {
        if (!nb::hasattr(error.value(), "problems")) throw;
        const nb::object problem = error.value().attr("problems")[0];
        return Problem{.message = nb::cast<std::string>(problem.attr("message")),
                       .line = nb::cast<std::optional<int>>(problem.attr("line")).value_or(0),
                       .column = nb::cast<std::optional<int>>(problem.attr("column")).value_or(0)};
      }
    };
    return held_.attempt(with_problems, Result<Value>(Problem{}));
  }

  Result<std::vector<importing::SheetRow>> rows(std::string_view sheet, char separator) {
    return guarded<std::vector<importing::SheetRow>>([&] {
      std::vector<importing::SheetRow> all;
      for (const nb::handle row : plumbing_.attr("split_rows")(as_bytes(sheet), separator))
        all.push_back({nb::cast<int>(row[0]), nb::cast<std::vector<std::string>>(row[1])});
      return all;
    });
  }

  std::optional<Problem> parse(std::string_view xml, XmlTree& tree) {
    const Result<bool> parsed = guarded<bool>([&] {
      plumbing_.attr("parse_xml")(as_bytes(xml), nb::cast(tree, nb::rv_policy::reference));
      return true;
    });
    return parsed ? std::nullopt : std::optional(parsed.problems()[0]);
  }

  nb::object plumbing_;
  HeldException held_;
};

nb::tuple import_with(const std::vector<GivenFile>& files, const std::optional<GivenFile>& mapping,
                      nb::object plumbing) {
  PythonHost python(std::move(plumbing));
  const importing::ImportRequest request{
      .files = source_files(files),
      .mapping = mapping ? std::optional(source_file(*mapping)) : std::nullopt,
      .path_for_extends =
          [&](const std::string& rulebook) {
            const Result<std::string> path = python.text("path_for_extends", as_bytes(rulebook));
            return path ? *path : rulebook;
          },
      .goes_on = [&] { return python.goes_on(); }};
  const importing::Import made = python.finish(importing::import_levels(request, python.host()));
  nb::list levels;
  for (const importing::ImportedLevel& level : made.levels)
    levels.append(nb::make_tuple(as_bytes(level.file_name), level.text));
  return nb::make_tuple(levels, to_python(format::problems_json(made.warnings)));
}

std::string draft_with(const std::vector<GivenFile>& files, nb::object plumbing) {
  PythonHost python(std::move(plumbing));
  return python.finish(importing::draft_mapping(source_files(files), python.host())).text;
}

}  // namespace

void bind_imports(nb::module_& module) {
  nb::class_<XmlTree>(module, "XmlTree")
      .def("open",
           [](XmlTree& tree, std::string name, importing::XmlElement::Attributes attributes,
              int line, int column) {
             return tree.open({std::move(name), std::move(attributes), line, column});
           })
      .def("add_text", &XmlTree::add_text)
      .def("close", &XmlTree::close)
      .def("refuse_entity", &XmlTree::refuse_entity);
  module.def("import_levels", import_with, nb::arg(), nb::arg().none(), nb::arg());
  module.def("draft_mapping", draft_with);
}

}  // namespace tercet::python
