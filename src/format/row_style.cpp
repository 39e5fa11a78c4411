#include "format/row_style.hpp"

#include <algorithm>

#include "format/reader.hpp"

namespace tercet::format {
namespace {

struct WrittenRow {
  std::vector<std::string> tokens;
  std::vector<std::size_t> starts;
  bool compact = false;
};

WrittenRow split_row(const Json& text, std::size_t width) {
  const std::vector<Word> words = split_words({&text});
  WrittenRow row{{}, {}, words.size() < width};
  for (std::size_t column = 0; column < width; ++column) {
    const std::string_view token =
        row.compact ? words[0].text.substr(column, 1) : words[column].text;
    row.tokens.emplace_back(token);
    row.starts.push_back(token.data() - text.text.data());
  }
  return row;
}

std::vector<std::size_t> widest_by_column(const TokenRows& rows) {
  std::vector<std::size_t> widest(rows[0].size());
  for (const auto& row : rows)
    for (std::size_t column = 0; column < row.size(); ++column)
      widest[column] = std::max(widest[column], row[column].size());
  return widest;
}

class RowStyle {
 public:
  RowStyle(const Json& written, const TokenRows& before) : written_(written), before_(before) {
    for (const Json& text : written.items) rows_.push_back(split_row(text, before[0].size()));
    aligned_ = std::ranges::all_of(rows_, [&](auto& row) { return row.starts == rows_[0].starts; });
    for (std::size_t row = 0; row < rows_.size(); ++row) {
      spelled_.push_back(rows_[row].tokens);
      const auto gap = std::ranges::find(before[row], "#");
      if (gap != before[row].end() && rows_[row].tokens[gap - before[row].begin()] != "#")
        gap_ = ".";
    }
    if (written.items[0].text.find(',') != std::string::npos) comma_ = ",";
    if (!comma_.empty() && written.items[0].text.find(", ") == std::string::npos) space_ = "";
  }

  Json write(const TokenRows& after) const {
    const TokenRows spelled = spell(after);
    const std::vector<std::size_t> widest = widest_by_column(spelled);
    const bool compact =
        std::ranges::all_of(rows_, &WrittenRow::compact) && std::ranges::max(widest) == 1;
    const bool same_columns = widest == widest_by_column(spelled_);
    const bool padded = std::ranges::any_of(
        written_.items, [](const Json& row) { return row.text.ends_with(' '); });

    Json rows = Json::list();
    for (std::size_t row = 0; row < spelled.size(); ++row) {
      const std::vector<std::string>& tokens = spelled[row];
      if (row < spelled_.size() && tokens == spelled_[row] && (same_columns || !aligned_)) {
        rows.add(written_.items[row].text);
        continue;
      }
      std::string text;
      for (std::size_t column = 0; column + 1 < tokens.size(); ++column) {
        std::string cell = tokens[column] + (compact ? "" : comma_ + space_);
        if (aligned_ && !compact)
          cell.resize(std::max(cell.size(), pitch(column, widest, same_columns)), ' ');
        text += cell;
      }
      text += tokens.back();
      if (aligned_ && padded) text.append(widest.back() - tokens.back().size(), ' ');
      rows.add(text);
    }
    return rows;
  }

 private:
  TokenRows spell(TokenRows after) const {
    const bool same_size = after.size() == before_.size() && after[0].size() == before_[0].size();
    for (std::size_t row = 0; row < after.size(); ++row) {
      for (std::size_t column = 0; column < after[row].size(); ++column) {
        std::string& token = after[row][column];
        if (same_size && token == before_[row][column])
          token = spelled_[row][column];
        else if (token == "#")
          token = gap_;
      }
    }
    return after;
  }

  // How far the next column starts from this one.
  std::size_t pitch(std::size_t column, const std::vector<std::size_t>& widest,
                    bool same_columns) const {
    const std::vector<std::size_t>& starts = rows_[0].starts;
    if (same_columns) return starts[column + 1] - starts[column];
    return widest[column] + comma_.size() + space_.size();
  }

  const Json& written_;
  const TokenRows& before_;
  std::vector<WrittenRow> rows_;
  TokenRows spelled_;
  bool aligned_ = true;
  std::string gap_ = "#";
  std::string comma_;
  std::string space_ = " ";
};

}  // namespace

Json restyle_rows(const Json& written, const TokenRows& before, const TokenRows& after) {
  return RowStyle(written, before).write(after);
}

}  // namespace tercet::format
