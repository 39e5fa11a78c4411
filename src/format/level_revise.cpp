// Compares the old and the new design as Tercet would write them, and makes the same changes to
// what the author wrote.
#include "format/level_revise.hpp"

#include <algorithm>

#include "format/json_edit.hpp"
#include "format/level_difference.hpp"
#include "format/level_json.hpp"
#include "format/level_rows.hpp"
#include "format/lineage.hpp"
#include "format/row_style.hpp"
#include "format/whole_file.hpp"
#include "rules/wording.hpp"
#include "tercet/json.hpp"

namespace tercet::format {
namespace {

// From the root to a value, by the places of items. It outlives edits, unlike a reference.
using ItemPath = std::vector<std::size_t>;

// What is written anew. A value can depend on others, as a piece's default damage does on its
// `exits`, so the result is read back, and each of these is tried if the one before fell short.
enum class Extent : std::uint8_t { changed_values, changed_keys, all_keys };

ItemPath with_index(ItemPath path, std::size_t index) {
  path.push_back(index);
  return path;
}

const Json* member_of(const Json& object, const std::string& key) {
  return object.find(wording::lowercase(key));
}

bool is_rows(const std::string& key) { return std::ranges::count(row_keys, key) > 0; }

TokenRows token_rows(const Json& rows, const LevelDesign& design) {
  TokenRows tokens(design.height);
  for (int row = 0; row < design.height; ++row) {
    int column = 0;
    for (const Word& word : split_words({&rows.items[row]}))
      tokens[row].emplace_back(
          design.grid[design.index({column++, row})] == Piece::gap() ? "#" : word.text);
  }
  return tokens;
}

class Reviser {
 public:
  Reviser(std::string_view text, Extent extent) : editor_(text), extent_(extent) {}

  std::string revise(const LevelDesign& old_design, const LevelDesign& new_design,
                     const std::optional<LevelDesign>& inherited, const FileFormat& format) {
    const auto own_part = [&](const LevelDesign& design) {
      const Json whole = level_to_json(design, format);
      return inherited ? difference(whole, level_to_json(*inherited, format), editor_.root())
                       : whole;
    };
    Json before = own_part(old_design);
    Json after = own_part(new_design);
    keep_stated_version(before.items[0], after.items[0]);
    // Six colors are the default, but an author who names the count expects to see it.
    if (!inherited && before.find("colors") && !after.find("colors")) after.add("colors", 6);
    for (Json& rows : after.items) {
      const auto old_rows = std::ranges::find(before.items, rows.key, &Json::key);
      if (!is_rows(rows.key) || old_rows == before.items.end() || extent_ == Extent::all_keys)
        continue;
      const Json& written = *editor_.root().find(rows.key);
      rows.items =
          restyle_rows(written, token_rows(*old_rows, old_design), token_rows(rows, new_design))
              .items;
      old_rows->items = written.items;
    }
    return revise(before, after);
  }

  std::string revise(const Json& before, const Json& after) {
    if (editor_.root().items.empty()) return print_for_people(after);
    patch_members({}, before, after);
    return editor_.text();
  }

 private:
  // The text may spell out the default of a newer key, which the design does not show.
  void keep_stated_version(Json& before, Json& after) const {
    const std::optional<Field> stated = Field{&editor_.root()}[after.key];
    before.text = stated ? stated->value->text : after.text;
    if (stated && stated->value->number >= after.number) after.text = before.text;
  }

  const Json& at(const ItemPath& path) const {
    const Json* value = &editor_.root();
    for (const std::size_t index : path) value = &value->items[index];
    return *value;
  }

  std::optional<std::size_t> place_of(const ItemPath& object, const std::string& key) const {
    const Json* const member = member_of(at(object), key);
    return member ? std::optional<std::size_t>(member - at(object).items.data()) : std::nullopt;
  }

  // What the author puts after a comma.
  std::string space() const { return editor_.space(editor_.root().items[0]); }

  // As it would stand in the place of the item `beside`.
  std::string print(const Json& value, const Json& beside) const {
    const std::string new_line = editor_.line_start(beside);
    if (new_line.empty() && (value.layout == Json::Layout::stacked || space().empty()))
      return print_compact(value);
    std::string text;
    for (const char letter : print_for_people(value)) {
      if (letter == '\n')
        text += new_line;
      else
        text += letter;
    }
    text.resize(text.size() - new_line.size());
    return text;
  }

  void patch(const ItemPath& path, const Json& before, const Json& after) {
    if (extent_ != Extent::all_keys && same_json(before, after)) return;
    const Json& written = at(path);
    const bool alike = written.type == before.type && written.type == after.type &&
                       !written.items.empty() && !after.items.empty();
    const bool by_item = alike && (extent_ == Extent::changed_values ||
                                   (extent_ == Extent::changed_keys && is_rows(after.key)));
    if (by_item && written.type == Json::Type::object)
      patch_members(path, before, after);
    else if (by_item && written.items.size() == before.items.size())
      patch_items(path, before.items, after.items);
    else
      editor_.replace(written, print(after, written));
  }

