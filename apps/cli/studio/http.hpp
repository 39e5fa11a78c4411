// An HTTP server on 127.0.0.1, in plain types, so that only http.cpp has to compile cpp-httplib.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>

namespace httplib {
class Server;
}

namespace tercet::cli::studio {

enum class HttpStatus : std::uint16_t {
  ok = 200,
  redirect = 302,
  bad_request = 400,
  forbidden = 403,
  not_found = 404,
  conflict = 409,
  length_required = 411,
  too_large = 413,
  unprocessable = 422,
  failed = 500,
  unavailable = 503,
};

struct Request {
  bool is_post = false;
  std::string path;
  std::string body;
  std::optional<std::string> host;
  std::optional<std::string> origin;
  std::optional<std::string> token;  // The header X-Tercet-Token.
  std::optional<std::string> since;  // From the query.
};

struct Response {
  HttpStatus status = HttpStatus::ok;
  std::string type = "application/json";
  std::string body{};
  std::string location{};  // Of a redirect.
};

// Thrown to answer a request with `{"message": ...}`.
struct HttpError {
  HttpStatus status = HttpStatus::failed;
  std::string message;
};

class HttpServer {
 public:
  HttpServer();
  HttpServer(const HttpServer&) = delete;
  HttpServer& operator=(const HttpServer&) = delete;
  ~HttpServer();

  // The port that it got, where 0 asks for any. From then on, connections wait for `serve`.
  std::optional<int> bind(int port);

  // Calls `answer` from many threads. It returns only if the socket fails.
  void serve(const std::function<Response(const Request&)>& answer);

 private:
  std::unique_ptr<httplib::Server> server_;
};

}  // namespace tercet::cli::studio
