#include <functional>

#include "format/effect_json.hpp"

namespace tercet::format {
namespace {

using rulebook::AreaPart;
using rulebook::Effect;

Json part_json(const AreaPart& part) {
  const std::string name = area_names()[static_cast<std::size_t>(part.kind)];
  Json json = Json::object();
  switch (part.kind) {
    case AreaPart::Kind::self:
    case AreaPart::Kind::board:
    case AreaPart::Kind::beside: return name;
    case AreaPart::Kind::rows:
    case AreaPart::Kind::columns:
    case AreaPart::Kind::box: json.add(name, part.size); break;
    case AreaPart::Kind::picture:
      json.add(name, Json::list_of(part.picture, std::identity{}));
      break;
    case AreaPart::Kind::color:
    case AreaPart::Kind::piece: json.add(name, part.name); break;
  }
  return json;
}

Json area_json(const rulebook::Area& area) {
  return area.size() == 1 ? part_json(area[0]) : Json::list_of(area, part_json);
}

Json choices_json(const std::vector<rulebook::Choice>& choices) {
  if (choices.size() == 1 && choices[0].weight == 1) return choices[0].token;
  Json weights = Json::object();
  for (const rulebook::Choice& choice : choices) weights.add(choice.token, choice.weight);
  return weights;
}

Json effect_json(const Effect& effect) {
  const std::string name = effect_names()[static_cast<std::size_t>(effect.kind)];
  Json json = Json::object();
  switch (effect.kind) {
    case Effect::Kind::blast:
      json.add(name, area_json(effect.area));
      if (effect.as_match) json.add("as", "match");
      break;
    case Effect::Kind::fly:
      json.add(name, effect.count);
      if (effect.cargo == Effect::Cargo::effects) json.add("does", effects_json(effect.does));
      if (effect.cargo == Effect::Cargo::partner) json.add("does", "partner");
      break;
    case Effect::Kind::convert:
      json.add(name, area_json(effect.area));
      json.add("to", effect.name);
      break;
    case Effect::Kind::place:
      json.add(name, choices_json(effect.choices));
      json.add("in", area_json(effect.area));
      if (effect.pick) json.add("pick", *effect.pick);
      break;
    case Effect::Kind::become:
      json.add(name, choices_json(effect.choices));
      if (effect.keep_layers) json.add("keep_layers", true);
      break;
    case Effect::Kind::move: json.add(name, area_json(effect.area)); break;
    case Effect::Kind::count:
      json.add(name, effect.name);
      if (effect.count != 1) json.add("by", effect.count);
      break;
  }
  if (effect.every != 1) json.add("every", effect.every);
  if (!effect.unless.empty()) json.add("unless", effect.unless);
  return json;
}

}  // namespace

Json effects_json(const rulebook::Effects& effects) { return Json::list_of(effects, effect_json); }

}  // namespace tercet::format
