#include "output/streams.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <filesystem>
#include <optional>
#include <system_error>

#include "files.hpp"
#include "report.hpp"
#include "rules/wording.hpp"

namespace tercet::cli {
namespace {

namespace fs = std::filesystem;

// The one that the path names, if it is open for writing. Opening it again by name would lose the
// shell's place in a file, and replacing that file would undo a `>>`.
std::optional<int> named_descriptor(const std::string& path) {
  if (path == "-") return STDOUT_FILENO;
  constexpr int most_links = 40;
  std::error_code no_link;
  fs::path name = fs::absolute(path, no_link);
  for (int links = 0; links < most_links && !no_link; ++links) {
    if (is_same_file(name.parent_path().string(), "/dev/fd")) {
      const auto number = wording::parse_number<int>(name.filename().string());
      const int flags = number ? fcntl(*number, F_GETFL) : -1;
      return flags >= 0 && (flags & O_ACCMODE) != O_RDONLY ? number : std::nullopt;
    }
    name = name.parent_path() / fs::read_symlink(name, no_link);
  }
  return std::nullopt;
}

[[noreturn]] void refuse_stream(const std::string& path) {
  refuse(path, "Cannot write there: " + std::generic_category().message(errno) + ".");
}

}  // namespace

bool is_standard_output(const std::string& path) { return named_descriptor(path) == STDOUT_FILENO; }

bool is_stream(const std::string& path) {
  std::error_code missing;
  return named_descriptor(path) || fs::is_fifo(path, missing) ||
         fs::is_character_file(path, missing);
}

int open_stream(const std::string& path) {
  const std::optional<int> named = named_descriptor(path);
  const int descriptor = named ? dup(*named) : open(path.c_str(), O_WRONLY | O_NOCTTY);
  if (descriptor < 0 || (named == STDOUT_FILENO && dup2(STDERR_FILENO, STDOUT_FILENO) < 0))
    refuse_stream(path);
  return descriptor;
}

void write_stream(int descriptor, std::string_view text, const std::string& path) {
  while (!text.empty()) {
    const ssize_t written = write(descriptor, text.data(), text.size());
    if (written < 0 && errno != EINTR) refuse_stream(path);
    if (written > 0) text.remove_prefix(written);
  }
}

}  // namespace tercet::cli
