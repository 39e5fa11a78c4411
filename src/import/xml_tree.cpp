#include "import/xml_tree.hpp"

#include "import/limits.hpp"
#include "tercet/json.hpp"

namespace tercet::importing {

bool XmlTree::open(XmlElement element) {
  if (problem_) return false;
  const auto refuse = [&](const std::string& what, std::size_t limit) {
    problem_ = Problem{.message = what + " than the limit of " + std::to_string(limit) + ".",
                       .line = element.line,
                       .column = element.column};
    return false;
  };
  values_ += 1 + element.attributes.size();
  if (values_ > max_xml_values)
    return refuse("There are more elements and attributes", max_xml_values);
  if (open_.size() == max_json_depth) return refuse("Elements nest deeper", max_json_depth);
  std::vector<XmlElement>& siblings = open_.empty() ? top_ : open_.back()->children;
  open_.push_back(&siblings.emplace_back(std::move(element)));
  return true;
}

void XmlTree::add_text(std::string_view text) {
  if (!problem_ && !open_.empty()) open_.back()->text += text;
}

void XmlTree::close() {
  if (!problem_ && !open_.empty()) open_.pop_back();
}

void XmlTree::refuse_entity(int line) {
  if (problem_) return;
  problem_ = Problem{.message = "This XML declares an entity. Save the file from Tiled again.",
                     .line = line,
                     .column = 1};
}

}  // namespace tercet::importing
