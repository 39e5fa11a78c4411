#include "format/file_kind.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "format/file_formats.hpp"
#include "format/lineage.hpp"
#include "rules/wording.hpp"

namespace tercet::format {
namespace {

// Each kind of JSON file has a key that no other has.
struct KindMark {
  FileKind kind;
  std::string_view key;
  std::string_view version_key{};  // Only for the kinds that a command writes.
  int version = 0;
};

// A level comes last, since other kinds may hold one.
constexpr std::array kind_marks{
    KindMark{FileKind::replay, "tercet_replay", "tercet_replay", replay_format_version},
    KindMark{FileKind::save, "tercet_save"},
    KindMark{FileKind::calibration, "tercet_calibration", "tercet_calibration",
             calibration_format.newest},
    KindMark{FileKind::pack, "tercet_pack", "tercet_pack", pack_format.newest},
    KindMark{FileKind::bot, "tercet_bot", "tercet_bot", bot_format.newest},
    KindMark{FileKind::words, "tercet_words", "tercet_words", words_format.newest},
    KindMark{FileKind::theme, "tercet_theme", "tercet_theme", theme_format.newest},
    KindMark{FileKind::replay_log, "tercet_replay_log", "tercet_replay_log",
             replay_log_format_version},
    KindMark{FileKind::playtest_results, "moves_per_second"},
    KindMark{FileKind::mapping, "tercet_mapping", "tercet_mapping", mapping_format_version},
    KindMark{FileKind::level, "grid", "tercet", level_format_version}};

// The keys of a level that any JSON might have. The others suggest a level.
constexpr auto everyday_keys = std::to_array<std::string_view>(
    {"$schema", "id", "name", "meta", "colors", "rules", "extends"});

// For JSON without a "grid", which may be a level that lacks or misspells it.
bool resembles_level(const Json& root) {
  const Json* const schema = root.find("$schema");
  if (root.find("tercet") || (schema && schema->text.ends_with("level.schema.json"))) return true;
  const std::vector<std::string> keys = keys_within(level_format, "");
  std::size_t known = 0;
  std::size_t everyday = 0;
  for (const Json& member : root.items) {
    if (member.type == Json::Type::list && wording::nearest(member.key, {"grid"})) return true;
    const std::string key = wording::lowercase(member.key);
    known += std::ranges::count(keys, key);
    everyday += std::ranges::count(everyday_keys, key);
  }
  return known > everyday && 2 * known >= root.items.size();
}

FileKind json_kind(const Json& root) {
  if (const std::optional<FileKind> marked = marked_kind(root)) return *marked;
  if (is_rulebook(root)) return FileKind::rulebook;
  return resembles_level(root) ? FileKind::level : FileKind::other_json;
}

FileIdentity identify_json(const Json& root) {
  FileIdentity identity{.kind = json_kind(root), .marked = marked_kind(root).has_value()};
  const FileKind family = identity.kind == FileKind::rulebook ? FileKind::level : identity.kind;
  identity.newer = std::ranges::any_of(kind_marks, [&](const KindMark& mark) {
    const Json* const version = root.find(mark.version_key);
    return mark.kind == family && mark.version > 0 && version && version->number > mark.version;
  });
  Reader unheard;
  if (family == FileKind::level)
    for (const Word& path : extended_paths(unheard, {&root}))
      identity.extends.emplace_back(path.text);
  return identity;
}

// By the mark that comes first.
FileKind broken_json_kind(std::string_view text) {
  FileKind kind = FileKind::unknown;
  for (const KindMark& mark : kind_marks) {
    const std::size_t place = text.find('"' + std::string(mark.key) + '"');
    if (place == std::string_view::npos) continue;
    kind = mark.kind;
    text = text.substr(0, place);
  }
  return kind;
}

// By the headings of its columns, which may have rows above them.
FileKind table_kind(std::string_view text) {
  constexpr std::size_t searched = 1 << 16;
  std::string row = ",";
  const auto has = [&](const std::string& heading) {
    return row.find(',' + heading + ',') != std::string::npos;
  };
  for (const char letter : std::string(text.substr(0, searched)) + '\n') {
    if (letter >= 'a' && letter <= 'z') row += letter;
    if (std::string_view(",;\t\r\n").find(letter) != std::string_view::npos) row += ',';
    if (letter != '\r' && letter != '\n') continue;
    if (has("wins") && has("attemptsperwin")) return FileKind::playtest_table;
    if (has("wins") && has("attempts")) return FileKind::player_results;
    row = ",";
  }
  return FileKind::unknown;
}

FileKind kind_by_words(std::string_view text) {
  std::string plain = wording::lowercase(text);
  std::erase(plain, '\0');  // What UTF-16 adds to ASCII.
  if (plain.starts_with("<!doctype html>"))
    return plain.find("<title>playtest of ") == std::string::npos ? FileKind::unknown
                                                                  : FileKind::playtest_report;
  // Past any blanks and byte-order mark, JSON starts with a bracket or a comment.
  const std::size_t start = plain.find_first_not_of(" \t\r\n\xef\xbb\xbf\xff\xfe");
  const bool like_json = start != std::string::npos && plain.find_first_of("{[/") == start;
  const FileKind table = like_json ? FileKind::unknown : table_kind(plain);
  if (table != FileKind::unknown) return table;
  const FileKind marked = broken_json_kind(plain);
  const bool misquoted = like_json && plain.find("grid") != std::string::npos;
  return marked == FileKind::unknown && misquoted ? FileKind::level : marked;
}

}  // namespace

std::string_view noun(FileKind kind) {
  switch (kind) {
    case FileKind::level: return "level";
    case FileKind::rulebook: return "rulebook";
    case FileKind::replay: return "replay";
    case FileKind::save: return "save";
    case FileKind::calibration: return "calibration";
    case FileKind::pack: return "pack";
    case FileKind::bot: return "bot";
    case FileKind::words: return "translation";
    case FileKind::theme: return "theme";
    case FileKind::replay_log: return "player's export of replays";
    case FileKind::playtest_results: return "saved playtest";
    case FileKind::mapping: return "mapping";
    case FileKind::playtest_report: return "playtest report";
    case FileKind::playtest_table: return "playtest table";
    case FileKind::player_results: return "table of players' results";
    case FileKind::other_json: return "JSON file of some other kind";
    case FileKind::unknown: break;
  }
  return "file";
}

std::optional<FileKind> marked_kind(const Json& root) {
  for (const KindMark& mark : kind_marks)
    if (root.find(mark.key)) return mark.kind;
  return std::nullopt;
}

bool is_rulebook(const Json& root) {
  if (marked_kind(root)) return false;
  const std::vector<std::string> keys = keys_within(level_format, "");
  bool all_known = true;
  for (const Json& member : root.items) {
    if (std::ranges::count(keys, wording::lowercase(member.key)) > 0) continue;
    all_known = false;
    // Rows under a name of their own may be meant as the grid.
    const bool is_rows = !member.items.empty() && member.type == Json::Type::list &&
                         member.items[0].type == Json::Type::string;
    if (is_rows || wording::nearest(member.key, {"grid"})) return false;
  }
  if (!all_known && !resembles_level(root)) return false;
  if (version_needed(root, level_format) > 1) return true;
  // Its keys are ones that a level of version 1 could have, and such a level is reported as broken.
  Reader board;
  refuse_board_fields(board, root);
  const Json* const version = root.find("tercet");
  return !board.failed() && ((version && version->number > 1 && root.items.size() > 1) ||
                             root.find("pieces") || root.find("rules"));
}

FileIdentity identify(std::string_view text) {
  const Result<Json> json = parse_json(text, {max_file_bytes, max_json_depth + 1});
  if (json) return identify_json(*json);
  const FileKind kind = kind_by_words(text);
  return {.kind = kind, .marked = kind != FileKind::unknown};
}

}  // namespace tercet::format
