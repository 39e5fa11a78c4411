#include "sizes.hpp"

#include <fmt/format.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <functional>
#include <vector>

#include "desktop/desktop.hpp"
#include "format/recorded_game.hpp"
#include "play/live_game.hpp"
#include "play/save/save.hpp"
#include "project_samples.hpp"
#include "samples.hpp"
#include "tercet/json.hpp"

namespace tercet::bench {
namespace {

constexpr int size_rounds = 3;

struct Cost {
  double seconds = 0;
  long kilobytes = 0;
};

// In a process of its own, which starts as small as this one is kept.
Cost cost_of(const std::function<bool()>& work) {
  std::fflush(nullptr);
  const pid_t child = fork();
  if (child == 0) {
    try {
      _exit(work() ? 0 : 1);
    } catch (const std::exception& error) {
      fmt::print(stderr, "{}\n", error.what());
      _exit(1);
    }
  }
  int status = 0;
  rusage usage{};
  if (child < 0 || wait4(child, &status, 0, &usage) < 0 || status != 0)
    throw std::runtime_error("a sample was not made, or not read as expected");
  const auto seconds = [](timeval time) {
    return static_cast<double>(time.tv_sec) + (static_cast<double>(time.tv_usec) / 1e6);
  };
  return {seconds(usage.ru_utime) + seconds(usage.ru_stime), usage.ru_maxrss};
}

// What is done with a file. It returns whether that went as expected.
struct Use {
  std::string name;
  std::function<bool(const std::string& file)> work;
};

Use command(const std::string& name, const std::string& rest = "", int status = 0) {
  return {"tercet " + name, [=](const std::string& file) {
            return desktop::Process(fmt::format("'{}' {} '{}' {} >/dev/null 2>&1", TERCET_PROGRAM,
                                                name, file, rest))
                       .exit_status() == status;
          }};
}

bool restore_game(const std::string& file) {
  return static_cast<bool>(format::RecordedGame::restore(desktop::read_file(file)));
}

bool resume_game(const std::string& file) {
  const Result<play::Save> save = play::read_save(desktop::read_file(file));
  if (!save || !save->game) return false;
  play::LiveGame live(save->game->deal.level, save->game->deal.seed);
  live.resume(save->game->moves, 0);
  return live.moves() == save->game->moves;
}

// Each use is given `file`, in a folder with all the files.
void print_rows(const std::string& name, const std::function<Files()>& make,
                const std::string& file, const std::vector<Use>& uses) {
  namespace fs = std::filesystem;
  const desktop::Folder folder;
  cost_of([&] {
    return std::ranges::all_of(make(), [&](const auto& made) {
      return static_cast<bool>(std::ofstream(folder.path + "/" + made.first)
                               << made.second << std::flush);
    });
  });
  std::uintmax_t bytes = 0;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder.path))
    bytes += entry.file_size();
  for (const Use& use : uses) {
    const auto work = [&] {
      fs::current_path(folder.path);
      return use.work(file);
    };
    Cost best = cost_of(work);
    for (int round = 1; round < size_rounds && best.seconds < 1; ++round)
      best = std::ranges::min(best, cost_of(work), {}, &Cost::seconds);
    fmt::print("{:<46}{:>10}  {:<18}{:>8.0f}{:>8.0f}\n", name, bytes, use.name, 1000 * best.seconds,
               static_cast<double>(best.kilobytes) / 1024);
  }
}

void print_rows(const std::string& name, const std::function<std::string()>& make,
                const std::vector<Use>& uses) {
  const auto alone = [&] { return Files{{"sample", make()}}; };
  print_rows(name, alone, "sample", uses);
}

