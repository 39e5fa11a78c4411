// `tercet publish`: a pack as a game on a static site.
#include <fmt/core.h>

#include <filesystem>
#include <memory>

#include "arguments/options.hpp"
#include "arguments/pack_sources.hpp"
#include "built_site.hpp"
#include "command.hpp"
#include "files.hpp"
#include "level_search.hpp"
#include "printable.hpp"
#include "printing/json.hpp"
#include "publish/output_folder.hpp"
#include "publish/site.hpp"
#include "publish/zip_writer.hpp"
#include "results/words.hpp"

namespace tercet::cli {
namespace {

struct PublishArguments {
  std::string pack;
  std::string output;
};

struct Publication {
  std::string pack;
  std::string output;
  std::string zip{};
  play::Campaign campaign{};
  std::vector<std::string> files{};
  std::vector<std::string> removed{};
  std::vector<Finding> warnings{};
};

std::string pack_named(const std::string& name) {
  if (!is_folder(name)) return name;
  std::error_code missing;
  const std::filesystem::path pack = std::filesystem::path(name) / format::pack_file_name;
  if (!std::filesystem::exists(pack, missing))
    refuse(name, R"(The folder has no pack.json. The smallest is {"tercet_pack": 1, "name": )"
                 R"("Mine", "levels": ["a.json"]}.)");
  return pack.string();
}

publish::Shell load_shell() {
  const std::filesystem::path site = find_site();
  Result<publish::Shell> shell = publish::read_shell([&](const std::string& path) {
    return read_file((site / path).string(), std::string::npos);
  });
  if (!shell)
    refuse(site.string(),
           shell.problems().front().message + " In a checkout, build it again with `./dev site`.");
  return *std::move(shell);
}

Publication publish_pack(const PublishArguments& arguments) {
  Publication done{pack_named(arguments.pack), arguments.output};
  const std::string text = load_text(done.pack, format::max_pack_bytes);
  publish::Game game = value_of(publish::read_game(text, sources_on_disk(done.pack)), done.pack);
  // It prints a warning for each level that the folder has and the pack forgot.
  if (done.pack != arguments.pack) done.warnings = find_levels({arguments.pack}).warnings;

  publish::Files files = value_of(publish::make_site(game, load_shell()), done.pack);
  done.files.reserve(files.size());
  for (const auto& [path, bytes] : files) done.files.push_back(path);
  const std::string zip = publish::zip_name(game);
  files.emplace(zip, write_zip(files));
  done.zip = (std::filesystem::path(done.output) / zip).string();

  FolderUpdate update = publish_into(done.output, files, game.campaign);
  const std::vector<Finding> losses = in_file(done.pack, update.lost_progress);
  print_findings(stderr, losses, "warning");
  done.warnings.insert(done.warnings.end(), losses.begin(), losses.end());
  done.removed = std::move(update.removed);
  done.campaign = std::move(game.campaign);
  return done;
}

void print_publication(const Publication& done, Audience audience) {
  if (audience == Audience::people) {
    fmt::print("Published {}, with {}, in {}\nTo upload it to a site such as itch.io, take {}\n",
               printable(done.campaign.name), counted(done.campaign.levels.size(), "level"),
               printable(done.output), printable(done.zip));
    return;
  }
  const auto as_text = [](const std::string& path) { return path; };
  Json json = Json::object();
  json.add("name", done.campaign.name);
  json.add("id", done.campaign.id);
  json.add("file", done.pack);
  json.add("output", done.output);
  json.add("zip", done.zip);
  json.add("levels", Json::list_of(done.campaign.levels,
                                   [](const Level& level) { return level.design().id; }));
  json.add("files", Json::list_of(done.files, as_text));
  json.add("removed", Json::list_of(done.removed, as_text));
  json.add("warnings", findings_json(done.warnings));
  print_json(json);
}

}  // namespace

Command publish_command() {
  const auto arguments = std::make_shared<PublishArguments>();
  Option pack = required(file_option("pack", arguments->pack, "A pack, or its folder"));
  pack.value = "PACK";
  Option output = required(
      file_option("--output", arguments->output, "The folder for the site and its zip file"));
  output.value = "DIR";
  return {.name = "publish",
          .summary = "Write a pack's game as a static web site, and as a zip file",
          .footer = "Example: tercet publish my-game --output site",
          .options = {pack, output},
          .run = [arguments](Audience audience) {
            if (arguments->output == "-") throw BadUsage{"--output takes a folder, not -"};
            print_publication(publish_pack(*arguments), audience);
            return ExitStatus::ok;
          }};
}

}  // namespace tercet::cli
