// The real program in a real window, judged by its pixels.
#include "desktop.hpp"

#include <gmock/gmock.h>
#include <sys/stat.h>

#include <cmath>

#include "keys.hpp"
#include "play/draw/layout.hpp"
#include "play/draw/theme.hpp"
#include "play/save/save.hpp"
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
  const auto picture = Rasterizer(Art{TERCET_SOURCE_DIR "/assets"})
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
  GameWindow() {
    for (int color = 0; color < palette_size; ++color) {
      gem_colors.push_back(color_near(gem_picture(color, 48)->pixels, 48, {24, 24}));
    }
  }

  void open(const std::string& arguments, const std::string& audio = "dummy") {
    // Software rendering keeps the graphics driver, and its leaks, out of the test.
    program.emplace("env -C / " + desktop.display() + " XDG_DATA_HOME=" + folder.path +
                    " SDL_AUDIODRIVER=" + audio +
                    " SDL_VIDEODRIVER=x11 SDL_RENDER_DRIVER=software SDL_FRAMEBUFFER_ACCELERATION=0"
                    " DBUS_SESSION_BUS_ADDRESS=disabled: '" TERCET_GAME "' " +
                    arguments);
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
    for (const Cell cell : level.design().cells())
      letters += game.piece(cell).kind == PieceKind::gem ? name(game.piece(cell).color)[0] : '?';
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

  void drag(Swap swap) const {
    desktop.xdotool(point_at(swap.from) + " mousedown 1" + point_at(swap.to) + " mouseup 1");
  }

  Level level = *read_level(read_file(classic));
  play::BoardLayout board = play::lay_out({Desktop::width, Desktop::height}, level.design()).board;
  std::vector<Channels> gem_colors;
  Folder folder;
  Desktop desktop;
  std::optional<Process> program;
};

TEST_F(GameWindow, PlaysByDragAndClicksUndoesByKeyThenIdlesAndQuits) {
  open(std::string("'") + classic + "'");
  Game game(level, 0);
  ASSERT_TRUE(shows(game));

  const Swap dragged = game.legal_swaps().front();
  drag(dragged);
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
    const long now = program->cpu_time();
    idle_polls = std::exchange(spent, now) == now ? idle_polls + 1 : 0;
    return idle_polls == 20;
  })) << "the idle window keeps using the processor";

  desktop.xdotool("key ctrl+q");
  EXPECT_EQ(program->exit_status(), 0);
}

TEST_F(GameWindow, PlaysAReplayAndStepsBack) {
  Game ending(level, 5);
  std::vector<Move> moves;
  for (int turn = 0; turn < 2; ++turn) {
    moves.push_back(Move::swap(ending.legal_swaps().front()));
    ending.play(moves.back());
  }
  std::ofstream(folder.path + "/game.json") << write_replay(record(level, 5, moves));
  open(folder.path + "/game.json");
  ASSERT_TRUE(shows(ending));
  desktop.xdotool("key Left Left");
  EXPECT_TRUE(shows(Game(level, 5)));
}

TEST_F(GameWindow, ReloadsItsLevelAndOutlivesABrokenOneWithoutASoundDevice) {
  const std::string file = folder.path + "/draft.json";
  std::ofstream(file) << write_level(level);
  open(file, "none-such");
  ASSERT_TRUE(shows(Game(level, 0)));
  const std::string before = desktop.screenshot();
  std::ofstream(file) << "{";
  EXPECT_TRUE(eventually([&] { return desktop.screenshot() != before; }));

  LevelDesign edited = level.design();
  edited.colors = {1, 1, 0, 1, 1};
  const Level other = *Level::create(edited);
  std::ofstream(file) << write_level(other);
  EXPECT_TRUE(shows(Game(other, 0)));
}

TEST_F(GameWindow, TapsGroupsByClickAndEnterAndReloadsWithItsRulebook) {
  const auto write_rulebook = [&](int colors) {
    const std::string keys = R"({"rules": {"play": "groups"}, "colors": )" + std::to_string(colors);
    std::ofstream(folder.path + "/book.json") << keys + '}';
    level = *read_level(keys + R"(, "grid": ["....", "....", "....", "...."]})");
  };
  write_rulebook(3);
  board = play::lay_out({Desktop::width, Desktop::height}, level.design()).board;
  std::ofstream(folder.path + "/draft.json")
      << R"({"extends": "book.json", "grid": ["....", "....", "....", "...."]})";
  open(folder.path + "/draft.json");
  Game game(level, 0);
  ASSERT_TRUE(shows(game));

  const Cell cell = game.legal_taps().back();
  desktop.xdotool(point_at(cell) + " click 1");
  game.play(Move::tap(cell));
  ASSERT_TRUE(shows(game));
  desktop.xdotool("key u");
  ASSERT_TRUE(shows(Game(level, 0)));
  desktop.xdotool("key Return Return");
  ASSERT_TRUE(shows(game));

  write_rulebook(5);
  EXPECT_TRUE(shows(Game(level, 0)));
}

