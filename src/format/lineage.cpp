#include "format/lineage.hpp"

#include <algorithm>

#include "format/file_kind.hpp"

namespace tercet::format {
namespace {

constexpr std::size_t max_path_bytes = 1024;

std::string with_slashes(std::string_view path) {
  std::string slashed(path);
  std::ranges::replace(slashed, '\\', '/');
  return slashed;
}

// The length of "/", "C:/" or "https://" at the start of a path.
std::size_t root_length(std::string_view path) {
  const std::size_t slash = path.find('/');
  if (slash == std::string_view::npos || (slash > 0 && path[slash - 1] != ':')) return 0;
  return std::min(path.find_first_not_of('/', slash), path.size());
}

std::string normalized(std::string_view path) {
  const std::size_t root = root_length(path);
  std::vector<std::string_view> steps;
  for (std::size_t start = root; start < path.size();) {
    const std::string_view step = path.substr(start, path.find('/', start) - start);
    start += step.size() + 1;
    if (step == ".." && !steps.empty() && steps.back() != "..") {
      steps.pop_back();
    } else if (!step.empty() && step != "." && (step != ".." || root == 0)) {
      steps.push_back(step);
    }
  }
  std::string result(path.substr(0, root));
  for (const std::string_view step : steps) result.append(result.size() > root ? "/" : "") += step;
  return result.empty() ? "." : result;
}

bool is_plain_path(std::string_view path) {
  return !path.empty() && path.size() <= max_path_bytes &&
         std::ranges::none_of(path, [](unsigned char byte) { return byte < ' '; });
}

class LineageReader {
 public:
  LineageReader(Reader& reader, std::size_t bytes, const LevelFiles& files,
                const FileFormat& format)
      : reader_(reader), files_(files), format_(format), bytes_(bytes) {
    // Its items stay in place while their own `extends` are followed.
    opened_.reserve(max_inherited_files);
  }

  std::vector<Json> read(const Json& root) && {
    trail_.push_back(normalized(files_.name));
    follow(root, files_.name);
    std::vector<Json> rulebooks;
    rulebooks.reserve(order_.size());
    for (const std::size_t place : order_) rulebooks.push_back(std::move(opened_[place].root));
    return rulebooks;
  }

 private:
  struct Opened {
    std::string path;
    Json root{};
  };

  void follow(const Json& root, const std::string& name) {
    const std::size_t known_before = opened_.size();
    for (const Word& word : extended_paths(reader_, {&root})) {
      const std::string path = resolve_path(name, word.text);
      if (closes_circle(word, path)) continue;
      const std::size_t place = std::ranges::find(opened_, path, &Opened::path) - opened_.begin();
      // Two rulebooks may change one that they share, and the second must not undo the first.
      if (place < known_before) continue;
      if (place == opened_.size() && !take(word, path)) continue;
      std::erase(order_, place);
      order_.push_back(place);
    }
  }

  bool closes_circle(const Word& word, const std::string& path) {
    const auto start = std::ranges::find(trail_, path);
    if (start == trail_.end()) return false;
    std::string circle;
    for (auto file = start; file != trail_.end(); ++file)
      circle += *file + (file == start ? " extends " : ", which extends ");
    reader_.fail(word, "This closes a circle: " + circle + path + ". Remove one of these links.");
    return true;
  }

  bool has_room(const Word& word) {
    if (opened_.size() == max_inherited_files) {
      reader_.fail(word, "This is one rulebook more than the limit of " +
                             std::to_string(max_inherited_files) + ".");
    } else if (trail_.size() > max_inherited_depth) {
      reader_.fail(word, "Rulebooks extend each other deeper than the limit of " +
                             std::to_string(max_inherited_depth) + ".");
    } else {
      return bytes_ <= max_inherited_bytes;  // If not, that has been said.
    }
    return false;
  }

  // With all that it extends.
  bool take(const Word& word, const std::string& path) {
    if (!has_room(word)) return false;
    Json& root = opened_.emplace_back(Opened{path}).root;
    root = open(word, path);
    if (root.type == Json::Type::null) return false;
    trail_.push_back(path);
    follow(root, path);
    trail_.pop_back();
    return true;
  }

