#include "studio/http.hpp"

#include <httplib.h>

#include "format/json_tree.hpp"

namespace tercet::cli::studio {
namespace {

constexpr const char* loopback = "127.0.0.1";
constexpr std::size_t max_request_mib = 16;
constexpr std::size_t server_threads = 32;

// The library's default, SO_REUSEPORT, would let two Studios share a port and each other's
// requests.
void reuse_only_a_closed_port(socket_t socket) {
  const int yes = 1;
  setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
}

Request plain_request(const httplib::Request& request) {
  const auto header = [&](const char* name) {
    return request.has_header(name) ? std::optional(request.get_header_value(name)) : std::nullopt;
  };
  return {.is_post = request.method == "POST",
          .path = request.path,
          .body = request.body,
          .host = header("Host"),
          .origin = header("Origin"),
          .token = header("X-Tercet-Token"),
          .since = request.has_param("since") ? std::optional(request.get_param_value("since"))
                                              : std::nullopt};
}

void send_answer(Response answer, httplib::Response& response) {
  response.status = static_cast<int>(answer.status);
  if (!answer.location.empty()) response.set_header("Location", answer.location);
  if (answer.body.empty()) return;
  // The library would compress a plain body with Brotli, which takes seconds for each megabyte.
  const std::size_t size = answer.body.size();
  response.set_content_provider(
      size, answer.type,
      [body = std::move(answer.body)](std::size_t offset, std::size_t length,
                                      httplib::DataSink& sink) {
        return offset < body.size() &&
               sink.write(&body[offset], std::min(length, body.size() - offset));
      });
}

void send_error(const HttpError& error, httplib::Response& response) {
  send_answer({.status = error.status,
               .body = "{\"message\":" + format::string_literal(error.message) + "}"},
              response);
}

// The library holds only a plain body of a stated length to the limit.
httplib::Server::HandlerResponse refuse_unmeasured_body(const httplib::Request& request,
                                                        httplib::Response& response) {
  const bool measured = request.has_header("Content-Length") &&
                        !request.has_header("Transfer-Encoding") &&
                        !request.has_header("Content-Encoding");
  if (measured || request.method == "GET" || request.method == "HEAD")
    return httplib::Server::HandlerResponse::Unhandled;
  send_error({HttpStatus::length_required, "A request must state its length, and not be encoded."},
             response);
  return httplib::Server::HandlerResponse::Handled;
}

void explain_library_error(const httplib::Request& /*request*/, httplib::Response& response) {
  if (response.has_header("Content-Type")) return;
  const auto status = static_cast<HttpStatus>(response.status);
  send_error(
      {status, status == HttpStatus::too_large ? "The request is larger than the limit of " +
                                                     std::to_string(max_request_mib) + " MiB."
                                               : "The request is not a well-formed GET or POST."},
      response);
}

}  // namespace

HttpServer::HttpServer() : server_(std::make_unique<httplib::Server>()) {
  server_->new_task_queue = [] { return new httplib::ThreadPool(server_threads); };
  server_->set_socket_options(reuse_only_a_closed_port)
      .set_tcp_nodelay(true)
      // An idle connection would hold a thread, and a refused body would pass for the next request.
      .set_keep_alive_max_count(1)
      .set_payload_max_length(max_request_mib << 20U)
      .set_pre_routing_handler(refuse_unmeasured_body)
      .set_error_handler(httplib::Server::Handler(explain_library_error))
      .set_default_headers({{"Cache-Control", "no-store"},
                            {"Content-Security-Policy", "frame-ancestors 'self'"},
                            {"Cross-Origin-Resource-Policy", "same-origin"},
                            {"X-Content-Type-Options", "nosniff"}});
}

HttpServer::~HttpServer() = default;

std::optional<int> HttpServer::bind(int port) {
  if (port != 0) return server_->bind_to_port(loopback, port) ? std::optional(port) : std::nullopt;
  const int any = server_->bind_to_any_port(loopback);
  return any > 0 ? std::optional(any) : std::nullopt;
}

void HttpServer::serve(const std::function<Response(const Request&)>& answer) {
  const httplib::Server::Handler handle = [&answer](const httplib::Request& request,
                                                    httplib::Response& response) {
    try {
      send_answer(answer(plain_request(request)), response);
    } catch (const HttpError& error) {
      send_error(error, response);
    } catch (const std::exception& error) {
      send_error({HttpStatus::failed, std::string("The request failed: ") + error.what() + "."},
                 response);
    }
  };
  server_->Get(".*", handle).Post(".*", handle).listen_after_bind();
}

}  // namespace tercet::cli::studio
