// Threads, where there are any. WebAssembly has none, unless Emscripten is asked for them.
#pragma once

#include <cstddef>

#if defined(__wasi__) || (defined(__EMSCRIPTEN__) && !defined(__EMSCRIPTEN_PTHREADS__))
#define TERCET_NO_THREADS 1
#else
#include <chrono>
#include <future>
#include <mutex>
#include <vector>
#endif

namespace tercet::lab {

#ifdef TERCET_NO_THREADS

class Lock {
 public:
  template <class Work>
  auto hold(const Work& work) {
    return work();
  }
};

template <class Work, class Idle>
void on_threads(std::size_t /*count*/, const Work& work, const Idle& /*idle*/) {
  work(0);
}

#else

class Lock {
 public:
  template <class Work>
  auto hold(const Work& work) {
    const std::scoped_lock held(mutex_);
    return work();
  }

 private:
  std::mutex mutex_;
};

// Calls `work` with each number below `count`, and with 0 on this thread. Then this thread calls
// `idle` now and then, until the others are done.
template <class Work, class Idle>
void on_threads(std::size_t count, const Work& work, const Idle& idle) {
  std::vector<std::future<void>> others;
  for (std::size_t thread = 1; thread < count; ++thread)
    others.push_back(std::async(std::launch::async, work, thread));
  work(0);
  for (std::future<void>& other : others) {
    while (other.wait_for(std::chrono::milliseconds(10)) == std::future_status::timeout) idle();
    other.get();
  }
}

#endif

}  // namespace tercet::lab
