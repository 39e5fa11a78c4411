#include "tercet/notation.hpp"

#include <algorithm>
#include <optional>
#include <vector>

#include "rules/wording.hpp"

namespace tercet {
namespace {

using wording::lowercase;
using wording::parse_count;
using wording::quote;

constexpr std::string_view color_letters = "roygbpcw";
constexpr std::string_view special_marks = "-|*^";  // From `Special::row` on.

std::vector<Subject> all_subjects(PieceTable pieces) {
  using enum Subject::Kind;
  std::vector<Subject> subjects;
  subjects.reserve(palette_size + pieces.size());
  for (int index = 0; index < palette_size; ++index) subjects.push_back({color, index});
  for (const auto kind : {score, line, bomb, prism, flyer, jelly, lock, fuse})
    subjects.push_back({kind});
  for (std::size_t row = 0; row < pieces.size(); ++row)
    subjects.push_back({blocker, static_cast<int>(row)});
  return subjects;
}

std::string gem_text(Piece gem) {
  if (gem.special == Special::prism) return "@";
  std::string text(1, gem.color < Color::none ? color_letters[static_cast<int>(gem.color)] : '.');
  if (gem.special != Special::none && gem.special < Special::prism)
    text += special_marks[static_cast<int>(gem.special) - 1];
  if (gem.fuse > 0) text += ':' + std::to_string(gem.fuse);
  return text;
}

// None if the token does not look like a gem at all.
std::optional<Result<Piece>> parse_gem(std::string_view token) {
  const std::size_t letter = color_letters.find(token[0]);
  const bool lettered = letter < palette_size;
  if (!lettered && token[0] != '.') return std::nullopt;
  Piece gem = Piece::gem(lettered ? static_cast<Color>(letter) : Color::random);
  std::string_view rest = token.substr(1);
  if (!rest.empty() && special_marks.find(rest[0]) != std::string_view::npos) {
    gem.special = static_cast<Special>(special_marks.find(rest[0]) + 1);
    rest.remove_prefix(1);
  }
  if (rest.empty()) return gem;
  if (rest[0] != ':') return std::nullopt;
  if (gem.special != Special::none)
    return Problem{quote(token) + " puts a fuse on a special. Only a plain gem can have one."};
  const auto fuse = parse_count(rest.substr(1), 1, max_fuse);
  if (!fuse)
    return Problem{quote(token) + " needs a fuse of 1 to " + std::to_string(max_fuse) +
                   " moves, as in \"r:5\"."};
  gem.fuse = static_cast<std::uint8_t>(*fuse);
  return gem;
}

std::string token_fix(std::string_view stem, std::string_view digits, PieceTable pieces) {
  std::vector<std::string> names;
  for (const Blocker& blocker : pieces) names.push_back(blocker.name);
  const std::string blocker_names = wording::one_of(names);
  if (const auto blocker = wording::nearest(stem, names))
    return "Did you mean " + quote(*blocker + std::string(digits)) + "?";

  std::vector<std::pair<std::string, std::string>> spelled_out{
      {"prism", "@"}, {"gap", "#"}, {"empty", "_"}, {"random", "."}, {"bomb", ".*"}};
  for (int color = 0; color < palette_size; ++color)
    spelled_out.emplace_back(name(static_cast<Color>(color)), color_letters.substr(color, 1));
  for (const auto& [word, token] : spelled_out)
    if (wording::nearest(stem, {word})) return "Did you mean " + quote(token) + "?";
  return "Use . _ # @, a color (r o y g b p c w) alone or with - | * ^ or :5 after it, or " +
         blocker_names + ".";
}

Result<Piece> parse_blocker(std::string_view token, PieceTable pieces) {
  const std::string_view stem = token.substr(0, token.find_last_not_of("0123456789") + 1);
  const std::string_view digits = token.substr(stem.size());
  const auto blocker = std::ranges::find(pieces, stem, &Blocker::name);
  if (blocker == pieces.end())
    return Problem{"Unknown token " + quote(token) + ". " + token_fix(stem, digits, pieces)};
  const auto layers =
      digits.empty() ? std::optional(blocker->layers) : parse_count(digits, 1, blocker->max_layers);
  if (layers) return Piece::of_blocker(static_cast<int>(blocker - pieces.begin()), *layers);
  if (blocker->max_layers == 1)
    return Problem{quote(token) + " cannot have layers. Write " + quote(stem) + "."};
  return Problem{quote(token) + " must have 1 to " + std::to_string(blocker->max_layers) +
                 " layers."};
}

Result<Move> parse_swap(std::string_view text, MoveKind kind) {
  const std::size_t dash = text.find('-');
  if (dash == std::string_view::npos)
    return Problem{quote(text) + " is not a swap. Join two cells with a dash, as in \"c4-d4\"."};
  const auto from = parse_cell(text.substr(0, dash));
  if (!from) return from.problems();
  const auto to = parse_cell(text.substr(dash + 1));
  if (!to) return to.problems();
  return Move{.kind = kind, .cell = *from, .to = *to};
}

Result<Move> parse_on_cell(std::string_view text, MoveKind kind) {
  const auto cell = parse_cell(text);
  if (!cell) return cell.problems();
  return Move{.kind = kind, .cell = *cell};
}

Result<Move> parse_place(std::string_view text, PieceTable pieces) {
  const std::size_t colon = text.find(':');
  if (colon == std::string_view::npos)
    return Problem{R"("place" needs a cell and a token, as in "place:c4:r*".)"};
  const auto cell = parse_cell(text.substr(0, colon));
  if (!cell) return cell.problems();
  const auto piece = parse_piece(text.substr(colon + 1), pieces);
  if (!piece) return piece.problems();
  return Move::place(*cell, *piece);
}

Result<Move> parse_added_moves(std::string_view text) {
  if (text.starts_with('+')) text.remove_prefix(1);
  if (const auto count = parse_count(text, 1, max_added_moves)) return Move::add_moves(*count);
  return Problem{"\"moves\" adds 1 to " + std::to_string(max_added_moves) +
                 " moves, as in \"moves:+5\"."};
}

}  // namespace

std::string to_text(Cell cell) {
  if (cell.column < 0 || cell.column >= max_side || cell.row < 0 || cell.row >= max_side)
    return '(' + std::to_string(cell.column) + ',' + std::to_string(cell.row) + ')';
  return static_cast<char>('a' + cell.column) + std::to_string(cell.row + 1);
}

std::string to_text(Swap swap) { return to_text(swap.from) + '-' + to_text(swap.to); }

std::string to_text(Piece piece, PieceTable pieces) {
  switch (piece.kind) {
    case PieceKind::empty: return "_";
    case PieceKind::gap: return "#";
    case PieceKind::gem: return gem_text(piece);
    case PieceKind::blocker:
      if (piece.blocker >= pieces.size()) break;
      const Blocker& blocker = pieces[piece.blocker];
      return blocker.name + (piece.layers == blocker.layers ? "" : std::to_string(piece.layers));
  }
  return "?";
}

std::string to_text(Subject subject, PieceTable pieces) {
  const auto index = static_cast<std::size_t>(subject.index);
  switch (subject.kind) {
    case Subject::Kind::color:
      return std::string(index < palette_size ? name(static_cast<Color>(index)) : "?");
    case Subject::Kind::score: return "score";
    case Subject::Kind::line: return "line";
    case Subject::Kind::bomb: return "bomb";
    case Subject::Kind::prism: return "prism";
    case Subject::Kind::flyer: return "flyer";
    case Subject::Kind::jelly: return "jelly";
    case Subject::Kind::lock: return "lock";
    case Subject::Kind::blocker: return index < pieces.size() ? pieces[index].name : "?";
    case Subject::Kind::fuse: return "fuse";
  }
  return "?";
}

std::string to_text(const Move& move, PieceTable pieces) {
  std::string word(name(move.kind));
  switch (move.kind) {
    case MoveKind::swap: return to_text(Swap{move.cell, move.to});
    case MoveKind::tap:
    case MoveKind::hammer: return word + ':' + to_text(move.cell);
    case MoveKind::free_swap: return word + ':' + to_text(Swap{move.cell, move.to});
    case MoveKind::place:
      return word + ':' + to_text(move.cell) + ':' + to_text(move.piece, pieces);
    case MoveKind::add_moves: return word + ":+" + std::to_string(move.count);
    case MoveKind::shuffle:
    case MoveKind::timeout: break;
  }
  return word;
}

Result<Cell> parse_cell(std::string_view text) {
  const std::string lower = lowercase(text);
  if (!lower.empty() && lower[0] >= 'a' && lower[0] < 'a' + max_side)
    if (const auto row = parse_count(text.substr(1), 1, max_side))
      return Cell{lower[0] - 'a', *row - 1};
  return Problem{quote(text) +
                 " is not a cell. Write a column, a to p, and a row, 1 to 16, as in \"c4\"."};
}

Result<Piece> parse_piece(std::string_view token, PieceTable pieces) {
  if (token.empty()) return Problem{"The token is missing."};
  if (token == "_") return Piece{};
  if (token == "#") return Piece::gap();
  if (token == "@") return Piece::prism();
  const std::string lower = lowercase(token);
  if (auto gem = parse_gem(lower)) return *std::move(gem);
  return parse_blocker(lower, pieces);
}

Result<Subject> parse_subject(std::string_view text, PieceTable pieces) {
  const std::string lower = lowercase(text);
  std::vector<std::string> names;
  for (const Subject subject : all_subjects(pieces)) {
    names.push_back(to_text(subject, pieces));
    if (names.back() == lower) return subject;
  }
  return Problem{"Unknown name " + quote(text) + ". " + wording::suggest(text, names)};
}

Result<Move> parse_move(std::string_view text, PieceTable pieces) {
  const std::string lower = lowercase(text);
  const std::size_t colon = std::min(text.find(':'), text.size());
  const std::string word = lower.substr(0, colon);
  const std::string_view rest = text.substr(std::min(colon + 1, text.size()));
  if (lower == "shuffle") return Move::shuffle();
  if (lower == "timeout") return Move::timeout();
  if (word == "hammer") return parse_on_cell(rest, MoveKind::hammer);
  if (word == "tap") return parse_on_cell(rest, MoveKind::tap);
  if (word == "switch") return parse_swap(rest, MoveKind::free_swap);
  if (word == "place") return parse_place(rest, pieces);
  if (word == "moves") return parse_added_moves(rest);
  if (colon == text.size() && text.find('-') != std::string_view::npos)
    return parse_swap(text, MoveKind::swap);

  const std::vector<std::string> forms{"c4-d4",   "hammer:c4", "switch:c4-d4", "place:c4:r*",
                                       "shuffle", "moves:+5",  "timeout"};
  std::string fix = "Moves look like " + wording::one_of(forms) + ".";
  for (const std::string& form : std::span(forms).subspan(1))
    if (wording::nearest(word, {form.substr(0, form.find(':'))}))
      fix = "Did you mean a move like " + quote(form) + "?";
  return Problem{quote(text) + " is not a move. " + fix};
}

}  // namespace tercet
