// What is wrong with a design's rows of `pieces`, and with where its large pieces, covers, floors
// and fences stand.
#include <algorithm>
#include <cstdlib>
#include <string>

#include "rules/error_list.hpp"
#include "rules/pieces/traits.hpp"
#include "tercet/notation.hpp"

namespace tercet::engine {
namespace {

using wording::quote;

class RowErrorFinder : ErrorList {
 public:
  std::vector<Problem> find(PieceTable table) && {
    const bool predefined =
        table.size() >= blockers::predefined &&
        std::ranges::equal(table.first(blockers::predefined), predefined_blockers());
    if (require(predefined, "pieces", "The table must start with the predefined blockers.") &&
        at_most(table.size() - blockers::predefined, rulebook::max_pieces, "pieces")) {
      for (std::size_t row = blockers::predefined; row < table.size(); ++row) {
        const Blocker& own = table[row];
        key_ = "pieces." + own.name;
        is_well_spelled(own.name, "piece", key_);
        is_unused(!parse_subject(own.name, table.first(row)), own.name, key_);
        check_layers(own);
        check_motion(own);
        check_kind(own);
      }
    }
    return std::move(errors_);
  }

 private:
  void refuse(bool is_so, const char* trait, std::string_view message) {
    require(!is_so, key_ + '.' + trait, message);
  }

  void check_layers(const Blocker& own) {
    if (!at_most(own.needs.size(), rulebook::max_needs, key_ + ".needs")) return;
    if (in_range(own.max_layers, 1, rulebook::max_layers, key_ + ".max_layers"))
      in_range(own.layers, 1, own.max_layers, key_ + ".layers");
    refuse(own.endless && own.layers != 1, "layers", "An endless piece has no count of layers.");
    if (own.needs.empty()) return;
    refuse(std::ranges::any_of(own.needs, [](Color color) { return color >= Color::none; }),
           "needs", "This is not a color.");
    refuse(own.endless || own.layers != std::ssize(own.needs), "layers",
           R"("needs" has one color for each layer. Remove "layers".)");
  }

  void check_motion(const Blocker& own) {
    refuse(own.spreads && own.loose, "spreads",
           R"(Only a fixed piece can spread. Remove "loose" or "spreads".)");
    refuse(own.exits && !own.loose, "exits",
           own.kind == Tier::piece ? R"(A fixed piece never reaches an exit. Add "loose": true.)"
                                   : R"(A cover or a floor never falls. Remove "exits".)");
    if (!in_range(own.width, 1, max_side, key_ + ".size") ||
        !in_range(own.height, 1, max_side, key_ + ".size") || !own.is_large())
      return;
    refuse(own.loose, "size", R"(A large piece cannot fall. Remove "size" or "loose".)");
    refuse(own.spreads, "size", R"(A large piece cannot spread. Remove "size" or "spreads".)");
    refuse(own.carried, "size", R"(A floor is carried a cell at a time. Remove "size".)");
  }

  void check_kind(const Blocker& own) {
    refuse(own.kind > Tier::floor, "kind", "This is not a kind of piece.");
    refuse(own.loose && own.kind != Tier::piece, "loose",
           R"(A cover or a floor stays on its cell. Remove "loose".)");
    refuse(own.hides && own.kind != Tier::cover, "hides",
           R"(Only a cover can hide a gem. Add "kind": "cover".)");
    refuse(own.buried && own.kind != Tier::floor, "buried",
           R"(Only a floor can be buried. Add "kind": "floor".)");
    refuse(own.carried && own.kind != Tier::floor, "carried",
           R"(Only a floor can be carried. Add "kind": "floor".)");
    refuse(
        own.buried && own.carried, "carried",
        R"(A buried floor goes once it is bare, and a carried one lasts. Remove one of the two.)");
    refuse(own.buried && own.endless, "layers",
           R"(A buried floor goes once it is bare, so it cannot be endless.)");
    refuse(own.kind == Tier::floor && !own.needs.empty(), "needs",
           R"(A floor wears as jelly does, whatever the color. Remove "needs".)");
  }

  std::string key_;
};

class BoardErrorFinder : ErrorList {
 public:
  explicit BoardErrorFinder(const LevelDesign& design) : design_(design) {}

  std::vector<Problem> find() && {
    for (const Tier tier : {Tier::piece, Tier::cover, Tier::floor}) check_tokens(tier);
    if (!errors_.empty()) return std::move(errors_);
    for (const Tier tier : {Tier::piece, Tier::cover, Tier::floor}) check_shapes(tier);
    if (errors_.empty()) check_covers();
    check_fences();
    return std::move(errors_);
  }

