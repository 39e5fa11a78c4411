#include "../import/plain_host.hpp"
#include "import/import.hpp"
#include "targets.hpp"
#include "tercet/json.hpp"

namespace tercet::fuzz {

bool imported(std::string_view text) {
  const importing::SourceFile source{"source", "", std::string(take_until(text, '%'))};
  const importing::Host host = importing::plain_host();
  if (const auto draft = importing::draft_mapping({source}, host))
    insist(static_cast<bool>(format::parse_json(draft->text, {draft->text.size(), max_json_depth})),
           "A drafted mapping is not JSON.\n");
  const auto made = importing::import_levels(
      {{source}, importing::SourceFile{"mapping", "", std::string(text)}}, host);
  if (!made) {
    insist(!made.problems().empty(), "An import failed without a reason.\n");
    return false;
  }
  for (const importing::ImportedLevel& one : made->levels) {
    const Result<Level> read = read_level(one.text);
    insist(read && read->design() == one.level.design(), "An imported level reads otherwise.\n");
  }
  if (!made->levels.empty()) level(made->levels.front().text);
  return true;
}

}  // namespace tercet::fuzz
