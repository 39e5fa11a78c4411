// A theme on the desktop, and a pack as the whole game.
#include <SDL_image.h>
#include <gmock/gmock.h>

#include <cstring>

#include "desktop.hpp"
#include "play/draw/piece.hpp"
#include "play/sound/music.hpp"
#include "play/sound/synthesizer.hpp"
#include "rasterizer.hpp"
#include "recording.hpp"
#include "report.hpp"
#include "speaker.hpp"
#include "support/levels.hpp"
#include "tercet/json.hpp"
#include "tercet/notation.hpp"
#include "theme/samples.hpp"
#include "theme_check.hpp"
#include "theme_folder.hpp"

namespace tercet::desktop {
namespace {

using testing::HasSubstr;

class ThemeFolder : public testing::Test {
 protected:
  std::string write(const std::string& name, const std::string& bytes) const {
    const std::filesystem::path file = root / name;
    create_directories(file.parent_path());
    std::ofstream(file, std::ios::binary) << bytes;
    return file.string();
  }

  Art load(play::Strictness strictness = play::Strictness::lenient) const {
    Art art{TERCET_SOURCE_DIR "/assets",
            std::make_shared<play::Theme>(cli::load_theme(folder.path, strictness))};
    check_theme(art, root);
    return art;
  }

  std::string objection(play::Strictness strictness = play::Strictness::lenient) const {
    try {
      load(strictness);
    } catch (const cli::BadInput& bad) {
      return cli::describe(bad.errors.front(), "error");
    }
    return "";
  }

  void write_pack() const {
    write("one.json", R"({"moves": 9, "goals": {"red": 3}, "grid": ["....", "....", "...."]})");
    write("pack.json",
          R"({"tercet_pack": 1, "name": "Frost", "theme": "look", "levels": ["one.json"]})");
  }

