// Lists of effects, and their areas, to and from JSON.
#pragma once

#include <string>
#include <vector>

#include "format/reader.hpp"
#include "tercet/rulebook.hpp"

namespace tercet::format {

// In the order of `Effect::Kind`, and of `AreaPart::Kind`.
std::vector<std::string> effect_names();
std::vector<std::string> area_names();
// The keys that an effect may have beside the one that names it.
std::vector<std::string> effect_options(rulebook::Effect::Kind kind);

// Reads their shape. Whether the names and numbers make sense is for `Level::create` to say.
class EffectReader {
 public:
  explicit EffectReader(Reader& reader) : reader_(reader) {}

  rulebook::Effects read(const Field& field);
  // False once all the lists together have more than a level may.
  bool within_limit() const { return count_ <= rulebook::max_effects; }

 private:
  std::optional<rulebook::Effect::Kind> kind_of(const Field& field);
  rulebook::Effect read_effect(const Field& field, rulebook::Effect::Kind kind);
  void read_cargo(const Field& field, rulebook::Effect& effect);
  std::vector<rulebook::Choice> read_choices(const Field& field);
  void read_area(const Field& field, rulebook::Area& area);
  rulebook::AreaPart read_part(const Field& field, rulebook::AreaPart::Kind kind);

  Reader& reader_;
  int count_ = 0;
};

Json effects_json(const rulebook::Effects& effects);

}  // namespace tercet::format
