#include "play/screens/card.hpp"

#include <algorithm>
#include <span>
#include <utility>
#include <variant>

#include "play/draw/theme.hpp"
#include "play/screens/wrapping.hpp"

namespace tercet::play {
namespace {

constexpr double card_margin = 26;
constexpr double button_gap = 12;
constexpr double row_height = 72;

Box placed(Box box, double scale, Point by) {
  return Box{box.x * scale, box.y * scale, box.width * scale, box.height * scale}.moved(by);
}

void place(Sprite& sprite, double scale, Point by) {
  sprite.box = placed(sprite.box, scale, by);
  if (sprite.clip) sprite.clip = placed(*sprite.clip, scale, by);
}
void place(RoundedRect& rect, double scale, Point by) {
  rect.box = placed(rect.box, scale, by);
  rect.radius *= scale;
}
void place(Text& text, double scale, Point by) {
  text.at = text.at * scale + by;
  text.size *= scale;
  text.max_width *= scale;
}

}  // namespace

Card::Card(Viewport window, double width) : page_(window), low_(window.is_low()), width_(width) {}

Card Card::for_rows(Viewport window, std::size_t rows) {
  constexpr double besides_rows = 200;
  Card card(window, 480);
  const double height = besides_rows + static_cast<double>(rows) * (row_height + button_gap);
  if (height * card.unit() > window.height && window.width >= 819 * card.unit()) {
    card.width_ = std::min(900.0, window.width / card.unit() - 16);
    card.abreast_ = 2;
  }
  return card;
}

Box Card::strip(double height) {
  filled_ += height;
  return Box::around({0, (filled_ - height / 2) * unit()}, (width_ - 2 * card_margin) * unit(),
                     height * unit());
}

void Card::heading(const std::string& text) {
  const Box box = strip(52);
  draw_raised_text(art(), {text, box.at(0.5, 0.42), 34 * unit(), theme::white, box.width});
  say(text);
}

void Card::draw_line(const std::string& text, double size, Rgb color) {
  const Box box = strip(size * 1.4);
  art().emplace_back(Text{text, box.center(), size * unit(), color, box.width});
}

void Card::line(const std::string& text, double size, Rgb color) {
  draw_line(text, size, color);
  say(text);
}

void Card::paragraph(const std::string& text, double size, Rgb color) {
  for (const std::string& part : balanced(text, letters_in(width_ - 2 * card_margin, size)))
    draw_line(part, size, color);
  say(text);
}

void Card::buttons(std::vector<Button> buttons, double height) {
  skip(button_gap);
  const Box box = strip(height);
  const int count = static_cast<int>(buttons.size());
  for (int index = 0; index < count; ++index) {
    buttons[index].box = box.column(index, count, 14 * unit());
    page_.buttons.push_back(std::move(buttons[index]));
  }
}

void Card::rows(const std::vector<Button>& rows) {
  for (std::size_t first = 0; first < rows.size(); first += abreast_) {
    const auto part = std::span(rows).subspan(first, std::min(abreast_, rows.size() - first));
    buttons({part.begin(), part.end()}, row_height);
  }
}

void Card::fold() {
  if (low_) fold_ = {std::exchange(filled_, 0), art().size(), page_.buttons.size()};
}

void Card::transform(std::size_t first_drawing, std::size_t first_button, double scale, Point by) {
  for (Drawing& drawing : std::span(art()).subspan(first_drawing))
    std::visit([&](auto& shape) { place(shape, scale, by); }, drawing);
  for (Button& button : std::span(page_.buttons).subspan(first_button))
    button.box = placed(button.box, scale, by);
}

Page Card::finish() {
  Size size{width_, std::max(filled_, fold_.height) + 2 * card_margin + 4};
  Point middle{0, filled_ / 2 + 2};
  if (fold_.height > 0) {
    const double pitch = width_ - card_margin;
    transform(fold_.drawings, fold_.buttons, 1,
              Point{pitch, (fold_.height - filled_) / 2} * unit());
    size.width += pitch;
    middle = {pitch / 2, fold_.height / 2 + 2};
  }
  const Box room = page_.window.grown(-4 * unit());
  const double scale =
      std::min({1.0, room.width / (size.width * unit()), room.height / (size.height * unit())});
  page_.unit *= scale;
  transform(0, 0, scale, room.center() - middle * unit());

  DrawList back;
  draw_dialog_card(back, Box::around(room.center(), size.width * unit(), size.height * unit()),
                   unit());
  art().insert(art().begin(), back.begin(), back.end());
  return std::move(page_);
}

}  // namespace tercet::play
