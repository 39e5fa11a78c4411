#include "results/page/charts.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>
#include <vector>

#include "lab/aids.hpp"
#include "picture/art.hpp"
#include "results/words.hpp"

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

  // The rates that meet one level's target.
  void add_target(double x, double width, Interval allowed) {
    back_ += fmt::format(R"(<rect class="expected" x="{}" width="{}" y="{}" height="{}"/>)",
                         across(x - (width / 2)), across(width), down(allowed.high),
                         across(allowed.high - allowed.low));
    if (!std::exchange(has_targets_, true)) add_to_legend("expected", "target");
  }

  void add_chapter(double x, std::string_view name) {
    back_ += fmt::format(
        R"(<line class="limit" x1="{0}" x2="{0}" y2="100%"/><text class="chapter minor" x="{0}" dx="4" y="-7">{1}</text>)",
        across(x), picture::escape_html(name));
  }

  // `label` is HTML.
  void add_line(std::string_view series, std::string_view label,
                std::span<const play::Point> points) {
    std::string list;
    for (const auto [x, y] : points) list += fmt::format("{:.2f},{:.2f} ", 100 * x, 100 * (1 - y));
    lines_ += fmt::format(R"(<polyline class="{}" points="{}"/>)", series, list);
    add_to_legend(series, label);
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
  bool has_targets_ = false;
};

// The smallest of 1, 2, 5, 10, 20 and so on that covers `range` in `most` steps.
std::size_t tick_step(std::size_t range, std::size_t most) {
  for (std::size_t power = 1;; power *= 10)
    for (const std::size_t step : {power, 2 * power, 5 * power})
      if (step * most >= range) return step;
}

struct Series {
  enum class Rate : std::uint8_t { measured, predicted, unaided };

  std::size_t bot = 0;  // Its place in `PlaytestRun::bots`.
  Rate rate = Rate::measured;
  std::string style;
  std::string label;  // HTML.

  double shown(double measured, const PlaytestRun& run) const {
    return rate == Rate::predicted ? run.predicted(measured) : measured;
  }
};

std::vector<Series> series_of(const PlaytestRun& run) {
  std::vector<Series> series;
  for (std::size_t bot = 0; bot < run.bots.size(); ++bot) {
    const std::string style = bot_style(run.bots[bot], run);
    const std::string label = picture::escape_html(run.bots[bot].name());
    series.push_back({bot, Series::Rate::measured, style, label});
    if (lab::has_aids(run.options))
      series.push_back({bot, Series::Rate::unaided, style + " unaided", label + ", unaided"});
  }
  if (run.calibration)
    series.push_back({0, Series::Rate::predicted, "players", "players, predicted"});
  return series;
}

// Returns where it put the point.
play::Point add_result(Chart& chart, const Series& series, double x, const Entry& entry,
                       const PlaytestRun& run) {
  const lab::WinCount count{entry.result.games, series.rate == Series::Rate::unaided
                                                    ? entry.result.unaided->wins
                                                    : entry.result.wins};
  const Interval likely = lab::wilson(count);
  const play::Point at{x, series.shown(count.rate(), run)};
  const std::size_t number = ((&entry - run.entries.data()) / run.bots.size()) + 1;
  chart.add_point(series.style, at, {series.shown(likely.low, run), series.shown(likely.high, run)},
                  fmt::format("{}, {}", picture::escape_html(entry.label()), series.label),
                  fmt::format("#level-{}", number));
  return at;
}

// A chapter's name is left out where the next one would run into it.
void add_chapters(Chart& chart, const std::vector<std::span<const Entry>>& levels) {
  constexpr std::size_t letters_across = 150;
  for (std::size_t first = 0, end = 0; first < levels.size(); first = end) {
    const std::string chapter = levels[first][0].chapter;
    while (end < levels.size() && levels[end][0].chapter == chapter) ++end;
    const bool fits = chapter.size() * levels.size() <= letters_across * (end - first);
    if (!chapter.empty()) chart.add_chapter(ratio(first, levels.size()), fits ? chapter : "");
  }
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

std::string bot_style(const AnyBot& bot, const PlaytestRun& run) {
  constexpr int own_styles = 3;
  if (!bot.own_bot) return std::string(bot.name());
  return fmt::format("own{}", (std::ranges::find(run.bots, bot) - run.bots.begin()) % own_styles);
}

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
    chart.add_line(series.style, series.label, line);
  }
  add_chapters(chart, levels);
  for (std::size_t i = 0; i < levels.size() && !run.expected; ++i)
    for (const Entry& entry : levels[i])
      if (entry.allowed_rates)
        chart.add_target(place(i), ratio(1, levels.size()), *entry.allowed_rates);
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
    if (series.rate == Series::Rate::unaided) {
      if (limit) add_result(chart, series, ratio(*limit, last), level[series.bot], run);
      continue;
    }
    const std::vector<double> rates = level[series.bot].result.win_rate_by_moves();
    const int points = std::min(last, most_line_points);
    std::vector<play::Point> line;
    for (int point = 0; point <= points; ++point) {
      const int moves = point * last / points;
      line.push_back({ratio(moves, last), series.shown(rates[moves], run)});
    }
    chart.add_line(series.style, series.label, line);
    if (limit) add_result(chart, series, ratio(*limit, last), level[series.bot], run);
  }
  return chart.html("", "Win rate by move limit", "moves");
}

}  // namespace tercet::cli
