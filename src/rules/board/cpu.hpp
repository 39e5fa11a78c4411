// The few operations that some processors do in one instruction.
#pragma once

#include <bit>

#include "rules/board/bits.hpp"

#if defined(__x86_64__) || (defined(_M_X64) && !defined(_M_ARM64EC))
#define TERCET_X86_64 1
// clang-cl does not define __GNUC__, and unlike MSVC it allows no intrinsic without its flag.
#if defined(__GNUC__) || defined(__clang__)
#define TERCET_GNU_ASSEMBLY 1
#else
#include <immintrin.h>
#endif
#endif

namespace tercet::engine {

struct Portable {
  static constexpr bool has_pext = false;

  TERCET_INLINE static int count(Word word) {
#if defined(TERCET_X86_64) && !defined(__POPCNT__)
    // Here the standard function would be a library call.
    word -= word >> 1 & 0x5555555555555555;
    word = (word & 0x3333333333333333) + (word >> 2 & 0x3333333333333333);
    return static_cast<int>(((word + (word >> 4)) & 0x0f0f0f0f0f0f0f0f) * 0x0101010101010101 >> 56);
#else
    return std::popcount(word);
#endif
  }
  // The set bit that has n others below it.
  TERCET_INLINE static Word nth(Word word, int n) {
    for (; n > 0; --n) word &= word - 1;
    return word & (0 - word);
  }
};

#ifdef TERCET_X86_64
// Assembly needs no compiler flag. A flag would also apply to the inline functions that this path
// shares with the portable one, and the linker might keep those copies.
struct Bmi2 {
  static constexpr bool has_pext = true;

#ifdef TERCET_GNU_ASSEMBLY
  TERCET_INLINE static int count(Word word) {
    if (__builtin_constant_p(word)) return std::popcount(word);
    asm("popcnt %0, %0" : "+r"(word) : : "cc");
    return static_cast<int>(word);
  }
  TERCET_INLINE static Word pext(Word word, Word mask) {
    Word packed = 0;
    asm("pext %2, %1, %0" : "=r"(packed) : "r"(word), "r"(mask));
    return packed;
  }
  TERCET_INLINE static Word pdep(Word word, Word mask) {
    Word spread = 0;
    asm("pdep %2, %1, %0" : "=r"(spread) : "r"(word), "r"(mask));
    return spread;
  }
#else
  TERCET_INLINE static int count(Word word) { return static_cast<int>(_mm_popcnt_u64(word)); }
  TERCET_INLINE static Word pext(Word word, Word mask) { return _pext_u64(word, mask); }
  TERCET_INLINE static Word pdep(Word word, Word mask) { return _pdep_u64(word, mask); }
#endif
  TERCET_INLINE static Word nth(Word word, int n) { return pdep(Word{1} << n, word); }
};
#endif

// The one that nearly every machine of this kind uses.
#ifdef TERCET_X86_64
using UsualCpu = Bmi2;
#else
using UsualCpu = Portable;
#endif

// For explicit instantiations.
#ifdef TERCET_X86_64
#define TERCET_FOR_EACH_CPU_AND_WIDTH(APPLY) \
  TERCET_FOR_EACH_WIDTH_ON(Portable, APPLY) TERCET_FOR_EACH_WIDTH_ON(Bmi2, APPLY)
#else
#define TERCET_FOR_EACH_CPU_AND_WIDTH(APPLY) TERCET_FOR_EACH_WIDTH_ON(Portable, APPLY)
#endif

template <class Cpu, int Words>
TERCET_INLINE int count(Bits<Words> cells) {
  int total = 0;
  for (int i = 0; i < Words; ++i) total += Cpu::count(cells.word(i));
  return total;
}

// The member that has n others before it in fill order.
template <class Cpu, int Words>
TERCET_INLINE Slot nth(Bits<Words> cells, int n) {
  int index = 0;
  Word word = cells.word(0);
  for (int i = 1; i < Words; ++i) {
    const int size = Cpu::count(word);
    const Word later = 0 - Word{n >= size};
    n -= size & static_cast<int>(later);
    index -= static_cast<int>(later);
    word ^= (word ^ cells.word(i)) & later;
  }
  return (64 * index) + lowest_bit(Cpu::nth(word, n));
}

}  // namespace tercet::engine
