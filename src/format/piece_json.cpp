#include "format/piece_json.hpp"

#include <algorithm>
#include <functional>
#include <span>

#include "rules/names.hpp"
#include "rules/sorting.hpp"
#include "rules/wording.hpp"

namespace tercet::format {
namespace {

using Type = Json::Type;

int usual_layers(const Blocker& row) { return std::max(1, static_cast<int>(row.needs.size())); }

// Never past the limit, so that too many layers are an error of the key that the author wrote.
int usual_max_layers(const Blocker& row) {
  return std::clamp(row.layers, max_blocker_layers, rulebook::max_layers);
}

class PieceReader {
 public:
  PieceReader(Reader& reader, EffectReader& effects, const FileFormat& format)
      : reader_(reader), effects_(effects), format_(format) {}

  Blocker read(const Field& field) {
    Blocker row{.name = wording::lowercase(field.value->key)};
    if (!reader_.object(field, keys_within(format_, "pieces.*."))) return row;
    for (const auto& [key, flag] : blocker_flags)
      if (const auto value = field[key]) row.*flag = reader_.boolean(*value);
    if (const auto kind = field["kind"])
      if (const auto tier = reader_.choice(*kind, names_of<Tier>()))
        row.kind = static_cast<Tier>(*tier);
    if (const auto family = field["family"]) row.family = reader_.name(*family, "a name in quotes");
    if (const auto size = field["size"]) read_size(*size, row);
    if (const auto needs = field["needs"]) read_needs(*needs, row);
    row.layers = usual_layers(row);
    if (const auto layers = field["layers"]) read_layers(*layers, row);
    const auto most = field["max_layers"];
    row.max_layers = most ? reader_.integer(*most) : usual_max_layers(row);
    if (const auto drain = field["drained_by"])
      row.drained_by = reader_.name(*drain, R"(one name in quotes, such as "red")");
    if (const auto causes = field["damaged_by"]) {
      read_damage(*causes, row);
    } else if (!row.exits && row.drained_by.empty()) {
      row.damaged_by_match = Blocker::any_color;
      row.damaged_by_blast = true;
    }
    if (const auto on = field["on"]) read_triggers(*on, row.on);
    return row;
  }

 private:
  void read_size(const Field& field, Blocker& row) {
    if (!field.is(Type::list) || field.value->items.size() != 2) {
      reader_.mismatch(field, "a width and a height, such as [2, 3]");
      return;
    }
    const std::vector<Field> sides = reader_.items(field, "");
    if (sides.empty()) return;
    row.width = reader_.integer(sides[0]);
    row.height = reader_.integer(sides[1]);
  }

  void read_needs(const Field& field, Blocker& row) {
    for (const Word& word :
         reader_.words(field, R"(a list of colors, such as ["red", "blue"])", rulebook::max_needs))
      if (const auto color = reader_.choice(word, palette_names()))
        row.needs.push_back(static_cast<Color>(*color));
  }

  void read_layers(const Field& field, Blocker& row) {
    if (!field.is(Type::string) || wording::parse_number<int>(field.value->text)) {
      row.layers = reader_.integer(field);
    } else if (wording::lowercase(field.value->text) == "endless") {
      row.endless = true;
      row.layers = 1;
    } else {
      reader_.mismatch(field, R"(a whole number, or "endless")");
    }
  }

  void read_damage(const Field& field, Blocker& row) {
    std::vector<std::string> causes = palette_names();
    causes.insert(causes.end(), {"match", "blast"});
    for (const Word& word : reader_.words(field, R"(a list such as ["match", "blast"])")) {
      const auto cause = reader_.choice(word, causes);
      if (!cause) continue;
      if (*cause < palette_size) row.damaged_by_match |= 1U << *cause;
      if (causes[*cause] == "match") row.damaged_by_match = Blocker::any_color;
      if (causes[*cause] == "blast") row.damaged_by_blast = true;
    }
  }

  void read_triggers(const Field& field, rulebook::Triggers& triggers) {
    if (!field.is(Type::object)) {
      reader_.mismatch(field, R"(effects by trigger, such as {"hit": [{"count": "letters"}]})");
      return;
    }
    reader_.object(field, keys_within(format_, "pieces.*.on."));
    for (const auto& [key, list] : trigger_lists)
      if (const auto effects = field[key]) triggers.*list = effects_.read(*effects);
  }

  Reader& reader_;
  EffectReader& effects_;
  const FileFormat& format_;
};

Json damage_json(const Blocker& row) {
  Json causes = Json::list();
  if (row.damaged_by_match == Blocker::any_color) {
    causes.add("match");
  } else {
    for (int color = 0; color < palette_size; ++color)
      if (row.damaged_by_match >> color & 1) causes.add(name(static_cast<Color>(color)));
  }
  if (row.damaged_by_blast) causes.add("blast");
  return causes;
}

Json piece_json(const Blocker& row) {
  Json json = Json::object();
  if (row.kind != Tier::piece) json.add("kind", name(row.kind));
  if (!row.family.empty()) json.add("family", row.family);
  if (row.width != 1 || row.height != 1)
    json.add("size", Json::list_of(std::array{row.width, row.height}, std::identity{}));
  for (const auto& [key, flag] : blocker_flags)
    if (row.*flag) json.add(key, true);
  if (!row.needs.empty())
    json.add("needs", Json::list_of(row.needs, [](Color color) { return name(color); }));
  if (row.endless || row.layers != usual_layers(row))
    json.add("layers", row.endless ? Json("endless") : Json(row.layers));
  if (row.max_layers != usual_max_layers(row)) json.add("max_layers", row.max_layers);
  json.add("damaged_by", damage_json(row));
  if (!row.drained_by.empty()) json.add("drained_by", row.drained_by);
  Json on = Json::object();
  for (const auto& [key, list] : trigger_lists)
    if (!(row.on.*list).empty()) on.add(key, effects_json(row.on.*list));
  if (!on.items.empty()) json.add("on", std::move(on));
  return json;
}

}  // namespace

bool read_pieces(Reader& reader, EffectReader& effects, const Field& field,
                 const FileFormat& format, LevelDesign& design) {
  const auto entries = reader.entries(field, R"(pieces by name, such as {"ice": {"layers": 2}})",
                                      rulebook::max_pieces);
  if (!entries) return false;
  PieceReader pieces(reader, effects, format);
  for (const Field& entry : *entries) design.pieces.push_back(pieces.read(entry));
  // Rows and weights are drawn in order, and JSON does not promise to keep the order of keys.
  const std::span own = std::span(design.pieces).subspan(blockers::predefined);
  sort_few(own, &Blocker::name);
  return true;
}

void add_pieces(const LevelDesign& design, Json& json) {
  Json pieces = Json::object();
  for (std::size_t row = blockers::predefined; row < design.pieces.size(); ++row)
    pieces.add(design.pieces[row].name, piece_json(design.pieces[row]));
  if (!pieces.items.empty()) json.add("pieces", std::move(pieces));
}

}  // namespace tercet::format
