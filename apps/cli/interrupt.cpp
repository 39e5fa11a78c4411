#include "interrupt.hpp"

#include <unistd.h>

#include <atomic>
#include <cstdint>
#include <ctime>
#include <string_view>

#include "files.hpp"

namespace tercet::cli {
namespace {

// `timeout` and `npm run` deliver one Ctrl-C twice, faster than a finger could.
constexpr std::int64_t echo_ms = 50;
constexpr std::int64_t grace_ms = 400;

constexpr std::int64_t never = -1;
std::atomic<std::int64_t> interrupted_at_ms = never;

// Unlike the clocks of <chrono>, this may be read in a signal handler.
std::int64_t now_ms() {
  timespec time{};
  clock_gettime(CLOCK_MONOTONIC, &time);
  return (std::int64_t{time.tv_sec} * 1000) + (time.tv_nsec / 1'000'000);
}

[[noreturn]] void end_at_once() {
  if (const char* const draft = draft_in_hand()) unlink(draft);
  _exit(static_cast<int>(ExitStatus::interrupted));
}

[[noreturn]] void end_with(int descriptor, std::string_view last_words) {
  [[maybe_unused]] const ssize_t written = write(descriptor, last_words.data(), last_words.size());
  end_at_once();
}

void end_for_people(int /*signal*/) {
  end_with(STDERR_FILENO, "Interrupted before there were results. Nothing was written.\n");
}

void end_for_programs(int /*signal*/) { end_with(STDOUT_FILENO, "{\"interrupted\":true}\n"); }

void note_interrupt(int /*signal*/) {
  std::int64_t first = never;
  if (!interrupted_at_ms.compare_exchange_strong(first, now_ms()) && now_ms() - first >= echo_ms)
    end_at_once();
}

}  // namespace

void end_at_interrupt(Audience audience) {
  std::signal(SIGINT, audience == Audience::people ? end_for_people : end_for_programs);
}

void catch_interrupt() { std::signal(SIGINT, note_interrupt); }

bool interrupted() { return interrupted_at_ms != never; }

bool out_of_time() { return interrupted() && now_ms() - interrupted_at_ms > grace_ms; }

InterruptHold::InterruptHold() {
  sigset_t held{};
  sigemptyset(&held);
  sigaddset(&held, SIGINT);
  pthread_sigmask(SIG_BLOCK, &held, &before_);
}

InterruptHold::~InterruptHold() { pthread_sigmask(SIG_SETMASK, &before_, nullptr); }

}  // namespace tercet::cli