  Folder folder;
  std::filesystem::path root = folder.path;
};

Uint32 pixel_of(const Owned<SDL_Surface>& picture, int x, int y) {
  const auto argb = own(SDL_ConvertSurfaceFormat(picture.get(), SDL_PIXELFORMAT_ARGB8888, 0));
  return static_cast<const Uint32*>(argb->pixels)[y * argb->w + x];
}

TEST_F(ThemeFolder, ReplacesOnlyItsOwnPicturesAndIsCheckedFirst) {
  EXPECT_THAT(objection(), HasSubstr("no SVG file"));
  write("gems/redd.svg", "not a picture");
  EXPECT_THAT(objection(), HasSubstr("Did you mean gems/red.svg?"));
  std::filesystem::rename(root / "gems/redd.svg", root / "gems/red.svg");
  EXPECT_THAT(objection(), HasSubstr(folder.path + "/gems/red.svg: error: This picture cannot be"));
  write("gems/red.svg",
        R"(<svg width="9" height="9"><rect width="9" height="9" fill="#0f0"/></svg>)");
  EXPECT_EQ(pixel_of(Rasterizer(load()).sprite("gems/red", 9, 9), 0, 0), 0xff00ff00);
  EXPECT_EQ(pixel_of(Rasterizer(load()).sprite("gems/blue", 9, 9), 0, 0) >> 24, 0);

  std::filesystem::rename(root / "gems/red.svg", root / "gems/Red.SVG");
  std::filesystem::rename(root / "gems", root / "Gems");
  EXPECT_EQ(pixel_of(Rasterizer(load()).sprite("gems/red", 9, 9), 0, 0), 0xff00ff00);
  write("Gems/red.svg", "<svg/>");
  EXPECT_THAT(objection(), HasSubstr("the same picture"));
  std::filesystem::resize_file(root / "Gems/Red.SVG", (16 << 20) + 1);
  EXPECT_THAT(objection(), HasSubstr("limit of 16 MiB"));
}

TEST_F(ThemeFolder, GivesPicturesToALevelsOwnNames) {
  for (const char* name :
       {"named/Mine.svg", "named/seed.svg", "named/seed.red.svg", "named/spear.svg",
        "named/pollen.svg", "named/jar.99.svg", "boosters/rake.svg"})
    write(name, R"(<svg width="9" height="9"/>)");

  const LevelDesign design =
      read_level(test::read_project_file("tests/play/invented.json"))->design();
  play::DrawList list;
  for (const char* token : {"mine", "r+seed", "b+seed"})
    play::draw_piece(list, *parse_piece(token, design), design, {});
  for (const char* goal : {"spear", "pollen"})
    play::draw_subject(list, *parse_subject(goal, design), design, {});
  play::draw_booster(list, parse_move("use:rake:a1", design)->booster, design, {});
  Rasterizer rasterizer(load());
  std::vector<std::string> drawn;
  for (const play::Drawing& drawing :
       play::choose_pictures(list, [&](const std::string& name) { return rasterizer.has(name); }))
    drawn.push_back(std::get<play::Sprite>(drawing).name);
  EXPECT_THAT(drawn, testing::ElementsAre("named/mine", "named/seed.red", "named/seed", "gems/blue",
                                          "named/spear", "named/pollen", "boosters/rake"));
}

TEST_F(ThemeFolder, ForAPackHasOnlyWhatABrowserDrawsAndNoLinkedText) {
  write("gems/red.svg", test::svg_with("\n<g>"));
  EXPECT_THAT(objection(play::Strictness::strict),
              HasSubstr("red.svg:2:6: error: A browser cannot draw this"));
  EXPECT_EQ(load().theme->warnings.size(), 1);
  write("gems/red.svg", test::svg_with(""));
  std::filesystem::create_symlink(write(".private", "A diary."), root / "license.txt");
  std::filesystem::create_directory_symlink(root, root / "gems/circle");
  EXPECT_THAT(load(play::Strictness::strict).theme->files,
              testing::ElementsAre(testing::Key("gems/red.svg")));
}

TEST_F(ThemeFolder, ThatIsTooLargeIsRefusedUnlessItsSvgFilesAloneFit) {
  write("gems/red.svg", test::svg_with(""));
  for (const char* name : {"a.png", "b.png", "c.png", "d.png"})
    std::filesystem::resize_file(write(name, ""), 1 << 30);
  EXPECT_THAT(objection(play::Strictness::strict), HasSubstr("64 MiB"));
  EXPECT_THAT(load().theme->pictures, testing::ElementsAre(testing::Key("gems/red")));
}

TEST_F(ThemeFolder, ShrinksAPngInItsProportionsWithEveryPixelCountedAndNoDarkEdge) {
  // One green column in four, among clear black ones.
  const auto stripes =
      own(SDL_CreateRGBSurfaceWithFormat(0, 128, 64, 32, SDL_PIXELFORMAT_ARGB8888));
  for (SDL_Rect column{0, 0, 1, 64}; column.x < 128; column.x += 4)
    SDL_FillRect(stripes.get(), &column, 0xff00ff00);
  const std::string file = write("gems/red.png", "");
  ASSERT_EQ(IMG_SavePNG(stripes.get(), file.c_str()), 0);
  const auto shrunk = Rasterizer(load()).sprite("gems/red", 16, 16);
  EXPECT_EQ(std::pair(shrunk->w, shrunk->h), std::pair(16, 8));
  EXPECT_EQ(pixel_of(shrunk, 8, 4) & 0xffffff, 0x00ff00);
  EXPECT_NEAR(pixel_of(shrunk, 8, 4) >> 24, 64, 2);

  std::string damaged = read_file(file);
  damaged[damaged.find("IDAT") + 4] ^= 1;
  write("gems/red.png", damaged);
  EXPECT_THAT(objection(), HasSubstr("red.png: error: This picture cannot be drawn"));
}

TEST_F(ThemeFolder, SetsTextInItsFont) {
  const std::filesystem::path built =
      std::filesystem::path(TERCET_GAME).parent_path() / "../share/tercet/assets";
  std::string font = read_file(built / "Quicksand-Bold.ttf");
  // Twice as many units to the em make every letter half as large.
  font[font.find("\x5f\x0f\x3c\xf5") + 6] *= 2;
  write("Small.ttf", font);
  write("theme.json", R"({"tercet_theme": 1, "font": "Small.ttf"})");
  ASSERT_EQ(TTF_Init(), 0);
  const auto theme = std::make_shared<play::Theme>(cli::load_theme(folder.path));
  EXPECT_LT(Rasterizer({built, theme}).text("Déjà vu", 40, 0)->w,
            0.7 * Rasterizer({built}).text("Déjà vu", 40, 0)->w);
  TTF_Quit();
}

TEST(Recordings, KeepTheirLengthAndLevelAndGoFasterAtAHigherPitch) {
  const std::vector<float> samples = decode_wav(test::wav_of(0.5, 48'000, 2));
  EXPECT_NEAR(static_cast<double>(samples.size()), 22'050, 2);
  EXPECT_NEAR(std::ranges::max(samples), 0.5, 0.05);
  EXPECT_NEAR(static_cast<double>(decode_wav(test::wav_of(0.5), 12).size()), 11'025, 2);
}

class HeardTheme : public ThemeFolder {
 protected:
  HeardTheme() {
    SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "disk", SDL_HINT_OVERRIDE);
    SDL_setenv("SDL_DISKAUDIOFILE", (folder.path + "/heard").c_str(), 1);
  }
  void TearDown() override { SDL_ResetHint(SDL_HINT_AUDIODRIVER); }

  /// The device is sent these very samples, for a moment.
  bool hears(const float* samples) const {
    const std::string bytes(reinterpret_cast<const char*>(samples), 200 * sizeof(float));
    return eventually([&] { return read_file(root / "heard").find(bytes) != std::string::npos; });
  }
};

TEST_F(HeardTheme, ReplacesASoundAndTheMusicUntilThatIsSwitchedOff) {
  const std::string click = test::wav_of(0.1);
  const std::string music = test::wav_of(0.2, 11'025);
  write("sounds/click.wav", click);
  write("sounds/music.wav", music);
  Speaker speaker(load().theme);
  speaker.play({play::SoundKind::click});
  EXPECT_TRUE(hears(&decode_wav(click)[1000]));
  speaker.play_music(true);
  EXPECT_TRUE(hears(&decode_wav(music)[1000]));
  speaker.play_music(false);
  EXPECT_TRUE(eventually([&] { return !speaker.playing(); }));
}

TEST_F(HeardTheme, WithoutMusicLeavesTheGamesOwnTune) {
  Speaker speaker;
  speaker.play_music(true);
  std::vector<float> after_the_fade(1024);
  play::render_music(20 * after_the_fade.size(), after_the_fade);
  EXPECT_TRUE(hears(after_the_fade.data()));
}

TEST_F(ThemeFolder, OfAPackColorsTheWindowThatPlaysIt) {
  write_pack();
  write("look/scenery/sky.svg", test::square_svg("#123456"));
  write("look/theme.json", R"({"tercet_theme": 1, "colors": {"primary": "#00aa55",
                                                             "lit_primary": "#00aa55"}})");
  const Desktop desktop;
  const Process game(
      "env " + desktop.display() + " XDG_DATA_HOME=" + folder.path +
      " SDL_AUDIODRIVER=dummy SDL_VIDEODRIVER=x11 SDL_RENDER_DRIVER=software"
      " SDL_FRAMEBUFFER_ACCELERATION=0 DBUS_SESSION_BUS_ADDRESS=disabled: '" TERCET_GAME "' " +
      folder.path);
  const auto shows = [&](Uint32 color) {
    const std::string screen = desktop.screenshot();
    std::vector<Uint32> pixels(screen.size() / 4);
    std::memcpy(pixels.data(), screen.data(), screen.size());
    return std::ranges::count_if(pixels,
                                 [&](Uint32 pixel) { return (pixel & 0xffffff) == color; }) > 500;
  };
  EXPECT_TRUE(eventually([&] { return shows(0x123456) && shows(0x00aa55); }));
}

TEST_F(ThemeFolder, OrAPackWithAnErrorIsNotPlayed) {
  const auto refusal = [&](const std::string& argument) {
    Process game("env -i '" TERCET_GAME "' " + argument + " 2>" + folder.path + "/printed");
    EXPECT_EQ(game.exit_status(), 2);
    return read_file(root / "printed");
  };
  EXPECT_THAT(refusal(folder.path), HasSubstr("has no pack.json"));
  write_pack();
  EXPECT_THAT(refusal(folder.path),
              HasSubstr("pack.json: error: theme: There is no folder \"look\""));
  write("look/gems/red.svg", test::svg_with("<script/>"));
  EXPECT_THAT(refusal(folder.path + "/pack.json"), HasSubstr("look/gems/red.svg:1:"));
  write("look/gems/red.svg", test::svg_with(""));
  write("one.json", R"({"grid": ["r zap b"]})");
  EXPECT_THAT(refusal(folder.path), testing::AllOf(HasSubstr("one.json:1:"), HasSubstr("zap")));
}

}  // namespace
}  // namespace tercet::desktop
