#include "format/report_json.hpp"

#include "tercet/notation.hpp"

namespace tercet::format {
namespace {

std::string place_in_file(const Problem& problem) {
  if (problem.line == 0) return key_and_cell(problem);
  return "line " + std::to_string(problem.line) + ", column " + std::to_string(problem.column) +
         (problem.key.empty() ? "" : ", ") + key_and_cell(problem);
}

std::string place_of(const Problem& problem) {
  const std::string inner = place_in_file(problem);
  return problem.file + (problem.file.empty() || inner.empty() ? "" : ", ") + inner;
}

Json unless_zero(int number) { return number == 0 ? Json() : Json(number); }

Json difference_json(const Replay& replay, std::size_t index) {
  Json json = Json::object();
  json.add("number", index + 1);
  json.add("move", to_text(replay.moves[index].move, replay.level.design()));
  return json;
}

}  // namespace

std::string key_and_cell(const Problem& problem) {
  return problem.cell ? problem.key + ", cell " + to_text(*problem.cell) : problem.key;
}

std::string describe(const Problem& problem) {
  const std::string place = place_of(problem);
  return place.empty() ? problem.message : place + ": " + problem.message;
}

void add_problem(Json& json, const Problem& problem) {
  json.add("place", Json::unless_empty(place_of(problem)));
  json.add("line", unless_zero(problem.line));
  json.add("column", unless_zero(problem.column));
  json.add("key", Json::unless_empty(problem.key));
  json.add("cell", problem.cell ? Json(to_text(*problem.cell)) : Json());
  json.add("message", problem.message);
}

Json problems_json(std::span<const Problem> problems) {
  return Json::list_of(problems, [](const Problem& problem) {
    Json json = Json::object();
    json.add("file", Json::unless_empty(problem.file));
    add_problem(json, problem);
    return json;
  });
}

Json verdict_json(const Verdict& verdict, const Replay& replay) {
  Json json = Json::object();
  json.add("valid", verdict.valid());
  json.add("score", verdict.outcome.score);
  json.add("status", name(verdict.outcome.status));
  json.add("boosters", verdict.outcome.boosters);
  json.add("moves", replay.moves.size());
  json.add("mismatch", name(verdict.mismatch));
  json.add("message", Json::unless_empty(verdict.message));
  json.add("first_difference",
           verdict.first_difference ? difference_json(replay, *verdict.first_difference) : Json());
  return json;
}

}  // namespace tercet::format