TEST_F(GameWindow, OpensALevelFromAPipeWithAnyNameAndEndsOnASignal) {
  LevelDesign design = level.design();
  design.name = std::string(500'000, 'W');
  const std::string pipe = folder.path + "/Île d’été.JSON";
  ASSERT_EQ(mkfifo(pipe.c_str(), 0600), 0);
  std::ofstream(folder.path + "/level") << write_level(*Level::create(design));
  const Process writer("cp " + folder.path + "/level '" + pipe + "'");
  open("'" + pipe + "'");
  ASSERT_TRUE(shows(Game(level, 0)));
  program->ask_to_end();
  EXPECT_EQ(program->exit_status(), 0);
}

TEST(Keys, FollowALatinLayoutAndKeepTheirPlacesInAnother) {
  const auto key = [](SDL_Scancode place, SDL_Keycode code) {
    return SDL_Keysym{.scancode = place, .sym = code, .mod = KMOD_LCTRL, .unused = 0};
  };
  EXPECT_EQ(key_of(key(SDL_SCANCODE_F, 'u')), play::Key::undo);
  EXPECT_EQ(key_of(key(SDL_SCANCODE_U, U'г')), play::Key::undo);
  EXPECT_EQ(key_of(key(SDL_SCANCODE_R, U'ı')), std::nullopt);
  EXPECT_TRUE(is_quit(key(SDL_SCANCODE_Q, U'й')));
  EXPECT_FALSE(is_quit(key(SDL_SCANCODE_Q, 'a')));
}

TEST_F(GameWindow, KilledInMidAnimationGoesOnFromTheCommittedMove) {
  level = *read_level(read_file(TERCET_SOURCE_DIR "/levels/campaign/01-first-steps.json"));
  board = play::lay_out({Desktop::width, Desktop::height}, level.design()).board;
  Game game(level, 4);  // Each game that the menus start takes the next seed.
  open("--seed 3");
  desktop.xdotool("key Return Return");
  ASSERT_TRUE(shows(game));

  drag(game.legal_swaps().front());
  game.play(Move::swap(game.legal_swaps().front()));
  ASSERT_TRUE(eventually([&] {
    const auto save = play::read_save(read_file(folder.path + "/tercet/save.json"));
    return save && save->game;
  }));
  program->kill_outright();
  ASSERT_EQ(program->exit_status(), -1);

  open("");
  desktop.xdotool("key Return");
  EXPECT_TRUE(shows(game));
}

/// Runs the game without a display, and gives what it printed.
std::string printed_by(const std::string& arguments, int status) {
  const Folder folder;
  Process program("env -i XDG_RUNTIME_DIR=" + folder.path + " '" TERCET_GAME "' " + arguments +
                  " >" + folder.path + "/printed 2>&1");
  EXPECT_EQ(program.exit_status(), status);
  return read_file(folder.path + "/printed");
}

TEST(GameCommand, WithoutADisplayPointsToTheCommandLine) {
  EXPECT_THAT(printed_by("", 1), testing::AllOf(HasSubstr("no display"), HasSubstr("`tercet`")));
}

TEST(GameCommand, NamesTheFileThePlaceAndTheCauseOfBadInput) {
  const Folder folder;
  const std::string file = folder.path + "/bad.json";
  EXPECT_THAT(printed_by(file, 2),
              testing::AllOf(HasSubstr("bad.json"), HasSubstr("No such file")));
  std::ofstream(file) << "{\n\"grid\": [\"r g b\", \"r zap b\"]}";
  EXPECT_THAT(printed_by(file, 2),
              testing::AllOf(HasSubstr("bad.json:2:"), HasSubstr("b2"), HasSubstr("zap")));
  Replay forged = record(*read_level(read_file(classic)), 0, {});
  forged.result.score = 999;
  std::ofstream(file) << write_replay(forged);
  EXPECT_THAT(printed_by(file, 2), HasSubstr("the replay claims score 999"));
  EXPECT_THAT(printed_by("/dev/zero", 2), HasSubstr("longer than the limit"));
}

TEST(GameCommand, ExplainsItsFlags) {
  EXPECT_THAT(printed_by("--help", 0), HasSubstr("--theme DIR"));
  EXPECT_THAT(printed_by("--version", 0), testing::MatchesRegex("tercet-game [0-9.]+\n"));
  EXPECT_THAT(printed_by("--seed -1", 2), HasSubstr("--seed takes a whole number"));
  EXPECT_EQ(printed_by("--seed 1 --seed 2", 2),
            "tercet-game: --seed is given more than once. Give it only once. See `tercet-game "
            "--help`.\n");
  EXPECT_THAT(printed_by("--theme ''", 2), HasSubstr("--theme takes a folder"));
  EXPECT_THAT(printed_by("one.json two.json", 2), HasSubstr("two.json"));
}

}  // namespace
}  // namespace tercet::desktop
