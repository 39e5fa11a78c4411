// Machine words, and pairs of them where the processor has registers for that.
#pragma once

#include <bit>
#include <cstdint>

#include "rules/board/inlining.hpp"

#if (defined(__SSE2__) || defined(__ARM_NEON) || defined(__wasm_simd128__)) && \
    defined(__has_builtin)
#if __has_builtin(__builtin_shufflevector)
#define TERCET_HAS_PAIRS 1
#endif
#endif

namespace tercet::engine {

using Word = std::uint64_t;

// The word must not be 0, which spares a test.
TERCET_INLINE int lowest_bit(Word word) {
#ifdef __GNUC__
  return __builtin_ctzll(word);
#else
  return std::countr_zero(word);
#endif
}

// Each function below has a form for a word and one for a pair, so that code can take either.
TERCET_INLINE Word word_in(const Word& word, int /*index*/) { return word; }
TERCET_INLINE void set_word_in(Word& word, int /*index*/, Word value) { word = value; }
// Each word's neighbor in a row of them.
TERCET_INLINE Word words_after(Word /*here*/, Word next) { return next; }
TERCET_INLINE Word words_before(Word previous, Word /*here*/) { return previous; }
// In each word, what any of the words has.
TERCET_INLINE Word overlaid(Word word) { return word; }

#ifdef TERCET_HAS_PAIRS
// Every x86-64 and AArch64 processor has these registers, so they need no compiler flag.
using WordPair = Word __attribute__((vector_size(2 * sizeof(Word))));

TERCET_INLINE Word word_in(const WordPair& pair, int index) { return pair[index]; }
TERCET_INLINE void set_word_in(WordPair& pair, int index, Word value) { pair[index] = value; }
TERCET_INLINE WordPair words_after(WordPair here, WordPair next) {
  return __builtin_shufflevector(here, next, 1, 2);
}
TERCET_INLINE WordPair words_before(WordPair previous, WordPair here) {
  return __builtin_shufflevector(previous, here, 1, 2);
}
TERCET_INLINE WordPair overlaid(WordPair pair) {
  return pair | __builtin_shufflevector(pair, pair, 1, 0);
}
#else
using WordPair = Word;
#endif

}  // namespace tercet::engine
