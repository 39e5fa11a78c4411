#include "play/theme/svg_check.hpp"

#include <algorithm>
#include <string>

#include "rules/wording.hpp"

namespace tercet::play {
namespace {

constexpr std::string_view xml_spaces = " \t\r\n";

std::string_view after_any(std::string_view text, std::string_view skipped) {
  return text.substr(std::min(text.find_first_not_of(skipped), text.size()));
}

/// What follows an attribute's name, from the start of its value. None if it is no attribute.
std::optional<std::string_view> attribute_value(std::string_view rest) {
  rest = after_any(rest, xml_spaces);
  if (!rest.starts_with('=')) return std::nullopt;
  rest = after_any(rest.substr(1), xml_spaces);
  if (!rest.starts_with('"') && !rest.starts_with('\'')) return std::nullopt;
  return after_any(rest.substr(1), xml_spaces);
}

bool leads_outside(std::string_view address) {
  return !address.starts_with('#') && !address.starts_with("data:image/") &&
         !address.starts_with("data:font/");
}

bool is_event_handler(char before, std::string_view rest) {
  return xml_spaces.find(before) != std::string_view::npos && rest.starts_with("on") &&
         attribute_value(after_any(rest, "abcdefghijklmnopqrstuvwxyz"));
}

/// What the text has at this place, in words, or nothing. `rest` is in lowercase.
std::string_view active_content_at(char before, std::string_view rest) {
  const auto opens = [&](std::string_view element) {
    return (before == '<' || before == ':') && rest.starts_with(element) &&
           rest.substr(element.size(), 1).find_first_of(" \t\r\n/>") == 0;
  };
  if (opens("script") || rest.starts_with("javascript:") || is_event_handler(before, rest))
    return "script";
  if (opens("foreignobject") || opens("iframe")) return "a web page";
  if (rest.starts_with("<!entity")) return "an entity of its own";
  const auto link = rest.starts_with("href") ? attribute_value(rest.substr(4)) : std::nullopt;
  if ((link && leads_outside(*link)) || rest.starts_with("@import") ||
      (rest.starts_with("url(") && leads_outside(after_any(rest.substr(4), R"( "'&quot;)"))))
    return "a link to another file";
  return {};
}

}  // namespace

std::optional<Problem> find_active_content(std::string_view svg) {
  const std::string lowered = wording::lowercase(svg);
  const std::string_view text = lowered;
  int line = 1;
  int column = 1;
  char before = '\n';
  for (std::size_t place = 0; place < text.size(); before = text[place++]) {
    if (const auto found = active_content_at(before, text.substr(place)); !found.empty())
      return Problem{.message = "A picture cannot have " + std::string(found) +
                                ". Remove it, or export the picture as plain SVG or as PNG.",
                     .line = line,
                     .column = column};
    if (text[place] == '\n') {
      ++line;
      column = 1;
    } else if (wording::starts_character(text[place])) {
      ++column;
    }
  }
  return std::nullopt;
}

}  // namespace tercet::play
