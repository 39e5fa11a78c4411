// What a theme may hold, and what is said of one that is wrong.
#include "play/theme/theme.hpp"

#include <gmock/gmock.h>

#include <filesystem>
#include <sstream>

#include "play/sound/sound_names.hpp"
#include "play/theme/picture_names.hpp"
#include "samples.hpp"
#include "support/levels.hpp"

namespace tercet::play {
namespace {

using test::svg_with;
using test::wav_of;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Key;
using testing::Pair;
using testing::StartsWith;

std::string high_byte_first(std::size_t number) {
  const std::string bytes = test::low_byte_first(number, 4);
  return {bytes.rbegin(), bytes.rend()};
}

/// It has the chunks of a PNG file, but no pixels in them.
std::string png_of(std::size_t width, std::size_t height) {
  const auto chunk = [](const char* name, const std::string& content) {
    return high_byte_first(content.size()) + name + content + "crc!";
  };
  return "\x89PNG\r\n\x1a\n" +
         chunk("IHDR", high_byte_first(width) + high_byte_first(height) + "depth") +
         chunk("IDAT", "pixels") + chunk("IEND", "");
}

std::string bare_font() {
  return "OTTO" + high_byte_first(0x10000) + high_byte_first(0) + "cmap" + high_byte_first(0) +
         high_byte_first(28) + high_byte_first(4) + "abcd";
}

std::string json_with(const std::string& members) {
  return R"({"tercet_theme": 1, )" + members + '}';
}

std::string in_lines(const std::vector<Problem>& problems) {
  std::string text;
  for (const Problem& problem : problems)
    text += problem.file + ':' + std::to_string(problem.line) + ": " + problem.message + '\n';
  return text;
}

std::string refusal_of(ThemeFiles files, Strictness strictness = Strictness::strict) {
  const Result<Theme> theme = read_theme(std::move(files), strictness);
  return theme ? "" : in_lines(theme.problems());
}

TEST(ThemeFiles, AreFoundByTheirNamesInAnyLetterCase) {
  const Result<Theme> theme = read_theme({
      {"Gems/Red.PNG", png_of(4096, 256)},
      {"named/snowman.2.svg", svg_with("")},
      {"scenery/sky.svg", svg_with("")},
      {"Sounds/Match.wav", wav_of(0.1, 48'000, 2)},
      {"sounds/music.wav", wav_of(11)},
      {"Theme.json", json_with(R"("font": "./fonts\\Round.otf", "Colors": {"Panel": "#0A4"})")},
      {"fonts/round.OTF", bare_font()},
      {"fonts/unused.ttf", ""},
      {"fonts/OFL.txt", "A license."},
      {"__MACOSX/gems/._red.png", ""},
      {"sources/red.kra", ""},
  });
  ASSERT_TRUE(theme) << in_lines(theme.problems());
  EXPECT_THAT(theme->pictures, ElementsAre(Pair("gems/red", "Gems/Red.PNG"), Key("named/snowman.2"),
                                           Key("scenery/sky")));
  EXPECT_THAT(theme->sounds, ElementsAre(Pair("match", "Sounds/Match.wav"), Key("music")));
  EXPECT_EQ(theme->font, "fonts/round.OTF");
  EXPECT_THAT(theme->colors, ElementsAre(testing::FieldsAre(theme::panel, 0x00aa44)));
  EXPECT_EQ(theme->files.size(), 8);
  EXPECT_EQ(theme->files.at("fonts/OFL.txt"), "A license.");
}

TEST(ThemeFiles, ThatAreWrongAreRefusedWithTheirNameAndTheCause) {
  std::string compressed = wav_of(0.1);
  compressed[20] = 2;
  const std::vector<std::array<std::string, 3>> cases{
      {"gems/redd.png", png_of(9, 9), "Did you mean gems/red.png?"},
      {"red.svg", svg_with(""), "Did you mean gems/red.svg?"},
      {"blockers/snowman.png", png_of(9, 9), "named/NAME.png"},
      {"named/seed.pink.svg", svg_with(""), "no such picture"},
      {"named/jar.100.svg", svg_with(""), "no such picture"},
      {"named/jar.0.svg", svg_with(""), "no such picture"},
      {"named/my mine.svg", svg_with(""), "no such picture"},
      {"gems/red.jpg", "", "must be an SVG or PNG"},
      {"gems/red.png", "\xff\xd8\xff", "not a PNG"},
      {"gems/red.svg", png_of(9, 9), "not an SVG"},
      {"gems/red.png", png_of(4097, 9), "4097 by 9"},
      {"gems/red.svg", std::string(max_theme_file_bytes + 1, ' '), "limit of 16 MiB"},
      {"sounds/mach.wav", wav_of(0.1), "Did you mean \"match\""},
      {"sounds/music.mp3", "ID3", "a WAV file at sounds/music.wav"},
      {"match.wav", wav_of(0.1), "at sounds/match.wav"},
      {"sounds/match.wav", "OggS", "not a WAV"},
      {"sounds/match.wav", compressed, "16-bit PCM"},
      {"sounds/match.wav", wav_of(0.1, 8000, 6), "mono or stereo"},
      {"sounds/match.wav", wav_of(0), "no samples"},
      {"sounds/match.wav", wav_of(10.1), "limit of 10 seconds"},
      {"Round.ttf", bare_font(), "Name it as the \"font\""},
      {"theme.json", R"({"colors": {}})", "tercet_theme"},
      {"theme.json", R"({"tercet_theme": 2})", "Update Tercet"},
      {"theme.json", json_with(R"("colors": {"pannel": "#000"})"), "Did you mean \"panel\""},
      {"theme.json", json_with(R"("colors": {"panel": "green"})"), "a color such as"},
      {"theme.json", json_with(R"("colors": {"panel": "#11223344"})"), "a color such as"},
      {"theme.json", json_with(R"("font": "../Round.ttf")"), "no font \"../round.ttf\""},
  };
  for (const auto& [path, bytes, cause] : cases)
    EXPECT_THAT(refusal_of({{path, bytes}}), AllOf(StartsWith(path + ':'), HasSubstr(cause)));
  EXPECT_THAT(refusal_of({{"notes.md", ""}}), HasSubstr("no SVG file or PNG file"));
  EXPECT_THAT(refusal_of({{"gems/red.svg", svg_with("")}, {"gems/RED.svg", svg_with("")}}),
              HasSubstr("the same picture as gems/RED.svg"));
}

TEST(ThemeFiles, ThatAreCutShortAnywhereAreRefused) {
  const ThemeFiles whole{{"gems/red.png", png_of(9, 9)},
                         {"sounds/click.wav", wav_of(0.002)},
                         {"a.otf", bare_font()},
                         {"theme.json", json_with(R"("font": "a.otf")")}};
  ASSERT_EQ(refusal_of(whole), "");
  for (const auto& [path, bytes] : whole) {
    for (std::size_t length = 0; length < bytes.size(); ++length) {
      ThemeFiles files = whole;
      files[path].resize(length);
      EXPECT_THAT(refusal_of(files), StartsWith(path + ':')) << length;
    }
  }
}

TEST(ThemeFiles, HaveLimitsInAll) {
  const auto many = [](std::size_t count, const std::string& png) {
    ThemeFiles files;
    while (files.size() < count) files["named/p" + std::to_string(files.size()) + ".png"] = png;
    return refusal_of(std::move(files));
  };
  EXPECT_EQ(many(max_theme_files, png_of(9, 9)), "");
  EXPECT_THAT(many(max_theme_files + 1, png_of(9, 9)), HasSubstr("2,000 files"));
  EXPECT_EQ(many(4, png_of(4096, 4096)), "");
  EXPECT_THAT(many(5, png_of(4096, 4096)), HasSubstr("more pixels"));
  EXPECT_THAT(many(5, std::string(max_theme_file_bytes, ' ')), HasSubstr("64 MiB"));
}

TEST(ThemePictures, CannotHaveScriptOrLinksToOtherFiles) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"<script>go()</script>", "script"},
      {"<s:SCRIPT\n>go()</s:SCRIPT>", "script"},
      {"<g\tonload = 'go()'/>", "script"},
      {R"svg(<set attributeName="href" to="javascript:go()"/>)svg", "script"},
      {"<foreignObject/>", "a web page"},
      {R"(<!ENTITY a "b">)", "an entity"},
      {R"(<image xlink:href="photo.png"/>)", "a link"},
      {R"(<style>@import "more.css";</style>)", "a link"},
      {R"svg(<g fill="url( 'other.svg#a')"/>)svg", "a link"},
  };
  for (const auto& [content, cause] : cases)
    EXPECT_THAT(refusal_of({{"gems/red.svg", svg_with("\n" + content)}}),
                StartsWith("gems/red.svg:2: A picture cannot have " + cause));
  EXPECT_EQ(refusal_of({{"gems/red.svg", svg_with(R"svg(<title>script on one = two</title>
    <use href="#a" fill="url(#b)" style="fill:url(&quot;#b&quot;)"/>
    <image href="data:image/png;base64,AA=="/>)svg")}}),
            "");
}

TEST(ThemePictures, MayBeACopyOfAllOfTheGamesOwn) {
  const std::filesystem::path assets = TERCET_SOURCE_DIR "/assets";
  ThemeFiles files;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(assets)) {
    const std::string path = entry.path().lexically_relative(assets).generic_string();
    if (path.ends_with(".svg")) files[path] = test::read_project_file("assets/" + path);
  }
  EXPECT_EQ(refusal_of(files), "");
  std::istringstream first_release(test::read_project_file("tests/stored/v1/theme.txt"));
  for (std::string path; first_release >> path;)
    EXPECT_TRUE(is_picture_name(path.substr(0, path.size() - 4))) << path;
}

TEST(ThemeForVersion1, IsOnlyWarnedOfWhatThatReleasePassedOver) {
  ThemeFiles files{{"gems/red.svg", svg_with("<script/>")},
                   {"gems/red.png", png_of(9, 9)},
                   {"preview.jpg", ""},
                   {"jingle.wav", ""},
                   {"Logo.ttf", ""},
                   {"theme.json", R"({"author": "me"})"}};
  const Result<Theme> theme = read_theme(files, Strictness::lenient);
  ASSERT_TRUE(theme);
  EXPECT_THAT(theme->files, ElementsAre(Key("gems/red.svg")));
  for (const char* path : {"red.svg:", "red.png:", "preview.jpg:", "jingle.wav:", "theme.json:"})
    EXPECT_THAT(in_lines(theme->warnings), HasSubstr(path));
  files["gems/redd.svg"] = svg_with("");
  EXPECT_THAT(refusal_of(files, Strictness::lenient), StartsWith("gems/redd.svg:"));
}

TEST(ThemeColors, ReplaceEachColorOnceAndWhiteOnlyInText) {
  DrawList list{Text{.color = theme::white}, Sprite{}, RoundedRect{.color = theme::white},
                Sprite{.tint = theme::gold}, RoundedRect{.color = theme::panel}};
  recolor(list, {{theme::white, 1}, {theme::gold, theme::panel}, {theme::panel, 2}});
  EXPECT_EQ(std::get<Text>(list[0]).color, 1);
  EXPECT_EQ(std::get<Sprite>(list[1]).tint, theme::white);
  EXPECT_EQ(std::get<RoundedRect>(list[2]).color, theme::white);
  EXPECT_EQ(std::get<Sprite>(list[3]).tint, theme::panel);
  EXPECT_EQ(std::get<RoundedRect>(list[4]).color, 2);
}

TEST(ThemeNames, OfSoundsAreThoseOfTheirKindsInOrder) {
  const std::string header = test::read_project_file("src/play/sound/sound.hpp");
  std::size_t place = header.find("enum class SoundKind");
  for (const std::string& name : sound_names()) {
    place = header.find("\n  " + name + ',', place);
    ASSERT_NE(place, std::string::npos) << name;
  }
}

TEST(ThemeNames, AreAllInTheManual) {
  const std::string themes = test::read_project_file("docs/themes.md");
  for (const NamedColor& color : named_colors)
    EXPECT_THAT(themes, HasSubstr('`' + std::string(color.name) + '`'));
  const std::string sounds = test::read_project_file("docs/sound.md");
  for (const std::string& name : sound_names()) EXPECT_THAT(sounds, HasSubstr('`' + name + '`'));
}

}  // namespace
}  // namespace tercet::play