  // Null after a problem.
  Json open(const Word& word, const std::string& path) {
    const std::size_t before = reader_.failures();
    const Result<std::string> text = files_.open(path);
    if (!text) {
      const std::string cause = text.problems().empty() ? "" : ' ' + text.problems()[0].message;
      reader_.fail(word, "The rulebook " + path + " cannot be opened." + cause);
      return {};
    }
    bytes_ += text->size();
    if (bytes_ > max_inherited_bytes) {
      reader_.fail(word, "With " + path + ", the level and its rulebooks are longer than the " +
                             "limit of " + std::to_string(max_inherited_bytes) + " bytes.");
      return {};
    }
    const int file = reader_.add_file(path);
    Result<Json> root = parse_json(*text, {max_inherited_bytes, max_json_depth});
    if (!root) {
      const Problem& problem = root.problems()[0];
      reader_.fail(Word{{}, {}, {.line = problem.line, .column = problem.column, .file = file}},
                   problem.message);
      return {};
    }
    mark_file(*root, file);
    if (const std::optional<FileKind> kind = marked_kind(*root)) {
      reader_.fail(word, path + " is a " + std::string(noun(*kind)) + ", not a rulebook." +
                             (kind == FileKind::level ? " A rulebook has no \"grid\"." : ""));
    } else if (check_version(reader_, {&*root}, format_) &&
               reader_.object({&*root}, keys_within(format_, ""))) {
      refuse_board_fields(reader_, *root);
    }
    return reader_.failures() == before ? *std::move(root) : Json();
  }

  Reader& reader_;
  const LevelFiles& files_;
  const FileFormat& format_;
  std::size_t bytes_;
  std::vector<Opened> opened_;
  std::vector<std::size_t> order_;  // Places in `opened_`.
  std::vector<std::string> trail_;  // From the root to the file in hand.
};

}  // namespace

std::string resolve_path(std::string_view from, std::string_view path) {
  const std::string slashed = with_slashes(path);
  const std::size_t folder = root_length(slashed) > 0 ? 0 : from.rfind('/') + 1;
  return normalized(std::string(from.substr(0, folder)) + slashed);
}

std::vector<Word> extended_paths(Reader& reader, const Field& root) {
  constexpr std::string_view wanted = R"(a path such as "../rules/base.json", or a list of paths)";
  const std::optional<Field> field = root["extends"];
  if (!field) return {};
  std::vector<Word> paths;
  for (const Field& item : field->is(Json::Type::string)
                               ? std::vector{*field}
                               : reader.items(*field, wanted, max_inherited_files)) {
    if (item.is(Json::Type::string) && is_plain_path(item.value->text)) {
      paths.push_back({item, item.value->text, item.value->location});
    } else {
      reader.mismatch(item, R"(a path such as "../rules/base.json", with / between its folders)");
    }
  }
  return paths;
}

std::vector<Json> read_lineage(Reader& reader, const Json& root, std::size_t bytes,
                               const LevelFiles& files, const FileFormat& format) {
  return LineageReader(reader, bytes, files, format).read(root);
}

void refuse_board_fields(Reader& reader, const Json& root) {
  const auto refuse = [&](const std::optional<Field>& field) {
    if (field && !(field->is(Json::Type::list) && field->value->items.empty()))
      reader.fail(*field,
                  "A rulebook has no board, so it cannot name cells. Move this to a level.");
  };
  const Field file{&root};
  for (const std::string_view key :
       {"jelly", "locks", "covers", "floors", "flow", "exits", "portals", "conveyors", "fences"})
    refuse(file[key]);
  if (const auto spawners = file["spawners"]; spawners && spawners->is(Json::Type::list))
    for (const Field& item : reader.items(*spawners, "", std::string::npos))
      refuse(item.is(Json::Type::string) ? item : item["cells"]);
}

}  // namespace tercet::format
