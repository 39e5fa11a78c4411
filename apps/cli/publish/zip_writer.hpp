// A published game as one file, for the sites that take an upload.
#pragma once

#include <string>

#include "publish/bundle.hpp"

namespace tercet::cli {

// The bytes of a zip file. They do not depend on the time.
std::string write_zip(const publish::Files& files);

}  // namespace tercet::cli
