// The files of a published game. See docs/publishing.md.
#pragma once

#include <functional>
#include <string>

#include "publish/game.hpp"

namespace tercet::publish {

// Gives a file of Tercet's own built site, by its path there.
using OpenShell = std::function<Result<std::string>(const std::string& path)>;

// The part of a site that is the same for every game. web/game/shell-plugin.ts writes it.
struct Shell {
  std::string page;
  std::string worker;
  Files files{};
};
Result<Shell> read_shell(const OpenShell& open);

// The same game and the same shell give the same bytes.
Result<Files> make_site(const Game& game, Shell shell);

// A file's name that any disk and any site takes, such as "tide-pool.zip".
std::string zip_name(const Game& game);

}  // namespace tercet::publish
