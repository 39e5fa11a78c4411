#include "play/motion/trails.hpp"

#include <algorithm>
#include <optional>
#include <ranges>
#include <set>
#include <string>
#include <utility>

#include "play/things.hpp"
#include "tercet/notation.hpp"

namespace tercet::play {
namespace {

/// Enough to show where the layers went, without hiding the board.
constexpr int most_drain_trails = 48;

bool feeds(const Event& event, const std::string& drain, const LevelDesign& design) {
  if (event.cause == Cause::drain || !answers_to(event.piece, drain, design)) return false;
  return event.kind == EventKind::clear || event.kind == EventKind::damage ||
         event.kind == EventKind::wear;
}

/// Something that may have run its effects.
struct Source {
  Point at{};
  const rulebook::Effects* effects = nullptr;
};

/// What was fired or hit in this step, or once the board has moved on, what acts in each turn.
std::vector<Source> sources_of(std::span<const Event> earlier, const Position& position,
                               const LevelDesign& design) {
  std::vector<Source> sources;
  const auto add = [&](Point at, const rulebook::Effects& effects) {
    if (!effects.empty()) sources.push_back({at, &effects});
  };
  for (const Event& event : std::views::reverse(earlier)) {
    if (event.step != earlier.back().step || !event.path.empty()) break;
    if (event.kind == EventKind::fire && own_index(event.piece.special) >= 0)
      add(middle_of(event), design.specials[own_index(event.piece.special)].does);
    const bool is_hit = event.kind == EventKind::damage || event.kind == EventKind::clear ||
                        event.kind == EventKind::wear;
    if (!is_hit || event.piece.kind != PieceKind::blocker) continue;
    const rulebook::Triggers& on = design.pieces[event.piece.blocker].on;
    add(middle_of(event), on.hit);
    if (event.count == 0) add(middle_of(event), on.destroyed);
  }
  if (!sources.empty()) return sources;
  const auto add_standing = [&](Cell corner, Piece piece) {
    if (piece.kind == PieceKind::blocker)
      add(center_of(corner) + middle_offset(piece, design), design.pieces[piece.blocker].on.turn);
  };
  for (const auto& [id, placed] : position.pieces) add_standing(placed.cell, placed.piece);
  for (const Tier tier : {Tier::cover, Tier::floor}) {
    for (const auto& [corner, piece] : position.things(tier)) add_standing(corner, piece);
  }
  return sources;
}

bool is_token_of(const std::string& token, const Event& event, const LevelDesign& design) {
  if (event.kind == EventKind::jelly) return token == "jelly";
  if (event.kind == EventKind::lock) return token == "lock";
  const Result<Piece> piece = parse_piece(token, design);
  return piece && piece->kind == event.piece.kind && piece->blocker == event.piece.blocker &&
         piece->special == event.piece.special;
}

bool places(const rulebook::Effects& effects, const Event& event, const LevelDesign& design) {
  return std::ranges::any_of(effects, [&](const rulebook::Effect& effect) {
    return effect.kind == rulebook::Effect::Kind::place &&
           std::ranges::any_of(effect.choices, [&](const rulebook::Choice& choice) {
             return is_token_of(choice.token, event, design);
           });
  });
}

std::optional<Point> placer_of(const Event& event, std::span<const Source> sources,
                               const LevelDesign& design) {
  std::optional<Point> nearest;
  const auto distance = [&](Point from) { return length_of(from - middle_of(event)); };
  for (const Source& source : sources) {
    if ((!nearest || distance(source.at) < distance(*nearest)) &&
        places(*source.effects, event, design))
      nearest = source.at;
  }
  return nearest;
}

/// A neighbor of its own kind, from which a cover or a floor has spread.
std::optional<Point> parent_of(const Event& event, const Position& position) {
  for (const auto& [corner, piece] : position.things(event.tier)) {
    if (piece.blocker == event.piece.blocker &&
        length_of(center_of(corner) - center_of(event.cell)) == 1)
      return center_of(corner);
  }
  return std::nullopt;
}

}  // namespace

Point middle_of(const Event& event) {
  if (event.piece.kind != PieceKind::blocker || event.cells.empty()) return center_of(event.cell);
  return mix(center_of(event.cells.front()), center_of(event.cells.back()), 0.5);
}

std::vector<Trail> drain_trails(std::span<const Event> step, const LevelDesign& design) {
  std::vector<Trail> trails;
  std::set<std::pair<Cell, Tier>> drained;
  for (std::size_t index = 0; index < step.size(); ++index) {
    const Event& event = step[index];
    if (event.cause != Cause::drain || !drained.emplace(event.cell, event.tier).second) continue;
    for (const Event& other : step) {
      if (std::ssize(trails) < most_drain_trails &&
          feeds(other, design.pieces[event.piece.blocker].drained_by, design))
        trails.push_back({middle_of(other), other.piece, index});
    }
  }
  return trails;
}

std::vector<Trail> change_trails(std::span<const Event> changes, std::span<const Event> earlier,
                                 const Position& position, const LevelDesign& design) {
  const std::vector<Source> sources = sources_of(earlier, position, design);
  std::vector<Trail> trails;
  for (std::size_t index = 0; index < changes.size(); ++index) {
    const Event& event = changes[index];
    const Event previous = index > 0 ? changes[index - 1] : Event{};
    // What a piece becomes takes the place of no gem.
    const bool replaces_gem = event.kind == EventKind::create &&
                              previous.kind == EventKind::remove &&
                              previous.piece.kind == PieceKind::gem;
    const bool is_laid = event.kind == EventKind::lay;
    std::optional<Point> from;
    if (is_laid && previous.kind == EventKind::lift && previous.piece == event.piece) {
      from = middle_of(previous);
    } else if (is_laid && event.cause != Cause::effect) {
      from = parent_of(event, position);
    } else if (is_laid || replaces_gem || event.kind == EventKind::jelly ||
               event.kind == EventKind::lock) {
      from = placer_of(event, sources, design);
    }
    // The gem goes when the trail arrives, and the new piece follows.
    if (from && length_of(*from - middle_of(event)) > 0.8)
      trails.push_back({*from, {}, replaces_gem ? index - 1 : index});
  }
  return trails;
}

}  // namespace tercet::play
