// The one file that uses nlohmann-json.
#include <algorithm>
#include <nlohmann/json.hpp>
#include <set>
#include <utility>

#include "format/json_tree.hpp"
#include "rules/wording.hpp"

namespace tercet::format {
namespace {

// Bounds the tree's memory. The longest replay of the largest level stays below it.
constexpr std::size_t max_values = 1'000'000;

// Just past the string whose opening quote is at `start`.
std::size_t string_end(std::string_view text, std::size_t start) {
  std::size_t end = start + 1;
  while (end < text.size() && text[end] != '"') end += text[end] == '\\' ? 2 : 1;
  return end + 1;
}

// The text for the parser, of the same length. Tabs become spaces, because people type them between
// cells and JSON forbids them in strings. So do comments and line breaks, because on an error the
// parser spells out each control character that it has passed, which can take seconds.
std::string with_plain_spaces(std::string_view text) {
  std::string plain(text);
  std::ranges::replace(plain, '\t', ' ');
  for (std::size_t at = 0; at < text.size();) {
    const std::string_view rest = text.substr(at);
    std::size_t filler = rest[0] == '\r' || rest[0] == '\n' ? 1 : 0;
    if (rest.starts_with("//")) filler = std::min(rest.find_first_of("\r\n"), rest.size());
    if (rest.starts_with("/*")) {
      const std::size_t close = rest.find("*/", 2);
      // One that is never closed keeps its opening, for the parser to report.
      if (close == std::string_view::npos)
        return plain.replace(at + 2, rest.size() - 2, rest.size() - 2, ' ');
      filler = close + 2;
    }
    std::fill_n(&plain[at], filler, ' ');
    at = rest[0] == '"' ? string_end(text, at) : at + std::max<std::size_t>(filler, 1);
  }
  return plain;
}

// The parser reports locations only for errors, so this follows it through the text, one token
// behind. It relies on the parser to have checked what it passes over.
class Cursor {
 public:
  explicit Cursor(std::string_view text) : text_(text) {
    if (text.starts_with("\xef\xbb\xbf")) offset_ = 3;
  }

  struct Token {
    Location location;
    std::string_view text;
  };

  // The next bracket, key or value.
  Token take() {
    skip_filler(" \t\r\n,:");
    const Location start = location();
    move_to(token_end());
    return {start, text_.substr(start.offset, offset_ - start.offset)};
  }

  // What stands where the parser expected a token.
  Token take_stray_word() {
    skip_filler(" \t\r\n,:");
    return {location(), rest().substr(0, rest().find_first_of(" \t\r\n,:]}"))};
  }

  // Whether a comma and then a closing bracket come next. Stops on the comma.
  bool finds_trailing_comma() {
    skip_filler(" \t\r\n");
    if (!rest().starts_with(',')) return false;
    Cursor ahead = *this;
    ahead.move_to(offset_ + 1);
    ahead.skip_filler(" \t\r\n");
    return ahead.rest().starts_with(']') || ahead.rest().starts_with('}');
  }

  void move_to(std::size_t offset) {
    for (; offset_ < std::min(offset, text_.size()); ++offset_) {
      const char byte = text_[offset_];
      if (byte == '\n' || (byte == '\r' && !rest().starts_with("\r\n"))) {
        location_ = {location_.line + 1, 1};
      } else if (wording::starts_character(byte)) {
        ++location_.column;
      }
    }
  }

  Location location() const { return {location_.line, location_.column, offset_}; }

 private:
  std::string_view rest() const { return text_.substr(offset_); }

  void skip_filler(std::string_view filler) {
    while (true) {
      move_to(text_.find_first_not_of(filler, offset_));
      if (rest().starts_with("//")) {
        move_to(text_.find_first_of("\r\n", offset_));
      } else if (rest().starts_with("/*")) {
        move_to(std::min(text_.find("*/", offset_ + 2), text_.size()) + 2);
      } else {
        return;
      }
    }
  }

  std::size_t token_end() const {
    if (rest().substr(0, 1).find_first_of("[]{}") == 0) return offset_ + 1;
    if (!rest().starts_with('"'))
      return text_.find_first_not_of("0123456789+-.Eaeflnrstu", offset_);
    return string_end(text_, offset_);
  }

  std::string_view text_;
  std::size_t offset_ = 0;
  Location location_{1, 1};
};

// The parser's message without its code and its own count of lines.
std::string syntax_message(std::string_view what) {
  if (what.find("ill-formed UTF-8") != std::string_view::npos)
    return "This text is not UTF-8. Save the file as UTF-8.";
  if (what.find("end of input;") != std::string_view::npos)
    return "The text ends before its JSON is complete.";
  if (what.find("(LF) must be escaped") != std::string_view::npos ||
      what.find("(CR) must be escaped") != std::string_view::npos)
    return "A text in quotes runs past the end of its line. Is its closing quote missing?";
  const std::size_t dash = what.find(" - ");
  what.remove_prefix(dash != std::string_view::npos ? dash + 3 : what.find("] ") + 2);
  const std::size_t echo = what.find("; last read");
  std::string message =
      "This is not valid JSON: " + std::string(what.substr(0, std::min<std::size_t>(echo, 100))) +
      ".";
  if (what.starts_with("unexpected") && (what.ends_with("']'") || what.ends_with("'}'")))
    return message + " Is a comma or a bracket missing before this?";
  return message;
}

// The parser's SAX handler.
class TreeBuilder {
 public:
  TreeBuilder(std::string_view text, int max_depth) : cursor_(text), max_depth_(max_depth) {}

