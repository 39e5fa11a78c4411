#include "format/level_rows.hpp"

#include <algorithm>
#include <functional>

#include "format/blank_cells.hpp"
#include "rules/wording.hpp"
#include "tercet/notation.hpp"

namespace tercet::format {
namespace {

using wording::quote;
using Row = std::vector<Word>;

constexpr std::string_view flow_marks = "v^<>";  // In the order of `Direction`.

Result<int> parse_layers(std::string_view token) {
  if (token == ".") return 0;
  if (const auto layers = wording::parse_count(token, 0, max_cover_layers);
      layers && token.size() == 1)
    return *layers;
  return Problem{quote(token) + " is not a count of layers. Use 1, 2 or 3, or \".\" for none."};
}

Result<Direction> parse_flow(std::string_view token) {
  const std::size_t mark = flow_marks.find(wording::lowercase(token));
  if (token.size() == 1 && mark != std::string_view::npos) return static_cast<Direction>(mark);
  return Problem{quote(token) + " is not a direction. Use v, ^, < or >."};
}

Result<Piece> parse_tier_token(std::string_view token, Tier tier, const LevelDesign& design) {
  if (token == ".") return Piece{};
  if (token == "+") return Piece::part();
  const std::string lower = wording::lowercase(token.substr(0, token.find(':')));
  const std::string stem = lower.substr(0, lower.find_last_not_of("0123456789") + 1);
  // For a piece of another kind, `Level::create` says where it belongs.
  if (std::ranges::count(design.pieces, stem, &Blocker::name) > 0)
    return parse_piece(token, design);
  std::vector<std::string> names;
  for (const Blocker& row : design.pieces)
    if (row.kind == tier) names.push_back(row.name);
  const std::string noun(name(tier));
  const std::string fault = quote(token) + " is not a " + noun + ". ";
  if (names.empty())
    return Problem{fault + R"(Write "." for none, or add one to "pieces" with "kind": )" +
                   quote(noun) + "."};
  if (const auto near = wording::nearest(stem, names))
    return Problem{fault + "Did you mean " + quote(*near + lower.substr(stem.size())) + "?"};
  return Problem{fault + "Use " + wording::one_of(names) + R"(, or "." for none.)"};
}

// In a row of `covers` or `floors` without separators, where no token is a single letter.
bool holds_a_name(const Word& word) {
  return wording::lowercase(word.text).find_first_of("abcdefghijklmnopqrstuvwxyz") !=
         std::string::npos;
}

Row split_characters(const Word& word) {
  Row row;
  Location location = word.location;
  for (std::size_t start = 0; start < word.text.size(); ++location.column) {
    std::size_t end = start + 1;
    while (end < word.text.size() && !wording::starts_character(word.text[end])) ++end;
    row.push_back({word.field, word.text.substr(start, end - start), location});
    start = end;
  }
  return row;
}

class RowReader {
 public:
  RowReader(Reader& reader, LevelDesign& design) : reader_(reader), design_(design) {}

  // Returns whether the board has a size for the other keys to follow.
  bool read_grid(const Field& field) {
    const auto rows = split(field, [&](const Word& word) { return is_one_piece(word); });
    if (!rows) return false;
    grid_ = field.value;
    design_.height = static_cast<int>(rows->size());
    design_.width = usual_width(*rows);
    if (design_.width > max_side) {
      reader_.fail(field, "The grid has " + std::to_string(design_.width) +
                              " columns, and the limit is " + std::to_string(max_side) + ".");
      return false;
    }
    design_.grid = parse<Piece>(
        field, *rows, [&](std::string_view token, Cell) { return parse_piece(token, design_); });
    return true;
  }

  std::vector<int> read_layers(const Field& field) {
    return read_beside_grid<int>(field, [&](std::string_view token, Cell cell) -> Result<int> {
      return token == "#" && is_gap(cell) ? 0 : parse_layers(token);
    });
  }

