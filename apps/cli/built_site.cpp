#include "built_site.hpp"

#include <fmt/core.h>

#include "report.hpp"

namespace tercet::cli {

std::filesystem::path find_site() {
  namespace fs = std::filesystem;
  const fs::path prefix = fs::read_symlink("/proc/self/exe").parent_path().parent_path();
  const fs::path installed = prefix / "share/tercet/site";
  const fs::path built = prefix / "site";
  std::error_code missing;
  for (const fs::path& site : {installed, built})
    if (fs::is_regular_file(site / "studio/index.html", missing)) return site;
  refuse("", fmt::format("Tercet's site is neither in {} nor in {}. In a checkout, build it with "
                         "`./dev site`.",
                         installed.string(), built.string()));
}

}  // namespace tercet::cli
