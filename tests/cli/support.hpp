// Runs the real program, in a folder of its own.
#pragma once

#include <gmock/gmock.h>
#include <sys/wait.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>

#include "format/json_tree.hpp"

namespace tercet {

namespace fs = std::filesystem;
using format::Json;
using testing::HasSubstr;
using testing::Not;

struct Answer {
  int status = 0;
  std::string out;
  std::string err;

  // The compact JSON at a path such as "turns/0/move", in the one object that was printed.
  std::string operator[](const std::string& path) const {
    const auto root = format::parse_json(out, {out.size(), 64});
    if (!root) return "not JSON: " + out;
    const Json* value = &*root;
    std::istringstream steps(path);
    for (std::string step; value && std::getline(steps, step, '/');)
      value =
          value->type == Json::Type::list ? &value->items.at(std::stoul(step)) : value->find(step);
    return value ? format::print_compact(*value) : "missing";
  }
};

class Cli : public testing::Test {
 protected:
  void SetUp() override {
    std::string pattern = (fs::temp_directory_path() / "tercet-XXXXXX").string();
    ASSERT_NE(mkdtemp(pattern.data()), nullptr);
    folder_ = pattern;
    write("tiny.json", R"({"moves": 3, "goals": {"red": 3}, "grid": ["r g r", "b r #"],
                           "rules": {"refill": false, "no_moves": "end", "finale": false}})");
    write("open.json", R"({"name": "Open", "grid": ["......", "......", "......", "......"]})");
    write("typo.json", "{\"grid\": [\n  \"r g\",\n  \"b carte\"]}");
  }
  void TearDown() override { fs::remove_all(folder_); }

  fs::path path(const std::string& name) const { return folder_ / name; }
  void write(const std::string& name, const std::string& text) const {
    std::ofstream(path(name)) << text;
  }
  std::string read(const std::string& name) const {
    std::ostringstream text;
    text << std::ifstream(path(name)).rdbuf();
    return text.str();
  }

  // From now on the program is a copy in prefix/bin, which looks for its site in prefix/.
  void install_in_prefix() {
    program_ = path("prefix/bin/tercet");
    fs::create_directories(program_.parent_path());
    fs::copy_file(TERCET_PROGRAM, program_);
  }

  // `before` is shell text, such as a variable or the start of a pipe.
  Answer tercet(const std::string& arguments, const std::string& before = "") const {
    const std::string command = "cd '" + folder_.string() + "' && " + before + " '" +
                                program_.string() + "' " + arguments + " >out 2>err";
    // NOLINTNEXTLINE(bugprone-command-processor): the tests type commands as a user does.
    const int status = std::system(command.c_str());
    return {WEXITSTATUS(status), read("out"), read("err")};
  }

 private:
  fs::path folder_;
  fs::path program_ = TERCET_PROGRAM;
};

}  // namespace tercet
