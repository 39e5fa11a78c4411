// Imports, and changes to their mappings. The page is their host: a call that lacks some of its
// plumbing gives {questions}, and is made again with the answers.
#include "import/import.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <tuple>
#include <vector>

#include "exports.hpp"
#include "family.hpp"
#include "format/level_revise.hpp"
#include "format/lineage.hpp"
#include "format/report_json.hpp"
#include "import/key_values.hpp"
#include "import/mapping.hpp"

namespace tercet::studio {
namespace {

constexpr std::string_view hex_digits = "0123456789abcdef";

std::string bytes_as_hex(std::string_view bytes) {
  std::string hex;
  for (const unsigned char byte : bytes) hex += {hex_digits[byte / 16], hex_digits[byte % 16]};
  return hex;
}

std::string hex_as_bytes(std::string_view hex) {
  std::string bytes;
  for (std::size_t at = 0; at + 1 < hex.size(); at += 2)
    bytes += static_cast<char>((hex_digits.find(hex[at]) * 16) + hex_digits.find(hex[at + 1]));
  return bytes;
}

std::string_view last_part_of(std::string_view path) { return path.substr(path.rfind('/') + 1); }

// `folder` ends in a slash, or is empty.
std::string path_from_folder(std::string_view folder, const std::string& path) {
  std::string way_up;
  for (; !path.starts_with(folder); way_up += "../")
    folder = folder.substr(0, folder.rfind('/', folder.size() - 2) + 1);
  return way_up + path.substr(folder.size());
}

importing::SourceFile import_source(const Json& file) {
  return {text_at(file, "path"), text_at(file, "path"), text_at(file, "text")};
}

// From {sources, neighbors, rulebooks, answers}. web/studio/import/plumbing.ts has the answers.
class PageHost {
 public:
  explicit PageHost(const Json& request) : request_(request) {
    for (const Json& answer : request.find("answers")->items)
      answers_[{text_at(answer, "job"), text_at(answer, "input"), text_at(answer, "detail")}] =
          &answer;
  }

  std::vector<importing::SourceFile> sources() const {
    std::vector<importing::SourceFile> all;
    for (const Json& file : request_.find("sources")->items) all.push_back(import_source(file));
    return all;
  }

  importing::Host host() {
    return {.open = [this](const std::string& path) { return open(path); },
            .split_rows = [this](std::string_view text, char mark) { return rows(text, mark); },
            .parse_xml = [this](std::string_view text,
                                importing::XmlTree& tree) { return parse(text, tree); },
            .unpack = [this](std::string_view packed, importing::Compression method,
                             std::size_t most) { return unpack(packed, method, most); }};
  }

  const Json* file_at(std::string_view list, const std::string& path) const {
    for (const Json& file : request_.find(list)->items)
      if (text_at(file, "path") == path) return &file;
    return nullptr;
  }

  // A browser hides the folders of files that are chosen one by one, so a name may have to do.
  Result<std::string> open(const std::string& path) {
    if (const Json* const rulebook = file_at("rulebooks", path)) return text_at(*rulebook, "text");
    std::vector<const Json*> found;
    for (const Json& file : request_.find("neighbors")->items)
      if (last_part_of(text_at(file, "path")) == last_part_of(path)) found.push_back(&file);
    if (const Json* const exact = file_at("neighbors", path)) found = {exact};
    if (found.empty()) return Problem{"Add it to the files of this import."};
    if (found.size() > 1) return Problem{"Several of the files have its name."};
    opened_.insert(text_at(*found[0], "path"));
    return text_at(*found[0], "text");
  }

  // With the paths of the neighbors that were `opened`, unless there are questions.
  std::string reply(Json json) const {
    json.add("opened", Json::list_of(opened_, [](const std::string& path) { return path; }));
    if (!questions_.empty()) json = Json::object();
    json.add("questions", Json::list_of(questions_, [](const Question& question) {
               Json item = Json::object();
               item.add("job", std::get<0>(question));
               item.add("input", std::get<1>(question));
               item.add("detail", std::get<2>(question));
               return item;
             }));
    return format::print_compact(json);
  }

