// Runs the real program on a terminal of its own, to type at it and to interrupt it.
#pragma once

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <regex>

#include "cli/lab_support.hpp"

namespace tercet {

class TerminalCli : public LabCli {
 protected:
  // Standard input and standard error are the terminal. So is standard output, if `out` is empty.
  void start(const std::string& arguments, const std::string& out = "out") {
    terminal_ = posix_openpt(O_RDWR | O_NOCTTY);
    ASSERT_TRUE(terminal_ >= 0 && grantpt(terminal_) == 0 && unlockpt(terminal_) == 0);
    const std::string name = ptsname(terminal_);
    const std::string command = "cd '" + path("").string() + "' && exec '" TERCET_PROGRAM "' " +
                                arguments + " <" + name + " 2>" + name + " >" +
                                (out.empty() ? name : out);
    shown_.clear();
    child_ = fork();
    if (child_ == 0) _exit(execl("/bin/sh", "sh", "-c", command.c_str(), nullptr));
  }

  void await(const std::string& pattern) {
    const std::regex awaited(pattern);
    while (!std::regex_search(shown_, awaited)) ASSERT_TRUE(read_more()) << shown_;
  }

  void type(const std::string& text) const {
    ASSERT_EQ(::write(terminal_, text.data(), text.size()), std::ssize(text));
  }
  void press_ctrl_c() const { ASSERT_EQ(kill(child_, SIGINT), 0); }
  pid_t child() const { return child_; }

  // Its `err` is all that the terminal showed.
  Answer finish() {
    while (read_more()) {
    }
    int status = 0;
    waitpid(child_, &status, 0);
    close(terminal_);
    return {WEXITSTATUS(status), read("out"), shown_};
  }

 private:
  // Reading fails once the program has ended.
  bool read_more() {
    std::array<char, 256> chunk{};
    const ssize_t size = ::read(terminal_, chunk.data(), chunk.size());
    if (size > 0) shown_.append(chunk.data(), size);
    return size > 0;
  }

  int terminal_ = -1;
  pid_t child_ = 0;
  std::string shown_;
};

}  // namespace tercet
