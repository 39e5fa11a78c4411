#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <future>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "support/levels.hpp"
#include "tercet/json.hpp"
#include "tercet/notation.hpp"
#include "tercet/playtest.hpp"
#include "tercet/tercet.h"

namespace tercet::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::FieldsAre;
using testing::HasSubstr;
using testing::Not;
using testing::StrEq;

constexpr const char* things_level = "../tests/languages/things.json";

struct Free {
  void operator()(void* object) const { tercet_free(object); }
};
template <class Object>
using Held = std::unique_ptr<Object, Free>;

std::string message_of(tercet_error* error) {
  return error ? Held<tercet_error>(error)->message : "";
}

// Calls a function whose last argument takes an `Object`.
template <class Object, class Function, class... Arguments>
Held<Object> got(Function function, Arguments... arguments) {
  Object* object = nullptr;
  if (tercet_error* error = function(arguments..., &object))
    throw std::runtime_error(message_of(error));
  return Held<Object>(object);
}

// The message of a call that fails, which must leave no result.
template <class Object, class Function, class... Arguments>
std::string refusal(Function function, Arguments... arguments) {
  alignas(8) char stale = 0;
  auto* object = reinterpret_cast<Object*>(&stale);
  std::string message = message_of(function(arguments..., &object));
  EXPECT_EQ(object, nullptr);
  return message;
}

Held<tercet_level> c_level(const std::string& file) {
  const std::string text = write_level(shipped_level(file));
  return got<tercet_level>(tercet_level_read, text.data(), text.size());
}
Held<tercet_game> c_game(const std::string& file, std::uint64_t seed = 7) {
  return got<tercet_game>(tercet_game_new, c_level(file).get(), seed);
}
Held<tercet_position> position_of(const Held<tercet_game>& game) {
  return got<tercet_position>(tercet_game_position, game.get());
}
Held<tercet_turn> play_first(const Held<tercet_game>& game) {
  return got<tercet_turn>(tercet_game_play, game.get(), position_of(game)->legal[0].move);
}
std::vector<std::string> texts(const char* const* first, std::size_t count) {
  return {first, first + count};
}
Cell cell_of(tercet_cell cell) { return {cell.column, cell.row}; }

void expect_same(const tercet_event& got, const Event& event, const LevelDesign& design) {
  EXPECT_EQ(std::tuple(got.kind, got.cause, got.shape, got.status, got.reason, got.piece),
            std::tuple(name(event.kind), name(event.cause), name(event.shape), name(event.status),
                       name(event.reason), to_text(event.piece, design)));
  EXPECT_EQ(std::tuple(got.id, got.step, got.group, got.wave, got.count, got.points),
            std::tie(event.id, event.step, event.group, event.wave, event.count, event.points));
  EXPECT_EQ(got.tier, name(event.tier));
  EXPECT_EQ(std::pair(cell_of(got.cell), cell_of(got.to)), std::pair(event.cell, event.to));
  ASSERT_EQ(std::tuple(got.cell_count, got.path_count, got.goal_count),
            std::tuple(event.cells.size(), event.path.size(), event.goals.size()));
  for (std::size_t i = 0; i < got.cell_count; ++i) EXPECT_EQ(cell_of(got.cells[i]), event.cells[i]);
  for (std::size_t i = 0; i < got.path_count; ++i)
    EXPECT_EQ(std::tuple(cell_of(got.path[i]->cell), got.path[i]->tick, got.path[i]->hop),
              std::tuple(event.path[i].cell, event.path[i].tick, name(event.path[i].hop)));
  for (std::size_t i = 0; i < got.goal_count; ++i)
    EXPECT_EQ(std::tuple(got.goals[i]->name, got.goals[i]->remaining),
              std::tuple(to_text(design.goals[event.goals[i].goal].subject, design),
                         event.goals[i].remaining));
}

