#include "lab/calibration_json.hpp"

#include "format/file_formats.hpp"
#include "lab/bot_json.hpp"
#include "rules/wording.hpp"

namespace tercet::lab {
namespace {

using format::Field;
using format::Json;

Calibration read_line(format::Reader& reader, const Field& field, std::string_view prefix) {
  constexpr int steepest = 1000;
  const std::size_t failures = reader.failures();
  reader.object(field, keys_within(format::calibration_format, prefix),
                {"bot", "intercept", "slope"});
  Calibration calibration;
  if (reader.failures() != failures) return calibration;
  read_any_bot(reader, *field["bot"]).put_into(calibration);
  calibration.intercept = reader.number(*field["intercept"], -steepest, steepest);
  calibration.slope = reader.number(*field["slope"], 0, steepest);
  return calibration;
}

Json line_json(const CalibrationFit& fit) {
  Json quality = Json::object();
  quality.add("levels", fit.held_out.size());
  quality.add("held_out_error", fit.held_out_error);

  Json json = Json::object();
  json.layout = Json::Layout::stacked;
  json.add("bot", any_bot_json(AnyBot::of(fit.calibration)));
  json.add("intercept", fit.calibration.intercept);
  json.add("slope", fit.calibration.slope);
  json.add("fit", std::move(quality));
  return json;
}

}  // namespace

Result<Calibration> read_calibration(std::string_view text, std::string_view cohort) {
  const Result<Json> json = format::parse_json(text, {max_calibration_bytes, max_json_depth});
  if (!json) return json.problems();
  const Field root{&*json};
  if (!root.is(Json::Type::object) || !root["tercet_calibration"])
    return Problem{"This is not a calibration. Make one with `tercet calibrate --output FILE`."};

  format::Reader reader;
  if (!format::check_version(reader, root, format::calibration_format)) return reader.problems();
  std::optional<Calibration> wanted;
  if (const Calibration all = read_line(reader, root, ""); cohort.empty()) wanted = all;
  std::vector<std::string> names;
  if (const auto cohorts = root["cohorts"]) {
    for (const Field& entry : reader.members(*cohorts, "cohorts by name", max_cohorts)) {
      const Calibration own = read_line(reader, entry, "cohorts.*.");
      names.push_back(entry.value->key);
      if (!wanted && wording::lowercase(names.back()) == wording::lowercase(cohort)) wanted = own;
    }
  }
  if (reader.failed()) return reader.problems();
  if (wanted) return *wanted;
  return Problem{"This calibration has no cohort " + wording::quote(cohort) + ". " +
                 (names.empty() ? "It was fitted to results without a column of cohorts."
                                : wording::suggest(cohort, names))};
}

std::string write_calibration(const CalibrationFit& all, std::span<const CohortFit> cohorts) {
  Json json = line_json(all);
  if (!cohorts.empty()) {
    Json table = Json::object();
    table.layout = Json::Layout::stacked;
    for (const CohortFit& cohort : cohorts) table.add(cohort.name, line_json(cohort.fit));
    json.add("cohorts", std::move(table));
  }
  format::add_version(json, format::calibration_format);
  return format::print_for_people(json);
}

}  // namespace tercet::lab
