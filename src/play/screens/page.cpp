#include "play/screens/page.hpp"

#include <algorithm>
#include <utility>
#include <variant>

#include "play/draw/theme.hpp"
#include "play/screens/wrapping.hpp"

namespace tercet::play {
namespace {

constexpr double card_margin = 26;

void shift(Sprite& sprite, Point by) { sprite.box = sprite.box.moved(by); }
void shift(RoundedRect& rect, Point by) { rect.box = rect.box.moved(by); }
void shift(Text& text, Point by) { text.at = text.at + by; }

}  // namespace

Page::Page(Size size)
    : window{0, 0, size.width, size.height},
      unit(std::min(
          {size.width / 520, size.height / 620, std::max(size.width, size.height) / 860})) {}

Card::Card(Size window, double width) : page_(window), width_(width) { skip(card_margin); }

Box Card::strip(double height) {
  filled_ += height;
  return Box::around({page_.window.width / 2, (filled_ - height / 2) * unit()},
                     (width_ - 2 * card_margin) * unit(), height * unit());
}

void Card::heading(const std::string& text) {
  const Box box = strip(52);
  draw_raised_text(art(), {text, box.at(0.5, 0.42), 34 * unit(), theme::white, box.width});
}

void Card::line(const std::string& text, double size, Rgb color) {
  const Box box = strip(size * 1.4);
  art().emplace_back(Text{text, box.center(), size * unit(), color, box.width});
}

void Card::paragraph(const std::string& text, double size, Rgb color) {
  for (const std::string& part : balanced(text, letters_in(width_ - 2 * card_margin, size)))
    line(part, size, color);
}

void Card::buttons(std::vector<Button> buttons, double height) {
  skip(12);
  const Box box = strip(height);
  const int count = static_cast<int>(buttons.size());
  for (int index = 0; index < count; ++index) {
    buttons[index].box = box.column(index, count, 14 * unit());
    page_.buttons.push_back(std::move(buttons[index]));
  }
}

Page Card::finish() {
  const Box card =
      Box::around(page_.window.center(), width_ * unit(), (filled_ + card_margin + 4) * unit());
  const Point down{0, card.y};
  DrawList art;
  draw_dialog_card(art, card, unit());
  for (Drawing& drawing : page_.art) {
    std::visit([&](auto& shape) { shift(shape, down); }, drawing);
    art.push_back(std::move(drawing));
  }
  for (Button& button : page_.buttons) button.box = button.box.moved(down);
  page_.art = std::move(art);
  return std::move(page_);
}

void draw_veil(DrawList& list, Box window, double opacity) {
  list.emplace_back(RoundedRect{window, 0, theme::shadow, opacity});
}

void draw_star_row(DrawList& list, Point center, double side, int earned) {
  for (int star = 0; star < 3; ++star) {
    const Point offset{(star - 1) * side * 0.98, star == 1 ? -side * 0.22 : 0};
    list.emplace_back(Sprite{star < earned ? "icons/star" : "icons/star-empty",
                             Box::square(center + offset, side)});
  }
}

}  // namespace tercet::play
