#include "lab/bot_json.hpp"

#include "format/file_formats.hpp"
#include "format/target_json.hpp"
#include "lab/habits.hpp"
#include "rules/wording.hpp"

namespace tercet::lab {
namespace {

using format::Field;
using format::Json;

constexpr std::size_t max_bot_name = 100;

void read_weights(format::Reader& reader, const Field& table, OwnBot::Weights& weights) {
  std::vector<std::string> names;
  names.reserve(named_weights.size());
  for (const NamedWeight& weight : named_weights) names.emplace_back(weight.name);
  if (!reader.object(table, names)) return;
  for (const NamedWeight& weight : named_weights)
    if (const auto field = table[weight.name])
      weights.*weight.member = reader.number(*field, -max_bot_weight, max_bot_weight);
}

OwnBot read_own_bot(format::Reader& reader, const Field& root, std::string_view name) {
  OwnBot bot;
  if (!reader.is_kind(root, "bot") || !format::check_version(reader, root, format::bot_format) ||
      !reader.object(root, keys_within(format::bot_format, "")))
    return bot;
  if (const auto like = root["like"]; like && reader.choice(*like, {"casual", "greedy"}) == 1)
    bot = greedy_as_own();
  bot.name = name;
  if (const auto field = root["name"]) {
    if (const auto word = reader.string(*field, "a name in quotes")) bot.name = word->text;
    if (bot.name.empty() || bot.name.size() > max_bot_name)
      reader.fail(*field, "A bot's name has 1 to " + std::to_string(max_bot_name) + " bytes.");
  }
  if (const auto field = root["overlooks"]) bot.overlooks = format::read_rate(reader, *field);
  if (const auto field = root["misjudges"])
    bot.misjudges = static_cast<int>(std::lround(reader.number(*field, 0, max_misjudgment)));
  if (const auto table = root["weights"]) read_weights(reader, *table, bot.weights);
  return bot;
}

}  // namespace

AnyBot read_any_bot(format::Reader& reader, const Field& field) {
  if (field.is(Json::Type::object)) return {.own_bot = read_own_bot(reader, field, OwnBot{}.name)};
  const auto word = reader.string(field, "a bot's name, or the object of a bot file");
  return word ? AnyBot{reader.take(*word, parse_bot(word->text))} : AnyBot{};
}

Json any_bot_json(const AnyBot& bot) {
  return bot.own_bot ? own_bot_json(*bot.own_bot) : Json(bot.name());
}

Json own_bot_json(const OwnBot& bot) {
  Json weights = Json::object();
  weights.layout = Json::Layout::stacked;
  for (const NamedWeight& weight : named_weights)
    weights.add(weight.name, bot.weights.*weight.member);
  Json json = Json::object();
  json.layout = Json::Layout::stacked;
  json.add("name", bot.name);
  json.add("overlooks", bot.overlooks);
  json.add("misjudges", bot.misjudges);
  json.add("weights", std::move(weights));
  format::add_version(json, format::bot_format);
  return json;
}

}  // namespace tercet::lab

namespace tercet {

Result<OwnBot> read_bot(std::string_view text, std::string_view name) {
  const auto json = format::parse_json(text, {lab::max_bot_bytes, max_json_depth});
  if (!json) return json.problems();
  format::Reader reader;
  OwnBot bot = lab::read_own_bot(reader, {&*json}, name);
  if (reader.failed()) return reader.problems();
  return bot;
}

std::string write_bot(const OwnBot& bot) {
  return format::print_for_people(lab::own_bot_json(bot));
}

}  // namespace tercet
