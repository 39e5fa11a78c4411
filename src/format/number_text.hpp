// Numbers as text, the same on every system and in every locale.
#pragma once

#include <string>

namespace tercet::format {

// Few digits that read back exactly, with an exponent if that is shorter: "0.99", "1e-04". It is
// the form of `std::to_chars`, which older Apple systems lack, and whose tables add 50 kB to a
// download.
std::string number_text(double value);

}  // namespace tercet::format
