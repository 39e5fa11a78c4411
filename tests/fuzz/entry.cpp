// libFuzzer's way in. TERCET_FUZZ names the target.
#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "targets.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace tercet::fuzz;
  static const Target* const target = [] {
    const char* const name = std::getenv("TERCET_FUZZ");
    const auto* found = std::ranges::find(targets, name ? name : "", &Target::name);
    insist(found != targets.end(),
           "Set TERCET_FUZZ to the name of a folder in tests/fuzz/seeds.\n");
    return found;
  }();
  target->run({reinterpret_cast<const char*>(data), size});
  return 0;
}
