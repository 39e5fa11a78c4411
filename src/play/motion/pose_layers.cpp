#include <map>
#include <utility>
#include <vector>

#include "play/motion/pacing.hpp"
#include "play/motion/poses.hpp"

namespace tercet::play {
namespace {

/// `since` is negative until the event's cue.
void act_on_layer(Pose& pose, const Event& event, Seconds since, bool reduced_motion) {
  const double t = progress(since, pacing::shrink);
  if (event.kind == EventKind::lay) {
    pose.scale = uniform(reduced_motion ? ease_in_out(t) : overshoot(t));
  } else if (event.kind == EventKind::lift || event.count == 0) {
    pose.scale = pose.scale * (reduced_motion ? 1 - ease_in_out(t) : vanishing(t));
  } else if (since >= 0) {
    pose.piece = event.piece;
    if (!reduced_motion) pose.at = pose.at + shudder(t);
  }
}

std::vector<Pose> poses_in(Tier tier, const Beat& beat, const Scene& scene) {
  const std::map<Cell, Piece>& before = beat.before.things(tier);
  std::vector<Pose> poses = poses_at_rest(before);
  std::map<Cell, std::size_t> latest;  // A cell may lose one thing and gain another.
  for (const auto& [corner, piece] : before) latest.emplace(corner, latest.size());
  for (std::size_t index = 0; index < beat.events.size(); ++index) {
    const Event& event = beat.events[index];
    if (event.tier != tier || event.kind == EventKind::strike) continue;
    if (event.kind == EventKind::lay) {
      latest[event.cell] = poses.size();
      poses.push_back({.piece = event.piece, .at = center_of(event.cell)});
    }
    if (const auto found = latest.find(event.cell); found != latest.end())
      act_on_layer(poses[found->second], event, scene.elapsed - beat.cues[index],
                   scene.reduced_motion);
  }
  return poses;
}

}  // namespace

std::vector<Pose> poses_at_rest(const std::map<Cell, Piece>& things) {
  std::vector<Pose> poses;
  poses.reserve(things.size());
  for (const auto& [corner, piece] : things)
    poses.push_back({.piece = piece, .at = center_of(corner)});
  return poses;
}

void pose_layers(Scene& scene, const Beat& beat) {
  scene.floors = poses_in(Tier::floor, beat, scene);
  scene.covers = poses_in(Tier::cover, beat, scene);
}

}  // namespace tercet::play
