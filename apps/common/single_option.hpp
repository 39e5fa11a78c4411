// Options that take one value, for both programs. Only a file that compiles CLI11 includes this.
#pragma once

#include <CLI/CLI.hpp>
#include <functional>
#include <string>
#include <vector>

namespace tercet::cli {

// Like CLI11's own, but with plain words for one that is given twice.
inline CLI::Option* add_single_option(CLI::App& app, const std::string& name,
                                      const std::function<void(const std::string&)>& store,
                                      const std::string& help) {
  if (!name.starts_with('-')) return app.add_option_function(name, store, help);
  const auto store_one = [name, store](const std::vector<std::string>& texts) {
    if (texts.size() > 1)
      throw CLI::ArgumentMismatch(name + " is given more than once. Give it only once");
    store(texts.front());
    return true;
  };
  return app.add_option(name, CLI::callback_t(store_one), help)
      ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
}

// CLI11's message, without a period. It says "--seed: 1 required N missing" of a missing value.
inline std::string plain_words(const CLI::ParseError& error) {
  const std::string message = error.what();
  const std::size_t name_end = message.find(": 1 required ");
  return name_end == std::string::npos ? message : message.substr(0, name_end) + " needs a value";
}

}  // namespace tercet::cli
