#include "playtest/page/charts.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>
#include <vector>

#include "picture/art.hpp"
#include "printing/words.hpp"

namespace tercet::cli {
namespace {

constexpr int most_line_points = 200;

// Places run from 0 to 1, rightward and upward. A series is named by its class in the style sheet.
class Chart {
 public:
  Chart() {
    for (const double rate : {0.0, 0.25, 0.5, 0.75, 1.0})
      back_ += fmt::format(
          R"(<line class="grid" x2="100%" y1="{0}" y2="{0}"/><text class="rate" x="-8" y="{0}">{1}</text>)",
          down(rate), percent(rate, 0));
  }

  // A narrow screen hides the minor ones.
  void add_tick(double x, std::size_t number, bool minor) {
    back_ += fmt::format(R"(<text class="tick{}" x="{}" y="100%" dy="18">{}</text>)",
                         minor ? " minor" : "", across(x), number);
  }

  void add_band(Interval range) {
    back_ += fmt::format(R"(<rect class="expected" width="100%" y="{}" height="{}"/>)",
                         down(range.high), across(range.high - range.low));
    add_to_legend("expected", "expected");
  }

  void add_limit(double x, int moves) {
    back_ += fmt::format(
        R"(<line class="limit" x1="{0}" x2="{0}" y2="100%"/><text class="limit" x="{0}" y="-7">limit {1}</text>)",
        across(x), moves);
  }

  void add_line(std::string_view series, std::span<const play::Point> points) {
    std::string list;
    for (const auto [x, y] : points) list += fmt::format("{:.2f},{:.2f} ", 100 * x, 100 * (1 - y));
    lines_ += fmt::format(R"(<polyline class="{}" points="{}"/>)", series, list);
    add_to_legend(series, series == "players" ? "players, predicted" : series);
  }

  // `label` and `link` are HTML.
  void add_point(std::string_view series, play::Point at, Interval interval, std::string_view label,
                 std::string_view link) {
    front_ += fmt::format(
        R"(<a class="{0}" href="{1}" tabindex="-1"><title>{2}: {3}</title>)"
        R"(<line x1="{4}" x2="{4}" y1="{5}" y2="{6}"/><circle cx="{4}" cy="{7}" r="4"/></a>)",
        series, link, label, with_interval(at.y, interval), across(at.x), down(interval.low),
        down(interval.high), down(at.y));
  }

  std::string html(std::string_view kind, std::string_view label, std::string_view axis) const {
    return fmt::format(
        R"(<div class="chart {}"><svg role="img" aria-label="{}">{})"
        R"(<svg viewBox="0 0 100 100" preserveAspectRatio="none">{}</svg>{}</svg></div>)"
        R"(<p class="legend">{}<span class="axis">{}</span></p>)",
        kind, label, back_, lines_, front_, legend_, axis);
  }

 private:
  static std::string across(double x) { return percent(x, 2); }
  static std::string down(double y) { return percent(1 - y, 2); }

  void add_to_legend(std::string_view series, std::string_view label) {
    legend_ += fmt::format(R"(<span><i class="{}"></i>{}</span>)", series, label);
  }

  std::string back_;
  std::string lines_;
  std::string front_;
  std::string legend_;
};

// The smallest of 1, 2, 5, 10, 20 and so on that covers `range` in `most` steps.
std::size_t tick_step(std::size_t range, std::size_t most) {
  for (std::size_t power = 1;; power *= 10)
    for (const std::size_t step : {power, 2 * power, 5 * power})
      if (step * most >= range) return step;
}

struct Series {
  std::size_t bot = 0;  // Its place in `PlaytestRun::bots`.
  bool predicted = false;
  std::string_view name;
};

std::vector<Series> series_of(const PlaytestRun& run) {
  std::vector<Series> series;
  series.reserve(run.bots.size() + 1);
  for (std::size_t bot = 0; bot < run.bots.size(); ++bot)
    series.push_back({bot, false, name(run.bots[bot])});
  if (run.calibration) series.push_back({0, true, "players"});
  return series;
}

// Returns where it put the point.
play::Point add_result(Chart& chart, const Series& series, double x, const Entry& entry,
                       const PlaytestRun& run) {
  const PlaytestResult& result = entry.result;
  const play::Point at{x, series.predicted ? run.predicted(result.win_rate()) : result.win_rate()};
  const std::size_t number = ((&entry - run.entries.data()) / run.bots.size()) + 1;
  chart.add_point(series.name, at,
                  series.predicted ? run.predicted(result.interval()) : result.interval(),
                  fmt::format("{}, {}", picture::escape_html(entry.name), series.name),
                  fmt::format("#level-{}", number));
  return at;
}

// Without a limit, games are followed far past the point where nearly all are won.
int last_move_shown(std::span<const Entry> level) {
  const int horizon = level[0].result.horizon;
  if (level[0].design().moves) return horizon;
  int last = 10;
  for (const Entry& entry : level)
    last = std::max(last, entry.result.moves_needed(0.995).value_or(horizon));
  return std::min(last, horizon);
}

}  // namespace

std::string difficulty_chart(const PlaytestRun& run) {
  const std::vector<std::span<const Entry>> levels = run.by_level();
  const auto place = [&](std::size_t index) { return ratio((2 * index) + 1, 2 * levels.size()); };
  Chart chart;
  const std::size_t step = tick_step(levels.size(), 25);
  for (std::size_t number = step; number <= levels.size(); number += step)
    chart.add_tick(place(number - 1), number,
                   levels.size() > 10 && number % (5 * step) != 0 && number > 1);
  for (const Series& series : series_of(run)) {
    std::vector<play::Point> line;
    for (std::size_t i = 0; i < levels.size(); ++i)
      if (series.bot < levels[i].size() && levels[i][0].has_goals())
        line.push_back(add_result(chart, series, place(i), levels[i][series.bot], run));
    chart.add_line(series.name, line);
  }
  if (run.expected) chart.add_band(*run.expected);
  return chart.html("tall", "Win rate by level", "level");
}

std::string moves_chart(std::span<const Entry> level, const PlaytestRun& run) {
  const int last = last_move_shown(level);
  const auto limit = level[0].design().moves;
  Chart chart;
  const std::size_t step = tick_step(last, 7);
  for (std::size_t moves = 0; std::cmp_less_equal(moves, last); moves += step)
    chart.add_tick(ratio(moves, last), moves, false);
  if (limit) chart.add_limit(ratio(*limit, last), *limit);
  for (const Series& series : series_of(run)) {
    if (series.bot >= level.size()) continue;
    const std::vector<double> rates = level[series.bot].result.win_rate_by_moves();
    const int points = std::min(last, most_line_points);
    std::vector<play::Point> line;
    for (int point = 0; point <= points; ++point) {
      const int moves = point * last / points;
      line.push_back(
          {ratio(moves, last), series.predicted ? run.predicted(rates[moves]) : rates[moves]});
    }
    chart.add_line(series.name, line);
    if (limit) add_result(chart, series, ratio(*limit, last), level[series.bot], run);
  }
  return chart.html("", "Win rate by move limit", "moves");
}

}  // namespace tercet::cli
