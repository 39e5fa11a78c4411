#include "publish/zip_writer.hpp"

#include <zip.h>

#include <memory>

#include "report.hpp"

namespace tercet::cli {
namespace {

void require_zipped(bool has_worked, zip_error_t* error) {
  if (!has_worked)
    refuse("", "Cannot make the zip file: " + std::string(zip_error_strerror(error)) + '.');
}

bool add_to_zip(zip_t* archive, const std::string& path, const std::string& bytes) {
  constexpr zip_uint16_t first_day_of_1980 = (1U << 5U) | 1U;
  constexpr zip_uint32_t readable_file = 0100644U << 16U;
  zip_source_t* const source = zip_source_buffer(archive, bytes.data(), bytes.size(), 0);
  const zip_int64_t index = zip_file_add(archive, path.c_str(), source, ZIP_FL_ENC_UTF_8);
  if (index < 0) zip_source_free(source);
  return index >= 0 && zip_file_set_dostime(archive, index, 0, first_day_of_1980, 0) == 0 &&
         zip_file_set_external_attributes(archive, index, 0, ZIP_OPSYS_UNIX, readable_file) == 0;
}

}  // namespace

std::string write_zip(const publish::Files& files) {
  zip_error_t error;
  zip_error_init(&error);
  const std::unique_ptr<zip_source_t, decltype(&zip_source_free)> buffer(
      zip_source_buffer_create(nullptr, 0, 0, &error), zip_source_free);
  std::unique_ptr<zip_t, decltype(&zip_discard)> archive(
      zip_open_from_source(buffer.get(), ZIP_TRUNCATE, &error), zip_discard);
  require_zipped(archive != nullptr, &error);
  zip_source_keep(buffer.get());  // Or it would go with the archive.
  for (const auto& [path, bytes] : files)
    require_zipped(add_to_zip(archive.get(), path, bytes), zip_get_error(archive.get()));
  zip_error_t* const cause = zip_get_error(archive.get());
  require_zipped(zip_close(archive.get()) == 0, cause);
  [[maybe_unused]] const zip_t* const closed = archive.release();

  zip_stat_t facts;
  require_zipped(zip_source_stat(buffer.get(), &facts) == 0 && zip_source_open(buffer.get()) == 0,
                 zip_source_error(buffer.get()));
  std::string bytes(facts.size, '\0');
  require_zipped(zip_source_read(buffer.get(), bytes.data(), bytes.size()) == std::ssize(bytes),
                 zip_source_error(buffer.get()));
  return bytes;
}

}  // namespace tercet::cli
