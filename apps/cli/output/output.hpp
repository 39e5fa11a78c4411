// Where one result of a command goes. An `OutputGuard` makes these.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "files.hpp"
#include "format/file_kind.hpp"

namespace tercet::cli {

using format::FileKind;

struct Output {
  std::string path;
  FileKind kind = FileKind::unknown;
  bool force = false;
  bool makes_folders = false;
  std::optional<int> stream{};  // Its descriptor, unless it is an ordinary file.

  // Without `force`, these throw `BadInput` rather than replace one of our files of another kind,
  // or of a newer format. `write` looks again, since a file may have come during a long run.
  void check_replaceable() const;
  void write(std::string_view text) const;
  void write(const TextSource& source) const;

  // For people.
  std::string label() const;
};

}  // namespace tercet::cli
