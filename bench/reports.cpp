#include "reports.hpp"

#include <fmt/format.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <stdexcept>
#include <string>

#include "desktop/desktop.hpp"
#include "support/many_levels.hpp"

namespace tercet::bench {
namespace {

// Few games, since their number changes the time and hardly the memory.
rusage usage_of_report(const std::string& levels, const char* bots, const std::string& page) {
  const std::string command = fmt::format(
      "exec '{}' playtest '{}' --bot {} --games 10 --threads 1 --report '{}' >/dev/null",
      TERCET_PROGRAM, levels, bots, page);
  const pid_t child = fork();
  if (child == 0) {
    execl("/bin/sh", "sh", "-c", command.c_str(), nullptr);
    _exit(127);
  }
  int status = 0;
  rusage usage{};
  if (child < 0 || wait4(child, &status, 0, &usage) < 0 || status != 0)
    throw std::runtime_error("a report was not written");
  return usage;
}

}  // namespace

void print_report_costs() {
  constexpr int levels = 10'000;
  constexpr double target_megabytes = 500;
  const desktop::Folder folder;
  const std::string page = folder.path + "/report.html";
  test::link_levels(TERCET_LEVELS "/campaign", folder.path + "/levels", levels);
  for (const char* const bots : {"casual", "casual,greedy,random"}) {
    const rusage usage = usage_of_report(folder.path + "/levels", bots, page);
    const double megabytes = static_cast<double>(usage.ru_maxrss) * 1024 / 1e6;
    fmt::print(
        "A report on {} levels by {} has {} MB, and takes {:.0f} MB of memory; target {} {}.\n",
        levels, bots, std::filesystem::file_size(page) / 1'000'000, megabytes, target_megabytes,
        megabytes < target_megabytes ? "met" : "MISSED");
  }
}

}  // namespace tercet::bench
