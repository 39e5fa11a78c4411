// Plays the script of every playthrough again, and rewrites the files that come out differently.
#include <fstream>
#include <iostream>
#include <stdexcept>

#include "playthrough/playthrough.hpp"
#include "support/levels.hpp"

namespace tercet::playthrough {
namespace {

void regenerate(const std::string& name) {
  const std::string path = playthrough_path(name);
  const std::string recorded = test::read_project_file(path);
  const std::string played = play_script(showcase_level(name), read_script(recorded)).text;
  if (played == recorded) return;
  std::ofstream file(TERCET_SOURCE_DIR "/" + path, std::ios::binary);
  if (!(file << played << std::flush)) throw std::runtime_error("Cannot write " + path);
  std::cout << "Rewrote " << path << '\n';
}

}  // namespace
}  // namespace tercet::playthrough

int main() {
  int status = 0;
  for (const std::string& name : tercet::playthrough::showcase_names()) {
    try {
      tercet::playthrough::regenerate(name);
    } catch (const std::exception& error) {
      std::cerr << name << ": " << error.what() << '\n';
      status = 1;
    }
  }
  return status;
}
