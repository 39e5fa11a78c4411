// How the module offers more than the C API to web/. These exports are internal and may change.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "tercet/result.hpp"
#include "tercet/tercet.h"

// For a function of numbers, which TypeScript calls through `engine().exports`:
//   TERCET_EXPORT(play_resize) void play_resize(int width, int height) { ... }
#define TERCET_EXPORT(name) extern "C" [[clang::export_name(#name)]]

// For a function from text to text or bytes, which TypeScript calls with `engine().text`, `json` or
// `bytes`. Its problems are thrown there as a TercetError.
//   TERCET_TEXT_EXPORT(studio_check, text) { return std::string(...); }
// `input` names a parameter, and the body that follows cannot be put in a namespace.
// NOLINTBEGIN(bugprone-macro-parentheses, misc-use-anonymous-namespace)
#define TERCET_TEXT_EXPORT(name, input)                                          \
  static ::tercet::Result<std::string> name##_answer(std::string_view input);    \
  TERCET_EXPORT(name)                                                            \
  tercet_error* name(const char* text, std::size_t size, tercet_text** result) { \
    return ::tercet::wasm::give_answer(name##_answer({text, size}), result);     \
  }                                                                              \
  static ::tercet::Result<std::string> name##_answer([[maybe_unused]] std::string_view input)
// NOLINTEND(bugprone-macro-parentheses, misc-use-anonymous-namespace)

namespace tercet::wasm {

tercet_error* give_answer(Result<std::string> answer, tercet_text** result);

}  // namespace tercet::wasm