void print_project_rows() {
  const auto print = [](std::string_view pattern, const std::function<Files(std::size_t)>& make,
                        const std::vector<std::size_t>& counts, const Use& use,
                        const std::string& file) {
    for (const std::size_t count : counts)
      print_rows(fmt::format(fmt::runtime(pattern), count), [&] { return make(count); }, file,
                 {use});
  };
  const Use check = command("check");
  const Use import_all = command("import", "--mapping mapping.json --output levels/ --force");
  print("rulebook, {} pieces", rulebook_of, {6, 60, 64}, check, "level.json");
  print("pack, {} levels", pack_of, {60, 600, 10'000}, check, "pack.json");
  print("translation, {} names", translation_of, {200, 2'000, 85'000}, check, "pack.json");
  const auto exported = [](std::size_t games) { return Files{{"export.json", export_of(games)}}; };
  print("export, {} games", exported, {100, 1'000, 10'000},
        command("learn", "--output bot.json --force"), "export.json");
  print("sheet, {} levels", sheet_of, {60, 600, 10'000}, import_all, "source.csv");
  print("LDtk project, {} levels", ldtk_project_of, {60, 600, 10'000}, import_all, "source.ldtk");
  const auto of_layers = [](std::size_t layers) {
    return tiled_map_of(layers, layers == 256 ? 950'000 : 0);
  };
  print("Tiled map, {} layers", of_layers, {3, 30, 256}, import_all, "source.tmx");
}

void print_results_rows() {
  const desktop::Folder levels;
  for (int id = 0; id < 5; ++id)
    std::ofstream(fmt::format("{}/{}.json", levels.path, id)) << padded_level(0);
  // All rows have the same rate, so the bot predicts nothing.
  const Use fit = command("calibrate", "'" + levels.path + "' --bot random --games 1", 1);
  for (const std::size_t rows : {100, 1'000, 100'000})
    print_rows(fmt::format("results, {} rows", rows), [&] { return results_of(rows); }, {fit});
}

void print_costly_rows(const Use& verify, const Use& restore) {
  const auto print = [&](const std::string& name, const std::string& level,
                         const std::vector<Move>& cycle = {}) {
    print_rows("costly replay, " + name, [&] { return replay_of(level, max_replay_moves, cycle); },
               {verify, restore});
  };
  const auto three_colors = [](const std::string& keys) {
    return large_level(R"("colors": 3)" + keys);
  };
  print("long cascades", three_colors(""));
  print("one long lane", three_colors(", " + snake_flow()));
  print("merging lanes", three_colors(", " + comb_flow()));
  print("one spawner, and slides", three_colors(R"(, "spawners": ["h1"])"));
  print("only specials",
        three_colors(R"(, "spawners": [{"weights": {"@": 1, ".^": 3, ".*": 1}}])"));
  print("shuffles of one color",
        large_level(R"("colors": {"red": 1000000, "green": 1, "blue": 1})"), {Move::shuffle()});
  print("a lane full of blockers", laden_lane_level(),
        {Move::place({15, 15}, Piece::gem(Color::red, Special::row)), Move::hammer({15, 15})});
}

}  // namespace

void print_size_costs() {
  fmt::print("{:<46}{:>10}  {:<18}{:>8}{:>8}\n", "", "bytes", "read by", "CPU ms", "MiB");
  for (const std::size_t bytes : {std::size_t{1'000}, std::size_t{10'000}, max_level_bytes})
    print_rows("level", [&] { return padded_level(bytes); }, {command("check")});
  const std::vector<Use> replay_uses{command("verify"), {"restore", restore_game}};
  for (const std::size_t swaps : {30, 300, 100'000})
    print_rows(
        fmt::format("replay, {} swaps", swaps), [&] { return replay_of(endless_level(), swaps); },
        replay_uses);
  for (const auto& [results, swaps] : {std::pair(60, 30), {600, 300}, {100'000, 100'000}})
    print_rows(fmt::format("save, {} results and {} swaps", results, swaps),
               [&] { return save_of(results, swaps); }, {{"resume", resume_game}});
  print_results_rows();
  print_project_rows();
  print_costly_rows(replay_uses[0], replay_uses[1]);
}

}  // namespace tercet::bench
