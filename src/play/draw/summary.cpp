#include "play/draw/summary.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <string_view>
#include <vector>

namespace tercet::play {
namespace {

using rulebook::AreaPart;

constexpr std::array<std::string_view, 3> any_color{"own", "partner", "commonest"};

/// The Studio also draws levels that do not load, so a picture may be ragged.
bool is_marked(const std::vector<std::string>& picture, int across, int down) {
  const auto row = std::ssize(picture) / 2 + down;
  if (row < 0 || row >= std::ssize(picture)) return false;
  const auto column = std::ssize(picture[row]) / 2 + across;
  return column >= 0 && column < std::ssize(picture[row]) && picture[row][column] == 'x';
}

bool covers(const AreaPart& part, int across, int down) {
  const int half = part.size / 2;
  switch (part.kind) {
    case AreaPart::Kind::self: return across == 0 && down == 0;
    case AreaPart::Kind::beside: return std::abs(across) + std::abs(down) == 1;
    case AreaPart::Kind::rows: return std::abs(down) <= half;
    case AreaPart::Kind::columns: return std::abs(across) <= half;
    case AreaPart::Kind::box: return std::max(std::abs(across), std::abs(down)) <= half;
    case AreaPart::Kind::picture: return is_marked(part.picture, across, down);
    default: return false;
  }
}

/// How far from the origin a picture's farthest mark is.
int radius_of(const std::vector<std::string>& picture) {
  std::ptrdiff_t radius = 1;
  for (std::ptrdiff_t row = 0; row < std::ssize(picture); ++row) {
    const std::string& marks = picture[row];
    if (marks.find('x') == std::string::npos) continue;
    const auto middle = std::ssize(marks) / 2;
    radius = std::max({radius, std::abs(row - std::ssize(picture) / 2),
                       middle - static_cast<std::ptrdiff_t>(marks.find('x')),
                       static_cast<std::ptrdiff_t>(marks.rfind('x')) - middle});
  }
  return static_cast<int>(radius);
}

void draw_map(Reach& reach, const std::vector<const AreaPart*>& parts, int radius) {
  const int half = std::min(radius, Reach::max_map_side / 2);
  reach.map_side = 2 * half + 1;
  for (int place = 0; place < reach.map_side * reach.map_side; ++place) {
    const int across = (place % reach.map_side - half) * radius / half;
    const int down = (place / reach.map_side - half) * radius / half;
    reach.map[place] = std::ranges::any_of(
        parts, [&](const AreaPart* part) { return covers(*part, across, down); });
  }
}

Reach reach_of(const std::vector<const AreaPart*>& parts) {
  Reach reach;
  int radius = 0;
  for (const AreaPart* part : parts) {
    switch (part->kind) {
      case AreaPart::Kind::self:
      case AreaPart::Kind::beside: radius = std::max(radius, 1); break;
      case AreaPart::Kind::picture: radius = std::max(radius, radius_of(part->picture)); break;
      case AreaPart::Kind::board: reach.board = true; break;
      case AreaPart::Kind::rows: reach.rows = std::max(reach.rows, part->size); break;
      case AreaPart::Kind::columns: reach.columns = std::max(reach.columns, part->size); break;
      case AreaPart::Kind::box: reach.box = std::max(reach.box, part->size); break;
      case AreaPart::Kind::color: reach.colors = true; [[fallthrough]];
      case AreaPart::Kind::piece:
        if (part->kind == AreaPart::Kind::piece || std::ranges::count(any_color, part->name) == 0)
          reach.name = part->name;
        break;
    }
  }
  if (reach.board) return {.board = true};
  if (radius > reach.box / 2) draw_map(reach, parts, radius);
  return reach;
}

}  // namespace

Summary summary_of(const rulebook::Effects& effects) {
  Summary summary;
  std::vector<const AreaPart*> parts;
  const auto add_area = [&](const rulebook::Effect& effect) {
    for (const AreaPart& part : effect.area) parts.push_back(&part);
  };
  const rulebook::Effect* flown_deed = nullptr;
  for (const rulebook::Effect& effect : effects) {
    if (effect.kind == rulebook::Effect::Kind::blast ||
        effect.kind == rulebook::Effect::Kind::convert)
      add_area(effect);
    if (effect.kind == rulebook::Effect::Kind::blast) {
      summary.blasts = true;
    } else if (effect.kind != rulebook::Effect::Kind::fly) {
      if (summary.deed == nullptr) summary.deed = &effect;
    } else {
      if (summary.flyers == 0) {
        const Summary cargo = summary_of(effect.does);
        summary.landing = cargo.reach;
        flown_deed = cargo.deed;
      }
      summary.flyers += effect.count;
    }
  }
  if (parts.empty() && summary.deed != nullptr) add_area(*summary.deed);
  if (summary.deed == nullptr) summary.deed = flown_deed;
  summary.reach = reach_of(parts);
  return summary;
}

std::string kind_of(const Summary& summary) {
  const Reach& reach = summary.reach;
  std::string kind;
  const auto add = [&](bool applies, const char* word) {
    if (applies) kind += (kind.empty() ? "" : "-") + std::string(word);
  };
  add(reach.rows > 0, "row");
  add(reach.columns > 0, "column");
  add(reach.box > 0, "box");
  add(reach.board, "board");
  add(reach.colors, "color");
  add(!reach.name.empty(), "named");
  // Most specials with flyers also hit a few cells as they take off.
  add(reach.map_side > 0 && summary.flyers == 0, "pattern");
  add(summary.flyers > 0, "flyers");
  add(!summary.blasts && summary.flyers == 0, "change");
  return kind;
}

}  // namespace tercet::play
