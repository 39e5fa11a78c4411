// All of a level but its rows: the mapping's keys, with the drawing's properties over them.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "import/findings.hpp"
#include "import/mapping.hpp"

namespace tercet::importing {

// The key that a property gives by the mapping or by its own name. Empty if the mapping leaves it
// out, and none if nothing says.
std::optional<std::string> key_for_property(std::string_view name, const Mapping& mapping);

class LevelKeys {
 public:
  explicit LevelKeys(const Mapping& mapping);
  void add(const Drawing& drawing, const Source& source, Findings& findings);

  // Each path in "extends" leads from the current folder.
  const Json* find(const std::string& key) const;
  // Where that key was given, as a problem without a message.
  const Problem* origin(const std::string& key) const;

  // The keys that bring tokens of their own.
  Json vocabulary() const;
  // The whole level, with its keys in the order in which Tercet writes them.
  Json with_rows(const Json& rows,
                 const std::function<std::string(const std::string&)>& rewrite_path) const;

 private:
  struct Given {
    Json value;
    Problem origin;
  };

  void keep_in_meta(const Property& property, const Source& source, Findings& findings);

  const Mapping& mapping_;
  std::map<std::string, Given> keys_;
};

}  // namespace tercet::importing
