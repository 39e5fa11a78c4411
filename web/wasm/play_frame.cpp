#include "play_frame.hpp"

#include <algorithm>
#include <array>
#include <initializer_list>
#include <variant>

#include "format/json_tree.hpp"

namespace tercet::wasm {
namespace {

class DrawingPacker {
 public:
  explicit DrawingPacker(std::size_t count) {
    bytes_.reserve((count + 1) * sizeof(Row));
    add_row({static_cast<double>(count)});
  }

  void operator()(const play::Sprite& sprite) {
    const play::Box box = sprite.box;
    const play::Box clip = sprite.clip.value_or(play::Box{});
    add_row({0, sprite.opacity, static_cast<double>(sprite.tint), box.x, box.y, box.width,
             box.height, place_of(sprite.name), sprite.scale.x, sprite.scale.y, sprite.rotation,
             clip.x, clip.y, clip.width, clip.height, static_cast<double>(sprite.companions),
             static_cast<double>(sprite.stand_ins)});
  }
  void operator()(const play::RoundedRect& rect) {
    const play::Box box = rect.box;
    add_row({1, rect.opacity, static_cast<double>(rect.color), box.x, box.y, box.width, box.height,
             rect.radius, rect.stroke, rect.blur});
  }
  void operator()(const play::Text& text) {
    add_row({2, text.opacity, static_cast<double>(text.color), text.at.x, text.at.y, text.max_width,
             text.size, place_of(text.text), text.align == play::Align::left ? 1.0 : 0.0});
  }

  std::string finish() const { return bytes_ + format::print_compact(words_); }

 private:
  using Row = std::array<float, 17>;

  void add_row(std::initializer_list<double> values) {
    Row row{};
    std::ranges::copy(values, row.begin());
    bytes_.append(reinterpret_cast<const char*>(row.data()), sizeof(row));
  }

  double place_of(const std::string& word) {
    const auto place =
        std::ranges::find(words_.items, word, &format::Json::text) - words_.items.begin();
    if (place == std::ssize(words_.items)) words_.add(word);
    return static_cast<double>(place);
  }

  std::string bytes_;
  format::Json words_ = format::Json::list();
};

}  // namespace

std::string pack_drawings(const play::DrawList& list) {
  DrawingPacker packer(list.size());
  for (const play::Drawing& drawing : list) std::visit(packer, drawing);
  return packer.finish();
}

}  // namespace tercet::wasm
