#include "studio/api.hpp"

#include <fmt/core.h>

#include "format/json_tree.hpp"
#include "rules/wording.hpp"
#include "studio/folder_art.hpp"

namespace tercet::cli::studio {
namespace {

using format::Json;

Response json_response(const Json& json, HttpStatus status = HttpStatus::ok) {
  return {.status = status, .body = format::print_compact(json)};
}

Json body_json(const Request& request) {
  constexpr int depth = 4;
  Result<Json> json = format::parse_json(request.body, {request.body.size(), depth});
  if (!json)
    throw HttpError{HttpStatus::bad_request,
                    "The request is not JSON. " + json.problems().front().message};
  return *std::move(json);
}

std::string string_member(const Json& body, std::string_view key) {
  const Json* const member = body.find(key);
  if (!member || member->type != Json::Type::string)
    throw HttpError{HttpStatus::bad_request,
                    fmt::format(R"(The request needs "{}", as a string.)", key)};
  return member->text;
}

std::optional<std::string> seen_version(const Json& body) {
  const Json* const version = body.find("version");
  if (version && version->type == Json::Type::null) return std::nullopt;
  return string_member(body, "version");
}

Response clash_response(const Clash& clash) {
  Json json = Json::object();
  json.add("text", clash.found ? Json(clash.found->text) : Json());
  json.add("version", clash.found ? Json(clash.found->version) : Json());
  return json_response(json, HttpStatus::conflict);
}

Json changes_json(const FolderChanges& changes, const fs::path& root) {
  Json json = Json::object();
  json.add("revision", changes.revision);
  json.add("name", root.filename().string());
  json.add("files", Json::list_of(changes.files, [](const auto& path_and_file) {
             Json file = Json::object();
             file.add("path", path_and_file.first);
             file.add("text", path_and_file.second.text);
             file.add("version", path_and_file.second.version);
             return file;
           }));
  json.add("removed", Json::list_of(changes.removed, [](const std::string& path) { return path; }));
  json.add("unread", Json::list_of(changes.unread, [](const auto& path_and_reason) {
             Json file = Json::object();
             file.add("path", path_and_reason.first);
             file.add("message", path_and_reason.second);
             return file;
           }));
  return json;
}

Response answer_files(Workspace& workspace, const std::optional<std::string>& since) {
  if (!since) return json_response(changes_json(workspace.all_files(), workspace.root()));
  const auto seen = wording::parse_number<Revision>(*since);
  if (!seen) throw HttpError{HttpStatus::bad_request, R"("since" takes a revision's number.)"};
  return json_response(changes_json(workspace.await_changes(*seen), workspace.root()));
}

Response answer_save(Workspace& workspace, const Json& body) {
  const std::string path = string_member(body, "path");
  const std::string text = string_member(body, "text");
  if (const auto clash = workspace.save(path, text, seen_version(body)))
    return clash_response(*clash);
  Json json = Json::object();
  json.add("version", version_of(text));
  return json_response(json);
}

Response answer_remove(Workspace& workspace, const Json& body) {
  const std::string path = string_member(body, "path");
  const auto clash = workspace.remove(path, seen_version(body));
  return clash ? clash_response(*clash) : json_response(Json::object());
}

Response answer_art(const Workspace& workspace, const Json& body) {
  const publish::Files art =
      read_art(workspace.root(), string_member(body, "theme"), string_member(body, "icon"));
  return {.type = "application/octet-stream", .body = publish::write_bundle(art)};
}

}  // namespace

Response answer_api(Workspace& workspace, const Request& request) {
  const std::string route = (request.is_post ? "POST " : "GET ") + request.path;
  if (route == "GET /api/files") return answer_files(workspace, request.since);
  if (route == "POST /api/save") return answer_save(workspace, body_json(request));
  if (route == "POST /api/remove") return answer_remove(workspace, body_json(request));
  if (route == "POST /api/art") return answer_art(workspace, body_json(request));
  throw HttpError{HttpStatus::not_found, "There is no request " + wording::quote(route) + "."};
}

}  // namespace tercet::cli::studio