  bool null() { return add({}); }
  bool boolean(bool value) { return add(value); }
  bool number_integer(std::int64_t value) { return add(value); }
  bool number_unsigned(std::uint64_t value) { return add(value); }
  bool number_float(double value, const std::string& /*text*/) { return add(value); }
  bool string(std::string& value) { return add(std::move(value)); }
  static bool binary(nlohmann::json::binary_t& /*value*/) { return false; }
  bool start_object(std::size_t /*size*/) { return open(Json::object()); }
  bool start_array(std::size_t /*size*/) { return open(Json::list()); }
  bool end_object() { return close(); }
  bool end_array() { return close(); }

  bool key(std::string& name) {
    key_location_ = cursor_.take().location;
    key_ = name;
    return open_.back().keys.insert(name).second ||
           fail("The key " + wording::quote(name) + " is given twice. Keep one.", key_location_);
  }

  bool parse_error(std::size_t bytes_read, const std::string& /*token*/,
                   const std::exception& error) {
    if (cursor_.finds_trailing_comma())
      return fail("JSON allows no comma after the last item. Remove it.", cursor_.location());
    if (std::string_view(error.what()).find("- invalid literal") != std::string_view::npos) {
      const Cursor::Token stray = cursor_.take_stray_word();
      if (stray.text.starts_with("\xc2\xa0"))
        return fail("This is a non-breaking space. Replace it with an ordinary one.",
                    stray.location);
      return fail(wording::quote(stray.text) +
                      " is not valid JSON. Keys and text go in straight double quotes, and true, "
                      "false and null are lowercase.",
                  stray.location);
    }
    cursor_.move_to(bytes_read - 1);
    return fail(syntax_message(error.what()), cursor_.location());
  }

  Result<Json> result() && {
    if (problem_) return *std::move(problem_);
    return std::move(root_);
  }

 private:
  struct Open {
    Json* value = nullptr;  // Its parent does not grow while it is open.
    std::set<std::string> keys{};
  };

  bool fail(std::string message, Location at) {
    problem_ = Problem{.message = std::move(message), .line = at.line, .column = at.column};
    return false;
  }

  Json& newest() { return open_.empty() ? root_ : open_.back().value->items.back(); }

  bool add(Json value) {
    const Cursor::Token token = cursor_.take();
    if (++values_ > max_values)
      return fail("The text has more values than the limit of " + std::to_string(max_values) + ".",
                  token.location);
    if (value.type == Json::Type::number) value.text = token.text;
    value.spaces_were_tabs = token.text.find('\t') != std::string_view::npos &&
                             token.text.find(' ') == std::string_view::npos;
    value.location = token.location;
    value.end = cursor_.location().offset;
    value.key = std::exchange(key_, {});
    value.key_location = std::exchange(key_location_, {});
    if (!open_.empty()) open_.back().value->items.emplace_back();
    newest() = std::move(value);
    return true;
  }

  bool open(Json container) {
    if (!add(std::move(container))) return false;
    if (std::ssize(open_) == max_depth_)
      return fail(
          "Lists and objects nest deeper than the limit of " + std::to_string(max_depth_) + ".",
          newest().location);
    open_.push_back({&newest()});
    return true;
  }

  bool close() {
    cursor_.take();
    open_.back().value->end = cursor_.location().offset;
    open_.pop_back();
    return true;
  }

  Cursor cursor_;
  int max_depth_;
  std::size_t values_ = 0;
  Json root_;
  std::vector<Open> open_;
  std::string key_;
  Location key_location_;
  std::optional<Problem> problem_;
};

}  // namespace

Result<Json> parse_json(std::string_view text, JsonLimits limits) {
  if (text.size() > limits.bytes)
    return Problem{"The text is longer than the limit of " + std::to_string(limits.bytes) +
                   " bytes."};
  // The parser would take a zero byte for the end of the text.
  if (text.find('\0') != std::string_view::npos)
    return Problem{.message = "This is not UTF-8 text; it may be UTF-16. Save the file as UTF-8.",
                   .line = 1,
                   .column = 1};
  if (text.find_first_not_of(" \t\r\n") == std::string_view::npos)
    return Problem{.message = "The text is empty.", .line = 1, .column = 1};
  const std::string plain = with_plain_spaces(text);
  TreeBuilder builder(text, limits.depth);
  nlohmann::json::sax_parse(plain, &builder, nlohmann::json::input_format_t::json,
                            /*strict=*/true, /*ignore_comments=*/true);
  return std::move(builder).result();
}

std::string string_literal(const std::string& text) {
  return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

}  // namespace tercet::format
