#include "play/draw/part.hpp"

#include <utility>

namespace tercet::play {

Part label_part(std::string label, double size, Rgb color, Point offset) {
  return {.size = size, .offset = offset, .tint = color, .label = std::move(label)};
}

Part plate_part(Size size, double radius, Rgb color, Point offset) {
  return {.offset = offset, .tint = color, .stretch = {size.width, size.height}, .radius = radius};
}

void add_inset(Look& look, Look inner, double size, Point offset) {
  for (Part& part : inner) {
    part.size *= size;
    part.offset = offset + part.offset * size;
    look.push_back(std::move(part));
  }
}

void prefer(Look& look, Look picture) {
  picture.front().companions = static_cast<int>(picture.size()) - 1;
  picture.front().stand_ins = static_cast<int>(look.size());
  add_inset(picture, std::move(look), 1);
  look = std::move(picture);
}

}  // namespace tercet::play
