#include "play/theme/theme.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "play/sound/sound_names.hpp"
#include "play/theme/media.hpp"
#include "play/theme/picture_names.hpp"
#include "play/theme/svg_check.hpp"
#include "play/theme/theme_json.hpp"
#include "rules/wording.hpp"

namespace tercet::play {
namespace {

constexpr std::uint32_t max_png_side = 4096;
constexpr std::uint64_t max_png_pixels = std::uint64_t{4} * max_png_side * max_png_side;
constexpr int max_effect_seconds = 10;
constexpr int max_music_seconds = 300;

enum class ThemeRole : std::uint8_t { none, svg, raster, sound, json, font, license };

/// A path in lowercase, taken apart.
struct ThemePath {
  explicit ThemePath(std::string_view path) : name(wording::lowercase(path)) {
    const std::size_t dot = name.find_last_of("./");
    if (dot == std::string::npos || name[dot] != '.') return;
    extension = name.substr(dot);
    name.resize(dot);
  }

  bool ends_in(std::initializer_list<std::string_view> extensions) const {
    return std::ranges::count(extensions, extension) > 0;
  }

  ThemeRole role() const {
    const std::string whole = name + extension;
    if (whole.starts_with('.') || whole.find("/.") != std::string::npos) return ThemeRole::none;
    if (whole == theme_json_name) return ThemeRole::json;
    if (extension == ".svg") return ThemeRole::svg;
    if (extension == ".txt") return ThemeRole::license;
    if (ends_in({".ttf", ".otf", ".ttc", ".woff", ".woff2"})) return ThemeRole::font;
    if (ends_in({".wav", ".ogg", ".mp3", ".flac", ".m4a", ".opus"})) return ThemeRole::sound;
    return ends_in({".png", ".jpg", ".jpeg", ".webp", ".gif"}) ? ThemeRole::raster
                                                               : ThemeRole::none;
  }

  std::string name;
  std::string extension;  ///< With its dot.
};

class ThemeReader {
 public:
  ThemeReader(ThemeFiles files, Strictness strictness)
      : offered_(std::move(files)), strictness_(strictness) {}

  Result<Theme> read() && {
    // The order settles which of two files is used, and what a font is for.
    for (const ThemeRole role : {ThemeRole::json, ThemeRole::svg, ThemeRole::raster,
                                 ThemeRole::sound, ThemeRole::font, ThemeRole::license}) {
      for (auto& [path, bytes] : offered_) {
        if (ThemePath(path).role() == role && takes(path, bytes))
          theme_.files[path] = std::move(bytes);
      }
    }
    if (!json_.font.empty() && !has_font_)
      fail(json_path_, {.message = "The theme has no font " + wording::quote(json_.font) +
                                   ". It must be a TTF or OTF file in the theme's folder.",
                        .key = "font",
                        .line = json_.font_line,
                        .column = json_.font_column});
    if (problems_.empty() && theme_.pictures.empty() && theme_.sounds.empty() && json_path_.empty())
      problems_ = !theme_.warnings.empty()
                      ? theme_.warnings
                      : std::vector<Problem>{
                            {"The theme has no SVG file or PNG file, such as gems/red.svg, no "
                             "sound, and no theme.json."}};
    if (!problems_.empty()) return std::move(problems_);
    theme_.colors = std::move(json_.colors);
    return std::move(theme_);
  }

 private:
  static void note(std::vector<Problem>& list, const std::string& path, Problem problem) {
    constexpr std::size_t most_problems = 20;
    problem.file = path;
    if (list.size() < most_problems) list.push_back(std::move(problem));
  }

  bool fail(const std::string& path, Problem problem) {
    note(problems_, path, std::move(problem));
    return false;
  }

  /// For what release 1.0 did not refuse.
  bool object(const std::string& path, Problem problem) {
    note(strictness_ == Strictness::strict ? problems_ : theme_.warnings, path, std::move(problem));
    return false;
  }

  bool takes(const std::string& path, std::string_view bytes) {
    const ThemePath parts(path);
    if (bytes.size() > max_theme_file_bytes) {
      const Problem problem{"The file is over the limit of 16 MiB."};
      has_font_ = has_font_ || parts.name + parts.extension == json_.font;
      return parts.role() == ThemeRole::svg ? fail(path, problem) : object(path, problem);
    }
    switch (parts.role()) {
      case ThemeRole::json: return takes_json(path, bytes);
      case ThemeRole::svg: return takes_svg(path, parts, bytes);
      case ThemeRole::raster: return takes_raster(path, parts, bytes);
      case ThemeRole::sound: return takes_sound(path, parts, bytes);
      case ThemeRole::font: return takes_font(path, parts, bytes);
      default: return true;
    }
  }

  static Problem duplicate(const char* kind, const std::string& first) {
    return {std::string("This is the same ") + kind + " as " + first + ". Keep one."};
  }