// `token` is what that tier has on the cell.
void expect_same(const tercet_thing* got, Piece token, Cell cell, Tier tier, const Game& game) {
  ASSERT_EQ(got != nullptr, token.kind == PieceKind::blocker || token.kind == PieceKind::part);
  if (!got) return;
  EXPECT_EQ(std::tuple(got->tier, cell_of(got->cell)),
            std::tuple(name(tier), game.corner(cell, tier)));
  if (token.kind == PieceKind::part) return;
  EXPECT_EQ(std::tuple(got->piece, got->layers),
            std::tuple(to_text(token, game.level().design()), token.layers));
}

void expect_same(const tercet_position& got, const Game& game, const Tracker& tracker) {
  const LevelDesign& design = game.level().design();
  EXPECT_EQ(std::tuple(got.hash, got.score, got.moves_left, got.stars, got.status, got.reason),
            std::tuple(game.hash(), game.score(), game.moves_left().value_or(-1), game.stars(),
                       name(game.status()), name(game.end_reason())));
  ASSERT_EQ(
      std::tuple(got.width, got.height, got.goal_count, got.legal_count),
      std::tuple(design.width, design.height, design.goals.size(), game.legal_swaps().size()));
  for (const Cell cell : design.cells()) {
    const tercet_content& content = *got.cells[design.index(cell)];
    EXPECT_EQ(std::tuple(content.piece, content.id, content.jelly, content.locks),
              std::tuple(to_text(game.piece(cell), design), tracker.id(cell), game.jelly(cell),
                         game.locks(cell)));
    expect_same(content.blocker, game.piece(cell), cell, Tier::piece, game);
    expect_same(content.cover, game.cover(cell), cell, Tier::cover, game);
    expect_same(content.floor, game.floor(cell), cell, Tier::floor, game);
  }
  for (std::size_t i = 0; i < got.goal_count; ++i)
    EXPECT_EQ(got.goals[i]->remaining, game.goals()[i]);
}

TEST(CApi, ShowsWhatTheCppApiDoesOnLevelsOfEveryMechanic) {
  std::vector<std::string> files{"manor.json", things_level};
  for (const std::string& file : shipped_levels())
    if (file.starts_with("showcase/")) files.push_back(file);
  for (const std::string& file : files) {
    SCOPED_TRACE(file);
    const auto held = c_game(file);
    Game game(shipped_level(file), 7);
    Tracker tracker(game);
    for (int move = 0; move < 4 && game.status() == Status::playing; ++move) {
      const Turn turn = game.play(Move::swap(game.legal_swaps().front()), tracker);
      const auto c_turn = play_first(held);
      EXPECT_EQ(std::tuple(c_turn->accepted, c_turn->steps, c_turn->cleared, c_turn->points),
                std::tuple(1, turn.steps, turn.cleared, turn.points));
      ASSERT_EQ(c_turn->event_count, turn.events.size());
      for (std::size_t i = 0; i < turn.events.size(); ++i)
        expect_same(*c_turn->events[i], turn.events[i], game.level().design());
      EXPECT_THAT(c_turn->json, HasSubstr(write_events(turn.events, game.level())));
      expect_same(*position_of(held), game, tracker);
    }
  }
}

TEST(CApi, CopiesAndRestoredGamesHaveTheSameIdsAndFuture) {
  const auto game = c_game("blockers.json", ~std::uint64_t{0});
  play_first(game);
  const auto copy = got<tercet_game>(tercet_game_copy, game.get());
  const auto saved = got<tercet_text>(tercet_game_save, game.get());
  const auto restored = got<tercet_game>(tercet_game_restore, saved->data, saved->size);
  const auto before = position_of(game);
  const auto turn = play_first(game);
  EXPECT_STREQ(position_of(copy)->json, before->json);
  EXPECT_STREQ(position_of(restored)->json, before->json);
  EXPECT_STREQ(play_first(copy)->json, turn->json);
  EXPECT_STREQ(play_first(restored)->json, turn->json);
  const auto level = got<tercet_level>(tercet_game_level, restored.get());
  EXPECT_EQ(got<tercet_text>(tercet_level_write, level.get())->data,
            write_level(shipped_level("blockers.json")));
}

// A `tercet_open_file` whose context is a string to keep the text in.
const char* open_project_file(void* context, const char* path, std::size_t* size) {
  std::string& text = *static_cast<std::string*>(context) = read_project_file(path);
  *size = text.size();
  return text.data();
}

