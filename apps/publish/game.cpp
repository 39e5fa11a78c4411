#include "publish/game.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <iterator>
#include <utility>

#include "format/lineage.hpp"
#include "play/theme/media.hpp"
#include "rules/wording.hpp"

namespace tercet::publish {
namespace {

class GameReader {
 public:
  // The text must be that of `pack`.
  GameReader(std::string_view text, format::Pack pack, const Sources& sources)
      : text_(text),
        pack_(std::move(pack)),
        sources_(sources),
        game_{*format::parse_json(text, {format::max_pack_bytes, max_json_depth}), {}} {}

  Result<Game> read() && {
    read_campaign();
    read_art();
    if (!problems_.empty()) return std::move(problems_);
    return std::move(game_);
  }

  std::vector<Problem> check_presentation() && {
    if (!pack_.languages.empty()) read_campaign();
    std::erase_if(problems_, [&](const Problem& problem) { return !is_of_language(problem); });
    read_art();
    return std::move(problems_);
  }

 private:
  std::string locate(const std::string& path) const {
    return format::resolve_path(sources_.files.name, path);
  }

  bool is_of_language(const Problem& problem) const {
    if (problem.file.empty()) return problem.key == "languages";
    return std::ranges::any_of(pack_.languages, [&](const format::Pack::Entry& language) {
      return locate(language.path) == problem.file;
    });
  }

  void fail(const char* key, std::string message) {
    const format::Location at = game_.pack.find(key)->location;
    problems_.push_back(
        {.message = std::move(message), .key = key, .line = at.line, .column = at.column});
  }

  void read_campaign() {
    Result<play::Campaign> campaign = play::read_campaign(text_, sources_.files);
    if (campaign) {
      game_.campaign = *std::move(campaign);
    } else {
      std::ranges::copy(campaign.problems(), std::back_inserter(problems_));
    }
  }

  void read_art() {
    if (!pack_.theme.empty()) read_theme();
    if (!pack_.icon.empty()) read_icon();
  }

  void read_theme() {
    Result<play::Theme> theme = sources_.open_theme(locate(pack_.theme));
    if (theme) {
      game_.theme = *std::move(theme);
      return;
    }
    for (const Problem& problem : theme.problems()) {
      if (problem.file.empty()) {
        fail("theme", wording::quote(pack_.theme) + ": " + problem.message);
      } else {
        problems_.push_back(problem);
      }
    }
  }

  void read_icon() {
    Result<std::string> icon = checked_icon(sources_.files.open(locate(pack_.icon)));
    if (icon) {
      game_.icon = *std::move(icon);
    } else {
      fail("icon", wording::quote(pack_.icon) + ": " + icon.problems().front().message);
    }
  }

  static Result<std::string> checked_icon(Result<std::string> bytes) {
    if (!bytes) return bytes;
    if (bytes->size() > max_icon_bytes)
      return Problem{fmt::format("It is larger than the limit of {} KiB.", max_icon_bytes >> 10U)};
    const Result<play::PixelSize> size = play::size_of_png(*bytes);
    if (!size) return size.problems();
    if (size->width == size->height) return bytes;
    return Problem{fmt::format("An icon is square, and this one is {} by {} pixels.", size->width,
                               size->height)};
  }

  std::string_view text_;
  format::Pack pack_;
  const Sources& sources_;
  Game game_;
  std::vector<Problem> problems_;
};

}  // namespace

Result<Game> read_game(std::string_view pack_text, const Sources& sources) {
  Result<format::Pack> pack = format::read_pack(pack_text);
  if (!pack) return pack.problems();
  return GameReader(pack_text, *std::move(pack), sources).read();
}

std::vector<Problem> check_presentation(std::string_view pack_text, const Sources& sources) {
  Result<format::Pack> pack = format::read_pack(pack_text);
  if (!pack) return pack.problems();
  return GameReader(pack_text, *std::move(pack), sources).check_presentation();
}

}  // namespace tercet::publish
