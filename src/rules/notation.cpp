#include "tercet/notation.hpp"

#include <algorithm>
#include <optional>
#include <vector>

#include "rules/names.hpp"
#include "rules/wording.hpp"

namespace tercet {
namespace {

using wording::lowercase;
using wording::parse_count;
using wording::quote;

constexpr std::string_view color_letters = "roygbpcw";
constexpr std::string_view special_marks = "-|*^";  // From `Special::row` on.

// The names that a level adds to the notation.
struct Vocabulary {
  Vocabulary(PieceTable blockers) : pieces(blockers) {}
  Vocabulary(LevelNames names)
      : pieces(names.design.pieces),
        specials(names.design.specials),
        boosters(names.design.boosters),
        design(&names.design) {}

  std::vector<std::string> families() const { return design ? design->families() : Words{}; }
  std::vector<std::string> counters() const { return design ? design->counters() : Words{}; }

  using Words = std::vector<std::string>;
  PieceTable pieces;
  std::span<const rulebook::OwnSpecial> specials;
  std::span<const rulebook::Booster> boosters;
  const LevelDesign* design = nullptr;
};

template <class Rows>
std::vector<std::string> names_in(const Rows& rows) {
  std::vector<std::string> names;
  names.reserve(rows.size());
  for (const auto& row : rows) names.push_back(row.name);
  return names;
}

// By `Subject::index`.
std::vector<std::string> subject_names(Subject::Kind kind, const Vocabulary& known) {
  switch (kind) {
    case Subject::Kind::color: return palette_names();
    case Subject::Kind::score: return {"score"};
    case Subject::Kind::line: return {"line"};
    case Subject::Kind::bomb: return {"bomb"};
    case Subject::Kind::prism: return {"prism"};
    case Subject::Kind::flyer: return {"flyer"};
    case Subject::Kind::jelly: return {"jelly"};
    case Subject::Kind::lock: return {"lock"};
    case Subject::Kind::blocker: return names_in(known.pieces);
    case Subject::Kind::fuse: return {"fuse"};
    case Subject::Kind::special: return names_in(known.specials);
    case Subject::Kind::family: return known.families();
    case Subject::Kind::counter: return known.counters();
  }
  return {};
}

std::string gem_text(Piece gem, const Vocabulary& known) {
  if (gem.special == Special::prism) return "@";
  std::string text(1, gem.color < Color::none ? color_letters[static_cast<int>(gem.color)] : '.');
  if (gem.digit != 0) text = std::to_string(gem.digit);
  if (const int own = own_index(gem.special); own >= 0) {
    if (own >= std::ssize(known.specials)) return "?";
    const rulebook::OwnSpecial& special = known.specials[own];
    return special.colored ? text + '+' + special.name : special.name;
  }
  if (gem.special != Special::none) text += special_marks[static_cast<int>(gem.special) - 1];
  if (gem.fuse > 0) text += ':' + std::to_string(gem.fuse);
  return text;
}

// `gem` has the color that the token gives it, or none.
Result<Piece> parse_own_special(std::string_view name, Piece gem, const Vocabulary& known) {
  const auto special = std::ranges::find(known.specials, name, &rulebook::OwnSpecial::name);
  if (special == known.specials.end())
    return Problem{"Unknown special " + quote(name) + ". " +
                   (known.specials.empty() ? R"(The level has none of its own in "specials".)"
                                           : wording::suggest(name, names_in(known.specials)))};
  if (special->colored && gem.color == Color::none)
    return Problem{quote(name) + " has a color. Write " + quote("r+" + special->name) + ", or " +
                   quote(".+" + special->name) + " for a random one."};
  if (!special->colored && gem.color != Color::none)
    return Problem{quote(name) + " has no color. Write its name alone."};
  gem.special = own_special(static_cast<int>(special - known.specials.begin()));
  return gem;
}

// None if the token does not look like a gem at all.
std::optional<Result<Piece>> parse_gem(std::string_view token, const Vocabulary& known) {
  const std::size_t letter = color_letters.find(token[0]);
  const bool lettered = letter < palette_size;
  const bool numbered = token[0] >= '1' && token[0] < '1' + palette_size;
  if (!lettered && !numbered && token[0] != '.') return std::nullopt;
  Piece gem = Piece::gem(lettered ? static_cast<Color>(letter) : Color::random);
  if (numbered) gem.digit = static_cast<std::uint8_t>(token[0] - '0');
  std::string_view rest = token.substr(1);
  if (rest.starts_with('+')) return parse_own_special(rest.substr(1), gem, known);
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

std::string token_fix(std::string_view stem, std::string_view digits, const Vocabulary& known) {
  std::vector<std::string> names = names_in(known.pieces);
  if (const auto blocker = wording::nearest(stem, names))
    return "Did you mean " + quote(*blocker + std::string(digits)) + "?";

  std::vector<std::pair<std::string, std::string>> spelled_out;
  for (const rulebook::OwnSpecial& special : known.specials) {
    names.push_back((special.colored ? ".+" : "") + special.name);
    spelled_out.emplace_back(special.name, names.back());
  }
  for (std::size_t own = 0; own < known.specials.size(); ++own)
    spelled_out.emplace_back(known.specials[own].family, names[known.pieces.size() + own]);
  spelled_out.insert(
      spelled_out.end(),
      {{"prism", "@"}, {"gap", "#"}, {"empty", "_"}, {"random", "."}, {"bomb", ".*"}});
  for (int color = 0; color < palette_size; ++color)
    spelled_out.emplace_back(name(static_cast<Color>(color)), color_letters.substr(color, 1));
  for (const auto& [word, token] : spelled_out)
    if (!word.empty() && wording::nearest(stem, {word}))
      return "Did you mean " + quote(token) + "?";
  return "Use . _ # @, a color (r o y g b p c w) alone or with - | * ^ or :5 after it, or " +
         wording::one_of(names) + ".";
}

std::string needs_text(const Blocker& blocker, unsigned met) {
  std::string letters;
  for (std::size_t place = 0; place < blocker.needs.size(); ++place)
    if (place >= rulebook::max_needs || (met >> place & 1) == 0)
      letters += color_letters[static_cast<int>(blocker.needs[place]) % palette_size];
  return letters;
}

// Play takes the first layer of a color, so where a color repeats, the later ones are those left.
Result<Piece> parse_needs(std::string_view token, std::string_view letters, int row,
                          const Blocker& blocker) {
  if (blocker.needs.empty())
    return Problem{quote(blocker.name) + R"( has no "needs". Write its name alone.)"};
  const std::string all = needs_text(blocker, 0);
  Piece piece = Piece::of_blocker(row, static_cast<int>(letters.size()));
  for (std::size_t place = std::min<std::size_t>(all.size(), rulebook::max_needs); place-- > 0;) {
    if (letters.ends_with(all[place])) {
      letters.remove_suffix(1);
    } else {
      piece.met |= 1U << place;
    }
  }
  if (letters.empty() && piece.layers > 0) return piece;
  return Problem{quote(token) + " must give the colors that it still needs, in the order of " +
                 quote(blocker.name + ':' + all) + "."};
}

Result<Piece> parse_blocker(std::string_view token, const Vocabulary& known) {
  const PieceTable pieces = known.pieces;
  if (const std::size_t colon = token.find(':'); colon != std::string_view::npos)
    if (const auto row = std::ranges::find(pieces, token.substr(0, colon), &Blocker::name);
        row != pieces.end())
      return parse_needs(token, token.substr(colon + 1), static_cast<int>(row - pieces.begin()),
                         *row);
  const std::string_view stem = token.substr(0, token.find_last_not_of("0123456789") + 1);
  const std::string_view digits = token.substr(stem.size());
  const auto blocker = std::ranges::find(pieces, stem, &Blocker::name);
  if (blocker == pieces.end())
    return Problem{"Unknown token " + quote(token) + ". " + token_fix(stem, digits, known)};
  if (!digits.empty() && blocker->endless)
    return Problem{quote(token) + " is endless, and has no layers. Write " + quote(stem) + "."};
  if (!digits.empty() && !blocker->needs.empty())
    return Problem{quote(token) + " has colors for its layers. Write those that it needs, as in " +
                   quote(blocker->name + ':' + needs_text(*blocker, 0)) + "."};
  const auto layers =
      digits.empty() ? std::optional(blocker->layers) : parse_count(digits, 1, blocker->max_layers);
  if (layers) return Piece::of_blocker(static_cast<int>(blocker - pieces.begin()), *layers);
  if (blocker->max_layers == 1)
    return Problem{quote(token) + " cannot have layers. Write " + quote(stem) + "."};
  return Problem{quote(token) + " must have 1 to " + std::to_string(blocker->max_layers) +
                 " layers."};
}

Result<Piece> piece_from(std::string_view token, const Vocabulary& known) {
  if (token.empty()) return Problem{"The token is missing."};
  if (token == "_") return Piece{};
  if (token == "#") return Piece::gap();
  if (token == "@") return Piece::prism();
  if (token == "+") return Piece::part();
  const std::string lower = lowercase(token);
  if (auto gem = parse_gem(lower, known)) return *std::move(gem);
  if (std::ranges::count(known.specials, lower, &rulebook::OwnSpecial::name) > 0)
    return parse_own_special(lower, Piece::gem(Color::none), known);
  return parse_blocker(lower, known);
}

Result<Subject> subject_from(std::string_view text, const Vocabulary& known) {
  using enum Subject::Kind;
  const std::string lower = lowercase(text);
  std::vector<std::string> all;
  for (const auto kind : {color, score, line, bomb, prism, flyer, jelly, lock, fuse, blocker,
                          special, family, counter}) {
    const std::vector<std::string> names = subject_names(kind, known);
    if (const auto found = std::ranges::find(names, lower); found != names.end())
      return Subject{kind, static_cast<int>(found - names.begin())};
    all.insert(all.end(), names.begin(), names.end());
  }
  return Problem{"Unknown name " + quote(text) + ". " + wording::suggest(text, all)};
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

Result<Move> parse_place(std::string_view text, const Vocabulary& known) {
  const std::size_t colon = text.find(':');
  if (colon == std::string_view::npos)
    return Problem{R"("place" needs a cell and a token, as in "place:c4:r*".)"};
  const auto cell = parse_cell(text.substr(0, colon));
  if (!cell) return cell.problems();
  const auto piece = piece_from(text.substr(colon + 1), known);
  if (!piece) return piece.problems();
  return Move::place(*cell, *piece);
}

Result<Move> parse_added_moves(std::string_view text) {
  if (text.starts_with('+')) text.remove_prefix(1);
  if (const auto count = parse_count(text, 1, max_added_moves)) return Move::add_moves(*count);
  return Problem{"\"moves\" adds 1 to " + std::to_string(max_added_moves) +
                 " moves, as in \"moves:+5\"."};
}

Result<Move> parse_use(std::string_view text, const Vocabulary& known) {
  if (known.boosters.empty()) return Problem{"The level has no boosters of its own to use."};
  const std::size_t colon = text.find(':');
  if (colon == std::string_view::npos)
    return Problem{R"("use" needs a booster and a cell, as in )" +
                   quote("use:" + known.boosters[0].name + ":c4") + "."};
  const std::string name = lowercase(text.substr(0, colon));
  const auto booster = std::ranges::find(known.boosters, name, &rulebook::Booster::name);
  if (booster == known.boosters.end())
    return Problem{"Unknown booster " + quote(name) + ". " +
                   wording::suggest(name, names_in(known.boosters))};
  const auto cell = parse_cell(text.substr(colon + 1));
  if (!cell) return cell.problems();
  return Move::use(static_cast<int>(booster - known.boosters.begin()), *cell);
}

Result<Move> move_from(std::string_view text, const Vocabulary& known) {
  const std::string lower = lowercase(text);
  const std::size_t colon = std::min(text.find(':'), text.size());
  const std::string word = lower.substr(0, colon);
  const std::string_view rest = text.substr(std::min(colon + 1, text.size()));
  if (lower == "shuffle") return Move::shuffle();
  if (lower == "timeout") return Move::timeout();
  if (word == "hammer") return parse_on_cell(rest, MoveKind::hammer);
  if (word == "tap") return parse_on_cell(rest, MoveKind::tap);
  if (word == "switch") return parse_swap(rest, MoveKind::free_swap);
  if (word == "place") return parse_place(rest, known);
  if (word == "use") return parse_use(rest, known);
  if (word == "moves") return parse_added_moves(rest);
  if (colon == text.size() && text.find('-') != std::string_view::npos)
    return parse_swap(text, MoveKind::swap);

  std::vector<std::string> forms{"c4-d4",       "tap:c4",  "hammer:c4", "switch:c4-d4",
                                 "place:c4:r*", "shuffle", "moves:+5",  "timeout"};
  for (const rulebook::Booster& booster : known.boosters)
    if (booster.name == word || &booster == known.boosters.data())
      forms.push_back("use:" + booster.name + ":c4");
  std::string fix = "Moves look like " + wording::one_of(forms) + ".";
  for (const std::string& form : std::span(forms).subspan(1))
    if (wording::nearest(word, {form.substr(0, form.find(':'))}))
      fix = "Did you mean a move like " + quote(form) + "?";
  if (std::ranges::count(known.boosters, word, &rulebook::Booster::name) > 0)
    fix = "Did you mean a move like " + quote(forms.back()) + "?";
  return Problem{quote(text) + " is not a move. " + fix};
}

std::string text_of(Piece piece, const Vocabulary& known) {
  switch (piece.kind) {
    case PieceKind::empty: return "_";
    case PieceKind::gap: return "#";
    case PieceKind::part: return "+";
    case PieceKind::gem: return gem_text(piece, known);
    case PieceKind::blocker:
      if (piece.blocker >= known.pieces.size()) break;
      const Blocker& blocker = known.pieces[piece.blocker];
      if (piece.met != 0) return blocker.name + ':' + needs_text(blocker, piece.met);
      return blocker.name + (piece.layers == blocker.layers ? "" : std::to_string(piece.layers));
  }
  return "?";
}

std::string text_of(Subject subject, const Vocabulary& known) {
  std::vector<std::string> names = subject_names(subject.kind, known);
  const auto index = static_cast<std::size_t>(subject.index);
  return index < names.size() ? std::move(names[index]) : "?";
}

std::string text_of(const Move& move, const Vocabulary& known) {
  std::string word(name(move.kind));
  switch (move.kind) {
    case MoveKind::swap: return to_text(Swap{move.cell, move.to});
    case MoveKind::tap:
    case MoveKind::hammer: return word + ':' + to_text(move.cell);
    case MoveKind::free_swap: return word + ':' + to_text(Swap{move.cell, move.to});
    case MoveKind::place: return word + ':' + to_text(move.cell) + ':' + text_of(move.piece, known);
    case MoveKind::use: {
      const auto index = static_cast<std::size_t>(move.booster);
      return word + ':' + (index < known.boosters.size() ? known.boosters[index].name : "?") + ':' +
             to_text(move.cell);
    }
    case MoveKind::add_moves: return word + ":+" + std::to_string(move.count);
    case MoveKind::shuffle:
    case MoveKind::timeout: break;
  }
  return word;
}

}  // namespace

std::string to_text(Cell cell) {
  if (cell.column < 0 || cell.column >= max_side || cell.row < 0 || cell.row >= max_side)
    return '(' + std::to_string(cell.column) + ',' + std::to_string(cell.row) + ')';
  return static_cast<char>('a' + cell.column) + std::to_string(cell.row + 1);
}

std::string to_text(Swap swap) { return to_text(swap.from) + '-' + to_text(swap.to); }

Result<Cell> parse_cell(std::string_view text) {
  const std::string lower = lowercase(text);
  if (!lower.empty() && lower[0] >= 'a' && lower[0] < 'a' + max_side)
    if (const auto row = parse_count(text.substr(1), 1, max_side))
      return Cell{lower[0] - 'a', *row - 1};
  return Problem{quote(text) +
                 " is not a cell. Write a column, a to p, and a row, 1 to 16, as in \"c4\"."};
}

std::string to_text(Piece piece, LevelNames names) { return text_of(piece, names); }
std::string to_text(Subject subject, LevelNames names) { return text_of(subject, names); }
std::string to_text(const Move& move, LevelNames names) { return text_of(move, names); }
Result<Piece> parse_piece(std::string_view token, LevelNames names) {
  return piece_from(token, names);
}
Result<Subject> parse_subject(std::string_view text, LevelNames names) {
  return subject_from(text, names);
}
Result<Move> parse_move(std::string_view text, LevelNames names) { return move_from(text, names); }

std::string to_text(Piece piece, PieceTable pieces) { return text_of(piece, pieces); }
std::string to_text(Subject subject, PieceTable pieces) { return text_of(subject, pieces); }
std::string to_text(const Move& move, PieceTable pieces) { return text_of(move, pieces); }
Result<Piece> parse_piece(std::string_view token, PieceTable pieces) {
  return piece_from(token, pieces);
}
Result<Subject> parse_subject(std::string_view text, PieceTable pieces) {
  return subject_from(text, pieces);
}
Result<Move> parse_move(std::string_view text, PieceTable pieces) {
  return move_from(text, pieces);
}

std::string_view name(Special special, LevelNames names) {
  const auto own = static_cast<std::size_t>(own_index(special));
  if (own < names.design.specials.size()) return names.design.specials[own].name;
  return name(special);
}

}  // namespace tercet
