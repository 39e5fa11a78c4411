// The text of a level or a rulebook, read together with all that it inherits.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "format/file_formats.hpp"
#include "format/level_json.hpp"
#include "format/merge.hpp"
#include "format/settings.hpp"
#include "tercet/json.hpp"

namespace tercet::format {

class WholeFile {
 public:
  WholeFile(std::string_view text, const LevelFiles& files, Reading reading,
            const FileFormat& format = level_format);

  // The text itself is JSON.
  bool parsed() const { return parsed_; }
  // Mistakes of form. What only `Level::create` finds is not among them.
  const std::vector<Problem>& errors() const { return errors_; }
  const LevelDesign& design() const { return design_; }
  // With all that it inherits, as far as that could be read.
  const Json& root() const { return merged_.root.items.empty() ? own_ : merged_.root; }
  // The rulebook that a value of that stands in; empty for the text itself.
  std::string file_of(const Json& value) const { return reader_.file_of(value.location); }
  // With every problem, each in its place.
  Result<Level> level() const;
  // Reads a level again with those changes, unless it has mistakes of form as it is.
  std::vector<Unapplied> set(const Settings& settings);
  // Those about the text, which a design no longer shows.
  std::vector<Problem> warnings() const;
  // What its rulebooks say without it, as far as that can be read. None if it extends nothing.
  std::optional<LevelDesign> inherited() const;

  // Gives files, lines and columns to problems of the design.
  std::vector<Problem> locate(std::vector<Problem> problems) const;

 private:
  Json inherited_json() const;
  std::vector<Problem> renumbered(std::vector<Problem> problems) const;

  const FileFormat& format_;
  Reader reader_;
  bool parsed_ = false;
  Json own_;
  std::vector<Json> rulebooks_;
  Merged merged_;
  LevelDesign design_;
  std::vector<Problem> errors_;
};

}  // namespace tercet::format
