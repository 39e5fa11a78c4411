#include "picture/art.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <variant>

#include "play/draw/theme.hpp"

namespace tercet::picture {
namespace {

// Each picture stays a document of its own, so the names of its gradients cannot clash.
std::string data_address(std::string_view svg) {
  std::string address = "data:image/svg+xml,";
  for (const char letter : svg) {
    const bool plain = letter >= ' ' && letter <= '~' &&
                       std::string_view("%#&':<>").find(letter) == std::string_view::npos;
    address +=
        plain ? std::string(1, letter) : fmt::format("%{:02X}", static_cast<unsigned char>(letter));
  }
  return address;
}

// The whole attribute. Without it on a symbol, librsvg draws each use as large as the board.
std::string_view view_box_of(std::string_view svg) {
  constexpr std::string_view opening = "viewBox=\"";
  const std::size_t start = svg.find(opening);
  if (start == std::string_view::npos) return "";
  return svg.substr(start, svg.find('"', start + opening.size()) + 1 - start);
}

// The same in every picture, so that several can stand in one page.
std::string symbol_id(std::string sprite) {
  std::ranges::replace(sprite, '/', '-');
  return sprite;
}

std::string box_attributes(play::Box box) {
  return fmt::format(R"(x="{:g}" y="{:g}" width="{:g}" height="{:g}")", box.x, box.y, box.width,
                     box.height);
}

}  // namespace

std::string_view sprite_file(const std::string& name) {
  static const std::map<std::string_view, std::string_view> files{
#include "sprite_files.inc"
  };
  const auto file = files.find("assets/" + name + ".svg");
  return file == files.end() ? "" : file->second;
}

play::DrawList with_built_in_pictures(const play::DrawList& list) {
  return play::choose_pictures(list,
                               [](const std::string& name) { return !sprite_file(name).empty(); });
}

std::string escape_html(std::string_view text) {
  std::string safe;
  for (const char letter : text) {
    switch (letter) {
      case '&': safe += "&amp;"; break;
      case '<': safe += "&lt;"; break;
      case '>': safe += "&gt;"; break;
      case '"': safe += "&quot;"; break;
      case '\'': safe += "&#39;"; break;
      default: safe += static_cast<unsigned char>(letter) < ' ' ? ' ' : letter;
    }
  }
  return safe;
}

std::string Art::draw(const play::DrawList& list) {
  std::string svg;
  for (const play::Drawing& drawing : with_built_in_pictures(list))
    svg += std::visit([&](const auto& shape) { return this->element(shape); }, drawing);
  return svg;
}

std::string Art::element(const play::Sprite& sprite) {
  sprites_.insert(sprite.name);
  std::string svg =
      fmt::format(R"(<use href="#{}" {})", symbol_id(sprite.name), box_attributes(sprite.box));
  if (sprite.rotation != 0)
    svg +=
        fmt::format(R"svg( transform="rotate({:g} {:g} {:g})")svg",
                    sprite.rotation * 180 / play::pi, sprite.box.center().x, sprite.box.center().y);
  if (sprite.tint != play::theme::white) {
    tints_.insert(sprite.tint);
    svg += fmt::format(R"svg( filter="url(#tint{:06x})")svg", sprite.tint);
  }
  svg += "/>";
  if (!sprite.clip) return svg;
  const play::Box clip = *sprite.clip;
  return fmt::format(R"(<svg {} viewBox="{:g} {:g} {:g} {:g}">{}</svg>)", box_attributes(clip),
                     clip.x, clip.y, clip.width, clip.height, svg);
}

std::string Art::element(const play::RoundedRect& rect) {
  return fmt::format(R"(<rect {} rx="{:g}" fill="#{:06x}"/>)", box_attributes(rect.box),
                     rect.radius, rect.color);
}

std::string Art::element(const play::Text& text) {
  return fmt::format(R"(<text x="{:g}" y="{:g}" font-size="{:g}" fill="#{:06x}">{}</text>)",
                     text.at.x, text.at.y, text.size, text.color, escape_html(text.text));
}

std::string Art::definitions() const {
  std::string svg = "<defs>";
  for (const std::string& sprite : sprites_)
    svg += fmt::format(
        "\n"
        R"(<symbol id="{}" {}><image width="100%" height="100%" href='{}'/></symbol>)",
        symbol_id(sprite), view_box_of(sprite_file(sprite)), data_address(sprite_file(sprite)));
  for (const play::Rgb tint : tints_) {
    const auto part = [tint](int shift) { return ((tint >> shift) & 0xffU) / 255.0; };
    svg += fmt::format(
        "\n"
        R"(<filter id="tint{:06x}" color-interpolation-filters="sRGB"><feColorMatrix )"
        R"(values="{:.3f} 0 0 0 0 0 {:.3f} 0 0 0 0 0 {:.3f} 0 0 0 0 0 1 0"/></filter>)",
        tint, part(16), part(8), part(0));
  }
  return svg + "</defs>";
}

}  // namespace tercet::picture
