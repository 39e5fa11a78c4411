#include "play/screens/venue.hpp"

namespace tercet::play {

Venue venue_of(const Words& words, const Deal& deal, const Progress& progress) {
  Venue venue{.heading = words.text(progress.game_name()),
              .leave = pill({Action::Kind::open_modes}, words("button.modes"))};
  if (progress.level_count() == 0) return venue;
  venue.track = deal.track;
  if (deal.track == Track::daily) {
    venue.heading = words("level.daily");
    venue.leave = pill({Action::Kind::open_title}, words("button.menu"));
  } else if (deal.track == Track::campaign) {
    venue.leave = pill({Action::Kind::open_map}, words("button.map"));
  }
  if (const auto level = progress.place_of(deal)) {
    venue.heading = words("level.number", *level + 1);
    venue.ends_campaign = *level + 1 == progress.level_count();
    if (!venue.ends_campaign) venue.next_level = *level + 1;
  }
  return venue;
}

}  // namespace tercet::play
