// The requests under /api/, by which the Studio's page reads and changes the folder.
#pragma once

#include "studio/http.hpp"
#include "studio/workspace.hpp"

namespace tercet::cli::studio {

// GET /api/files, or POST to /api/save, /api/remove or /api/art. Throws `HttpError`.
Response answer_api(Workspace& workspace, const Request& request);

}  // namespace tercet::cli::studio
