#include "play/draw/draw_list.hpp"

namespace tercet::play {

DrawList choose_pictures(const DrawList& list, const std::function<bool(const std::string&)>& has) {
  DrawList chosen;
  chosen.reserve(list.size());
  for (auto next = list.begin(); next != list.end();) {
    const auto* sprite = std::get_if<Sprite>(&*next);
    if (sprite == nullptr || sprite->stand_ins == 0) {
      chosen.push_back(*next++);
      continue;
    }
    const auto picture = next;
    next += 1 + sprite->companions;
    if (!has(sprite->name)) continue;
    // Its stand-ins are gone, so that choosing again must not skip what follows it.
    auto& kept = std::get<Sprite>(*chosen.insert(chosen.end(), picture, next));
    kept.companions = kept.stand_ins = 0;
    next += sprite->stand_ins;
  }
  return chosen;
}

}  // namespace tercet::play
