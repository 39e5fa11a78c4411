// The tune for web/board/music.ts. A board alone has none.
#include <cstddef>
#include <string>
#include <vector>

#include "exports.hpp"
#include "play/sound/music.hpp"
#include "play_view.hpp"

namespace tercet::wasm {

TERCET_TEXT_EXPORT(play_music_length, text) { return std::to_string(play::music_length()); }

TERCET_TEXT_EXPORT(play_music, text) {
  const Request request(text);
  std::vector<float> samples(static_cast<std::size_t>(request.integer("count")));
  play::render_music(static_cast<std::size_t>(request.integer("start")), samples);
  return std::string(reinterpret_cast<const char*>(samples.data()), samples.size() * sizeof(float));
}

}  // namespace tercet::wasm
