// Changes JSON text in place, so that its comments and layout stay.
#pragma once

#include <string>
#include <string_view>

#include "format/json_tree.hpp"

namespace tercet::format {

// Its arguments are values of `root()`, and each edit reads the tree anew. An item is a value of a
// list or a member of an object.
class JsonEditor {
 public:
  // The text must be JSON.
  explicit JsonEditor(std::string_view text);

  const Json& root() const { return root_; }
  const std::string& text() const { return text_; }

  void replace(const Json& value, std::string_view with);
  void rename(const Json& member, const std::string& key);
  // `space` follows the comma if the item shares its line with the anchor.
  void insert_after(const Json& anchor, const std::string& item, const std::string& space);
  void insert_before(const Json& anchor, const std::string& item, const std::string& space);
  // With its line and the comment beside it, if it has a line to itself.
  void remove(const Json& container, std::size_t index);

  // A key and its colon, in the letter case and spacing of the member `model`.
  std::string key_like(std::string key, const Json& model) const;
  // What that member's style puts after a comma.
  std::string space(const Json& model) const;
  // The line break and the indent before an item; empty if it does not start a line.
  std::string line_start(const Json& item) const;

 private:
  void parse();
  std::size_t key_end(const Json& member) const;
  std::string colon(const Json& member) const;
  std::size_t skip_remarks(std::size_t at) const;
  std::size_t comma_after(const Json& item) const;
  bool ends_line(std::size_t at) const { return text_[at] == '\n' || text_[at] == '\r'; }

  std::string text_;
  Json root_;
};

}  // namespace tercet::format
