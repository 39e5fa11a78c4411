// Tells the Studio's own page from any other that is open in the browser.
#pragma once

#include <string>

#include "studio/http.hpp"

namespace tercet::cli::studio {

// Another site cannot read it from the page, or guess it.
std::string random_token();

// These throw `HttpError`.
void require_own_address(const Request& request, int port);
void require_token(const Request& request, const std::string& token);

}  // namespace tercet::cli::studio
