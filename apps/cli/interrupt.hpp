// Ctrl-C. The first asks for the results so far, and the second ends the program at once.
#pragma once

#include <chrono>
#include <csignal>
#include <future>
#include <optional>
#include <thread>
#include <type_traits>
#include <utility>

#include "command.hpp"

namespace tercet::cli {

// A command that is still reading or asking has no results, so Ctrl-C says so and ends it.
void end_at_interrupt(Audience audience);

// From now on the first Ctrl-C does not end the program, but makes `interrupted` true.
void catch_interrupt();
bool interrupted();

// Ctrl-C came so long ago that only printing and writing the results may still go on.
bool out_of_time();

// Ctrl-C waits for the end of its life.
class InterruptHold {
 public:
  InterruptHold();
  InterruptHold(const InterruptHold&) = delete;
  InterruptHold& operator=(const InterruptHold&) = delete;
  ~InterruptHold();

 private:
  sigset_t before_{};
};

// For work that cannot look at `interrupted` itself. If time runs out there is no result, and the
// work is left to run until the program ends, so it must own all that it uses.
template <class Work>
std::optional<std::invoke_result_t<Work>> finish_in_time(Work work) {
  if (out_of_time()) return std::nullopt;
  std::packaged_task<std::invoke_result_t<Work>()> task(std::move(work));
  auto result = task.get_future();
  std::thread worker(std::move(task));
  while (result.wait_for(std::chrono::milliseconds(20)) != std::future_status::ready) {
    if (!out_of_time()) continue;
    worker.detach();
    return std::nullopt;
  }
  worker.join();
  return result.get();
}

}  // namespace tercet::cli