TEST(CApi, ListsAndPlaysWhatALevelInherits) {
  const char* const path = "tests/languages/sparks.json";
  const std::string text = read_project_file(path);
  std::string kept;
  const auto level = got<tercet_level>(tercet_level_read_with, text.data(), text.size(), path,
                                       open_project_file, &kept);
  const auto own = got<tercet_rulebook>(tercet_level_rulebook, level.get());
  EXPECT_STREQ(own->play_mode, "groups");
  EXPECT_THAT(texts(own->boosters, own->booster_count), ElementsAre("wand"));
  ASSERT_EQ(own->special_count, 5U);
  const tercet_special& first = *own->specials[0];
  EXPECT_THAT(std::tuple(first.name, first.family, first.colored),
              FieldsAre(StrEq("disco"), StrEq(""), 1));
  EXPECT_THAT(texts(first.fired_by, first.fired_by_count), ElementsAre("hit", "tap"));

  const auto game = got<tercet_game>(tercet_game_new, level.get(), 0);
  const auto dealt = position_of(game);
  ASSERT_EQ(std::tuple(dealt->legal_count, dealt->tap_count, dealt->group_count),
            std::tuple(0U, 8U, 2U));
  const tercet_group& blue = *dealt->groups[1];
  EXPECT_THAT(std::tuple(blue.color, blue.cell_count, cell_of(blue.cells[1])),
              FieldsAre(StrEq("blue"), 3U, Cell{2, 2}));
  EXPECT_THAT(texts(blue.makes, blue.make_count), ElementsAre("spark"));

  const auto turn = got<tercet_turn>(tercet_game_play, game.get(), dealt->taps[0].move);
  std::string counted;
  for (const tercet_event* event : std::span(turn->events, turn->event_count))
    counted += event->counter;
  EXPECT_EQ(counted, "sparks");
  got<tercet_turn>(tercet_game_play, game.get(), "use:wand:d4");
  const auto after = position_of(game);
  ASSERT_EQ(after->counter_count, 2U);
  EXPECT_THAT(*after->counters[0], FieldsAre(StrEq("sparks"), 2));
  EXPECT_THAT(*after->counters[1], FieldsAre(StrEq("wishes"), 1));
}

TEST(CApi, ListsALevelsPiecesAndFences) {
  const auto own = got<tercet_rulebook>(tercet_level_rulebook, c_level(things_level).get());
  std::vector<std::string> traits;
  for (const tercet_piece* piece : std::span(own->pieces, own->piece_count))
    traits.push_back(testing::PrintToString(
        std::tuple(std::string(piece->name), std::string(piece->tier), piece->width, piece->height,
                   piece->layers, piece->endless, piece->hides)));
  ASSERT_THAT(
      traits,
      ElementsAre(R"(("bell", "piece", 1, 1, 1, 1, 0))", R"(("mist", "cover", 2, 1, 12, 0, 1))",
                  R"(("rack", "piece", 2, 2, 3, 0, 0))", R"(("turf", "floor", 1, 1, 1, 0, 0))"));
  EXPECT_STREQ(own->pieces[2]->family, "shelves");
  EXPECT_THAT(texts(own->pieces[2]->needs, own->pieces[2]->need_count),
              ElementsAre("red", "blue", "blue"));
  ASSERT_EQ(own->fence_count, 2U);
  EXPECT_EQ(std::pair(cell_of(own->fences[1].one), cell_of(own->fences[1].other)),
            std::pair(Cell{4, 1}, Cell{4, 0}));
}

