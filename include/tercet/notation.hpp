// Text forms: `c4`, `r*`, `hammer:c4`, and the names of things. Parsing ignores letter case.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "tercet/event.hpp"
#include "tercet/level.hpp"
#include "tercet/move.hpp"
#include "tercet/piece.hpp"
#include "tercet/result.hpp"

namespace tercet {

/// A level's `pieces`, which give blockers their names.
using PieceTable = std::span<const Blocker>;

/// Where names come from. Pass a level or a design wherever one of these is asked for.
struct LevelNames {
  LevelNames(const LevelDesign& source) : design(source) {}
  LevelNames(const Level& level) : design(level.design()) {}

  const LevelDesign& design;
};

std::string to_text(Cell cell);
std::string to_text(Swap swap);
std::string to_text(Piece piece, LevelNames names);
std::string to_text(Subject subject, LevelNames names);
std::string to_text(const Move& move, LevelNames names);

/// Any cell from `a1` to `p16`, whether or not a given board has it.
Result<Cell> parse_cell(std::string_view text);
Result<Piece> parse_piece(std::string_view token, LevelNames names);
Result<Subject> parse_subject(std::string_view text, LevelNames names);
Result<Move> parse_move(std::string_view text, LevelNames names);

/// The same for a level whose only own names are those of blockers.
std::string to_text(Piece piece, PieceTable pieces);
std::string to_text(Subject subject, PieceTable pieces);
std::string to_text(const Move& move, PieceTable pieces);
Result<Piece> parse_piece(std::string_view token, PieceTable pieces);
Result<Subject> parse_subject(std::string_view text, PieceTable pieces);
Result<Move> parse_move(std::string_view text, PieceTable pieces);

/// The enumerator's own name, as JSON has it. `MoveKind` gives the word of its text form.
std::string_view name(Color color);
std::string_view name(Special special);
std::string_view name(MoveKind kind);
std::string_view name(Refusal refusal);
std::string_view name(Status status);
std::string_view name(EndReason reason);
std::string_view name(EventKind kind);
std::string_view name(Cause cause);
std::string_view name(Shape shape);
std::string_view name(Hop hop);
std::string_view name(Tier tier);
/// For one of the level's own specials too.
std::string_view name(Special special, LevelNames names);

}  // namespace tercet
