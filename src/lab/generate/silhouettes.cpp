#include <algorithm>
#include <array>

#include "lab/generate/shapes.hpp"

namespace tercet::drawing {
namespace {

bool is_corner(Spot at) { return at.side == 0 && at.end == 0; }
bool is_rounded_off(Spot at) { return at.side + at.end < at.third - 1; }
bool is_domed_off(Spot at) { return at.side + at.top < at.third - 1; }
// Leaves a point three or four cells wide.
bool is_tapered_off(Spot at) { return at.axis > at.bottom + 1; }

// A prime number of them, so that seeds in steps of 10 or 100 also go through them all.
constexpr std::array<Silhouette, 23> all_silhouettes{{
    {"Heart",
     [](Spot at) {
       return is_tapered_off(at) || at.side + at.top == 0 || at.axis + at.top < at.third - 1;
     }},
    {"Towers", [](Spot at) { return at.axis < at.third - 1 && at.top <= at.third; }},
    {"Diamond", [](Spot at) { return at.side + at.end < at.third; }},
    {"Court", [](Spot) { return false; }, true},
    {"Hourglass", [](Spot at) { return at.side + at.equator < at.third && at.axis > 1; }},
    {"Ring", [](Spot at) { return is_rounded_off(at) || at.axis + at.equator < at.third - 1; }},
    {"Crown", [](Spot at) { return at.top < std::min({at.side, at.axis, at.third}); }},
    {"Cross", [](Spot at) { return std::max(at.side, at.end) < at.third - 1; }},
    {"Gateway",
     [](Spot at) {
       return is_domed_off(at) || (at.axis < at.third - 1 && at.axis + at.bottom < at.third);
     }},
    {"Shield", [](Spot at) { return is_tapered_off(at); }, true},
    {"Butterfly",
     [](Spot at) { return at.axis + at.end < at.third - 1 || at.side + at.equator == 0; }},
    {"Pyramid", [](Spot at) { return at.axis > at.top + 1; }, true},
    {"Cloister", [](Spot at) { return std::max(at.axis, at.equator) < at.third - 1; }},
    {"Mushroom",
     [](Spot at) {
       return at.side + at.top < at.third - 1 || (at.side < at.third - 1 && at.bottom < at.third);
     }},
    {"Castle",
     [](Spot at) {
       return (at.top == 0 && at.side % 2 == 1) || (at.axis == 0 && at.bottom < at.third - 1);
     },
     true},
    {"Medallion", is_rounded_off, true},
    {"Arrow",
     [](Spot at) { return at.side + at.top < at.third || at.axis + at.bottom < at.third - 1; }},
    {"Owl",
     [](Spot at) {
       const bool is_eye = at.top == at.third && at.axis == at.third - 1;
       return is_eye || (at.top == 0 && at.side > 1) || at.side + at.bottom < at.third - 1;
     }},
    {"Bridge", [](Spot at) { return std::max(at.axis, at.end) < at.third - 1; }},
    {"Goblet",
     [](Spot at) {
       const bool beside_stem = at.bottom > 0 && at.side + at.bottom <= at.third + 1;
       return at.side < at.third - 1 && (beside_stem || (at.bottom == 0 && at.side == 0));
     }},
    {"Clover",
     [](Spot at) { return is_corner(at) || at.axis + at.end == 0 || at.side + at.equator == 0; }},
    {"Bell",
     [](Spot at) {
       return at.side + at.top < at.third || (at.side == 0 && at.bottom > at.third) ||
              (at.bottom == 0 && at.axis > 1);
     }},
    {"Flask",
     [](Spot at) {
       return (at.axis > 1 && at.side + at.top <= at.third + 1) || at.side + at.bottom == 0;
     }},
}};

}  // namespace

std::span<const Silhouette> silhouettes() { return all_silhouettes; }

}  // namespace tercet::drawing
