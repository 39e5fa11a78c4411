// A private X server to run the game on, and eyes and hands for it.
#pragma once

#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <csignal>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <stdexcept>
#include <string>
#include <thread>

namespace tercet::desktop {

/// Polls, with a limit generous enough for a busy machine.
template <class Condition>
bool eventually(Condition condition) {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(60);
  while (!condition()) {
    if (std::chrono::steady_clock::now() > deadline) return false;
    std::this_thread::sleep_for(std::chrono::milliseconds(50));
  }
  return true;
}

inline std::string read_file(const std::filesystem::path& file) {
  std::ostringstream text;
  text << std::ifstream(file, std::ios::binary).rdbuf();
  return text.str();
}

struct Folder {
  std::string path = (std::filesystem::temp_directory_path() / "tercet-XXXXXX").string();

  Folder() {
    if (mkdtemp(path.data()) == nullptr) throw std::runtime_error("cannot create " + path);
  }
  Folder(const Folder&) = delete;
  Folder& operator=(const Folder&) = delete;
  ~Folder() { std::filesystem::remove_all(path); }
};

/// A shell command in the background. It never outlives the test.
class Process {
 public:
  explicit Process(const std::string& command) : id_(fork()) {
    if (id_ < 0) throw std::runtime_error("cannot start " + command);
    if (id_ > 0) return;
    prctl(PR_SET_PDEATHSIG, SIGTERM);
    execl("/bin/sh", "sh", "-c", ("exec " + command).c_str(), nullptr);
    _exit(127);
  }
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process() {
    if (!running()) return;
    kill(id_, SIGTERM);
    waitpid(id_, nullptr, 0);
  }

  void ask_to_end() const { kill(id_, SIGTERM); }
  /// As a crash or the system would: with no chance to tidy up.
  void kill_outright() const { kill(id_, SIGKILL); }

  bool running() {
    ended_ = ended_ || waitpid(id_, &status_, WNOHANG) == id_;
    return !ended_;
  }
  /// -1 if it crashes or goes on running.
  int exit_status() {
    return eventually([&] { return !running(); }) && WIFEXITED(status_) ? WEXITSTATUS(status_) : -1;
  }
  /// Clock ticks spent so far, in the program and in the kernel.
  long cpu_time() const {
    std::istringstream fields(read_file("/proc/" + std::to_string(id_) + "/stat"));
    std::string skipped;
    for (int field = 0; field < 13; ++field) fields >> skipped;
    long user = 0, kernel = 0;
    fields >> user >> kernel;
    return user + kernel;
  }

 private:
  pid_t id_;
  int status_ = 0;
  bool ended_ = false;
};

class Desktop {
 public:
  static constexpr int width = 640;
  static constexpr int height = 700;

  Desktop() {
    const auto ready = [&] { return read_file(folder_.path + "/display").ends_with('\n'); };
    if (!eventually([&] { return ready() || !server_.running(); }) || !ready()) {
      throw std::runtime_error("Xvfb did not start; is the xvfb package installed?");
    }
    display_ = "DISPLAY=:" + std::to_string(std::stoi(read_file(folder_.path + "/display")));
  }

  /// The environment variable that names this server.
  const std::string& display() const { return display_; }

  void xdotool(const std::string& arguments) const {
    if (Process("env " + display_ + " xdotool " + arguments).exit_status() != 0) {
      throw std::runtime_error("xdotool " + arguments + " failed; is xdotool installed?");
    }
  }

  /// Four bytes a pixel, blue first: the end of the file in which Xvfb keeps its screen.
  std::string screenshot() const {
    const std::string file = read_file(folder_.path + "/Xvfb_screen0");
    return file.substr(file.size() - std::size_t{4} * width * height);
  }

 private:
  Folder folder_;
  Process server_{"Xvfb -displayfd 1 -nolisten tcp -noreset -screen 0 " + std::to_string(width) +
                  "x" + std::to_string(height) + "x24 -fbdir " + folder_.path + " >" +
                  folder_.path + "/display"};
  std::string display_;
};

}  // namespace tercet::desktop
