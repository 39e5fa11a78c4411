// Keeps this process, and those that it starts, to 1 GB or less for as long as it lives.
#pragma once

#include <sys/resource.h>

#include <stdexcept>

namespace tercet::test {

class MemoryCap {
 public:
  // A sanitizer reserves terabytes of addresses, so there the tests run without the cap.
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
  static constexpr bool applies = false;
#else
  static constexpr bool applies = true;
#endif

  // For input that is large only to strain the cap.
  static constexpr int size(int capped, int otherwise) { return applies ? capped : otherwise; }

  MemoryCap() : MemoryCap(1'000'000'000) {}
  explicit MemoryCap(rlim_t bytes) {
    getrlimit(RLIMIT_AS, &before_);
    const rlimit cap{bytes, before_.rlim_max};
    if (applies && setrlimit(RLIMIT_AS, &cap) != 0)
      throw std::runtime_error("cannot cap the memory");
  }
  MemoryCap(const MemoryCap&) = delete;
  MemoryCap& operator=(const MemoryCap&) = delete;
  ~MemoryCap() { setrlimit(RLIMIT_AS, &before_); }

 private:
  rlimit before_{};
};

}  // namespace tercet::test
