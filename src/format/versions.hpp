// Format versions. A file states the lowest version that holds it, so that an older Tercet reads
// all that it can.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "format/reader.hpp"

namespace tercet::format {

struct FormatKey {
  std::string_view path;  // As in "pieces.*.loose", where "*" is any item of a list or an object.
  int version = 1;        // The one that it came with.
  // For a further row of a key, whose later version allows a new form of value.
  bool (*is_new_form)(const Json& value) = nullptr;
};

struct FileFormat {
  std::string_view version_key;
  int newest = 1;
  std::span<const FormatKey> keys{};  // One without a row came with version 1.
  // The path of the version of a level inside the file. The file's own is never written lower, so
  // that an older Tercet takes it for newer, and not for damaged.
  std::string_view level_version{};
};

// The names that the object at a path may have. `prefix` is "", "rules.", "pieces.*." and so on.
std::vector<std::string> keys_within(const FileFormat& format, std::string_view prefix);

// The lowest version that has all of the object's keys.
int version_needed(const Json& root, const FileFormat& format);

// Makes the lowest version that holds a finished object its first member.
void add_version(Json& root, const FileFormat& format);

// False, with problems, for a file that is too new, or that states a version older than one of its
// keys. A file that states none may have any key.
bool check_version(Reader& reader, const Field& root, const FileFormat& format);
// Says that `use` needs a later version than the one that is `stated`.
void fail_version(Reader& reader, const Field& use, int needed, const Field& stated);

}  // namespace tercet::format