  std::vector<Piece> read_tier(const Field& field, Tier tier) {
    const auto parse_token = [&](std::string_view token, Cell cell) -> Result<Piece> {
      return token == "#" && is_gap(cell) ? Piece{} : parse_tier_token(token, tier, design_);
    };
    return read_beside_grid<Piece>(field, parse_token, holds_a_name);
  }

  std::vector<Direction> read_flow(const Field& field) {
    return read_beside_grid<Direction>(
        field, [&](std::string_view token, Cell cell) -> Result<Direction> {
          return (token == "#" || token == ".") && is_gap(cell) ? Direction::down
                                                                : parse_flow(token);
        });
  }

 private:
  template <class Value>
  using Parse = std::function<Result<Value>(std::string_view, Cell)>;

  bool is_gap(Cell cell) const {
    return design_.grid.empty() || design_.grid[design_.index(cell)] == Piece::gap();
  }

  // For a row without separators. A near miss of a piece's name stays whole too, so that its
  // error can offer that name.
  bool is_one_piece(const Word& word) const {
    if (parse_piece(word.text, design_)) return true;
    // Without large pieces, a "+" can only be meant as in "r+name".
    const bool has_parts = std::ranges::any_of(design_.pieces, &Blocker::is_large);
    const auto is_token = [&](const Word& part) {
      return part.text == "+" ? has_parts : static_cast<bool>(parse_piece(part.text, design_));
    };
    if (word.text.size() > max_side || std::ranges::all_of(split_characters(word), is_token))
      return false;
    const auto is_near = [&](const std::string& name) {
      return wording::nearest(word.text, {name}).has_value();
    };
    return word.text.find_first_of(":+") == 1 ||
           std::ranges::any_of(design_.pieces, is_near, &Blocker::name) ||
           std::ranges::any_of(design_.specials, is_near, &rulebook::OwnSpecial::name);
  }

  // The commonest, so that the error falls on the row that is the odd one out.
  static int usual_width(const std::vector<Row>& rows) {
    const auto votes = [&](const Row& row) {
      return std::ranges::count(rows, row.size(), &Row::size);
    };
    return static_cast<int>(std::ranges::max_element(rows, {}, votes)->size());
  }

  std::optional<std::vector<Row>> split(const Field& field,
                                        const std::function<bool(const Word&)>& is_one_token) {
    if (const std::size_t count = field.value->items.size();
        field.is(Json::Type::list) && (count == 0 || count > max_side)) {
      reader_.fail(field, "There are " + std::to_string(count) + " rows. A board has 1 to " +
                              std::to_string(max_side) + ".");
      return std::nullopt;
    }
    const std::size_t before = reader_.failures();
    const std::vector<Field> items =
        reader_.items(field, R"(a list of rows, such as [". . .", ". . ."])");
    if (reader_.failures() > before || items.empty()) return std::nullopt;
    std::vector<Row> rows;
    for (const Field& item : items) {
      if (!reader_.string(item, R"(a row as one text, such as ". . .")")) continue;
      Row row = split_words({item.value, field.key});
      if (row.empty())
        reader_.fail(item, find_blanks(*item.value).count > 0
                               ? "This row has only blank cells, which are skipped. " +
                                     blank_advice(field.key)
                               : "This row has no cells. Fill it in, or remove it.");
      if (item.value->text.find("\xc2\xa0") != std::string::npos)
        reader_.fail(item, "This row has a non-breaking space. Replace it with an ordinary one.");
      if (row.size() == 1 && !is_one_token(row[0])) row = split_characters(row[0]);
      rows.push_back(std::move(row));
    }
    if (reader_.failures() > before) return std::nullopt;
    return rows;
  }

  template <class Value>
  std::vector<Value> read_beside_grid(
      const Field& field, const Parse<Value>& parse_token,
      bool (*is_one_token)(const Word&) = [](const Word&) { return false; }) {
    const auto rows = split(field, is_one_token);
    if (!rows) return {};
    if (std::ssize(*rows) == design_.height) return parse(field, *rows, parse_token);
    reader_.fail(field, "There are " + std::to_string(rows->size()) + " rows, and the grid has " +
                            std::to_string(design_.height) + ".");
    return {};
  }

