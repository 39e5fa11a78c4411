// A pack as a game plays it: its levels read, with its chapters and its languages.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "format/json_tree.hpp"
#include "format/pack.hpp"
#include "tercet/json.hpp"

namespace tercet::play {

/// The `id` of the pack that Tercet's own game began with, which a save need not name.
inline constexpr std::string_view first_campaign_id = "tercet";

struct Campaign {
  std::string id{first_campaign_id};
  std::string name = "Tercet";
  /// Each has an `id` that no other has: its own, or else the name of its file.
  std::vector<Level> levels{};
  std::vector<format::Pack::Chapter> chapters{};
  /// Checked files of words. A shipped language has one that only names it.
  std::vector<format::Json> languages{};
};

/// What saves know a pack by.
inline const std::string& id_of(const format::Pack& pack) {
  return pack.id.empty() ? pack.name : pack.id;
}
/// For the names of a game's files and folders: lowercase letters, digits and hyphens. An id that
/// has more than those also gets a number, to tell it from its like.
std::string file_stem_of(std::string_view id);

/// Safe on any text. `files` is for the pack's own path, and is asked for each of its levels,
/// their rulebooks and its files of words. A problem in one of those names that file.
Result<Campaign> read_campaign(std::string_view text, const LevelFiles& files);

}  // namespace tercet::play
