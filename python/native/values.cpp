#include "values.hpp"

#include "format/report_json.hpp"

namespace tercet::python {
namespace {

// A message may quote bytes of a file that is not UTF-8.
nb::object string_of(const std::string& text) {
  PyObject* const string = PyUnicode_DecodeUTF8(text.data(), std::ssize(text), "replace");
  if (!string) throw nb::python_error();
  return nb::steal(string);
}

}  // namespace

nb::object to_python(const format::Json& json) {
  using Type = format::Json::Type;
  switch (json.type) {
    case Type::null: break;
    case Type::boolean: return nb::bool_(json.text == "true");
    case Type::number:
      if (json.text.find_first_of(".eE") != std::string::npos) return nb::float_(json.number);
      return nb::int_(string_of(json.text));
    case Type::string: return string_of(json.text);
    case Type::list: {
      nb::list items;
      for (const format::Json& item : json.items) items.append(to_python(item));
      return nb::tuple(items);
    }
    case Type::object: {
      nb::dict members;
      for (const format::Json& member : json.items) members[member.key.c_str()] = to_python(member);
      return members;
    }
  }
  return nb::none();
}

void raise_problems(const std::vector<Problem>& problems) {
  const nb::object error = nb::module_::import_("tercet._errors")
                               .attr("error_from")(to_python(format::problems_json(problems)));
  PyErr_SetObject(error.type().ptr(), error.ptr());
  throw nb::python_error();
}

}  // namespace tercet::python
