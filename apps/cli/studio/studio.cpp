// `tercet studio`: serves the Studio, with a folder as its workspace.
#include <fmt/core.h>

#include <cstdio>
#include <memory>

#include "arguments/options.hpp"
#include "built_site.hpp"
#include "command.hpp"
#include "interrupt.hpp"
#include "pack_file.hpp"
#include "printable.hpp"
#include "printing/json.hpp"
#include "report.hpp"
#include "studio/api.hpp"
#include "studio/own_page.hpp"
#include "studio/site.hpp"

namespace tercet::cli {
namespace studio {
namespace {

constexpr int usual_port = 7333;
constexpr int highest_port = 65'535;

struct StudioArguments {
  std::string folder;
  std::optional<int> port;
};

fs::path folder_named(const std::string& name) {
  std::error_code error;
  fs::path place = fs::canonical(name, error);
  if (error) refuse(name, "Cannot open the folder: " + error.message() + ".");
  if (fs::is_directory(place)) return place;
  if (!is_pack_file(name)) refuse(name, "This is neither a folder nor a pack.");
  return fs::canonical(fs::absolute(name).parent_path());
}

int bind_port(HttpServer& server, std::optional<int> wanted) {
  std::optional<int> port = server.bind(wanted.value_or(usual_port));
  if (!port && !wanted) port = server.bind(0);
  if (port) return *port;
  if (wanted.value_or(0) == 0) refuse("", "Cannot listen on any port of 127.0.0.1.");
  refuse("", fmt::format("Port {} is taken, or not yours to use. `--port 0` picks a free one.",
                         *wanted));
}

class StudioServer {
 public:
  explicit StudioServer(const StudioArguments& arguments)
      : workspace_(folder_named(arguments.folder)), site_(find_site()) {
    try {
      workspace_.all_files();
    } catch (const HttpError& error) {
      refuse(arguments.folder, error.message);
    }
    port_ = bind_port(http_, arguments.port);
  }

  void print_address(Audience audience) const {
    const std::string url = fmt::format("http://127.0.0.1:{}/studio/", port_);
    if (audience == Audience::programs) {
      Json json = Json::object();
      json.add("url", url);
      json.add("folder", workspace_.root().string());
      print_json(json);
    } else {
      fmt::print("The Studio is at {}\nIt saves into {}. Ctrl-C stops it.\n", url,
                 printable(workspace_.root().string()));
    }
    std::fflush(stdout);
  }

  void serve() {
    http_.serve([this](const Request& request) { return answer(request); });
  }

  void finish_saving() { workspace_.close(); }

 private:
  Response answer(const Request& request) {
    require_own_address(request, port_);
    if (!request.is_post && !request.path.starts_with("/api/"))
      return site_file(site_, request.path, token_);
    require_token(request, token_);
    return answer_api(workspace_, request);
  }

  Workspace workspace_;
  fs::path site_;
  std::string token_ = random_token();
  HttpServer http_;
  int port_ = 0;
};

ExitStatus serve_until_interrupt(const StudioArguments& arguments, Audience audience) {
  const auto server = std::make_shared<StudioServer>(arguments);
  catch_interrupt();
  server->print_address(audience);
  // Stopping the server would wait for every idle connection, so it ends with the program.
  finish_in_time([server] {
    server->serve();
    return false;
  });
  server->finish_saving();
  if (!interrupted()) refuse("", "The Studio's server can take no more connections.");
  return ExitStatus::ok;
}

}  // namespace
}  // namespace studio

Command studio_command() {
  const auto arguments = std::make_shared<studio::StudioArguments>();
  Option folder = required(file_option("folder", arguments->folder, "A folder, or its pack.json"));
  folder.value = "FOLDER";
  return {.name = "studio",
          .summary = "Edit a folder of levels in the Studio, in your browser",
          .footer = "Example: tercet studio levels",
          .options = {folder, number_option(
                                  "--port", arguments->port, 0, studio::highest_port,
                                  fmt::format("The port, or 0 for any (default: {} if it is free)",
                                              studio::usual_port))},
          .run = [arguments](Audience audience) {
            return studio::serve_until_interrupt(*arguments, audience);
          }};
}

}  // namespace tercet::cli
