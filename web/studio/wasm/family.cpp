#include "family.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <optional>

#include "format/level_json.hpp"
#include "format/level_revise.hpp"
#include "format/lineage.hpp"
#include "format/whole_file.hpp"
#include "rules/wording.hpp"

namespace tercet::studio {
namespace {

constexpr std::array<std::string_view, 3> element_tables{"specials", "pieces", "boosters"};

Json tree_of(std::string_view text) {
  Result<Json> json = format::parse_json(text, {max_level_bytes, max_json_depth});
  return json ? *std::move(json) : Json::object();
}

const Json* entry_of(const Json& root, std::string_view table, std::string_view name) {
  const Json* const entries = root.find(table);
  return entries ? entries->find(name) : nullptr;
}

// Without a value, the member goes.
void put_member(Json& object, std::string_view key, const Json* value) {
  const auto place = std::ranges::find(
      object.items, key, [](const Json& member) { return wording::lowercase(member.key); });
  if (place == object.items.end()) {
    if (value) object.add(key, *value);
  } else if (value) {
    const std::string written = place->key;
    (*place = *value).key = written;
  } else {
    object.items.erase(place);
  }
}

Json with_entry(Json root, std::string_view table, std::string_view name, const Json* value) {
  Json entries = root.find(table) ? *root.find(table) : Json::object();
  entries.layout = Json::Layout::stacked;
  put_member(entries, name, value);
  put_member(root, table, entries.items.empty() ? nullptr : &entries);
  return root;
}

void revise_entry(std::string& text, std::string_view table, std::string_view name,
                  const Json* before, const Json* after) {
  const Json root = tree_of(text);
  text = format::revise_json(text, with_entry(root, table, name, before),
                             with_entry(root, table, name, after));
}

class FamilyReviser {
 public:
  FamilyReviser(const Family& family, const LevelDesign& design)
      : family_(family),
        file_(family.text, family.files(), format::Reading::level),
        before_(format::level_to_json(file_.design())),
        after_(format::level_to_json(design)) {
    format::Reader unheard;
    const Json own = tree_of(family.text);
    for (const format::Word& extended : format::extended_paths(unheard, {&own}))
      home_ = format::resolve_path(family.path, extended.text);
  }

  // An entry's defaults depend on each other, so changing only what differs may not be enough. With
  // `whole`, each entry that changed is written anew.
  std::optional<Family> with_elements_in_rulebooks(bool whole) const {
    Family revised = family_;
    const Json unlike_any;
    for (const std::string_view table : element_tables) {
      for (const Json& entry : items_of(after_, table)) {
        const Json* const old = entry_of(before_, table, entry.key);
        const std::string owner = old ? owner_of(table, entry.key) : home_;
        if (owner.empty() || (old && format::same_json(*old, entry))) continue;
        revise_entry(revised.rulebooks[owner], table, entry.key, old && whole ? &unlike_any : old,
                     &entry);
      }
    }
    revise_combinations(revised, whole);
    return says_the_elements(revised) ? std::optional(revised) : std::nullopt;
  }

  // The level has said that it does without each element that is gone. That is needless once the
  // rulebook does without it too.
  Family without_unused(Family family, const Json& used) const {
    const auto wanted = format::read_design(family.text, family.files());
    const Json removal;
    for (const std::string_view table : element_tables) {
      for (const Json& entry : items_of(before_, table)) {
        const std::string owner = owner_of(table, entry.key);
        if (owner.empty() || entry_of(after_, table, entry.key) ||
            std::ranges::count(used.items, entry.key, &Json::text) > 0)
          continue;
        Family tidied = family;
        revise_entry(tidied.rulebooks[owner], table, entry.key, &entry, nullptr);
        revise_entry(tidied.text, table, entry.key, &removal, nullptr);
        const auto read = format::read_design(tidied.text, tidied.files());
        if (read && *read == *wanted) family = std::move(tidied);
      }
    }
    return family;
  }

 private:
  static std::vector<Json> items_of(const Json& root, std::string_view key) {
    return root.find(key) ? root.find(key)->items : std::vector<Json>{};
  }