 private:
  using Question = std::tuple<std::string, std::string, std::string>;

  Result<const Json*> ask(const Question& question) {
    const auto known = answers_.find(question);
    if (known == answers_.end()) {
      questions_.insert(question);
      return Problem{"The page has not answered yet."};
    }
    const Json& answer = *known->second;
    if (const Json* const value = answer.find("value")) return value;
    const int line = integer_at(answer, "line");
    return Problem{.message = text_at(answer, "refusal"), .line = line, .column = line > 0 ? 1 : 0};
  }

  Result<std::vector<importing::SheetRow>> rows(std::string_view text, char separator) {
    const auto answer = ask({"rows", std::string(text), std::string(1, separator)});
    if (!answer) return answer.problems();
    std::vector<importing::SheetRow> all;
    for (const Json& row : (*answer)->items) {
      all.push_back({.line = integer_at(row, "line")});
      for (const Json& cell : row.find("cells")->items) all.back().cells.push_back(cell.text);
    }
    return all;
  }

  // Each step is an element's start, a text, or null for an element's end.
  std::optional<Problem> parse(std::string_view text, importing::XmlTree& tree) {
    const auto answer = ask({"xml", std::string(text), ""});
    if (!answer) return answer.problems()[0];
    for (const Json& step : (*answer)->items) {
      if (step.type == Json::Type::null) {
        tree.close();
      } else if (step.type == Json::Type::string) {
        tree.add_text(step.text);
      } else {
        importing::XmlElement element{.name = text_at(step, "name"),
                                      .line = integer_at(step, "line"),
                                      .column = integer_at(step, "column")};
        for (const Json& pair : step.find("attributes")->items)
          element.attributes.emplace_back(pair.items[0].text, pair.items[1].text);
        if (!tree.open(std::move(element))) break;
      }
    }
    return std::nullopt;
  }

  Result<std::string> unpack(std::string_view packed, importing::Compression method,
                             std::size_t most) {
    constexpr std::array methods{"zlib", "gzip", "zstd"};
    const Question question{methods[static_cast<std::size_t>(method)], bytes_as_hex(packed),
                            std::to_string(most)};
    const auto answer = ask(question);
    if (answer) return hex_as_bytes((*answer)->text);
    if (answers_.contains(question)) return answer.problems();
    // `most` has room for one tile too many. Blank tiles let the reader go on, so that one round
    // asks about all the layers of a map.
    return std::string(most - std::min(most, sizeof(std::uint32_t)), '\0');
  }

