// Lends MinGW's standard library to clang-cl, since Microsoft's is not on Debian. It comes before
// each source. The library sees the macros of g++, and Tercet's own code sees those of clang-cl.
#pragma once
#pragma clang system_header

#define __MINGW32__ 1
#define __MINGW64__ 1
#define __STRICT_ANSI__ 1
#pragma push_macro("_MSC_VER")
#undef _MSC_VER

#include <_mingw.h>
#define __MINGW_IMPORT extern
#include <bits/stdc++.h>

#pragma pop_macro("_MSC_VER")
#undef __MINGW32__
#undef __MINGW64__
#undef __GNUC__
