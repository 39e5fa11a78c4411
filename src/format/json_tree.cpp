#include "format/json_tree.hpp"

#include <algorithm>

#include "format/number_text.hpp"
#include "rules/wording.hpp"

namespace tercet::format {
namespace {

constexpr std::size_t line_width = 100;

bool is_container(const Json& value) {
  return value.type == Json::Type::list || value.type == Json::Type::object;
}

// Stops early once `out` is longer than `limit`.
void print_line(const Json& value, std::string_view space, std::size_t limit, std::string& out) {
  if (value.type == Json::Type::null) out += "null";
  if (!is_container(value)) {
    out += value.type == Json::Type::string ? string_literal(value.text) : value.text;
    return;
  }
  const bool object = value.type == Json::Type::object;
  out += object ? '{' : '[';
  for (const Json& item : value.items) {
    if (out.size() > limit) return;
    if (&item != value.items.data()) out.append(",").append(space);
    if (object) out.append(string_literal(item.key)).append(":").append(space);
    print_line(item, space, limit, out);
  }
  out += object ? '}' : ']';
}

void print_indented(const Json& value, std::size_t indent, std::string& out) {
  if (value.items.empty() || value.layout == Json::Layout::compact) {
    print_line(value, "", std::string::npos, out);
    return;
  }
  if (value.layout == Json::Layout::fitted) {
    const std::size_t start = out.size();
    const std::size_t line_end = out.rfind('\n') + line_width;
    print_line(value, " ", line_end, out);
    if (out.size() <= line_end) return;
    out.resize(start);
  }
  const bool object = value.type == Json::Type::object;
  out += object ? '{' : '[';
  for (const Json& item : value.items) {
    out.append(&item == value.items.data() ? "\n" : ",\n").append(indent + 2, ' ');
    if (object) out.append(string_literal(item.key)).append(": ");
    print_indented(item, indent + 2, out);
  }
  out.append("\n").append(indent, ' ').append(object ? "}" : "]");
}

}  // namespace

Json::Json(double value) : type(Type::number), number(value), text(number_text(value)) {}

void Json::add(Json item) { items.push_back(std::move(item)); }

void Json::add(std::string_view name, Json member) {
  member.key = name;
  items.push_back(std::move(member));
}

const Json* Json::find(std::string_view name) const {
  const auto member = std::ranges::find_if(items, [&](const Json& item) {
    return item.key.size() == name.size() && wording::lowercase(item.key) == name;
  });
  return member == items.end() ? nullptr : &*member;
}

void mark_file(Json& value, int file) {
  value.location.file = value.key_location.file = file;
  for (Json& item : value.items) mark_file(item, file);
}

bool same_json(const Json& left, const Json& right) {
  return print_compact(left) == print_compact(right);
}

std::string print_compact(const Json& value) {
  std::string out;
  print_line(value, "", std::string::npos, out);
  return out;
}

std::string print_for_people(const Json& value) {
  std::string out;
  print_indented(value, 0, out);
  return out + '\n';
}

}  // namespace tercet::format
