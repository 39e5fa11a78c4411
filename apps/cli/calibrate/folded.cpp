#include "calibrate/folded.hpp"

#include <utf8proc.h>

#include <cstddef>
#include <cstdlib>
#include <memory>

namespace tercet::cli {

std::optional<std::string> folded(const std::string& text) {
  // Sorting a run of accents takes quadratic time, and no name is this long.
  constexpr std::size_t longest = 1024;
  if (text.size() > longest) return text;
  const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> result(
      utf8proc_NFKC_Casefold(reinterpret_cast<const utf8proc_uint8_t*>(text.c_str())), std::free);
  if (!result) return std::nullopt;
  return reinterpret_cast<const char*>(result.get());
}

}  // namespace tercet::cli
