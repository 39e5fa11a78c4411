// Python's code, run from inside the library.
#pragma once

#include <chrono>
#include <exception>

#include "values.hpp"

namespace tercet::python {

// The library is built without exceptions, so one waits here until the library has returned.
class HeldException {
 public:
  // Gives what `call` does, or `otherwise` once any call has thrown.
  template <class Value, class Call>
  Value attempt(Call call, Value otherwise) {
    if (thrown_) return otherwise;
    try {
      return call();
    } catch (...) {
      thrown_ = std::current_exception();
      return otherwise;
    }
  }

  void rethrow() const {
    if (thrown_) std::rethrow_exception(thrown_);
  }

 private:
  std::exception_ptr thrown_;
};

// Runs `work(go_on)` without the GIL, but for a moment now and then in which `go_on()` lets
// Python's signal handlers run.
template <class Work>
auto interruptibly(Work work) {
  using Clock = std::chrono::steady_clock;
  constexpr std::chrono::milliseconds patience(100);
  bool interrupted = false;
  auto last_check = Clock::now();
  const auto go_on = [&](auto /*progress*/) {
    if (!interrupted && Clock::now() - last_check > patience) {
      const nb::gil_scoped_acquire acquire;
      interrupted = PyErr_CheckSignals() != 0;
      last_check = Clock::now();
    }
    return !interrupted;
  };
  auto result = [&] {
    const nb::gil_scoped_release release;
    return work(go_on);
  }();
  if (interrupted) throw nb::python_error();
  return result;
}

}  // namespace tercet::python
