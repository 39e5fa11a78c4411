// Playing a level's own pieces, covers and floors, and fences.
#include <sstream>

#include "campaigner.hpp"
#include "play/draw/goals.hpp"
#include "play/draw/piece.hpp"
#include "play/draw/still.hpp"
#include "play/narration.hpp"

namespace tercet::play {
namespace {

/// `pieces` and `keys` are JSON members, with ' for ".
Level with_things(std::string_view grid, const std::string& pieces, const std::string& keys = "") {
  const std::string all = "'pieces': {" + pieces + "}" + (keys.empty() ? "" : ", " + keys);
  return test::level_of({.grid = grid, .keys = all, .rules = "'swap': 'keep', 'specials': []"});
}

void smash(Player& player, Cell cell) {
  player.click("Hammer");
  player.click(player.at(cell));
}

std::vector<Effect> effects_of_kind(const Player& player, Effect::Kind kind) {
  std::vector<Effect> effects = player.live().timeline().effects();
  std::erase_if(effects, [&](const Effect& effect) { return effect.kind != kind; });
  return effects;
}

bool is_heard(const Player& player, SoundKind kind) {
  return std::ranges::any_of(sounds_of(player.live().timeline()),
                             [&](const SoundCue& cue) { return cue.sound.kind == kind; });
}

/// The sprites and texts of a host that has those of the optional pictures.
std::vector<std::string> names_in(const DrawList& list,
                                  const std::set<std::string>& pictures = {}) {
  std::vector<std::string> names;
  for (const Drawing& drawing :
       choose_pictures(list, [&](const std::string& name) { return pictures.contains(name); })) {
    if (const auto* sprite = std::get_if<Sprite>(&drawing)) names.push_back(sprite->name);
    if (const auto* text = std::get_if<Text>(&drawing)) names.push_back(text->text);
  }
  return names;
}

DrawList drawn(const std::string& token, const Level& level) {
  DrawList list;
  draw_placed(list, *parse_piece(token, level.design()), level.design(), {0, 0, 100, 100});
  return list;
}

/// Swapping c1 and c2 makes three reds along the top.
constexpr Swap reds{{2, 1}, {2, 0}};

TEST(Pictures, ChoosingThemTwiceLosesNothing) {
  const DrawList list{Sprite{.name = "shipped", .companions = 1, .stand_ins = 1}, Text{"companion"},
                      Sprite{.name = "stand-in"}, Sprite{.name = "next"}};
  const DrawList chosen = choose_pictures(list, [](const std::string&) { return true; });
  EXPECT_EQ(names_in(chosen, {"shipped"}),
            (std::vector<std::string>{"shipped", "companion", "next"}));
}

TEST(LargePieces, AreOneObjectWithACountThatAHitOnAnyCellLowers) {
  Player player(with_things("vault + r g/+ + b y", "'vault': {'size': [2, 2], 'layers': 12}"));
  EXPECT_EQ(player.live().scene().poses.size(), 5U);
  EXPECT_THAT(player.texts(), Contains("12").Times(1));
  smash(player, {1, 1});
  for (; !player.live().at_rest(); player.app.advance(frame))
    ASSERT_LT(length_of(player.place_of(1) - center_of({0, 0})), 0.1);
  EXPECT_THAT(player.texts(), Contains("11").Times(1));
  EXPECT_EQ(effects_of_kind(player, Effect::Kind::debris).at(0).at, (Point{1, 1}));
  EXPECT_EQ(cell_in_words({1, 1}, player.game()), "b2, vault with 11 layers, 2 by 2");
}

TEST(Lamps, ShowTheGemsThatAreStillNeeded) {
  const Level level = with_things("gate r", "'gate': {'needs': ['red', 'green', 'blue']}");
  const std::vector<std::string> names = names_in(drawn("gate:rb", level));
  EXPECT_THAT(names, Contains("own/lamp").Times(3));
  EXPECT_THAT(names, IsSupersetOf({"gems/red", "gems/blue"}));
  EXPECT_THAT(names, Not(Contains("gems/green")));
  EXPECT_EQ(cell_in_words({0, 0}, Game(level, 0)), "a1, gate needing red, green and blue");
}

TEST(Themes, ReplaceAThingByItsNameAndByItsLayers) {
  using testing::ElementsAre;
  const Level level = with_things(
      "jar r", "'jar': {'layers': 20, 'stops_lines': true}, 'gate': {'needs': ['red', 'blue']}");
  const std::set<std::string> theme{"named/jar", "named/jar.3", "named/gate.1"};
  EXPECT_THAT(names_in(drawn("jar", level)), IsSupersetOf({"own/fixed", "own/shield", "20"}));
  EXPECT_THAT(names_in(drawn("jar", level), theme), ElementsAre("named/jar", "20"));
  EXPECT_THAT(names_in(drawn("jar3", level), theme), ElementsAre("named/jar.3"));
  EXPECT_THAT(names_in(drawn("gate:b", level), theme),
              ElementsAre("named/gate.1", "own/lamp", "own/lamp", "gems/blue"));
}

TEST(Looks, EndWhereThingsBringEachOther) {
  const Level level = with_things("hen egg",
                                  "'hen': {'family': 'fowl', 'drained_by': 'fowl', "
                                  "'on': {'destroyed': [{'become': 'egg'}]}}, "
                                  "'egg': {'on': {'destroyed': [{'become': 'hen'}]}}");
  EXPECT_THAT(names_in(drawn("hen", level)), IsSupersetOf({"own/emblem1", "own/emblem2"}));
}

TEST(Floors, LieUnderJellyAndGemsAndCoversOverThem) {
  const Level level = with_things("r g", "'tile': {'kind': 'floor'}, 'ice': {'kind': 'cover'}",
                                  "'floors': ['tile .'], 'covers': ['ice .'], 'jelly': ['10']");
  DrawList still;
  draw_still(still, {{}, 50, 2, 1}, Game(level, 0));
  for (const DrawList& list : {still, Player(level).app.draw()}) {
    const std::vector<std::string> names = names_in(list);
    auto next = names.begin();
    for (const char* name : {"own/weave", "covers/jelly1", "gems/red", "own/pane"}) {
      next = std::find(next, names.end(), name);
      ASSERT_NE(next, names.end()) << name;
    }
  }
  EXPECT_EQ(cell_in_words({0, 0}, Game(level, 0)),
            "a1, red, under ice, on 1 layer of jelly, on tile");
}

TEST(Floors, AreSeenToBeCarriedAndFlyToAGoalThatTheyFill) {
  Player player(with_things("r r g/b y r", "'paint': {'kind': 'floor', 'carried': true}",
                            "'floors': ['paint . .', '. . .'], 'goals': {'paint': 'fill'}"));
  EXPECT_EQ(player.sprites("own/fill").size(), 1U);
  EXPECT_EQ(goals_in_words({}, player.game().level().design()), "Goals: no cells without paint.");
  player.drag(reds);
  player.advance_to(BeatKind::hit, 0.01);
  EXPECT_LT(player.live().scene().floors.back().scale.x, 0.01);
  EXPECT_EQ(effects_of_kind(player, Effect::Kind::tribute).size(), 2U);
  EXPECT_TRUE(is_heard(player, SoundKind::lay));
  player.settle();
  EXPECT_EQ(player.live().scene().floors.size(), 3U);
}

/// All that can be seen of a frame.
std::string fingerprint(const DrawList& list) {
  std::ostringstream text;
  for (const Drawing& drawing : list) {
    if (const auto* sprite = std::get_if<Sprite>(&drawing))
      text << sprite->name << ' ' << sprite->tint << ' ' << sprite->box.x << '\n';
    if (const auto* rect = std::get_if<RoundedRect>(&drawing))
      text << rect->color << ' ' << rect->box.x << ' ' << rect->box.y << '\n';
    if (const auto* words = std::get_if<Text>(&drawing))
      text << words->text << ' ' << words->color << '\n';
  }
  return text.str();
}

/// What a player sees and is told while they wait for a hint, and then hammer the cover on c3.
std::string experience_with(const std::string& gem, int layers, int seed, const std::string& play) {
  const std::string grid = ". . . . ./. . . . ./. . " + gem + " . ./. . . . ./. . . . .";
  const std::string keys =
      "'colors': 4, 'pieces': {'fog': {'kind': 'cover', 'hides': true, "
      "'layers': " +
      std::to_string(layers) +
      "}}, 'covers': ['. . . . .', "
      "'. . . . .', '. . fog . .', '. . . . .', '. . . . .']";
  const std::string rules = "'refill': true, 'play': '" + play + "'";
  Player player(test::level_of({.grid = grid, .keys = keys, .rules = rules}), seed);
  player.app.advance(10);
  DrawList still;
  draw_still(still, player.app.layout().board, player.game());
  std::string seen =
      fingerprint(player.app.draw()) + fingerprint(still) + cell_in_words({2, 2}, player.game());
  if (layers == 1) return seen;
  for (smash(player, {2, 2}); !player.live().at_rest(); player.app.advance(3 * frame))
    seen += player.app.take_speech() + fingerprint(player.app.draw());
  return seen;
}

TEST(HidingCovers, LetNothingTellWhatIsUnderThem) {
  for (const char* play : {"swaps", "groups"}) {
    for (int seed = 0; seed < 40; ++seed) {
      const int layers = seed < 2 ? 2 : 1;
      const std::string with_red = experience_with("r", layers, seed, play);
      for (const char* gem : {"g", "b*"})
        ASSERT_TRUE(experience_with(gem, layers, seed, play) == with_red) << play << ' ' << seed;
    }
  }
}

TEST(HidingCovers, StillShowAFuseAndThenGiveUpTheirGem) {
  Player player(
      with_things("p:7 g b", "'fog': {'kind': 'cover', 'hides': true}", "'covers': ['fog . .']"));
  EXPECT_THAT(player.texts(), Contains("7"));
  EXPECT_THAT(player.sprites("gems/purple"), testing::IsEmpty());
  EXPECT_EQ(cell_in_words({0, 0}, player.game()),
            "a1, something hidden with a fuse of 7, under fog");
  smash(player, {0, 0});
  EXPECT_TRUE(is_heard(player, SoundKind::cover));
  EXPECT_THAT(player.app.take_speech(), testing::HasSubstr("Removed: fog 1."));
  player.settle();
  EXPECT_EQ(player.sprites("gems/purple").size(), 1U);
  player.click("Undo");
  EXPECT_THAT(player.sprites("gems/purple"), testing::IsEmpty());
}

TEST(HidingCovers, DoNotLightUpAGemThatAppearsUnderThem) {
  Player player(with_things("pod + r g",
                            "'pod': {'size': [2, 1], 'on': {'destroyed': [{'become': 'p'}]}}, "
                            "'fog': {'kind': 'cover', 'hides': true}",
                            "'covers': ['. fog . .']"));
  smash(player, {0, 0});
  const std::vector<Effect> halos = effects_of_kind(player, Effect::Kind::halo);
  ASSERT_EQ(halos.size(), 1U);
  EXPECT_EQ(halos[0].at, center_of({0, 0}));
}

TEST(Covers, KeepTheirGemsFromBeingChosen) {
  Player player(with_things("r g b", "'ice': {'kind': 'cover'}", "'covers': ['ice . .']"));
  player.click(player.at({0, 0}));
  EXPECT_EQ(player.app.input().selection(), std::nullopt);
  player.drag({{1, 0}, {0, 0}});
  EXPECT_TRUE(player.live().at_rest());
  EXPECT_EQ(player.app.take_speech().find("cannot"), std::string::npos);
}

TEST(Fences, AreBarsThatRefuseADragAndLetAClickChooseAnew) {
  Player player(with_things("r g b", "", "'fences': [['a1', 'b1']]"));
  ASSERT_EQ(player.sprites("board/fence").size(), 1U);
  EXPECT_EQ(player.sprites("board/fence")[0].box.center(),
            mix(player.at({0, 0}), player.at({1, 0}), 0.5));
  EXPECT_EQ(cell_in_words({1, 0}, player.game()), "b1, green, fenced on the left");
  player.drag({{0, 0}, {1, 0}});
  EXPECT_EQ(player.beat().kind, BeatKind::shake);
  EXPECT_THAT(player.app.take_speech(), testing::StartsWith("A fence parts a1 and b1."));
  player.settle();
  player.click(player.at({0, 0}));
  player.click(player.at({1, 0}));
  EXPECT_EQ(player.app.input().selection(), (Cell{1, 0}));
  EXPECT_EQ(player.live().moves_made(), 0);
}

TEST(Fences, BendASlideRoundTheOpenSide) {
  Player player(with_things("r wall # #/g b y p", "", "'fences': [['a1', 'b1']]"));
  smash(player, {1, 1});
  double bend = 0;
  for (; !player.live().at_rest(); player.app.advance(frame / 4))
    bend = std::max(bend, player.place_of(1).y - player.place_of(1).x);
  EXPECT_EQ(player.place_of(1), center_of({1, 1}));
  EXPECT_GT(bend, 0.4);
}

TEST(Drains, DrawEachGemToThePieceBeforeItLosesALayer) {
  Player player(with_things("r r g # jar/b y r # #", "'jar': {'layers': 20, 'drained_by': 'red'}"));
  player.drag(reds);
  const std::vector<Effect> trails = effects_of_kind(player, Effect::Kind::trail);
  ASSERT_EQ(trails.size(), 3U);
  EXPECT_EQ(trails[0].at, center_of({0, 0}));
  EXPECT_EQ(trails[0].to, center_of({4, 0}));
  player.app.advance(trails[0].start + 0.3 - player.live().time());
  EXPECT_THAT(player.texts(), Contains("20"));
  player.settle();
  EXPECT_THAT(player.texts(), Contains("17"));
}

TEST(EndlessPieces, KnockAndSendTheirCountFromTheirMiddle) {
  Player player(with_things(
      "well + r g",
      "'well': {'size': [2, 1], 'layers': 'endless', 'on': {'hit': [{'count': 'drops', 'by': 2}]}}",
      "'goals': {'drops': 9}"));
  EXPECT_EQ(player.sprites("own/endless").size(), 1U);
  smash(player, {1, 0});
  EXPECT_TRUE(is_heard(player, SoundKind::knock));
  EXPECT_THAT(effects_of_kind(player, Effect::Kind::debris), testing::IsEmpty());
  const std::vector<Effect> tributes = effects_of_kind(player, Effect::Kind::tribute);
  ASSERT_EQ(tributes.size(), 1U);
  EXPECT_EQ(tributes[0].at, (Point{1, 0.5}));
  EXPECT_EQ(tributes[0].points, 2);
}

TEST(Changes, ComeFromTheThingThatPlacesThemButNotFromOneThatBecomesThem) {
  Player placer(
      with_things("pod # # r g",
                  "'pod': {'on': {'destroyed': [{'place': 'rock', 'in': {'color': 'green'}}]}}"));
  smash(placer, {0, 0});
  const std::vector<Effect> trails = effects_of_kind(placer, Effect::Kind::trail);
  ASSERT_EQ(trails.size(), 1U);
  EXPECT_EQ(std::pair(trails[0].at, trails[0].to), std::pair(center_of({0, 0}), center_of({4, 0})));

  Player shifter(with_things("pod + r g",
                             "'pod': {'size': [2, 1], 'on': {'destroyed': [{'become': 'rock'}]}}"));
  smash(shifter, {0, 0});
  EXPECT_THAT(effects_of_kind(shifter, Effect::Kind::trail), testing::IsEmpty());
}

TEST(Stages, LeaveNoHoleAndNoMetGoalBetweenThem) {
  Player player(with_things("shut + r g",
                            "'shut': {'family': 'box', 'size': [2, 1], "
                            "'on': {'destroyed': [{'become': 'open'}]}}, "
                            "'open': {'family': 'box', 'size': [2, 1], 'layers': 4}",
                            "'goals': {'box': 'all'}"));
  LiveGame live(player.game().level(), 0);
  live.apply({.reduced_motion = true});  // Or what flies to the goal would hold its number up.
  for (live.impose(Move::hammer({0, 0})); !live.at_rest(); live.advance(frame)) {
    const Scene scene = live.scene();
    ASSERT_EQ(scene.poses.size() + scene.remnants.size(), 3U);
    DrawList goals;
    draw_goals(goals, player.app.layout(), live, scene.position.goals);
    ASSERT_THAT(names_in(goals), Not(Contains("icons/check")));
  }
}

TEST(Goals, ForAllOfWhatIsYetToBeSpilledHaveNoTick) {
  const Level level = shipped("manor/27-topiary");
  const auto ticks = [&](const std::vector<std::int64_t>& remaining) {
    DrawList goals;
    draw_goals(goals, Words(), level.design(), remaining, {0, 0, 200, 100});
    return std::ranges::count(names_in(goals), "icons/check");
  };
  const std::vector<std::int64_t> dealt = Game(level, 0).goals();
  ASSERT_THAT(dealt, Contains(0));
  EXPECT_EQ(ticks(dealt), 0);
  EXPECT_EQ(ticks({dealt[1], dealt[0]}), 1);  // The bushes have gone, and left grass.
  EXPECT_EQ(ticks({0, 0}), 2);
}

TEST(HeldStrikes, AreBlastsThatReachNoFurtherThanWhatStopsThem) {
  Player player(with_things("pod r g buffer b y",
                            "'pod': {'on': {'destroyed': [{'blast': {'rows': 1}}]}}, "
                            "'buffer': {'layers': 2, 'stops_lines': true}",
                            "'jelly': ['010000']"));
  smash(player, {0, 0});
  EXPECT_TRUE(is_heard(player, SoundKind::strike));
  EXPECT_EQ(std::ranges::count(player.live().timeline().beats(), BeatKind::change, &Beat::kind), 0);
  double reach = 0;
  for (; !player.live().at_rest(); player.app.advance(frame)) {
    for (const Sprite& beam : player.sprites("effects/beam"))
      reach = std::max(reach, beam.box.center().x + beam.box.width * beam.scale.x / 2);
  }
  EXPECT_NEAR(reach, player.app.layout().board.box({3, 0}).right(), 1);
}

TEST(Undo, GoesBackThroughEveryMoveOfALongGame) {
  LiveGame live(level_of(R"({"grid": ["......", "......", "......", "......", "......"]})"), 1);
  std::vector<std::pair<std::uint64_t, Position>> states;
  const auto state = [&] {
    return std::pair(live.game().hash(), live.timeline().final_position());
  };
  for (const int moves : {200, 70}) {
    for (int move = 0; move < moves; ++move) {
      states.push_back(state());
      live.impose(live.game().legal_moves().front());
    }
    for (int move = 0; move < 135; ++move) {
      live.undo();
      ASSERT_TRUE(state() == states.back()) << states.size();
      states.pop_back();
      ASSERT_EQ(live.moves_made(), std::ssize(states));
    }
  }
  EXPECT_FALSE(live.can_undo());
}

TEST(Saves, RestoreEveryKindOfThingWithItsUndo) {
  const Level level = level_of(test::read_project_file("tests/play/things.json"));
  Campaigner player({level});
  player.choose({"Play", "Start"});
  std::vector<Position> shown;
  for (int move = 0; move < 6; ++move) {
    player.drag(player.game().legal_swaps().back());
    player.settle();
    shown.push_back(player.live().scene().position);
  }
  Campaigner later({level}, player.saved());
  later.choose({"Continue Things"});
  EXPECT_TRUE(later.live().scene().position == shown[5]);
  later.choose({"Undo"});
  EXPECT_TRUE(later.live().scene().position == shown[4]);
}

}  // namespace
}  // namespace tercet::play
