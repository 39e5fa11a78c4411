#include "rules/board/cpu.hpp"

#include <array>

#include "rules/engine_choice.hpp"

#ifdef TERCET_GNU_ASSEMBLY
#include <cpuid.h>
#elif defined(TERCET_X86_64)
#include <intrin.h>
#endif

namespace tercet::engine {

#ifdef TERCET_X86_64
namespace {

struct Registers {
  unsigned eax = 0, ebx = 0, ecx = 0, edx = 0;
};

Registers ask_processor(unsigned leaf) {
  Registers answer;
#ifdef TERCET_GNU_ASSEMBLY
  __cpuid_count(leaf, 0, answer.eax, answer.ebx, answer.ecx, answer.edx);
#else
  std::array<int, 4> values{};
  __cpuidex(values.data(), static_cast<int>(leaf), 0);
  answer = std::bit_cast<Registers>(values);
#endif
  return answer;
}

}  // namespace

bool has_fast_bmi2() {
  const Registers vendor = ask_processor(0);
  if (vendor.eax < 7) return false;
  const Registers model = ask_processor(1);
  constexpr unsigned popcnt = 1U << 23;
  constexpr unsigned bmi1_and_bmi2 = 1U << 3 | 1U << 8;
  if ((model.ecx & popcnt) == 0 || (ask_processor(7).ebx & bmi1_and_bmi2) != bmi1_and_bmi2)
    return false;
  // Before Zen 3, AMD's and Hygon's processors run `pext` and `pdep` as slow microcode.
  constexpr unsigned amd = 0x68747541;    // "Auth"
  constexpr unsigned hygon = 0x6f677948;  // "Hygo"
  constexpr unsigned zen3 = 0x19;
  const unsigned family = (model.eax >> 8 & 0xf) + (model.eax >> 20 & 0xff);
  return (vendor.ebx != amd && vendor.ebx != hygon) || family >= zen3;
}
#else
bool has_fast_bmi2() { return false; }
#endif

}  // namespace tercet::engine
