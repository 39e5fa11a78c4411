#include "format/merge.hpp"

#include <algorithm>
#include <set>

#include "rules/wording.hpp"

namespace tercet::format {
namespace {

using wording::lowercase;
using Type = Json::Type;
using NameSet = std::set<std::string>;

// In the place of the member of that name, or else last. Null removes it.
void put(Json& object, Json member) {
  const Json* const old = object.find(lowercase(member.key));
  if (!old) {
    if (member.type != Type::null) object.items.push_back(std::move(member));
    return;
  }
  const auto place = object.items.begin() + (old - object.items.data());
  if (member.type == Type::null) {
    object.items.erase(place);
  } else {
    *place = std::move(member);
  }
}

Json without_items(Json container) {
  container.items.clear();
  return container;
}

// Own specials and pieces, and their families.
NameSet own_names(const Json& root) {
  NameSet names;
  for (const std::string_view key : {"specials", "pieces"}) {
    const Json* const table = root.find(key);
    if (!table) continue;
    for (const Json& entry : table->items) {
      names.insert(lowercase(entry.key));
      const Json* const family = entry.find("family");
      if (family && family->type == Type::string && lowercase(family->text) != "line")
        names.insert(lowercase(family->text));
    }
  }
  return names;
}

// Without a color, layers or needs: "tnt" of "r+tnt", and "rack" of "rack2" or "rack:gb".
std::string name_in(std::string_view token) {
  token.remove_prefix(token.find('+') + 1);
  token = token.substr(0, token.find(':'));
  return lowercase(token.substr(0, token.find_last_not_of("0123456789") + 1));
}

// In any word under `value` that stands where a special or a piece could, such as "of" or "r+name".
bool names_any(const Json& value, const NameSet& names, bool is_name = false) {
  const auto is_named = [&](std::string_view token) { return names.contains(name_in(token)); };
  if (value.type == Type::string)
    return is_name && std::ranges::any_of(split_words({&value}), is_named, &Word::text);
  return std::ranges::any_of(value.items, [&](const Json& item) {
    if (is_name) return is_named(item.key) || names_any(item, names, true);
    const std::string key = lowercase(item.key);
    return names_any(item, names,
                     key == "of" || key == "to" || key == "piece" || key == "unless" ||
                         key == "place" || key == "become");
  });
}

class Merger {
 public:
  explicit Merger(Reader& reader) : reader_(reader) {}

  void lay(const Json& file) {
    const NameSet before = own_names(root_);
    std::optional<Field> own_combinations;
    for (const Field& member : reader_.members({&file}, "an object in { }")) {
      if (member.key == "tercet" || member.key == "extends") continue;
      if (member.key == "combinations") {
        own_combinations = member;
      } else if (is_table(member.key) && !member.is(Type::null)) {
        lay_table(member);
      } else {
        put(root_, *member.value);
      }
    }
    root_.location = file.location;
    drop_combinations(before);
    if (own_combinations) join(*own_combinations);
  }

  Merged finish() && {
    Merged merged{std::move(root_)};
    for (Combination& combination : combinations_) {
      list_.items.push_back(std::move(combination.value));
      merged.combination_places.push_back(combination.place);
    }
    put(merged.root, std::move(list_));
    return merged;
  }

 private:
  struct Combination {
    Json value;
    std::size_t place = 0;
  };

  void lay_table(const Field& field) {
    Json table = without_items(*field.value);
    table.type = Type::object;
    if (const Json* const old = root_.find(field.key)) table.items = old->items;
    for (const Field& entry : reader_.members(field, "an object in { }")) put(table, *entry.value);
    // No table may have nearly this many, and merging longer ones would be slow.
    if (table.items.size() <= Reader::max_entries) {
      put(root_, std::move(table));
    } else {
      reader_.fail(field, wording::too_many(table.items.size(), Reader::max_entries));
    }
  }

  void drop_combinations(const NameSet& before) {
    for (const std::string& name : before) removed_.insert(name);
    for (const std::string& name : own_names(root_)) removed_.erase(name);
    if (removed_.empty() || reader_.failed()) return;
    std::erase_if(combinations_, [&](const Combination& combination) {
      return names_any(combination.value, removed_);
    });
  }

  void join(const Field& field) {
    list_ = without_items(*field.value);
    std::vector<Combination> joined;
    if (!field.is(Type::null)) {
      for (const Field& item : reader_.items(field, "a list of combinations in [ ]"))
        joined.push_back({*item.value, joined.size()});
      for (Combination& inherited : combinations_) joined.push_back(std::move(inherited));
    }
    combinations_ = std::move(joined);
  }

  Reader& reader_;
  Json root_ = Json::object();
  Json list_;  // The last file's `combinations`, without its items.
  std::vector<Combination> combinations_;
  NameSet removed_;
};

}  // namespace

Merged merge_files(Reader& reader, const std::vector<Json>& rulebooks, const Json& file) {
  Merger merger(reader);
  for (const Json& rulebook : rulebooks) merger.lay(rulebook);
  merger.lay(file);
  return std::move(merger).finish();
}

std::vector<Problem> idle_removals(const Json& inherited, const Json& file) {
  Reader reader;
  for (const std::string_view key : {"specials", "pieces", "boosters"}) {
    const std::optional<Field> table = Field{&file}[key];
    if (!table) continue;
    std::vector<std::string> names;
    if (const Json* const old = inherited.find(key))
      for (const Json& entry : old->items) names.push_back(lowercase(entry.key));
    for (const Field& entry : reader.members(*table, "")) {
      const std::string name = lowercase(entry.value->key);
      if (!entry.is(Type::null) || std::ranges::count(names, name) > 0) continue;
      reader.fail(Reader::key_of(entry),
                  "This removes nothing, since no rulebook has " + wording::quote(name) + "." +
                      (names.empty() ? "" : ' ' + wording::suggest(name, names)));
    }
  }
  return reader.problems();
}

}  // namespace tercet::format
