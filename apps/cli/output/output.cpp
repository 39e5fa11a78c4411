#include "output/output.hpp"

#include <fmt/core.h>

#include <filesystem>

#include "files.hpp"
#include "output/streams.hpp"
#include "printable.hpp"
#include "report.hpp"

namespace tercet::cli {

void Output::check_replaceable() const {
  if (force || stream) return;
  const format::FileIdentity old = identify_file(path);
  constexpr std::string_view remedy = "Choose another name, or add --force.";
  if (old.is_ours() && old.kind != kind)
    refuse(path, fmt::format("This file is a {}, and a {} would replace it. {}", noun(old.kind),
                             noun(kind), remedy));
  if (old.newer)
    refuse(path, fmt::format("This {} is from a newer Tercet, and writing would replace it. {}",
                             noun(kind), remedy));
}

void Output::write(std::string_view text) const {
  write([text](const TextSink& sink) { sink(text); });
}

void Output::write(const TextSource& source) const {
  if (stream) {
    source([&](std::string_view part) { write_stream(*stream, part, path); });
    return;
  }
  check_replaceable();
  std::error_code unmade;  // Saving will say so.
  if (makes_folders)
    std::filesystem::create_directories(std::filesystem::path(true_path(path)).parent_path(),
                                        unmade);
  save_file(path, source);
}

std::string Output::label() const { return path == "-" ? "(standard output)" : printable(path); }

}  // namespace tercet::cli
