// XML as plain elements, built within the limits from the calls of a host's parser.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "tercet/result.hpp"

namespace tercet::importing {

struct XmlElement {
  using Attributes = std::vector<std::pair<std::string, std::string>>;

  std::string name{};
  Attributes attributes{};
  int line = 0;
  int column = 0;
  std::string text{};
  std::vector<XmlElement> children{};
};

class XmlTree {
 public:
  // False once there is a problem, after which every call does nothing.
  bool open(XmlElement element);
  void add_text(std::string_view text);
  void close();
  // Tiled writes none, and they can make a small file stand for a huge one.
  void refuse_entity(int line);

  const std::optional<Problem>& problem() const { return problem_; }
  // Null if no element was opened.
  const XmlElement* root() const { return top_.empty() ? nullptr : top_.data(); }

 private:
  std::vector<XmlElement> top_;
  std::vector<XmlElement*> open_;  // An element's parent does not grow while it is open.
  std::size_t values_ = 0;
  std::optional<Problem> problem_;
};

}  // namespace tercet::importing
