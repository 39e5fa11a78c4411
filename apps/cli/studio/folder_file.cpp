#include "studio/folder_file.hpp"

#include <fmt/core.h>

#include <functional>

#include "files.hpp"
#include "printing/valid_utf8.hpp"
#include "report.hpp"
#include "studio/http.hpp"

namespace tercet::cli::studio {
namespace {

std::string too_large_message() {
  return fmt::format("The file is larger than the limit of {} MiB.", max_file_mib);
}

[[noreturn]] void refuse_file(HttpStatus status, const std::string& path,
                              const std::string& cause) {
  throw HttpError{status, path + ": " + cause};
}

template <class Value>
Value or_refuse(Result<Value> result, HttpStatus status, const std::string& path) {
  if (!result) refuse_file(status, path, result.problems().front().message);
  return *std::move(result);
}

void write_with_folders(const fs::path& file, const std::string& path, const std::string& text) {
  std::error_code error;
  fs::create_directories(file.parent_path(), error);
  if (error)
    refuse_file(HttpStatus::failed, path, "Cannot make its folder: " + error.message() + ".");
  try {
    save_file(file.string(), text);
  } catch (const BadInput& bad) {
    refuse_file(HttpStatus::failed, path, bad.errors.front().problem.message);
  }
}

}  // namespace

std::string version_of(std::string_view text) {
  return fmt::format("{:016x}", std::hash<std::string_view>{}(text));
}

Result<FileOnDisk> read_text_file(const fs::path& file) {
  std::error_code error;
  const fs::file_status status = fs::status(file, error);
  if (status.type() == fs::file_type::not_found) return FileOnDisk{};
  if (error) return Problem{"Cannot read the file: " + error.message() + "."};
  if (!fs::is_regular_file(status)) return Problem{"It is not an ordinary file."};
  const std::uintmax_t size = fs::file_size(file, error);
  if (!error && size > max_file_size) return Problem{too_large_message()};
  const Result<std::string> text = read_file(file.string(), max_file_size);
  if (!text) return text.problems().front();
  if (text->size() > max_file_size) return Problem{too_large_message()};  // It has just grown.
  if (valid_utf8(*text) != *text) return Problem{"The file is not UTF-8."};
  return FileOnDisk{{*text, version_of(*text)}};
}

std::optional<Clash> save_as_seen(const fs::path& root, const std::string& path,
                                  const std::string& text, const std::optional<std::string>& seen) {
  const fs::path file = or_refuse(locate_file(root, path), HttpStatus::bad_request, path);
  if (text.size() > max_file_size) refuse_file(HttpStatus::too_large, path, too_large_message());
  const FileOnDisk found = or_refuse(read_text_file(file), HttpStatus::unprocessable, path);
  if (found && found->text == text) return std::nullopt;
  if (found ? found->version != seen : seen.has_value()) return Clash{found};
  write_with_folders(file, path, text);
  return std::nullopt;
}

std::optional<Clash> remove_as_seen(const fs::path& root, const std::string& path,
                                    const std::optional<std::string>& seen) {
  const fs::path file = or_refuse(locate_file(root, path), HttpStatus::bad_request, path);
  const FileOnDisk found = or_refuse(read_text_file(file), HttpStatus::unprocessable, path);
  if (!found) return std::nullopt;
  if (found->version != seen) return Clash{found};
  std::error_code error;
  fs::remove(root / path, error);  // Of a link, the file that it leads to stays.
  if (error)
    refuse_file(HttpStatus::failed, path, "Cannot remove the file: " + error.message() + ".");
  return std::nullopt;
}

}  // namespace tercet::cli::studio
