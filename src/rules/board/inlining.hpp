// Steers the compiler's inlining. A turn is flattened into one function, which makes it a fifth
// faster; TERCET_NOINLINE keeps its rare parts out of that.
#pragma once

#if defined(_MSC_VER) && !defined(__clang__)
#define TERCET_INLINE __forceinline
#define TERCET_NOINLINE __declspec(noinline)
#define TERCET_FLATTEN
#elif defined(TERCET_SANITIZED) || !defined(__OPTIMIZE__) || defined(__OPTIMIZE_SIZE__)
#define TERCET_INLINE inline
#define TERCET_NOINLINE
#define TERCET_FLATTEN
#else
#define TERCET_INLINE [[gnu::always_inline]] inline
#define TERCET_NOINLINE [[gnu::noinline]]
#define TERCET_FLATTEN [[gnu::flatten]]
#endif