  // Empty if a row is ragged.
  template <class Value>
  std::vector<Value> parse(const Field& field, const std::vector<Row>& rows,
                           const Parse<Value>& parse_token) {
    std::vector<Value> values;
    for (int row = 0; row < design_.height; ++row) {
      if (std::ssize(rows[row]) != design_.width) {
        report_ragged(rows[row], row);
        continue;
      }
      for (int column = 0; column < design_.width; ++column) {
        const Word& word = rows[row][column];
        const Cell cell{column, row};
        reader_.note_cell(field.key, cell, word.location);
        values.push_back(reader_.take(word, parse_token(word.text, cell), cell));
      }
    }
    if (std::ssize(values) != design_.width * design_.height) values.clear();
    return values;
  }

  void report_ragged(const Row& words, int row) {
    const int length = static_cast<int>(words.size());
    const int column = std::min({length, design_.width, max_side - 1});
    reader_.fail(words[std::min(column, length - 1)],
                 "Row " + std::to_string(row + 1) + " has " + std::to_string(length) +
                     (length == 1 ? " cell" : " cells") + ", and the board is " +
                     std::to_string(design_.width) + " wide. " + ragged_advice(words),
                 Cell{column, row});
  }

  // Blanks make their own row short. In the grid, they can also make a full row look long.
  std::string ragged_advice(const Row& words) const {
    const Field& field = words[0].field;
    if (std::ssize(words) < design_.width) {
      if (find_blanks(*field.value).count > 0)
        return "Its blank cells are skipped. " + blank_advice(field.key);
      return "Add cells, or check the spaces between them.";
    }
    for (int row = 0; row < design_.height; ++row)
      if (const Blanks blanks = find_blanks(grid_->items[row]);
          blanks.columns >= std::ssize(words) && blanks.columns - blanks.count == design_.width)
        return "That is because row " + std::to_string(row + 1) +
               " of the grid has blank cells, which are skipped. " + blank_advice("grid");
    return "Remove cells, or check the spaces between them.";
  }

  Reader& reader_;
  LevelDesign& design_;
  const Json* grid_ = nullptr;
};

}  // namespace

void read_rows(Reader& reader, const Field& level, LevelDesign& design) {
  RowReader rows(reader, design);
  const auto grid = level["grid"];
  if (!grid || !rows.read_grid(*grid)) return;
  if (const auto jelly = level["jelly"]) design.jelly = rows.read_layers(*jelly);
  if (const auto locks = level["locks"]) design.locks = rows.read_layers(*locks);
  if (const auto covers = level["covers"]) design.covers = rows.read_tier(*covers, Tier::cover);
  if (const auto floors = level["floors"]) design.floors = rows.read_tier(*floors, Tier::floor);
  if (const auto flow = level["flow"]) design.flow = rows.read_flow(*flow);
}

std::string layers_token(int layers) { return layers == 0 ? "." : std::to_string(layers); }

std::string tier_token(Piece piece, const LevelDesign& design) {
  return piece == Piece{} ? "." : to_text(piece, design);
}

std::string flow_token(Direction direction) {
  return std::string(flow_marks.substr(static_cast<std::size_t>(direction), 1));
}

Json write_rows(std::span<const std::string> tokens, int width, Spacing spacing) {
  std::vector<std::size_t> column_widths(width);
  if (spacing == Spacing::aligned)
    for (std::size_t i = 0; i < tokens.size(); ++i)
      column_widths[i % width] = std::max(column_widths[i % width], tokens[i].size());
  Json rows = Json::list();
  rows.layout = Json::Layout::stacked;
  for (; !tokens.empty(); tokens = tokens.subspan(width)) {
    std::string row;
    for (int column = 0; column + 1 < width; ++column) {
      const std::size_t length = tokens[column].size();
      row.append(tokens[column]).append(std::max(column_widths[column], length) - length + 1, ' ');
    }
    rows.add(row + tokens[width - 1]);
  }
  return rows;
}

}  // namespace tercet::format
