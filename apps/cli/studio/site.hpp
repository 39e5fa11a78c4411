// The built web site, as the Studio's server hands it out.
#pragma once

#include <filesystem>
#include <string>

#include "studio/http.hpp"

namespace tercet::cli::studio {

// The Studio's page gets the token, by which it also knows that it has a folder.
Response site_file(const std::filesystem::path& site, const std::string& url_path,
                   const std::string& token);

}  // namespace tercet::cli::studio