  void patch_members(const ItemPath& path, Json before, const Json& after) {
    if (!path.empty()) follow_rename(path, before, after);
    std::optional<std::size_t> previous;
    for (const Json& member : after.items) {
      const Json* const old = member_of(before, member.key);
      if (const auto place = place_of(path, member.key)) {
        patch(with_index(path, *place), old ? *old : Json(), member);
        previous = place;
      } else if (!old || !same_json(*old, member)) {
        previous = insert(path, previous, member, /*with_key=*/true);
      }
    }
    for (const Json& member : before.items)
      if (const auto place = place_of(path, member.key); place && !member_of(after, member.key))
        editor_.remove(at(path), *place);
  }

  // One key gone and one come is taken for a new name, which keeps the member's place.
  void follow_rename(const ItemPath& path, Json& before, const Json& after) {
    const auto gone = [&](const Json& member) { return !member_of(after, member.key); };
    const auto come = [&](const Json& member) { return !member_of(before, member.key); };
    if (std::ranges::count_if(before.items, gone) != 1 ||
        std::ranges::count_if(after.items, come) != 1)
      return;
    Json& old = *std::ranges::find_if(before.items, gone);
    const std::string& key = std::ranges::find_if(after.items, come)->key;
    const auto place = place_of(path, old.key);
    if (!place || place_of(path, key)) return;
    editor_.rename(at(with_index(path, *place)), key);
    old.key = key;
  }

  // The items that both lists start and end with are left alone.
  void patch_items(const ItemPath& path, const std::vector<Json>& before,
                   const std::vector<Json>& after) {
    const std::size_t shorter = std::min(before.size(), after.size());
    std::size_t head = 0;
    while (head < shorter && same_json(before[head], after[head])) ++head;
    std::size_t tail = 0;
    while (head + tail < shorter && same_json(before.rbegin()[tail], after.rbegin()[tail])) ++tail;

    const std::size_t paired = shorter - tail;
    for (std::size_t index = head; index < paired; ++index)
      patch(with_index(path, index), before[index], after[index]);
    for (std::size_t index = paired; index < after.size() - tail; ++index)
      insert(path, index == 0 ? std::nullopt : std::optional(index - 1), after[index], false);
    for (std::size_t index = before.size() - tail; index > paired; --index)
      editor_.remove(at(path), index - 1);
  }

  // After the item at `previous`, or first. Returns its place.
  std::size_t insert(const ItemPath& path, std::optional<std::size_t> previous, const Json& value,
                     bool with_key) {
    const Json& anchor = at(path).items[previous.value_or(0)];
    const std::string item =
        (with_key ? editor_.key_like(value.key, anchor) : "") + print(value, anchor);
    previous ? editor_.insert_after(anchor, item, space())
             : editor_.insert_before(anchor, item, space());
    return previous ? *previous + 1 : 0;
  }

  JsonEditor editor_;
  Extent extent_;
};

}  // namespace

Result<LevelDesign> read_design(std::string_view text, const LevelFiles& files,
                                const FileFormat& format) {
  const WholeFile file(text, files, Reading::level, format);
  if (!file.errors().empty()) return file.errors();
  return file.design();
}

Result<std::string> revise_level(std::string_view text, const LevelDesign& design,
                                 const LevelFiles& files, const FileFormat& format) {
  const WholeFile before(text, files, Reading::level, format);
  if (!before.errors().empty()) return before.errors();
  // Reading sorts pieces, weights and caps, and drops what a gap cannot have.
  const Json json = level_to_json(design, format);
  const DesignReading wanted = design_from_json({&json}, format);
  if (!wanted.errors.empty()) return wanted.errors;

  std::vector<Problem> problems{{"The text cannot be changed to say this. Edit its JSON."}};
  for (const Extent extent : {Extent::changed_values, Extent::changed_keys, Extent::all_keys}) {
    std::string revised =
        Reviser(text, extent).revise(before.design(), wanted.design, before.inherited(), format);
    const Result<LevelDesign> read = read_design(revised, files, format);
    if (read && *read == wanted.design) return revised;
    if (!read && extent == Extent::all_keys) problems = read.problems();
  }
  return problems;
}

Result<std::string> revise_tuning(std::string_view text, const LevelDesign& tuned,
                                  const LevelFiles& files) {
  Result<LevelDesign> written = read_design(text, files);
  if (!written) return written.problems();
  LevelDesign design = *std::move(written);
  design.moves = tuned.moves;
  design.stars = tuned.stars;
  for (std::size_t goal = 0; goal < std::min(design.goals.size(), tuned.goals.size()); ++goal)
    design.goals[goal].count = tuned.goals[goal].count;
  return revise_level(text, design, files);
}

std::string revise_json(std::string_view text, const Json& before, const Json& after) {
  return Reviser(text, Extent::changed_values).revise(before, after);
}

std::string revise_extends(std::string_view text,
                           const std::function<std::string(std::string_view)>& new_path) {
  JsonEditor editor(text);
  Reader unheard;
  const std::size_t count = extended_paths(unheard, {&editor.root()}).size();
  for (std::size_t index = 0; index < count; ++index) {
    const Word old = extended_paths(unheard, {&editor.root()})[index];
    if (const std::string path = new_path(old.text); path != old.text)
      editor.replace(*old.field.value, string_literal(path));
  }
  return editor.text();
}

}  // namespace tercet::format
