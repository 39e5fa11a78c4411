// The real program in a real window, judged by its pixels.
#include "desktop.hpp"

#include <gmock/gmock.h>

#include <cmath>

#include "play/layout.hpp"
#include "play/theme.hpp"
#include "rasterizer.hpp"
#include "tercet/game.hpp"
#include "tercet/json.hpp"
#include "tercet/notation.hpp"

namespace tercet::desktop {
namespace {

using testing::HasSubstr;
using Channels = std::array<double, 3>;

constexpr const char* classic = TERCET_SOURCE_DIR "/levels/classic.json";

Owned<SDL_Surface> gem_picture(int color, int size) {
  const auto picture = Rasterizer(TERCET_SOURCE_DIR "/assets")
                           .sprite(play::gem_sprite(static_cast<Color>(color)), size, size);
  return own(SDL_ConvertSurfaceFormat(picture.get(), SDL_PIXELFORMAT_BGRA32, 0));
}

/// The mean color of the pixels around a point of a picture.
Channels color_near(const void* pixels, int width, play::Point point) {
  Channels mean{};
  for (int offset = 0; offset < 81; ++offset) {
    const int x = static_cast<int>(point.x) - 4 + offset % 9;
    const int y = static_cast<int>(point.y) - 4 + offset / 9;
    for (int channel = 0; channel < 3; ++channel) {
      mean[channel] += static_cast<const Uint8*>(pixels)[4 * (y * width + x) + channel] / 81.0;
    }
  }
  return mean;
}

class GameWindow : public testing::Test {
 protected:
  explicit GameWindow(std::string path = classic) : file(std::move(path)) {
    for (int color = 0; color < palette_size; ++color) {
      gem_colors.push_back(color_near(gem_picture(color, 48)->pixels, 48, {24, 24}));
    }
    // The window opens as a landscape, so this also resizes it.
    desktop.xdotool("search --sync --onlyvisible --name '^Tercet$' windowmove 0 0 windowsize " +
                    std::to_string(Desktop::width) + " " + std::to_string(Desktop::height) +
                    " windowfocus");
  }

  /// The first letter of each gem's color, or `?` where the screen shows none.
  std::string board_on_screen() const {
    const std::string screen = desktop.screenshot();
    std::string letters;
    for (const Cell cell : level.design().cells()) {
      const Channels seen = color_near(screen.data(), Desktop::width, board.box(cell).center());
      const auto gem = std::ranges::find_if(gem_colors, [&](const Channels& color) {
        return std::hypot(color[0] - seen[0], color[1] - seen[1], color[2] - seen[2]) < 25;
      });
      letters +=
          gem == gem_colors.end() ? '?' : name(static_cast<Color>(gem - gem_colors.begin()))[0];
    }
    return letters;
  }

  testing::AssertionResult shows(const Game& game) const {
    std::string letters;
    for (const Cell cell : level.design().cells()) letters += name(game.piece(cell).color)[0];
    if (eventually([&] { return board_on_screen() == letters; }))
      return testing::AssertionSuccess();
    return testing::AssertionFailure()
           << "the screen has " << board_on_screen() << ", not " << letters;
  }

  std::string point_at(Cell cell) const {
    const play::Point center = board.box(cell).center();
    return " mousemove " + std::to_string(std::lround(center.x)) + " " +
           std::to_string(std::lround(center.y));
  }

