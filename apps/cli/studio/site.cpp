#include "studio/site.hpp"

#include <fmt/core.h>

#include <map>
#include <string_view>

#include "files.hpp"
#include "rules/wording.hpp"
#include "studio/folder_paths.hpp"

namespace tercet::cli::studio {
namespace {

constexpr std::string_view studio_page = "studio/index.html";
// It would keep the page, and with it the token of an earlier run.
constexpr std::string_view service_worker = "service-worker.js";

std::string media_type(const fs::path& file) {
  static const std::map<std::string, std::string> types = {
      {".css", "text/css; charset=utf-8"},
      {".html", "text/html; charset=utf-8"},
      {".js", "text/javascript; charset=utf-8"},
      {".json", "application/json"},
      {".png", "image/png"},
      {".svg", "image/svg+xml"},
      {".ttf", "font/ttf"},
      {".txt", "text/plain; charset=utf-8"},
      {".wasm", "application/wasm"},
      {".webmanifest", "application/manifest+json"},
      {".woff2", "font/woff2"}};
  const auto known = types.find(file.extension().string());
  return known == types.end() ? "application/octet-stream" : known->second;
}

std::string with_token(std::string page, const std::string& token) {
  constexpr std::string_view head = "<head>";
  const std::size_t start = page.find(head);
  if (start == std::string::npos)
    throw HttpError{HttpStatus::failed, "The Studio's page is damaged: it has no <head>."};
  page.insert(start + head.size(),
              fmt::format(R"(<meta name="tercet-folder" content="{}">)", token));
  return page;
}

}  // namespace

Response site_file(const fs::path& site, const std::string& url_path, const std::string& token) {
  if (url_path == "/studio") return {.status = HttpStatus::redirect, .location = "/studio/"};
  std::string name = url_path.starts_with('/') ? url_path.substr(1) : "";
  if (url_path.ends_with('/')) name += "index.html";
  std::error_code missing;
  if (fault_in_path(name) || name == service_worker || !fs::is_regular_file(site / name, missing))
    throw HttpError{HttpStatus::not_found, "The site has no " + wording::quote(url_path) + "."};
  const Result<std::string> bytes = read_file((site / name).string(), std::string::npos);
  if (!bytes) throw HttpError{HttpStatus::failed, name + ": " + bytes.problems().front().message};
  return {.type = media_type(name),
          .body = name == studio_page ? with_token(*bytes, token) : *bytes};
}

}  // namespace tercet::cli::studio