  std::string owner_of(std::string_view table, std::string_view name) const {
    return file_.file_of(*entry_of(file_.root(), table, name));
  }

  // Each file has a stretch of the list. The change goes to the one in which it starts.
  void revise_combinations(Family& family, bool whole) const {
    const std::vector<Json> written = items_of(file_.root(), "combinations");
    const std::vector<Json> before = items_of(before_, "combinations");
    const std::vector<Json> after = items_of(after_, "combinations");
    const auto [old, now] = std::ranges::mismatch(before, after, format::same_json);
    if (old == before.end() && now == after.end()) return;
    const std::size_t place = std::min<std::size_t>(old - before.begin(), written.size() - 1);
    const std::string owner = written.empty() ? home_ : file_.file_of(written[place]);
    if (owner.empty()) return;
    const auto is_owners = [&](const Json& item) { return file_.file_of(item) == owner; };
    const auto ahead = std::ranges::find_if(written, is_owners) - written.begin();
    const auto behind =
        std::ranges::find_if(written.rbegin(), written.rend(), is_owners) - written.rbegin();
    if (ahead + behind > std::ssize(after)) return;

    std::string& text = family.rulebooks[owner];
    const auto with_stretch = [&](const std::vector<Json>& all) {
      Json list = Json::list();
      list.layout = Json::Layout::stacked;
      list.items.assign(all.begin() + ahead, all.end() - behind);
      Json root = tree_of(text);
      put_member(root, "combinations", list.items.empty() ? nullptr : &list);
      return root;
    };
    text = format::revise_json(text, whole ? tree_of(text) : with_stretch(before),
                               with_stretch(after));
  }

  // Each that a rulebook was to take.
  bool says_the_elements(const Family& family) const {
    const auto read = format::read_design(family.text, family.files());
    if (!read) return false;
    const Json said = format::level_to_json(*read);
    return std::ranges::all_of(element_tables, [&](std::string_view table) {
      return std::ranges::all_of(items_of(after_, table), [&](const Json& entry) {
        const Json* const found = entry_of(said, table, entry.key);
        return (entry_of(before_, table, entry.key) && owner_of(table, entry.key).empty()) ||
               (found && format::same_json(*found, entry));
      });
    });
  }

  const Family& family_;
  format::WholeFile file_;
  Json before_;
  Json after_;
  std::string home_;
};

}  // namespace

Family::Family(const Json& request)
    : text(text_at(request, "text")), path(text_at(request, "path")) {
  for (const Json& rulebook : request.find("rulebooks")->items)
    rulebooks.emplace(text_at(rulebook, "path"), text_at(rulebook, "text"));
}

LevelFiles Family::files(std::vector<std::string>* asked) const {
  return {path, [this, asked](const std::string& wanted) -> Result<std::string> {
            if (asked) asked->push_back(wanted);
            const auto found = rulebooks.find(wanted);
            if (found != rulebooks.end()) return found->second;
            return Problem{"The Studio does not have it. Open a folder that holds both files."};
          }};
}

Json Family::json() const {
  Json all = Json::object();
  all.add("text", text);
  all.add("rulebooks", Json::list_of(rulebooks, [](const auto& rulebook) {
            Json file = Json::object();
            file.add("path", rulebook.first);
            file.add("text", rulebook.second);
            return file;
          }));
  return all;
}

std::string whole_text(std::string_view text, const LevelFiles& files) {
  if (!tree_of(text).find("extends")) return std::string(text);
  return format::print_compact(format::WholeFile(text, files, format::Reading::level).root());
}

Result<Family> revise_family(const Family& family, const LevelDesign& design, const Json& used) {
  const FamilyReviser reviser(family, design);
  std::optional<Family> shared = reviser.with_elements_in_rulebooks(false);
  if (!shared) shared = reviser.with_elements_in_rulebooks(true);
  Family revised = shared.value_or(family);
  const auto text = format::revise_level(revised.text, design, revised.files());
  if (!text) return text.problems();
  revised.text = *text;
  return reviser.without_unused(std::move(revised), used);
}

}  // namespace tercet::studio
