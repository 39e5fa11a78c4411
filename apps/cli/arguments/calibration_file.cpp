#include "arguments/calibration_file.hpp"

#include <fmt/core.h>

#include "files.hpp"
#include "format/file_formats.hpp"
#include "format/json_tree.hpp"
#include "format/reader.hpp"
#include "report.hpp"

namespace tercet::cli {
namespace {

using format::Json;

constexpr format::JsonLimits calibration_limits{.bytes = std::size_t{1} << 20, .depth = 64};

double read_coefficient(format::Reader& reader, const format::Field& field, int low, int high) {
  const double number = field.value->number;
  if (!field.is(Json::Type::number) || number < low || number > high)
    reader.mismatch(field, fmt::format("a number from {} to {}", low, high));
  return number;
}

Result<Calibration> read_calibration(std::string_view text) {
  const Result<Json> json = format::parse_json(text, calibration_limits);
  if (!json) return json.problems();
  const format::Field root{&*json};
  if (!root.is(Json::Type::object) || !root["tercet_calibration"])
    return Problem{"This is not a calibration. Make one with `tercet calibrate --output FILE`."};

  format::Reader reader;
  if (format::check_version(reader, root, format::calibration_format))
    reader.object(root, keys_within(format::calibration_format, ""), {"bot", "intercept", "slope"});
  if (reader.failed()) return reader.problems();

  Calibration calibration;
  if (const auto bot = reader.string(*root["bot"], "a bot's name"))
    calibration.bot = reader.take(*bot, parse_bot(bot->text));
  calibration.intercept = read_coefficient(reader, *root["intercept"], -1000, 1000);
  calibration.slope = read_coefficient(reader, *root["slope"], 0, 1000);
  if (reader.failed()) return reader.problems();
  return calibration;
}

}  // namespace

Calibration load_calibration(const std::string& path) {
  return value_of(read_calibration(load_text(path, calibration_limits.bytes)), path);
}

std::string write_calibration(const CalibrationFit& fit) {
  Json quality = Json::object();
  quality.add("levels", fit.held_out.size());
  quality.add("held_out_error", fit.held_out_error);

  Json json = Json::object();
  json.layout = Json::Layout::stacked;
  json.add("bot", name(fit.calibration.bot));
  json.add("intercept", fit.calibration.intercept);
  json.add("slope", fit.calibration.slope);
  json.add("fit", std::move(quality));
  format::add_version(json, format::calibration_format);
  return format::print_for_people(json);
}

}  // namespace tercet::cli