  const Json& request_;
  std::map<Question, const Json*> answers_;
  std::set<Question> questions_;
  std::set<std::string> opened_;
};

Result<Json> mapping_tree(const std::string& text) {
  return format::parse_json(text, {importing::max_mapping_bytes, max_json_depth});
}

// As {path, text, extends, holds_rulebook}. It takes in a rulebook that the pack does not have.
Json imported_level_json(const importing::ImportedLevel& level, const std::string& folder,
                         PageHost& page) {
  const std::string path = folder + level.file_name;
  bool holds_rulebook = false;
  const LevelFiles files{path, [&](const std::string& rulebook) {
                           holds_rulebook |= page.file_at("rulebooks", rulebook) == nullptr;
                           return page.open(rulebook);
                         }};
  const std::string whole = whole_text(level.text, files);
  const Json root = *format::parse_json(level.text, {level.text.size(), max_json_depth});
  Json extends = Json::list();
  if (const Json* const named = root.find("extends"); named && !holds_rulebook)
    for (const Json& item : named->type == Json::Type::list ? named->items : std::vector{*named})
      extends.add(format::resolve_path(path, item.text));
  Json json = Json::object();
  json.add("path", path);
  json.add("text", holds_rulebook ? whole : level.text);
  json.add("extends", std::move(extends));
  json.add("holds_rulebook", holds_rulebook);
  return json;
}

// Gives {errors} or {draft, sightings, keys}: a new mapping, where each of its tiles is first used
// and how often, and the keys that a property can give.
TERCET_TEXT_EXPORT(studio_survey_import, input) {
  const auto request = read_request(input);
  if (!request) return request.problems();
  PageHost page(*request);
  const auto draft = importing::draft_mapping(page.sources(), page.host());
  const auto tree = draft ? mapping_tree(draft->text) : Result<Json>(draft.problems());
  Json json = Json::object();
  if (!tree) {
    json.add("errors", format::problems_json(tree.problems()));
    return page.reply(std::move(json));
  }
  json.add("draft", *tree);
  json.add("sightings", Json::list_of(draft->tiles, [](const importing::Sighting& tile) {
             Json item = Json::object();
             item.add("name", tile.name);
             item.add("count", tile.count);
             item.add("file", tile.first.file);
             format::add_problem(item, tile.first);
             return item;
           }));
  json.add("keys",
           Json::list_of(importing::importable_keys(), [](const std::string& key) { return key; }));
  return page.reply(std::move(json));
}

// With {mapping, folder} too, gives {errors} or {levels, warnings}.
TERCET_TEXT_EXPORT(studio_import, input) {
  const auto request = read_request(input);
  if (!request) return request.problems();
  PageHost page(*request);
  const std::string& folder = text_at(*request, "folder");
  const auto made = importing::import_levels(
      {.files = page.sources(),
       .mapping = import_source(*request->find("mapping")),
       .path_for_extends = [&](const std::string& path) { return path_from_folder(folder, path); }},
      page.host());
  Json json = Json::object();
  if (made) {
    json.add("levels", Json::list_of(made->levels, [&](const importing::ImportedLevel& level) {
               return imported_level_json(level, folder, page);
             }));
    json.add("warnings", format::problems_json(made->warnings));
  } else {
    json.add("errors", format::problems_json(made.problems()));
  }
  return page.reply(std::move(json));
}

// Gives a mapping's text without its comments.
TERCET_TEXT_EXPORT(studio_read_mapping, text) {
  const auto tree = mapping_tree(std::string(text));
  if (!tree) return tree.problems();
  return format::print_compact(*tree);
}

// {text, table, name, value} gives the mapping's text with that entry, or without it if there is no
// value. `table` is empty for the top. A text in "level" is read as in a sheet's cell.
TERCET_TEXT_EXPORT(studio_set_in_mapping, input) {
  const auto request = read_request(input);
  if (!request) return request.problems();
  const std::string& text = text_at(*request, "text");
  const std::string& table_name = text_at(*request, "table");
  const std::string& name = text_at(*request, "name");
  const auto before = mapping_tree(text);
  if (!before) return before.problems();
  Json after = *before;
  if (!table_name.empty() && !after.find(table_name)) after.add(table_name, Json::object());
  Json& table =
      table_name.empty() ? after : after.items[after.find(table_name) - after.items.data()];
  if (table.type != Json::Type::object)
    return Problem{"The mapping's \"" + table_name + "\" must be an object in { }."};
  table.layout = Json::Layout::stacked;
  auto place = std::ranges::find(table.items, name, &Json::key);
  if (place != table.items.end()) place = table.items.erase(place);
  if (const Json* const given = request->find("value")) {
    const bool is_typed = table_name == "level" && name != "extends";
    const Result<Json> value = is_typed ? importing::value_for_key(name, *given) : *given;
    if (!value) return value.problems();
    table.items.insert(place, *value)->key = name;
  }
  // A revision matches keys in any letter case, but "R" and "r" may be two tiles.
  std::string revised = format::revise_json(text, *before, after);
  const auto check = mapping_tree(revised);
  if (check && format::same_json(*check, after)) return revised;
  return format::print_for_people(after);
}

}  // namespace
}  // namespace tercet::studio