  Level level = *read_level(read_file(classic));
  play::BoardLayout board = play::lay_out({Desktop::width, Desktop::height}, level.design()).board;
  std::vector<Channels> gem_colors;
  std::string file;
  Desktop desktop;
  // Software rendering keeps the graphics driver, and its leaks, out of the test.
  Process program{"env -C / " + desktop.display() +
                  " SDL_VIDEODRIVER=x11 SDL_AUDIODRIVER=dummy SDL_RENDER_DRIVER=software"
                  " SDL_FRAMEBUFFER_ACCELERATION=0 DBUS_SESSION_BUS_ADDRESS=disabled:"
                  " '" TERCET_GAME "' '" +
                  file + "'"};
};

TEST_F(GameWindow, PlaysByDragAndClicksUndoesByKeyThenIdlesAndQuits) {
  Game game(level, 0);
  ASSERT_TRUE(shows(game));

  const Swap dragged = game.legal_swaps().front();
  desktop.xdotool(point_at(dragged.from) + " mousedown 1" + point_at(dragged.to) + " mouseup 1");
  ASSERT_TRUE(game.play(Move::swap(dragged)).accepted());
  ASSERT_TRUE(shows(game));

  const Game before_clicks = game;
  const Swap clicked = game.legal_swaps().back();
  desktop.xdotool(point_at(clicked.from) + " click 1" + point_at(clicked.to) + " click 1");
  ASSERT_TRUE(game.play(Move::swap(clicked)).accepted());
  ASSERT_TRUE(shows(game));

  desktop.xdotool("key u");
  ASSERT_TRUE(shows(before_clicks));

  int idle_polls = 0;
  long spent = 0;
  EXPECT_TRUE(eventually([&] {
    const long now = program.cpu_time();
    idle_polls = std::exchange(spent, now) == now ? idle_polls + 1 : 0;
    return idle_polls == 20;
  })) << "the idle window keeps using the processor";

  desktop.xdotool("key ctrl+q");
  EXPECT_EQ(program.exit_status(), 0);
}

/// Two moves of the classic level, in a file.
struct SavedReplay {
  SavedReplay() {
    std::vector<Move> moves;
    for (int turn = 0; turn < 2; ++turn) {
      moves.push_back(Move::swap(ending.legal_swaps().front()));
      ending.play(moves.back());
    }
    std::ofstream(saved) << write_replay(record(ending.level(), 5, moves));
  }

  Folder folder;
  std::string saved = folder.path + "/game.json";
  Game ending{*read_level(read_file(classic)), 5};
};

class ReplayWindow : protected SavedReplay, public GameWindow {
 protected:
  ReplayWindow() : GameWindow(saved) {}
};

TEST_F(ReplayWindow, PlaysTheRecordedMovesAndStepsBack) {
  ASSERT_TRUE(shows(ending));
  desktop.xdotool("key Left Left");
  EXPECT_TRUE(shows(Game(level, 5)));
}

/// Runs the game without a display, and gives what it printed.
std::string complaint(const std::string& arguments, int status) {
  const Folder folder;
  Process program("env -i XDG_RUNTIME_DIR=" + folder.path + " '" TERCET_GAME "' " + arguments +
                  " 2>" + folder.path + "/errors");
  EXPECT_EQ(program.exit_status(), status);
  return read_file(folder.path + "/errors");
}

TEST(GameCommand, WithoutADisplayPointsToTheCommandLine) {
  EXPECT_THAT(complaint("", 1), testing::AllOf(HasSubstr("no display"), HasSubstr("`tercet`")));
}

TEST(GameCommand, NamesTheFileThePlaceAndTheCauseOfBadInput) {
  const Folder folder;
  const std::string file = folder.path + "/bad.json";
  EXPECT_THAT(complaint(file, 2), testing::AllOf(HasSubstr("bad.json"), HasSubstr("No such file")));
  std::ofstream(file) << "{\n\"grid\": [\"r g b\", \"r zap b\"]}";
  EXPECT_THAT(complaint(file, 2),
              testing::AllOf(HasSubstr("bad.json:2:"), HasSubstr("b2"), HasSubstr("zap")));
  Replay forged = record(*read_level(read_file(classic)), 0, {});
  forged.result.score = 999;
  std::ofstream(file) << write_replay(forged);
  EXPECT_THAT(complaint(file, 2), HasSubstr("the replay claims score 999"));
  EXPECT_THAT(complaint("--seed -1", 2), HasSubstr("--seed takes a whole number"));
}

}  // namespace
}  // namespace tercet::desktop
