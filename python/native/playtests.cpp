// Playtests, whole or a range at a time.
#include <chrono>

#include "bindings.hpp"
#include "lab/checkpoints.hpp"
#include "lab/options_json.hpp"
#include "lab/result_json.hpp"
#include "lab/tally.hpp"

namespace tercet::python {
namespace {

// Plays without the GIL, but for a moment now and then in which Python's signal handlers run.
std::string play_tally(const Level& level, std::string_view options_text) {
  using Clock = std::chrono::steady_clock;
  constexpr std::chrono::milliseconds patience(100);
  PlaytestOptions options = value_of(lab::read_playtest_options(options_text));
  bool interrupted = false;
  options.progress = [&, last_check = Clock::now()](std::uint64_t /*games*/) mutable {
    if (!interrupted && Clock::now() - last_check > patience) {
      const nb::gil_scoped_acquire acquire;
      interrupted = PyErr_CheckSignals() != 0;
      last_check = Clock::now();
    }
    return !interrupted;
  };
  const PlaytestResult result = [&] {
    const nb::gil_scoped_release release;
    return playtest(level, options);
  }();
  if (interrupted) throw nb::python_error();
  return lab::write_tally(result);
}

// The sum of one level's tallies.
class Total {
 public:
  Total(Level level, std::string_view options)
      : level_(std::move(level)), options_(value_of(lab::read_playtest_options(options))) {}

  void add(std::string_view tally) { sum_ += value_of(lab::read_tally(tally, level_)); }
  std::uint64_t games() const { return sum_.games; }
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
  nb::class_<Total>(module, "Total")
      .def(nb::init<Level, std::string_view>())
      .def("add", &Total::add)
      .def("games", &Total::games)
      .def("next_checkpoint", &Total::next_checkpoint)
      .def("describe", &Total::describe);
}

}  // namespace tercet::python
