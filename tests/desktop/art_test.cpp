// The sprites, as the window rasterizes them.
#include <gmock/gmock.h>

#include <set>

#include "painter.hpp"
#include "play/app.hpp"
#include "play/draw/piece.hpp"
#include "play/draw/theme.hpp"
#include "support/levels.hpp"
#include "tercet/json.hpp"
#include "tercet/notation.hpp"

namespace tercet::desktop {
namespace {

constexpr const char* assets = TERCET_SOURCE_DIR "/assets";
constexpr int small = 30;
constexpr play::Box small_box{0, 0, small, small};

Owned<SDL_Surface> small_sprite(const std::string& name) {
  return own(SDL_ConvertSurfaceFormat(Rasterizer(Art{assets}).sprite(name, small, small).get(),
                                      SDL_PIXELFORMAT_BGRA32, 0));
}

Owned<SDL_Surface> small_gem(int color) {
  return small_sprite(play::gem_sprite(static_cast<Color>(color)));
}

/// The share of two silhouettes that only one of them covers.
double difference_in_shape(const SDL_Surface& first, const SDL_Surface& second) {
  double either = 0, only_one = 0;
  for (int alpha = 3; alpha < 4 * first.w * first.h; alpha += 4) {
    const bool in_first = static_cast<const Uint8*>(first.pixels)[alpha] > 127;
    const bool in_second = static_cast<const Uint8*>(second.pixels)[alpha] > 127;
    either += in_first || in_second ? 1 : 0;
    only_one += in_first != in_second ? 1 : 0;
  }
  return only_one / either;
}

TEST(Art, GemsDifferWithoutTheirColorsEvenWhenSmall) {
  for (int first = 0; first < palette_size; ++first) {
    for (int second = 0; second < first; ++second) {
      EXPECT_GT(difference_in_shape(*small_gem(first), *small_gem(second)), 0.15)
          << name(static_cast<Color>(first)) << " and " << name(static_cast<Color>(second));
    }
  }
}

/// As many blockers of an author's own as a level can have, with each trait of version 1.
LevelDesign design_with_own_pieces() {
  LevelDesign design;
  design.pieces.insert(design.pieces.end(), {{.loose = true, .exits = true},
                                             {.damaged_by_match = 1},
                                             {.damaged_by_match = 6},
                                             {.damaged_by_blast = true},
                                             {.damaged_by_blast = true, .spreads = true},
                                             {}});
  design.pieces.resize(blockers::predefined + max_own_pieces,
                       {.damaged_by_match = Blocker::any_color});
  return design;
}

/// Everything that a player must tell apart, by name.
std::map<std::string, play::DrawList> gallery() {
  const LevelDesign design = design_with_own_pieces();
  std::map<std::string, play::DrawList> pictures;
  const auto add = [&](const std::string& name, Piece piece) -> play::DrawList& {
    play::draw_piece(pictures[name], piece, design, small_box);
    return pictures[name];
  };
  for (const char* token : {"r", "r-", "r|", "r*", "r^", "@", "r:9", "r:2", "wall", "crate",
                            "crate2", "crate3", "crate4", "crate5", "moss", "rock", "acorn"})
    add(token, *parse_piece(token, predefined_blockers()));
  for (int row = blockers::predefined; row < std::ssize(design.pieces); ++row)
    add("own " + std::to_string(row), Piece::of_blocker(row));
  add("own with layers", Piece::of_blocker(blockers::predefined + 1, 3));
  for (int layers = 1; layers <= max_cover_layers; ++layers) {
    play::draw_lock(add("lock " + std::to_string(layers), Piece::gem(Color::red)), layers,
                    small_box);
    play::draw_jelly(pictures["jelly " + std::to_string(layers)], layers, small_box);
    add("jelly " + std::to_string(layers), Piece::gem(Color::red));
  }
  return pictures;
}

LevelDesign design_of(const std::string& json) {
  const Result<Level> level = read_level(json);
  if (!level) throw std::runtime_error(level.problems().front().message);
  return level->design();
}

LevelDesign invented() { return design_of(test::read_project_file("tests/play/invented.json")); }

LevelDesign things() { return design_of(test::read_project_file("tests/play/things.json")); }

std::vector<LevelDesign> shipped_rulebooks() {
  std::vector<LevelDesign> designs;
  for (const auto& file : std::filesystem::directory_iterator(TERCET_SOURCE_DIR "/rulebooks")) {
    if (file.path().extension() != ".json") continue;
    std::string text = test::read_project_file("rulebooks/" + file.path().filename().string());
    text.insert(text.find('{') + 1, R"("grid": ["....", "...."],)");
    designs.push_back(read_level(text, test::project_files("rulebooks/level.json"))->design());
  }
  return designs;
}

/// Its specials, in each color if they have one, and its other own things.
std::map<std::string, play::DrawList> gallery_of(const LevelDesign& design) {
  std::map<std::string, play::DrawList> pictures;
  const auto add = [&](Piece piece) {
    play::draw_piece(pictures[to_text(piece, design)], piece, design, small_box);
  };
  const auto add_goals = [&](Subject::Kind kind, const std::vector<std::string>& names) {
    for (int index = 0; index < std::ssize(names); ++index)
      play::draw_subject(pictures[names[index]], {kind, index}, design, small_box);
  };
  for (int index = 0; index < std::ssize(design.specials); ++index) {
    if (!design.specials[index].colored) add(Piece::gem(Color::none, own_special(index)));
    for (int color = 0; color < palette_size && design.specials[index].colored; ++color)
      add(Piece::gem(static_cast<Color>(color), own_special(index)));
  }
  for (int row = blockers::predefined; row < std::ssize(design.pieces); ++row)
    add(Piece::of_blocker(row, design.pieces[row].layers));
  add_goals(Subject::Kind::family, design.families());
  // A family of pieces has the look of one of them.
  for (const Blocker& row : design.pieces) pictures.erase(row.family);
  add_goals(Subject::Kind::counter, design.counters());
  return pictures;
}

std::map<std::string, play::DrawList> boosters_of(const LevelDesign& design) {
  std::map<std::string, play::DrawList> pictures;
  for (int index = 0; index < std::ssize(design.boosters); ++index)
    play::draw_booster(pictures[design.boosters[index].name], index, design, small_box);
  return pictures;
}

std::vector<double> in_grayscale(const play::DrawList& list) {
  const auto surface =
      own(SDL_CreateRGBSurfaceWithFormat(0, small, small, 32, SDL_PIXELFORMAT_BGRA32));
  const auto renderer = own(SDL_CreateSoftwareRenderer(surface.get()));
  // The build's copy of the pictures has the font beside them.
  const auto built = std::filesystem::path(TERCET_GAME).parent_path() / "../share/tercet/assets";
  TTF_Init();
  Painter(renderer.get(), {built}).paint(list);
  TTF_Quit();
  std::vector<double> grays;
  for (int pixel = 0; pixel < small * small; ++pixel) {
    const Uint8* channel = static_cast<const Uint8*>(surface->pixels) + 4 * pixel;
    grays.push_back(0.114 * channel[0] + 0.587 * channel[1] + 0.299 * channel[2]);
  }
  return grays;
}

void expect_unlike_in_grayscale(const std::map<std::string, play::DrawList>& pictures) {
  std::map<std::string, std::vector<double>> seen;
  for (const auto& [name, list] : pictures) {
    const std::vector<double> grays = in_grayscale(list);
    for (const auto& [other, others] : seen) {
      int unlike = 0;
      for (int pixel = 0; pixel < small * small; ++pixel)
        unlike += std::abs(grays[pixel] - others[pixel]) > 32 ? 1 : 0;
      EXPECT_GE(unlike, 20) << name << " and " << other;
    }
    seen[name] = grays;
  }
}

TEST(Art, SpecialsBlockersAndCoversDifferInGrayscaleEvenWhenSmall) {
  auto pictures = gallery();
  // A fuse must look urgent without its number being read.
  for (const char* fuse : {"r:9", "r:2"}) pictures.at(fuse).pop_back();
  expect_unlike_in_grayscale(pictures);
}

TEST(Art, ARulebooksOwnThingsDifferInGrayscaleEvenWhenSmall) {
  std::vector<LevelDesign> designs = shipped_rulebooks();
  designs.insert(designs.end(), {invented(), things()});
  for (const LevelDesign& design : designs) {
    auto pictures = gallery_of(design);
    for (const char* token : {"r", "r-", "r|", "r*", "r^", "@", "1", "2", "1*", "2*"})
      play::draw_piece(pictures[token], *parse_piece(token, design), design, small_box);
    expect_unlike_in_grayscale(pictures);
    expect_unlike_in_grayscale(boosters_of(design));
  }
}

std::vector<std::string> sprites_of(const play::DrawList& list, const Art& art = {assets}) {
  Rasterizer rasterizer(art);
  std::vector<std::string> names;
  const auto has = [&](const std::string& name) { return rasterizer.has(name); };
  for (const play::Drawing& drawing : play::choose_pictures(list, has)) {
    if (const auto* sprite = std::get_if<play::Sprite>(&drawing)) names.push_back(sprite->name);
  }
  return names;
}

TEST(Art, SpecialsThatDoTheSameStillHaveDifferentSprites) {
  LevelDesign design = invented();
  const rulebook::OwnSpecial first = design.specials.front();
  for (rulebook::OwnSpecial& special : design.specials) special = {special.name, first.does};
  ASSERT_EQ(std::ssize(design.specials), rulebook::max_specials);
  std::set<std::vector<std::string>> looks;
  for (const auto& [name, list] : gallery_of(design))
    EXPECT_TRUE(looks.insert(sprites_of(list)).second) << name;
}

TEST(Art, EverythingInTheShippedRulebooksHasItsPicture) {
  const std::vector<LevelDesign> designs = shipped_rulebooks();
  ASSERT_FALSE(designs.empty());
  for (const LevelDesign& design : designs) {
    for (const auto& pictures : {gallery_of(design), boosters_of(design)}) {
      for (const auto& [name, list] : pictures)
        EXPECT_THAT(sprites_of(list).front(), testing::StartsWith("rulebooks/")) << name;
    }
  }
}

TEST(Art, AShippedPictureIsNotLentToANamesakeThatDoesSomethingElse) {
  const auto has_picture = [](const std::string& traits) {
    const auto pictures = gallery_of(
        design_of(R"({"grid": ["....", "...."], "specials": {"rocket_up": {)" + traits + "}}}"));
    return sprites_of(pictures.begin()->second).front().starts_with("rulebooks/");
  };
  EXPECT_TRUE(has_picture(R"("does": [{"blast": {"columns": 1}}])"));
  EXPECT_TRUE(has_picture(R"("does": [{"blast": {"columns": 3}}])"));
  for (const char* other : {R"("does": [{"blast": {"rows": 1}}])",
                            R"("does": [{"blast": {"columns": 1}}], "colored": true)",
                            R"("does": [{"blast": {"columns": 1}}], "fired_by": ["next_step"])",
                            R"("does": [{"blast": {"columns": 1}}, {"fly": 1}])",
                            R"("does": [{"place": "jelly", "in": {"columns": 1}}])"})
    EXPECT_FALSE(has_picture(other)) << other;
}

void note_sprites(std::set<std::string>& names, const play::DrawList& list) {
  for (const std::string& name : sprites_of(list)) names.insert(name);
}

/// Plays a level, and looks at the middle of each beat and at the end.
void note_sprites_in_play(std::set<std::string>& names, const Level& level) {
  play::App app({{level}}, {1200, 800});
  for (int move = 0; move < 4 && app.live().takes_input(); ++move) {
    if (app.live().game().legal_swaps().empty()) break;  // It is played by taps.
    const Swap swap = app.live().game().legal_swaps().back();
    app.advance(1 - app.live().time_at_rest());
    app.pointer_down(app.layout().board.box(swap.from).center());
    app.pointer_up(app.layout().board.box(swap.to).center());
    for (const play::Beat& beat : std::vector(app.live().timeline().beats())) {
      app.advance(beat.start + beat.length / 2 - app.live().time());
      note_sprites(names, app.draw());
    }
  }
  app.advance(5);
  note_sprites(names, app.draw());
}

void note_sprites_in_menus(std::set<std::string>& names) {
  using enum play::Key;
  play::Campaign campaign{.levels = std::vector(60, test::shipped_level("welcome.json"))};
  for (const char* language : {"en", "es"})
    campaign.languages.emplace_back(format::Json::object()).add("language", language);
  play::App app({.campaigns = {campaign}}, {600, 6000});
  // To the settings, the files, the map, and the first move.
  for (const play::Key key : {up, confirm, up, up, confirm, cancel, cancel, confirm, confirm}) {
    app.press(key);
    app.advance(1);
    note_sprites(names, app.draw());
  }
}

TEST(Art, EverySpriteIsInUseAndEverySpriteInUseRasterizes) {
  std::set<std::string> named;
  for (const auto& [name, list] : gallery()) note_sprites(named, list);
  std::vector<LevelDesign> designs = shipped_rulebooks();
  designs.insert(designs.end(), {invented(), things()});
  for (const LevelDesign& design : designs) {
    for (const auto& pictures : {gallery_of(design), boosters_of(design)}) {
      for (const auto& [name, list] : pictures) note_sprites(named, list);
    }
  }
  for (const std::string& file : test::shipped_levels())
    note_sprites_in_play(named, test::shipped_level(file));
  note_sprites_in_play(named, test::level_of({.grid = "r- b|/crate3 rock/rock crate",
                                              .keys = "'goals': {'line': 1}, 'stars': [1, 2, 3]"}));
  note_sprites_in_play(named, test::level_of({.grid = "rgb/gbr",
                                              .keys = "'conveyors': [['a1', 'b1', 'c1']]",
                                              .rules = "'swap': 'keep'"}));
  for (const bool paused : {false, true}) {
    const play::Playback playback{{Move::shuffle()}, 0, paused};
    note_sprites(
        named, play::App({{test::shipped_level("classic.json")}, 0, playback}, {1200, 800}).draw());
  }
  note_sprites_in_play(named, *Level::create(things()));
  note_sprites_in_menus(named);
  play::DrawList icons;
  for (int kind = 0; kind <= static_cast<int>(Subject::Kind::fuse); ++kind)
    play::draw_subject(icons, {static_cast<Subject::Kind>(kind)}, {}, small_box);
  for (int color = 0; color < palette_size; ++color)
    play::draw_subject(icons, {Subject::Kind::color, color}, {}, small_box);
  note_sprites(named, icons);

  std::set<std::string> files;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(assets)) {
    if (entry.path().extension() == ".svg")
      files.insert(entry.path().lexically_relative(assets).replace_extension().generic_string());
  }
  EXPECT_THAT(named, testing::ContainerEq(files));
  for (const std::string& name : named) {
    const auto picture = small_sprite(name);
    int inked = 0;
    for (int alpha = 3; alpha < 4 * picture->w * picture->h; alpha += 4)
      inked += static_cast<const Uint8*>(picture->pixels)[alpha] > 0 ? 1 : 0;
    EXPECT_GT(inked, 20) << name;
  }
}

}  // namespace
}  // namespace tercet::desktop