 private:
  static std::string key_of(Tier tier) {
    return tier == Tier::piece ? "grid" : std::string(name(tier)) + 's';
  }

  Piece token(Tier tier, Cell cell) const {
    const std::vector<Piece>& tokens = tokens_of(tier, design_);
    return tokens.empty() ? Piece{} : tokens[design_.index(cell)];
  }

  void check_tokens(Tier tier) {
    const std::string key = key_of(tier);
    for (const Cell cell : design_.cells()) {
      const Piece piece = token(tier, cell);
      if (piece == Piece{}) continue;
      if (tier != Tier::piece && token(Tier::piece, cell).kind == PieceKind::gap)
        require(false, key,
                "A " + std::string(name(tier)) + R"( cannot lie on a gap. Write "." here.)", cell);
      if (piece == Piece::part() ||
          !require(is_valid_piece(piece, design_), key, "No token stands for this piece.", cell))
        continue;
      const Tier own =
          piece.kind == PieceKind::blocker ? design_.pieces[piece.blocker].kind : Tier::piece;
      if (own != tier)
        require(false, key,
                quote(to_text(piece, design_)) + " is a " + std::string(name(own)) +
                    ". Write it in " + quote(key_of(own)) + ".",
                cell);
    }
  }

  void check_shapes(Tier tier) {
    CellFlags taken;
    for (const Cell cell : design_.cells()) {
      const Piece piece = token(tier, cell);
      if (piece.kind == PieceKind::blocker) check_shape(tier, cell, taken);
      if (piece.kind == PieceKind::part)
        require(taken[design_.index(cell)], key_of(tier),
                R"(This "+" belongs to nothing. Write a large piece's name in its top left cell, )"
                R"(and "+" in its others.)",
                cell);
    }
  }

  void check_shape(Tier tier, Cell corner, CellFlags& taken) {
    const Blocker& row = design_.pieces[token(tier, corner).blocker];
    if (!row.is_large()) return;
    std::string fault;
    for (const Cell cell : cells_of(row, corner)) {
      const bool is_inside = design_.contains(cell);
      if (fault.empty() && !is_inside) fault = "it reaches past the edge of the board.";
      if (!is_inside || cell == corner) continue;
      if (fault.empty() && token(tier, cell).kind != PieceKind::part)
        fault = to_text(cell) + R"( must be "+".)";
      if (fault.empty() && taken[design_.index(cell)])
        fault = "it shares " + to_text(cell) + " with another.";
      taken.set(design_.index(cell));
    }
    require(fault.empty(), key_of(tier),
            quote(row.name) + " is " + std::to_string(row.width) + " wide and " +
                std::to_string(row.height) + " high, so " + fault,
            corner);
  }

  void check_covers() {
    const auto is_empty = [&](Cell cell) { return token(Tier::piece, cell) == Piece{}; };
    for (const Cell cell : design_.cells()) {
      const Piece cover = token(Tier::cover, cell);
      if (cover == Piece{}) continue;
      require(design_.locks.empty() || design_.locks[design_.index(cell)] == 0, "covers",
              "A cell has a lock or a cover, not both.", cell);
      if (cover.kind == PieceKind::blocker)
        require(!std::ranges::all_of(cells_of(design_.pieces[cover.blocker], cell), is_empty),
                "covers", "This cover has nothing under it. Put a piece there in \"grid\".", cell);
    }
  }

  void check_fences() {
    if (!at_most(design_.fences.size(), 2 * max_cells, "fences")) return;
    for (std::size_t index = 0; index < design_.fences.size(); ++index) {
      const auto [one, other] = design_.fences[index];
      const std::string key = item("fences", index);
      if (is_cell(one, design_, item(key, 0)) && is_cell(other, design_, item(key, 1)))
        require(std::abs(one.column - other.column) + std::abs(one.row - other.row) == 1, key,
                "A fence stands between two cells that share a side, and " + to_text(one) +
                    " and " + to_text(other) + " do not.",
                one);
    }
  }

  const LevelDesign& design_;
};

}  // namespace

std::vector<Problem> find_errors_in_rows(const LevelDesign& design) {
  return RowErrorFinder().find(design.pieces);
}

std::vector<Problem> find_errors_in_tokens(const LevelDesign& design) {
  return BoardErrorFinder(design).find();
}

}  // namespace tercet::engine
