// Gives the animation code of docs/cpp.md a board of sprites, which must follow each level's game.
#include <cassert>
#include <fstream>
#include <map>
#include <sstream>
#include <tercet/game.hpp>
#include <tercet/json.hpp>

namespace {

using tercet::Cell;
using tercet::Piece;
using tercet::PieceId;

using Sprites = std::map<PieceId, std::pair<Piece, Cell>>;
Sprites sprites;
std::int64_t score = 0;

void add_sprite(PieceId id, Piece piece, Cell cell) { sprites[id] = {piece, cell}; }
void change_sprite(PieceId id, Piece piece) { sprites.at(id).first = piece; }
void slide_sprite(PieceId id, Cell to) { sprites.at(id).second = to; }
void follow_path(PieceId id, const std::vector<tercet::Waypoint>& path) {
  slide_sprite(id, path.back().cell);
}
void remove_sprite(PieceId id) { sprites.erase(id); }
void add_score(std::int64_t points) { score += points; }

#include "animation.inc"

void follow(const char* path) {
  const std::ifstream file(path);
  tercet::Game game(*tercet::read_level((std::ostringstream() << file.rdbuf()).str()), 7);
  tercet::Tracker tracker(game);
  sprites.clear();
  score = 0;
  show_deal(game, tracker);
  for (int played = 0; played < 20 && !game.legal_swaps().empty(); ++played) {
    play_and_animate(game, tracker, game.legal_swaps().front());
    Sprites expected;
    for (const Cell cell : game.level().design().cells())
      if (tracker.id(cell) != 0) expected[tracker.id(cell)] = {game.piece(cell), cell};
    assert(sprites == expected && score == game.score());
  }
}

}  // namespace

int main(int argc, char** argv) {
  for (int i = 1; i < argc; ++i) follow(argv[i]);
}
