#include "play/screens/banner.hpp"

#include <algorithm>
#include <vector>

#include "play/draw/theme.hpp"
#include "play/screens/wrapping.hpp"

namespace tercet::play {
namespace {

constexpr double banner_text = 17;
constexpr double banner_pitch = 24;
constexpr std::size_t most_banner_lines = 12;

double banner_width(const Page& page) {
  return std::min(800.0, page.window.width / page.unit - 24);
}

std::vector<std::string> banner_lines(const Page& page, const std::string& text) {
  std::vector<std::string> lines = wrapped(text, letters_in(banner_width(page) - 124, banner_text));
  if (lines.size() > most_banner_lines) {
    lines.resize(most_banner_lines);
    lines.back() = "...";
  }
  return lines;
}

}  // namespace

Box banner_box(Viewport window, const std::string& text) {
  const Page page(window);
  const auto lines = static_cast<double>(banner_lines(page, text).size());
  const double width = banner_width(page) * page.unit;
  return {(window.width - width) / 2, 12 * page.unit, width,
          std::max(80.0, 28 + banner_pitch * lines) * page.unit};
}

Page banner_page(Viewport window, const Words& words, const std::string& text) {
  Page page(window);
  const double unit = page.unit;
  const Box box = banner_box(window, text);
  draw_dialog_card(page.art, box, unit);
  const std::vector<std::string> lines = banner_lines(page, text);
  Point at = box.at(0, 0.5) +
             Point{24, -banner_pitch * (static_cast<double>(lines.size()) - 1) / 2} * unit;
  for (const std::string& line : lines) {
    if (!line.empty()) {
      page.art.emplace_back(
          Text{line, at, banner_text * unit, theme::white, box.width - 120 * unit, 1, Align::left});
    }
    at.y += banner_pitch * unit;
  }
  page.buttons = {{{Action::Kind::dismiss},
                   Button::Style::secondary,
                   Box::around(box.at(1, 0.5) - Point{52, 2} * unit, 76 * unit, 54 * unit),
                   words("button.ok")}};
  return page;
}

}  // namespace tercet::play
