// Playtests, whole or a range at a time.
#include "bindings.hpp"
#include "callbacks.hpp"
#include "lab/aids.hpp"
#include "lab/checkpoints.hpp"
#include "lab/options_json.hpp"
#include "lab/result_json.hpp"
#include "lab/tally.hpp"
#include "lab/text_bot.hpp"

namespace tercet::python {
namespace {

std::string play_tally(const Level& level, std::string_view options_text) {
  PlaytestOptions options = value_of(lab::read_playtest_options(options_text));
  return lab::write_tally(interruptibly([&](const auto& go_on) {
    options.progress = go_on;
    return playtest(level, options);
  }));
}

// It keeps the GIL, since nearly all of its time goes to `choose`, where Python also sees signals.
std::string play_tally_by(const Level& level, std::string_view options_text,
                          const nb::callable& choose) {
  HeldException held;
  Result<PlaytestResult> result = lab::playtest_text_bot(
      level, value_of(lab::read_playtest_options(options_text)), [&](const Game& game) {
        const auto call = [&] { return nb::cast<std::string>(choose(format::RecordedGame(game))); };
        return held.attempt(call, std::string());
      });
  held.rethrow();
  return lab::write_tally(value_of(std::move(result)));
}

// Raises for an aid that no level has. Gives a warning for each that only some have.
std::vector<std::string> check_aids(const std::vector<Level>& levels, std::string_view options) {
  std::vector<std::string> warnings;
  for (const auto& [problem, by_all] :
       lab::lacked_aids(levels, value_of(lab::read_playtest_options(options)))) {
    if (by_all) raise_problems({problem});
    warnings.push_back(problem.message);
  }
  return warnings;
}

// The sum of one level's tallies.
class Total {
 public:
  Total(Level level, std::string_view options)
      : level_(std::move(level)), options_(value_of(lab::read_playtest_options(options))) {}

  void add(std::string_view tally) { sum_ += value_of(lab::read_tally(tally, level_)); }
  std::uint64_t games() const { return sum_.games; }
  std::uint64_t wins() const { return sum_.wins; }
  std::uint64_t next_checkpoint() const { return lab::next_checkpoint(options_, sum_); }
  nb::object describe() const { return to_python(lab::playtest_json(level_, options_, sum_)); }

 private:
  Level level_;
  PlaytestOptions options_;
  PlaytestResult sum_;
};

}  // namespace

void bind_playtests(nb::module_& module) {
  module.def("play_tally", &play_tally);
  module.def("play_tally_by", &play_tally_by);
  module.def("check_aids", &check_aids);
  nb::class_<Total>(module, "Total")
      .def(nb::init<Level, std::string_view>())
      .def("add", &Total::add)
      .def("games", &Total::games)
      .def("wins", &Total::wins)
      .def("next_checkpoint", &Total::next_checkpoint)
      .def("describe", &Total::describe);
}

}  // namespace tercet::python
