// A playtest as one web page, with no script and nothing to fetch.
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <utility>

#include "picture/art.hpp"
#include "results/documents.hpp"
#include "results/facts.hpp"
#include "results/page/boards.hpp"
#include "results/page/charts.hpp"
#include "results/words.hpp"

namespace tercet::cli {
namespace {

using picture::Art;
using picture::escape_html;

// Its path and its text.
constexpr std::array<std::pair<std::string_view, std::string_view>, 1> style_file{{
#include "style_file.inc"
}};

// The one whose heat maps and facts are shown: that of the target, or else the most like a player.
const Entry& lead_entry(std::span<const Entry> level) {
  const auto casual = std::ranges::find(level, AnyBot{Bot::casual}, &Entry::bot);
  const auto held = std::ranges::find_if(
      level, [](const Entry& entry) { return entry.allowed_rates.has_value(); });
  if (held != level.end()) return *held;
  return casual == level.end() ? level[0] : *casual;
}

std::string figure_html(std::string_view kind, std::string_view caption,
                        const std::string& content) {
  return fmt::format("<figure class=\"{}\"><figcaption>{}</figcaption>{}</figure>\n", kind, caption,
                     content);
}

std::string rate_cell(std::string_view series, double rate, std::string_view margin, bool outside) {
  return fmt::format(
      R"(<td class="rate{}"><span class="bar"><i class="{}" style="width:{}"></i></span><b>{}</b>{}</td>)",
      outside ? " outside" : "", series, percent(rate), percent(rate),
      margin.empty() ? "" : fmt::format("<small>&plusmn;{}</small>", margin));
}

std::string overview_row(std::span<const Entry> level, std::size_t number, const PlaytestRun& run) {
  const Entry& lead = lead_entry(level);
  const Overview row = overview_of(lead, run);
  std::string html = fmt::format(
      R"(<tr><td class="number">{0}</td><th><a href="#level-{0}">{1}</a></th><td class="more">{2}</td>)",
      number, escape_html(lead.label()), row.moves);
  for (std::size_t bot = 0; bot < run.bots.size(); ++bot) {
    if (bot >= level.size() || !lead.has_goals()) {
      html += bot >= level.size()
                  ? "<td>not played</td>"
                  : fmt::format("<td>median score {}</td>", overview_of(level[bot], run).score);
      continue;
    }
    const Entry& entry = level[bot];
    html += rate_cell(bot_style(entry.bot, run), entry.result.win_rate(),
                      overview_of(entry, run).margin, !run.calibration && run.is_unexpected(entry));
  }
  if (run.calibration)
    html += lead.has_goals() ? rate_cell("players", run.predicted(lead.result.win_rate()), "",
                                         run.is_unexpected(lead))
                             : "<td></td>";
  if (run.has_targets()) html += fmt::format("<td>{}</td>", row.target);
  if (lead.result.unaided)
    html += fmt::format(R"(<td>{}</td><td class="more">{}</td>)", row.unaided, row.saved);
  for (const std::string& text : {row.attempts, row.best_moves, row.near_misses, row.trouble})
    html += fmt::format(R"(<td class="more">{}</td>)", escape_html(text));
  return html + "</tr>\n";
}

std::string overview_html(const PlaytestRun& run) {
  std::string html =
      R"(<div class="scroll"><table><thead><tr><td></td><th>Level</th><td class="more">Moves</td>)";
  for (const AnyBot& bot : run.bots) html += fmt::format("<td>{}</td>", escape_html(bot.name()));
  if (run.calibration) html += "<td>Players</td>";
  if (run.has_targets()) html += "<td>Target</td>";
  if (run.entries[0].result.unaided)
    html += fmt::format(R"(<td>Unaided</td><td class="more">Saved by +{}</td>)", near_miss_moves);
  for (const char* const heading : {"Attempts", "Best 5%", "Near misses", "Lost to"})
    html += fmt::format(R"(<td class="more">{}</td>)", heading);
  html += "</tr></thead>\n";
  std::size_t number = 0;
  for (const std::span<const Entry> level : run.by_level())
    html += overview_row(level, ++number, run);
  html += "</table></div>";
  if (run.bots.size() > 1)
    html += fmt::format(R"(<p class="note more">The columns after the bars are the {} bot's.</p>)",
                        escape_html(lead_entry(run.by_level()[0]).bot.name()));
  return fmt::format(
      "<section>{}{}</section>\n",
      figure_html("",
                  "<h2>Difficulty curve</h2>Win rates, with their 95% intervals. Lower is harder.",
                  difficulty_chart(run)),
      html);
}

std::string goals_html(Art& art, const LevelDesign& design) {
  std::string html =
      fmt::format("<li>{}</li>", design.moves ? counted(*design.moves, "move") : "no move limit");
  if (design.seconds) html += fmt::format("<li>{}</li>", counted(*design.seconds, "second"));
  for (const Goal& goal : design.goals)
    html += fmt::format("<li>{}{}</li>", goal_icon_svg(art, design, goal.subject),
                        escape_html(goal_text(goal, design)));
  return fmt::format(R"(<ul class="goals">{}</ul>)", html);
}

std::string headline_html(std::span<const Entry> level, const PlaytestRun& run) {
  if (!level[0].has_goals()) return "";
  const auto rate_html = [](std::string_view series, std::string_view label, double rate) {
    return fmt::format(R"(<p><b>{}%</b><span><i class="{}"></i>{}</span></p>)",
                       escape_html(whole_percent(rate)), series, escape_html(label));
  };
  std::string html;
  for (const Entry& entry : level)
    html += rate_html(bot_style(entry.bot, run), entry.bot.name(), entry.result.win_rate());
  if (run.calibration)
    html += rate_html("players", "players", run.predicted(level[0].result.win_rate()));
  return fmt::format(R"(<div class="headline">{}</div>)", html);
}

std::string facts_html(const Entry& entry, const PlaytestRun& run) {
  std::string html;
  if (run.is_unexpected(entry))
    html += fmt::format(R"(<div class="outside"><dt>Outside</dt><dd>{}</dd></div>)",
                        run.expected ? "the expected " + expected_range(run) : "its target");
  if (run.bots.size() > 1)
    html += fmt::format("<div><dt>Bot</dt><dd>{}, here and in any heat map</dd></div>",
                        escape_html(entry.bot.name()));
  for (const Fact& fact : facts_of(entry, run))
    html += fmt::format("<div><dt>{}</dt><dd>{}</dd></div>", fact.label, escape_html(fact.text));
  return fmt::format("<dl>{}</dl>", html);
}

std::string level_html(Art& art, std::span<const Entry> level, std::size_t number,
                       const PlaytestRun& run) {
  const Entry& lead = lead_entry(level);
  std::string figures = figure_html(
      "map", "One deal", board_svg(art, lead.level, run.options.deal.value_or(run.options.seed)));
  for (const Leftovers& left : leftovers(lead))
    figures += figure_html("map", left.title, heat_map_svg(art, lead.design(), left));
  if (lead.has_goals())
    figures += figure_html("wide", "Win rate by move limit", moves_chart(level, run));
  return fmt::format(
      R"(<section id="level-{0}"><header><div><h2><span class="number">{0}</span><bdi>{1}</bdi></h2>)"
      R"(<p class="note">{2}</p>{3}</div>{4}</header>)"
      "\n"
      R"(<div class="figures">{5}</div>{6}</section>)"
      "\n",
      number, escape_html(lead.label()), escape_html(lead.file), goals_html(art, lead.design()),
      headline_html(level, run), figures, facts_html(lead, run));
}

constexpr std::string_view page_head = R"(<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy"
      content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
<title>Playtest of {subject}</title>
<style>
{style}</style>
</head>
<body>
<main>
<h1>Playtest of <bdi>{subject}</bdi></h1>
<p class="lead">{run}.</p>
)";

// The pictures come last, since only then is it known which of them the levels use.
constexpr std::string_view page_foot =
    R"(<footer>A bot's win rate is not a player's: use it to compare levels. <b>Best 5%</b> is
the number of moves that the best games need. A <b>near miss</b> is a lost game that {near} more
moves would win. A level has a heat map if its lost games leave something to clear.
Made by Tercet {version}.</footer>
</main>
<svg class="definitions" aria-hidden="true">{art}</svg>
</body>
</html>
)";

}  // namespace

void write_playtest_page(const PlaytestRun& run,
                         const std::function<void(std::string_view)>& write) {
  const std::vector<std::span<const Entry>> levels = run.by_level();
  const std::string subject =
      levels.size() == 1 ? escape_html(levels[0][0].name) : counted(levels.size(), "level");
  write(fmt::format(page_head, fmt::arg("subject", subject),
                    fmt::arg("style", style_file[0].second),
                    fmt::arg("run", escape_html(describe_run(run)))));
  if (run.interrupted)
    write(fmt::format("<p class=\"warning\">{}</p>\n", escape_html(describe_interruption(run))));
  // One level makes no curve.
  if (levels.size() > 1) write(overview_html(run));
  Art art;
  for (std::size_t i = 0; i < levels.size(); ++i) write(level_html(art, levels[i], i + 1, run));
  write(fmt::format(page_foot, fmt::arg("art", art.definitions()),
                    fmt::arg("near", near_miss_moves), fmt::arg("version", TERCET_VERSION)));
}

}  // namespace tercet::cli