TEST(CApi, ShowsWhatIsLeftOfEachThing) {
  const auto game = c_game(things_level);
  EXPECT_STREQ(got<tercet_turn>(tercet_game_play, game.get(), "d1-e1")->refusal, "fenced");
  const auto turn = got<tercet_turn>(tercet_game_play, game.get(), "c1-c2");
  std::vector<std::string> worn;
  for (const tercet_event* event : std::span(turn->events, turn->event_count))
    if (event->kind == std::string("wear"))
      worn.push_back(std::string(event->tier) + ' ' + event->cause + ' ' +
                     std::to_string(event->cell_count));
  EXPECT_THAT(worn, testing::UnorderedElementsAre("floor match 0", "cover drain 2", "cover drain 2",
                                                  "cover drain 2"));

  const auto after = position_of(game);
  std::vector<std::string> tokens;
  for (const tercet_thing* thing : std::span(after->things, after->thing_count))
    tokens.emplace_back(thing->piece);
  ASSERT_THAT(tokens, ElementsAre("turf", "rack:bb", "bell", "mist9"));
  const tercet_content& last_of_rack = *after->cells[(3 * 5) + 1];
  EXPECT_STREQ(last_of_rack.piece, "+");
  ASSERT_EQ(last_of_rack.blocker, after->things[1]);
  const tercet_thing& rack = *last_of_rack.blocker;
  EXPECT_THAT(std::tuple(rack.name, cell_of(rack.cell), rack.cell_count, rack.layers),
              FieldsAre(StrEq("rack"), Cell{0, 2}, 4U, 2));
  EXPECT_THAT(texts(rack.needs, rack.need_count), ElementsAre("blue", "blue"));
}

TEST(CApi, NamesARulebookThatIsMissingOrWrong) {
  const auto problem = [](const std::string& text, tercet_open_file open) {
    return refusal<tercet_level>(tercet_level_read_with, text.data(), text.size(), nullptr, open,
                                 nullptr);
  };
  const std::string heir = R"({"extends": "base.json", "grid": ["..."]})";
  const auto none = [](void*, const char*, std::size_t*) -> const char* { return nullptr; };
  const auto misspelled = [](void*, const char*, std::size_t* size) {
    constexpr std::string_view text = "{\n\"moevs\": 3}";
    *size = text.size();
    return text.data();
  };
  EXPECT_THAT(problem(heir, none), AllOf(HasSubstr("base.json"), HasSubstr("no such file")));
  EXPECT_THAT(problem(heir, misspelled), AllOf(HasSubstr("base.json"), HasSubstr("line 2")));
  EXPECT_THAT(problem(heir, nullptr), HasSubstr("is NULL"));
  EXPECT_THAT(problem(R"({"extends": "base.json\u0000x", "grid": ["..."]})", misspelled),
              Not(HasSubstr("moevs")));
}

