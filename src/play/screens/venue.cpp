#include "play/screens/venue.hpp"

#include "play/wording.hpp"

namespace tercet::play {

Venue venue_of(const Deal& deal, const Progress& progress) {
  Venue venue;
  if (progress.level_count() == 0) return venue;
  venue.track = deal.track;
  if (deal.track == Track::daily) {
    venue.heading = "Daily";
    venue.leave.action = {Action::Kind::open_title};
    venue.leave.label = "Menu";
  } else if (deal.track == Track::campaign) {
    venue.leave.action = {Action::Kind::open_map};
    venue.leave.label = "Map";
  }
  if (const auto level = progress.place_of(deal)) {
    venue.heading = "Level " + grouped(*level + 1);
    venue.ends_campaign = *level + 1 == progress.level_count();
    if (!venue.ends_campaign) venue.next_level = *level + 1;
  }
  return venue;
}

}  // namespace tercet::play
