#include "disk.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include <cerrno>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace tercet::cli {

std::error_code flush_to_disk(const std::filesystem::path& path) {
#ifdef _WIN32
  const int file = _wopen(path.c_str(), _O_WRONLY);
  const bool flushed = file >= 0 && _commit(file) == 0;
#else
  const int file = open(path.c_str(), O_RDONLY);
  const bool flushed = file >= 0 && (fsync(file) == 0 || errno == EINVAL);
#endif
  const std::error_code error(flushed ? 0 : errno, std::generic_category());
  if (file >= 0) close(file);
  return error;
}

void copy_owner([[maybe_unused]] const std::filesystem::path& model,
                [[maybe_unused]] const std::filesystem::path& path) {
#ifndef _WIN32
  struct stat status{};
  if (stat(model.c_str(), &status) != 0) return;
  // Only root may give a file away, but anyone may choose among their own groups.
  for (const uid_t owner : {status.st_uid, static_cast<uid_t>(-1)})
    if (lchown(path.c_str(), owner, status.st_gid) == 0) return;
#endif
}

}  // namespace tercet::cli
