#include <algorithm>
#include <cmath>
#include <map>
#include <vector>

#include "play/motion/pacing.hpp"
#include "play/motion/poses.hpp"

namespace tercet::play {
namespace {

/// The two circle each other as they close in on the center.
void merge(Pose& pose, const Event& event, Seconds elapsed) {
  const double t = progress(elapsed, pacing::merge);
  const double side = event.cell == event.to ? 1 : -1;
  const double angle = 3 * pi * t * t;
  pose.at = mix(center_of(event.cell), center_of(event.to), ease_out(t)) +
            Point{std::sin(angle), -std::cos(angle)} * (0.3 * side * arch(t));
  pose.scale = uniform(1 + 0.4 * ease_in_out(t));
}

bool takes_off(const Event& event, const Beat& beat) {
  if (event.piece.special == Special::flyer) return event.kind == EventKind::clear;
  return own_index(event.piece.special) >= 0 &&
         std::ranges::any_of(beat.blasts, [&](const Blast& blast) {
           return blast.shape == Shape::flight && blast.origin == event.cell;
         });
}

void trade(Pose& pose, const Event& event, Seconds since) {
  if (since < 0) return;
  pose.at =
      mix(center_of(event.cell), center_of(event.to), ease_in_out(progress(since, pacing::trade)));
}

void clear(Pose& pose, const Event& event, const Beat& beat, Seconds since) {
  if (const Event* made = gathered_into(event, beat.events)) {
    const double t = progress(since, pacing::gather);
    pose.at = mix(pose.at, center_of(made->cell), t * t);
    pose.scale = uniform(since < pacing::gather ? 1 - 0.25 * t : 0);
  } else if (since >= 0 && takes_off(event, beat)) {
    pose.scale = uniform(0);  // Its blast shows it from here on.
  } else {
    pose.scale = pose.scale * vanishing(progress(since, pacing::shrink));
  }
}

/// `since` is negative until the event's cue.
void act(Pose& pose, const Event& event, const Beat& beat, Seconds since) {
  const double t = progress(since, pacing::shrink);
  switch (event.kind) {
    case EventKind::clear:
    case EventKind::remove: clear(pose, event, beat, since); break;
    case EventKind::swap: trade(pose, event, since); break;
    case EventKind::fire:
      pose.scale = pose.scale * (1 + 0.25 * progress(since + pacing::wave, pacing::wave));
      break;
    case EventKind::transform:
    case EventKind::burn:
      if (since >= 0) pose.piece = event.piece;
      pose.scale = uniform(1 + 0.22 * arch(t));
      break;
    case EventKind::damage:
      if (since >= 0 && t < 1 && pose.piece == event.piece) {  // An endless one only gives.
        pose.scale = {1 + 0.14 * arch(t), 1 - 0.14 * arch(t)};
        break;
      }
      if (since >= 0) pose.piece = event.piece;
      [[fallthrough]];
    case EventKind::lock:
    case EventKind::unlock: pose.at = pose.at + shudder(t); break;
    case EventKind::create: pose.scale = uniform(since < 0 ? 0 : 1 + 0.4 * arch(t)); break;
    case EventKind::spread: {
      const double grown = progress(since + pacing::gather, pacing::gather + pacing::shrink);
      pose.at = mix(center_of(event.cell), center_of(event.to), ease_out(grown));
      pose.scale = uniform(overshoot(grown));
      break;
    }
    default: break;
  }
}

/// For reduced motion: a piece changes, shrinks or grows, and stays where it is.
void act_calmly(Pose& pose, const Event& event, Seconds since) {
  const double t = ease_in_out(progress(since, pacing::shrink));
  switch (event.kind) {
    case EventKind::clear:
    case EventKind::remove: pose.scale = pose.scale * (1 - t); break;
    case EventKind::swap: trade(pose, event, since); break;
    case EventKind::transform:
    case EventKind::burn:
    case EventKind::damage:
      if (since >= 0) pose.piece = event.piece;
      break;
    case EventKind::spread: pose.at = center_of(event.to); [[fallthrough]];
    case EventKind::create: pose.scale = uniform(t); break;
    default: break;
  }
}

}  // namespace

void pose_hits(Scene& scene, const Beat& beat) {
  std::vector<Pose>& poses = scene.poses;
  const Seconds elapsed = scene.elapsed;
  std::map<PieceId, Pose> actors;
  std::vector<PieceId> merging;
  for (std::size_t index = 0; index < beat.events.size(); ++index) {
    const Event& event = beat.events[index];
    if (event.id == 0) continue;
    const auto known = beat.before.pieces.find(event.id);
    // An event may be on any cell of a large piece.
    const auto [piece, cell] =
        known == beat.before.pieces.end() ? PlacedPiece{event.piece, event.cell} : known->second;
    Pose& pose = actors.try_emplace(event.id, Pose{event.id, piece, center_of(cell)}).first->second;
    if (scene.reduced_motion) {
      act_calmly(pose, event, elapsed - beat.cues[index]);
      continue;
    }
    if (event.kind == EventKind::combine) {
      merge(pose, event, elapsed);
      merging.push_back(event.id);
    }
    act(pose, event, beat, elapsed - beat.cues[index]);
  }
  for (const auto& [id, placed, from, until] : beat.remnants) {
    if (elapsed < from || elapsed >= until) continue;
    actors.erase(id);
    const double t = scene.reduced_motion ? 0 : progress(elapsed - from, pacing::shrink);
    scene.remnants.push_back({id, placed.piece, center_of(placed.cell) + shudder(t)});
  }
  for (const auto& [id, pose] : actors) {
    if (std::ranges::count(merging, id) == 0) poses.push_back(pose);
  }
  for (const PieceId id : merging) poses.push_back(actors[id]);
}

}  // namespace tercet::play
