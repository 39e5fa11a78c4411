#include "files.hpp"

#include <array>
#include <atomic>
#include <cerrno>
#include <filesystem>
#include <fstream>
#include <random>

#include "disk.hpp"
#include "report.hpp"

namespace tercet::cli {
namespace {

namespace fs = std::filesystem;

std::error_code last_error() { return {errno, std::generic_category()}; }

std::error_code write_file(const fs::path& path, const TextSource& source) {
  std::ofstream file(path, std::ios::binary);
  if (!file) return last_error();
  std::error_code error;
  source([&](std::string_view part) {
    if (!error && !(file << part)) error = last_error();
  });
  file.close();
  return error || file ? error : last_error();
}

[[noreturn]] void refuse_to_write(const std::string& path, std::error_code cause) {
  refuse(path, "Cannot write the file: " + cause.message() + ".");
}

// Canonical paths stop at a link that dangles, so this goes on from there.
fs::path follow_links(const std::string& path, std::error_code& error) {
  constexpr int most_links = 40;
  fs::path target = fs::absolute(path, error);
  for (int links = 0; links < most_links && !error; ++links) {
    target = fs::weakly_canonical(target, error);
    fs::path followed;
    bool dangles = false;
    for (const fs::path& part : target) {
      followed /= part;
      std::error_code missing;
      if (dangles || !fs::is_symlink(followed, missing)) continue;
      followed = followed.parent_path() / fs::read_symlink(followed, error);
      dangles = true;
    }
    if (!dangles) return target;
    target = followed;
  }
  if (!error) error = std::make_error_code(std::errc::too_many_symbolic_link_levels);
  return {};
}

// Through any symbolic link, which renaming would otherwise replace.
fs::path target_of(const std::string& path) {
  std::error_code error;
  fs::path target = follow_links(path, error);
  if (error) refuse_to_write(path, error);
  const fs::file_status status = fs::status(target, error);
  if (!target.has_filename() || (fs::exists(status) && !fs::is_regular_file(status)))
    refuse(path, "Cannot write there. Give the name of an ordinary file.");
  // Renaming would replace a read-only file without complaint.
  if ((status.permissions() & fs::perms::owner_write) == fs::perms::none)
    refuse(path, "Cannot write the file: it is read-only.");
  return target;
}

std::atomic<const char*> newest_draft = nullptr;

// A name beside the target. No file is left under it, however the writing ends.
class Draft {
 public:
  explicit Draft(const fs::path& target)
      : path_((target.parent_path() / (".tercet-" + std::to_string(std::random_device{}())))
                  .string()) {
    newest_draft = path_.c_str();
  }
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;
  ~Draft() {
    std::error_code missing;
    fs::remove(path_, missing);
    newest_draft = nullptr;
  }

  fs::path path() const { return path_; }

 private:
  std::string path_;
};

}  // namespace

Result<std::string> read_file(const std::string& path, std::size_t limit) {
  std::ifstream file(path, std::ios::binary);
  std::string text;
  std::array<char, 16384> chunk{};
  while (file && text.size() <= limit) {
    file.read(chunk.data(), chunk.size());
    text.append(chunk.data(), file.gcount());
  }
  if (!file && !file.eof()) return Problem{"Cannot read the file: " + last_error().message() + "."};
  return text;
}

std::string load_text(const std::string& path, std::size_t limit) {
  return value_of(read_file(path, limit), path);
}

Result<std::string> read_ordinary_file(const std::string& path, std::size_t limit) {
  std::error_code error;
  const fs::file_status status = fs::status(path, error);
  if (error) return Problem{error.message() + "."};
  if (!fs::is_regular_file(status)) return Problem{"It is not an ordinary file."};
  return read_file(path, limit);
}

format::FileIdentity identify_file(const std::string& path) {
  std::error_code missing;
  if (!fs::is_regular_file(path, missing)) return {};
  const Result<std::string> text = read_file(path, format::max_file_bytes);
  return text ? format::identify(*text) : format::FileIdentity{};
}

void save_file(const std::string& path, std::string_view text) {
  save_file(path, [text](const TextSink& write) { write(text); });
}

void save_file(const std::string& path, const TextSource& source) {
  const fs::path target = target_of(path);
  const Draft draft(target);
  std::error_code missing;
  const fs::file_status old = fs::status(target, missing);
  std::error_code error = write_file(draft.path(), source);
  // Otherwise the new name could reach the disk before the text does.
  if (!error) error = flush_to_disk(draft.path());
  if (!error && !missing) copy_owner(target, draft.path());
  if (!error && !missing) fs::permissions(draft.path(), old.permissions(), error);
  if (!error) fs::rename(draft.path(), target, error);
  if (error) refuse_to_write(path, error);
  // If this fails, a power cut leaves the old file.
  [[maybe_unused]] const std::error_code unflushed = flush_to_disk(target.parent_path());
}

const char* draft_in_hand() { return newest_draft; }

void check_writable(const std::string& path) {
  const Draft draft(target_of(path));
  if (const std::error_code error = write_file(draft.path(), [](const TextSink& /*write*/) {}))
    refuse_to_write(path, error);
}

std::string true_path(const std::string& path) {
  std::error_code error;  // Reading or writing the file will say so.
  const fs::path target = follow_links(path, error);
  return error ? path : target.string();
}

bool is_same_file(const std::string& path, const std::string& other) {
  std::error_code missing;
  return fs::equivalent(path, other, missing);
}

bool is_folder(const std::string& path) {
  std::error_code missing;
  return fs::is_directory(path, missing);
}

}  // namespace tercet::cli
