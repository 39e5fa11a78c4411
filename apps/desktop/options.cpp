#include "options.hpp"

#include <CLI/CLI.hpp>
#include <functional>

#include "rules/wording.hpp"
#include "single_option.hpp"

namespace tercet::desktop {
namespace {

// CLI11's own conversion would read 010 as 8, and -1 as the largest number.
std::uint64_t parse_seed(const std::string& text) {
  if (const auto seed = wording::parse_number<std::uint64_t>(text)) return *seed;
  throw BadUsage("--seed takes a whole number from 0 to 2^64 - 1, not \"" + text + "\".");
}

}  // namespace

std::optional<Options> parse_options(std::span<char*> arguments) {
  Options options;
  CLI::App app("Plays Tercet in a window: the whole game, a pack, one level, or a replay.",
               "tercet-game");
  app.set_version_flag("--version", "tercet-game " TERCET_VERSION, "Print the version and exit");
  const auto add = [&](const char* name, const char* value, const char* help,
                       const std::function<void(const std::string&)>& store) {
    cli::add_single_option(app, name, store, help)->type_name(value);
  };
  add("FILE", "",
      "A pack or its folder, a replay to watch, or a level, which is reloaded whenever it or a "
      "rulebook is saved",
      [&](const std::string& text) { options.file = text; });
  add("--seed", "N", "Which game to deal: by default 0 for a level, and otherwise random",
      [&](const std::string& text) { options.seed = parse_seed(text); });
  add("--theme", "DIR", "Pictures, colors, a font and sounds in place of the usual ones",
      [&](const std::string& text) { options.theme = text; });
  try {
    app.parse(static_cast<int>(arguments.size()), arguments.data());
  } catch (const CLI::Success& request) {
    app.exit(request);
    return std::nullopt;
  } catch (const CLI::ParseError& error) {
    throw BadUsage(cli::plain_words(error) + ". See `tercet-game --help`.");
  }
  return options;
}

}  // namespace tercet::desktop
