#include "play/draw/goals.hpp"

#include <algorithm>
#include <cmath>
#include <string>

#include "play/draw/piece.hpp"
#include "play/draw/theme.hpp"
#include "play/motion/pacing.hpp"
#include "play/wording.hpp"
#include "rules/level_supply.hpp"

namespace tercet::play {
namespace {

/// A goal has its number below its icon or beside it, whichever lets the icon be larger.
double stacked_side(Box slot) { return std::min(slot.width * 0.86, slot.height * 0.6); }
double inline_side(Box slot) { return std::min(slot.width * 0.5, slot.height * 0.86); }
double icon_side(Box slot) { return std::max(stacked_side(slot), inline_side(slot)); }

Box first_slot(Box room, int count, int columns) {
  const int rows = (count + columns - 1) / columns;
  return {room.x, room.y, room.width / columns, room.height / rows};
}

int best_columns(Box room, int count) {
  if (count <= 3) return count;
  int best = 1;
  for (int columns = 2; columns <= count; ++columns) {
    if (icon_side(first_slot(room, count, columns)) > icon_side(first_slot(room, count, best)))
      best = columns;
  }
  return best;
}

struct GoalSlot {
  Box box{};
  Box icon{};
  bool stacked = false;
};

std::vector<GoalSlot> goal_slots(const LevelDesign& design, Box room) {
  const int count = static_cast<int>(design.goals.size());
  if (count == 0) return {};
  const int columns = best_columns(room, count);
  const Box first = first_slot(room, count, columns);
  const bool stacked = count <= 3 || stacked_side(first) >= inline_side(first);
  const double side = stacked ? stacked_side(first) : inline_side(first);
  std::vector<GoalSlot> slots;
  for (int goal = 0; goal < count; ++goal) {
    const int row = goal / columns;
    const double indent = std::max(0, (row + 1) * columns - count) / 2.0;
    const Box box = first.moved({(goal % columns + indent) * first.width, row * first.height});
    slots.push_back(
        {box, Box::square(stacked ? box.at(0.5, 0.31) : box.at(0.26, 0.5), side), stacked});
  }
  return slots;
}

/// A goal for all of something that only effects bring is at 0 before any has come. It is not done
/// until the others are.
bool is_done(std::size_t place, const LevelDesign& design,
             const std::vector<std::int64_t>& remaining) {
  if (remaining[place] != 0) return false;
  const Goal& goal = design.goals[place];
  return goal.count || goal.measure == Goal::Measure::fill ||
         std::ranges::count(remaining, 0) == std::ssize(remaining) ||
         engine::supply_of(goal.subject, design).written > 0;
}

void draw_remainder(DrawList& list, const Words& words, const GoalSlot& slot, std::size_t goal,
                    const LevelDesign& design, const std::vector<std::int64_t>& remaining) {
  const Box box = slot.box;
  const double side = slot.icon.width;
  const bool cramped = remaining.size() > 4;
  const std::string number =
      cramped ? abridged(words, remaining[goal]) : words.number(remaining[goal]);
  if (is_done(goal, design, remaining)) {
    list.emplace_back(
        Sprite{"icons/check",
               Box::square(slot.stacked ? box.at(0.5, 0.8) : box.at(0.68, 0.5), side * 0.56)});
  } else if (slot.stacked) {
    list.emplace_back(
        Text{number, box.at(0.5, 0.8), box.height * 0.29, theme::white, box.width * 0.9});
  } else {
    list.emplace_back(Text{number, slot.icon.center() + Point{side * 0.56, 0}, side * 0.6,
                           theme::white, box.width * 0.44, 1, Align::left});
  }
}

bool is_aloft(const Effect& effect, Seconds time) {
  return effect.kind == Effect::Kind::tribute && time < effect.arrival();
}

}  // namespace

Box goal_room(const Layout& layout) {
  const Box card = layout.goals;
  const double unit = layout.unit;
  const double caption = card.height * 0.07 + 28 * unit;
  return {card.x + 10 * unit, card.y + caption, card.width - 20 * unit,
          card.height - caption - 8 * unit};
}

void draw_goals(DrawList& list, const Words& words, const LevelDesign& design,
                const std::vector<std::int64_t>& remaining, Box room) {
  const std::vector<GoalSlot> slots = goal_slots(design, room);
  for (std::size_t goal = 0; goal < slots.size(); ++goal) {
    draw_goal(list, design.goals[goal], design, slots[goal].icon);
    draw_remainder(list, words, slots[goal], goal, design, remaining);
  }
}

void draw_goals(DrawList& list, const Layout& layout, const LiveGame& live,
                std::vector<std::int64_t> remaining) {
  const LevelDesign& design = live.level().design();
  std::vector<double> pulses(remaining.size());
  for (const Effect& effect : begun(live.effects(), live.time())) {
    if (effect.kind != Effect::Kind::tribute || live.settings().reduced_motion) continue;
    if (is_aloft(effect, live.time())) remaining[effect.goal] += effect.points;
    pulses[effect.goal] =
        std::max(pulses[effect.goal], arch((live.time() - effect.arrival()) / pacing::pulse));
  }
  const std::vector<GoalSlot> slots = goal_slots(design, goal_room(layout));
  for (std::size_t goal = 0; goal < slots.size(); ++goal) {
    // The last of a kind may go just before an effect brings more.
    if (remaining[goal] == 0 && live.timeline().final_position().goals[goal] > 0)
      remaining[goal] = 1;
  }
  for (std::size_t goal = 0; goal < slots.size(); ++goal) {
    const Box icon = slots[goal].icon;
    if (pulses[goal] > 0)
      list.emplace_back(Sprite{"effects/glow", icon, uniform(2), 0.8 * pulses[goal]});
    draw_goal(list, design.goals[goal], design, icon, uniform(1 + 0.25 * pulses[goal]));
    draw_remainder(list, live.words(), slots[goal], goal, design, remaining);
  }
}

void draw_tributes(DrawList& list, const Layout& layout, const LiveGame& live) {
  const LevelDesign& design = live.level().design();
  const std::vector<GoalSlot> slots = goal_slots(design, goal_room(layout));
  const double cell = layout.board.cell_size;
  for (const Effect& effect : begun(live.effects(), live.time())) {
    if (!is_aloft(effect, live.time())) continue;
    const Box icon = slots[effect.goal].icon;
    const Point from = layout.board.to_pixels(effect.at);
    // It dips as if to gather itself, and then swoops in ever faster.
    const Point bend = from + Point{scatter(effect.rank) - 0.5, 1} * (1.5 * cell);
    const auto place = [&](double t) {
      const double along = t * t;
      return mix(mix(from, bend, along), mix(bend, icon.center(), along), along);
    };
    const double t = progress(live.time() - effect.start, effect.arrival() - effect.start);
    const double size = std::lerp(0.85 * cell, 0.8 * icon.width, t) * (1 + 0.2 * arch(t));
    // The glow sets it apart from the gems that it passes over.
    list.emplace_back(Sprite{"effects/glow", Box::square(place(t), cell), uniform(2 * size / cell),
                             0.9 * progress(t, 0.3)});
    for (int spark = 1; spark <= 3 * effect.density; ++spark) {
      list.emplace_back(Sprite{.name = "effects/sparkle",
                               .box = Box::square(place(std::max(0.0, t - 0.04 * spark)), cell),
                               .scale = uniform(0.65 - 0.13 * spark),
                               .opacity = t,
                               .tint = tint_of(effect.piece.color)});
    }
    draw_subject(list, design.goals[effect.goal].subject, design, Box::square(place(t), cell),
                 uniform(size / cell * ease_out(progress(t, 0.2))));
  }
}

}  // namespace tercet::play