  bool takes_json(const std::string& path, std::string_view text) {
    if (!json_path_.empty()) return object(path, duplicate("file", json_path_));
    Result<ThemeJson> json = read_theme_json(text);
    if (json) {
      json_ = *std::move(json);
      json_path_ = path;
      return true;
    }
    // A theme for 1.0 may have a file of this name for some other program.
    const bool is_ours = wording::lowercase(text).find("tercet_theme") != std::string::npos;
    for (const Problem& problem : json.problems())
      is_ours ? fail(path, problem) : object(path, problem);
    json_is_broken_ = true;
    return false;
  }

  bool takes_svg(const std::string& path, const ThemePath& parts, std::string_view text) {
    if (!is_picture_name(parts.name))
      return fail(path, {explain_unknown_picture(parts.name, parts.extension)});
    const auto [first, is_new] = theme_.pictures.emplace(parts.name, path);
    if (!is_new) return fail(path, duplicate("picture", first->second));
    if (text.find("<svg") == std::string_view::npos)
      return fail(path, {"This picture cannot be drawn: it is not an SVG file in UTF-8."});
    if (const auto problem = find_active_content(text)) object(path, *problem);
    return true;
  }

  bool takes_raster(const std::string& path, const ThemePath& parts, std::string_view bytes) {
    if (!is_picture_name(parts.name))
      return object(path, {explain_unknown_picture(parts.name, parts.extension)});
    if (const auto first = theme_.pictures.find(parts.name); first != theme_.pictures.end())
      return object(path, duplicate("picture", first->second));
    if (parts.extension != ".png") return object(path, {"A picture must be an SVG or PNG file."});
    const Result<PixelSize> size = size_of_png(bytes);
    if (!size) return object(path, size.problems().front());
    if (std::max(size->width, size->height) > max_png_side)
      return object(path, {"This picture is " + std::to_string(size->width) + " by " +
                           std::to_string(size->height) + " pixels. The limit is 4096 by 4096."});
    pixels_ += std::uint64_t{size->width} * size->height;
    if (pixels_ > max_png_pixels)
      return object(path, {"With this one the PNG files have more pixels than four of 4096 by "
                           "4096, which is the limit. A gem needs about 256 by 256."});
    theme_.pictures[parts.name] = path;
    return true;
  }

  bool takes_sound(const std::string& path, const ThemePath& parts, std::string_view bytes) {
    const std::string name = parts.name.substr(parts.name.rfind('/') + 1);
    std::vector<std::string> names = sound_names();
    names.emplace_back(music_name);
    if (std::ranges::count(names, name) == 0)
      return object(path, {"The game has no such sound. " + wording::suggest(name, names)});
    if (parts.name != "sounds/" + name || parts.extension != ".wav")
      return object(path, {"This sound must be a WAV file at sounds/" + name + ".wav."});
    if (const auto first = theme_.sounds.find(name); first != theme_.sounds.end())
      return object(path, duplicate("sound", first->second));
    const Result<Seconds> length = length_of_wav(bytes);
    if (!length) return object(path, length.problems().front());
    const int limit = name == music_name ? max_music_seconds : max_effect_seconds;
    if (*length > limit)
      return object(
          path, {"This sound is longer than the limit of " + std::to_string(limit) + " seconds."});
    theme_.sounds[name] = path;
    return true;
  }

  bool takes_font(const std::string& path, const ThemePath& parts, std::string_view bytes) {
    if (json_.font.empty() && !json_is_broken_)
      return object(path, {"Nothing uses this font. Name it as the \"font\" in theme.json."});
    if (parts.name + parts.extension != json_.font) return false;
    has_font_ = true;
    if (const auto problem = check_font(bytes)) return fail(path, *problem);
    theme_.font = path;
    return true;
  }

  ThemeFiles offered_;
  Strictness strictness_;
  Theme theme_;
  ThemeJson json_;
  std::string json_path_;
  bool json_is_broken_ = false;
  bool has_font_ = false;
  std::uint64_t pixels_ = 0;
  std::vector<Problem> problems_;
};

}  // namespace

bool is_theme_file(std::string_view path) { return ThemePath(path).role() != ThemeRole::none; }

Result<Theme> read_theme(ThemeFiles files, Strictness strictness) {
  std::erase_if(files, [](const auto& file) { return !is_theme_file(file.first); });
  std::size_t bytes = 0;
  for (const auto& [path, content] : files) bytes += content.size();
  if (files.size() > max_theme_files)
    return Problem{"The theme has more than the limit of 2,000 files."};
  if (bytes > max_theme_bytes) return Problem{"The theme is over the limit of 64 MiB in all."};
  return ThemeReader(std::move(files), strictness).read();
}

}  // namespace tercet::play
