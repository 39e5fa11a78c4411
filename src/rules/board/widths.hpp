// The widths that the rules are compiled for. A board takes one, two or four machine words.
#pragma once

namespace tercet::engine {

// A download leaves out the narrowest width for its size, and small boards take two words there.
#ifdef __wasi__
inline constexpr bool is_download = true;
#else
inline constexpr bool is_download = false;
#endif

// Kernels for rulebooks are large, so they are built for one width, which smaller boards take too.
inline constexpr int rulebook_words = 2;

}  // namespace tercet::engine

// For explicit instantiations. A download compiles one width a second time, for speed.
#ifdef TERCET_ONLY_WIDTH
#define TERCET_FOR_EACH_WIDTH_ON(First, APPLY) APPLY(First, TERCET_ONLY_WIDTH)
#elif defined(__wasi__)
#define TERCET_FOR_EACH_WIDTH_ON(First, APPLY) APPLY(First, 2) APPLY(First, 4)
#else
#define TERCET_FOR_EACH_WIDTH_ON(First, APPLY) APPLY(First, 1) APPLY(First, 2) APPLY(First, 4)
#endif
#define TERCET_APPLY(APPLY, Words) APPLY(Words)
#define TERCET_FOR_EACH_WIDTH(APPLY) TERCET_FOR_EACH_WIDTH_ON(APPLY, TERCET_APPLY)
