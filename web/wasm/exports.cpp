#include "exports.hpp"

#include <cstddef>
#include <utility>

#include "capi/owned.hpp"

// web/lib/engine.ts reads these fields by their offsets.
static_assert(offsetof(tercet_error, message) == 0 && offsetof(tercet_error, json) == 4);
static_assert(offsetof(tercet_text, data) == 0 && offsetof(tercet_text, size) == 4);
static_assert(offsetof(tercet_verdict, json) == 28);
static_assert(offsetof(tercet_hint, json) == 8);
static_assert(offsetof(tercet_playtest_result, json) == 40);

namespace tercet::wasm {

tercet_error* give_answer(Result<std::string> answer, tercet_text** result) {
  if (!answer) return capi::give_error(answer.problems());
  *result = capi::give_text(*std::move(answer));
  return nullptr;
}

}  // namespace tercet::wasm