TEST(CApi, WarnsOfBlankCells) {
  const auto warnings = [](const std::string& text) -> std::string {
    return got<tercet_text>(tercet_reading_warnings, text.data(), text.size())->data;
  };
  EXPECT_THAT(warnings(read_project_file("tests/faults/blank-cells.json")),
              HasSubstr(R"("line":3,"column":10,"key":"grid","cell":null,"message":"Row 1 has)"));
  EXPECT_EQ(warnings(read_project_file("levels/classic.json")), "[]");
  EXPECT_EQ(warnings("no JSON"), "[]");
  EXPECT_EQ(refusal<tercet_text>(tercet_reading_warnings, nullptr, 0), "The text is NULL.");
}

TEST(CApi, ARefusedMoveIsNoErrorButAMalformedOneIs) {
  const auto game = c_game("classic.json");
  const std::uint64_t hash = position_of(game)->hash;
  EXPECT_STREQ(got<tercet_turn>(tercet_game_play, game.get(), "a1-c3")->refusal, "not_neighbors");
  EXPECT_THAT(refusal<tercet_turn>(tercet_game_play, game.get(), "a1-p16"),
              HasSubstr("p16 is off the board"));
  EXPECT_THAT(refusal<tercet_turn>(tercet_game_play, game.get(), "jump"), HasSubstr("jump"));
  EXPECT_EQ(position_of(game)->hash, hash);
  EXPECT_EQ(tercet_game_play(game.get(), "hammer:a1", nullptr), nullptr);
  EXPECT_NE(position_of(game)->hash, hash);
}

TEST(CApi, VerifiesAgainstWhatAServerExpects) {
  const auto game = c_game("classic.json");
  got<tercet_turn>(tercet_game_play, game.get(), "hammer:a1");
  std::string replay = got<tercet_text>(tercet_game_save, game.get())->data;
  const auto mismatch = [&](const char* file, std::uint64_t seed, std::int32_t boosters) {
    return std::string(got<tercet_verdict>(tercet_verify, replay.data(), replay.size(),
                                           c_level(file).get(), &seed, &boosters)
                           ->mismatch);
  };
  EXPECT_EQ(mismatch("classic.json", 7, 1), "none");
  EXPECT_EQ(mismatch("specials.json", 7, 1), "level");
  EXPECT_EQ(mismatch("classic.json", 8, 1), "seed");
  EXPECT_EQ(mismatch("classic.json", 7, 0), "boosters");
  replay.replace(replay.find("hammer:a1"), 9, "hammer:h8");
  EXPECT_EQ(mismatch("classic.json", 7, 1), "hash");
  EXPECT_THAT(refusal<tercet_game>(tercet_game_restore, replay.data(), replay.size()),
              HasSubstr("Move 1, hammer:h8"));
}

TEST(CApi, PlaytestsWithOptionsAndNamesTheBadOnes) {
  const auto level = c_level("blockers.json");
  const auto result = got<tercet_playtest_result>(
      tercet_playtest, level.get(), R"({"bot": "Greedy", "games": 40, "seed": "5", "threads": 2})");
  const PlaytestResult expected =
      playtest(shipped_level("blockers.json"), {.bot = Bot::greedy, .games = 40, .seed = 5});
  EXPECT_EQ(std::tuple(result->games, result->wins, result->interval_low),
            std::tuple(40U, expected.wins, expected.interval().low));
  EXPECT_THAT(result->json, HasSubstr("\"cleared\":" + std::to_string(expected.cleared)));
  const auto precise =
      got<tercet_playtest_result>(tercet_playtest, level.get(), R"({"precision": 0.006})");
  EXPECT_GT(precise->games, PlaytestOptions{}.games);
  EXPECT_LE(precise->interval_high - precise->interval_low, 0.012);
  for (const auto& [options, cause] :
       {std::pair(R"({"games": 0})", "games: "), std::pair(R"({"gmaes": 1})", "gmaes"),
        std::pair(R"({"seed": -1})", "seed: "), std::pair(R"({"seed": 1.5})", "seed: "),
        std::pair(R"({"bot": "smart"})", "Unknown bot"), std::pair("[]", "an object"),
        std::pair(R"({"precision": 0})", "precision: "), std::pair("{", "line 1")})
    EXPECT_THAT(refusal<tercet_playtest_result>(tercet_playtest, level.get(), options),
                HasSubstr(cause));
}

TEST(CApi, PlaytestsWithAidsThatTheLevelHas) {
  const auto level = c_level("blockers.json");
  const auto playtest_with = [&](const char* options) {
    return got<tercet_playtest_result>(tercet_playtest, level.get(), options);
  };
  const auto plain =
      playtest_with(R"({"bot": "random", "games": 40, "deal": 3, "extra_moves": 0})");
  const auto aided =
      playtest_with(R"({"bot": "random", "games": 40, "deal": 3, "boosters": {"hammer": 1}})");
  EXPECT_EQ(std::tuple(plain->unaided_wins, plain->boosters_spent, plain->saved_by_more_moves),
            std::tuple(-1, 0U, -1.0));
  EXPECT_EQ(static_cast<std::uint64_t>(aided->unaided_wins), plain->wins);
  EXPECT_GT(aided->boosters_spent, 0U);
  EXPECT_GT(aided->saved_by_more_moves, 0);
  EXPECT_THAT(
      refusal<tercet_playtest_result>(tercet_playtest, level.get(), R"({"start_with": ["nuke"]})"),
      HasSubstr("nuke"));
}

TEST(CApi, HintsAsTheLibraryDoes) {
  const auto game = c_game("blockers.json");
  const Game same(shipped_level("blockers.json"), 7);
  for (const auto& [text, options] : std::vector<std::pair<const char*, HintOptions>>{
           {nullptr, {}},
           {R"({"bot": "expert", "seed": 3, "simulations": 9})", {Bot::expert, {}, 3, 9}},
           {R"({"bot": {"weights": {"gems": -5}}})",
            {.own_bot = OwnBot{.weights = {.gems = -5}}}}}) {
    std::vector<std::string> expected;
    for (const Move& move : hint(same, options)) expected.push_back(to_text(move, same.level()));
    const auto given = got<tercet_hint>(tercet_game_hint, game.get(), text);
    EXPECT_EQ(texts(given->moves, given->move_count), expected);
  }
  EXPECT_THAT(refusal<tercet_hint>(tercet_game_hint, game.get(), R"({"games": 1})"),
              HasSubstr("games"));
}

TEST(CApi, AReseededGameHasAnotherFutureAndNoReplay) {
  const auto game = c_game("classic.json");
  const auto other = c_game("classic.json");
  ASSERT_EQ(tercet_game_reseed(other.get(), 8), nullptr);
  EXPECT_STREQ(position_of(game)->json, position_of(other)->json);
  play_first(game);
  play_first(other);
  EXPECT_NE(position_of(game)->hash, position_of(other)->hash);
  const auto copy = got<tercet_game>(tercet_game_copy, other.get());
  EXPECT_THAT(refusal<tercet_text>(tercet_game_save, copy.get()), HasSubstr("reseeded"));
}

TEST(CApi, NullArgumentsAndBadTextAreErrors) {
  const auto null = HasSubstr("is NULL");
  EXPECT_THAT(refusal<tercet_level>(tercet_level_read, nullptr, 3), null);
  EXPECT_THAT(refusal<tercet_text>(tercet_level_write, nullptr), null);
  EXPECT_THAT(refusal<tercet_rulebook>(tercet_level_rulebook, nullptr), null);
  EXPECT_THAT(refusal<tercet_game>(tercet_game_new, nullptr, 0), null);
  EXPECT_THAT(refusal<tercet_game>(tercet_game_copy, nullptr), null);
  EXPECT_THAT(refusal<tercet_level>(tercet_game_level, nullptr), null);
  EXPECT_THAT(refusal<tercet_text>(tercet_game_save, nullptr), null);
  EXPECT_THAT(refusal<tercet_game>(tercet_game_restore, nullptr, 0), null);
  EXPECT_THAT(refusal<tercet_position>(tercet_game_position, nullptr), null);
  EXPECT_THAT(refusal<tercet_turn>(tercet_game_play, nullptr, "a1-a2"), null);
  EXPECT_THAT(refusal<tercet_turn>(tercet_game_play, c_game("classic.json").get(), nullptr), null);
  EXPECT_THAT(refusal<tercet_verdict>(tercet_verify, nullptr, 0, nullptr, nullptr, nullptr), null);
  EXPECT_THAT(refusal<tercet_playtest_result>(tercet_playtest, nullptr, nullptr), null);
  EXPECT_THAT(refusal<tercet_hint>(tercet_game_hint, nullptr, nullptr), null);
  EXPECT_THAT(message_of(tercet_game_reseed(nullptr, 0)), null);
  EXPECT_THAT(message_of(tercet_game_new(c_level("classic.json").get(), 0, nullptr)), null);
  const std::string bad = R"({"grid": ["r q r"]})";
  EXPECT_THAT(refusal<tercet_level>(tercet_level_read, bad.data(), bad.size()),
              HasSubstr("line 1, column 14, grid, cell b1: "));
  tercet_free(nullptr);
}

TEST(CApi, ThreadsShareALevel) {
  const auto level = c_level("blockers.json");
  const auto play_a_while = [&] {
    const auto game = got<tercet_game>(tercet_game_new, level.get(), 7);
    for (int turn = 0; turn < 10; ++turn)
      got<tercet_turn>(tercet_game_play, game.get(),
                       got<tercet_position>(tercet_game_position, game.get())->legal[0].move);
    return std::string(got<tercet_text>(tercet_game_save, game.get())->data) +
           got<tercet_playtest_result>(tercet_playtest, level.get(),
                                       R"({"games": 40, "threads": 2})")
               ->json;
  };
  auto first = std::async(std::launch::async, play_a_while);
  auto second = std::async(std::launch::async, play_a_while);
  EXPECT_EQ(first.get(), second.get());
}

}  // namespace
}  // namespace tercet::test
