#include "studio/own_page.hpp"

#include <fmt/core.h>

#include <random>

namespace tercet::cli::studio {

std::string random_token() {
  std::random_device random;
  return fmt::format("{:08x}{:08x}{:08x}{:08x}", random(), random(), random(), random());
}

void require_own_address(const Request& request, int port) {
  // Another site can point its own name at 127.0.0.1, and would then be allowed to read the page.
  const std::string address = fmt::format("127.0.0.1:{}", port);
  if (request.host != address && request.host != fmt::format("localhost:{}", port))
    throw HttpError{HttpStatus::forbidden, "The Studio answers only at http://" + address + "/."};
  if (request.origin && *request.origin != "http://" + *request.host)
    throw HttpError{HttpStatus::forbidden, "The Studio takes requests only from its own page."};
}

void require_token(const Request& request, const std::string& token) {
  if (request.token != token)
    throw HttpError{HttpStatus::forbidden,
                    "The page is not from this run of `tercet studio`. Reload it."};
}

}  // namespace tercet::cli::studio
