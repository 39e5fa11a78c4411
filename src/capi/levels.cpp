// Reading levels, and judging them and their replays.
#include <algorithm>

#include "capi/owned.hpp"
#include "capi/snapshots.hpp"
#include "format/report_json.hpp"
#include "tercet/json.hpp"
#include "tercet/notation.hpp"

using namespace tercet;
using namespace tercet::capi;

tercet_error* tercet_level_read(const char* text, size_t size, tercet_level** level) {
  if (tercet_error* error = begin(level, {{"The text", text}})) return error;
  const auto read = read_level({text, size});
  if (!read) return give_error(read.problems());
  *level = give_level(*read);
  return nullptr;
}

tercet_error* tercet_level_read_with(const char* text, size_t size, const char* path,
                                     tercet_open_file open_file, void* context,
                                     tercet_level** level) {
  if (tercet_error* error = begin(level, {{"The text", text}})) return error;
  if (!open_file) return require({{"The function that opens files", nullptr}});
  const auto open = [&](const std::string& wanted) -> Result<std::string> {
    std::size_t length = 0;
    // C would stop reading the path at a zero, and open another file.
    const char* const found = wanted.find('\0') == std::string::npos
                                  ? open_file(context, wanted.c_str(), &length)
                                  : nullptr;
    if (!found) return Problem{"There is no such file."};
    // One byte too many is enough for the reader to refuse it.
    return std::string(found, std::min(length, max_inherited_bytes + 1));
  };
  const auto read = read_level({text, size}, {path ? path : "", open});
  if (!read) return give_error(read.problems());
  *level = give_level(*read);
  return nullptr;
}

tercet_error* tercet_level_rulebook(const tercet_level* level, tercet_rulebook** rulebook) {
  if (tercet_error* error = begin(rulebook, {{"The level", level}})) return error;
  *rulebook = give_rulebook(level->level->design());
  return nullptr;
}

tercet_error* tercet_level_write(const tercet_level* level, tercet_text** text) {
  if (tercet_error* error = begin(text, {{"The level", level}})) return error;
  *text = give_text(write_level(*level->level));
  return nullptr;
}

tercet_error* tercet_reading_warnings(const char* text, size_t size, tercet_text** json) {
  if (tercet_error* error = begin(json, {{"The text", text}})) return error;
  *json = give_text(format::print_compact(format::problems_json(reading_warnings({text, size}))));
  return nullptr;
}

tercet_error* tercet_verify(const char* replay, size_t size, const tercet_level* level,
                            const uint64_t* seed, const int32_t* max_boosters,
                            tercet_verdict** verdict) {
  if (tercet_error* error = begin(verdict, {{"The replay", replay}})) return error;
  if (max_boosters && *max_boosters < 0)
    return give_error(std::vector{Problem{"The booster allowance must be 0 or more."}});
  const auto read = read_replay({replay, size});
  if (!read) return give_error(read.problems());
  Expected expected;
  if (level) expected.level = *level->level;
  if (seed) expected.seed = *seed;
  if (max_boosters) expected.max_boosters = *max_boosters;
  const Verdict found = verify(*read, expected);
  *verdict = give([&](Owner& owner) {
    return tercet_verdict{.score = found.outcome.score,
                          .valid = found.valid(),
                          .boosters = found.outcome.boosters,
                          .status = literal(name(found.outcome.status)),
                          .mismatch = literal(name(found.mismatch)),
                          .message = owner.text(found.message),
                          .json = owner.json(format::verdict_json(found, *read))};
  });
  return nullptr;
}
