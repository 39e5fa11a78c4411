// Runs `tercet studio` from a prefix of its own, with a stand-in site, and asks as its page does.
#pragma once

#include <httplib.h>
#include <sys/prctl.h>
#include <unistd.h>

#include <array>
#include <csignal>

#include "cli/support.hpp"

namespace tercet {

// A running program, and the first line that it printed.
class StudioRun {
 public:
  explicit StudioRun(const std::string& command) {
    std::array<int, 2> ends{};
    EXPECT_EQ(pipe2(ends.data(), O_CLOEXEC), 0);
    child_ = fork();
    if (child_ == 0) {
      prctl(PR_SET_PDEATHSIG, SIGKILL);
      dup2(ends[1], STDOUT_FILENO);
      _exit(execl("/bin/sh", "sh", "-c", command.c_str(), nullptr));
    }
    close(ends[1]);
    for (char letter = 0; read(ends[0], &letter, 1) == 1 && letter != '\n';) printed_.out += letter;
    close(ends[0]);
  }
  StudioRun(const StudioRun&) = delete;
  StudioRun& operator=(const StudioRun&) = delete;
  ~StudioRun() {
    if (child_ > 0) end_with(SIGKILL);
  }

  const Answer& printed() const { return printed_; }
  int port() const { return std::stoi(printed_.out.substr(printed_.out.find("127.0.0.1:") + 10)); }

  // The status from `waitpid`, which is 0 only for an exit with 0.
  int end_with(int signal) {
    kill(child_, signal);
    int status = 0;
    waitpid(std::exchange(child_, 0), &status, 0);
    return status;
  }

 private:
  pid_t child_ = 0;
  Answer printed_;
};

class StudioCli : public Cli {
 protected:
  void SetUp() override {
    Cli::SetUp();
    install_in_prefix();
    put("prefix/share/tercet/site/studio/index.html", "<html><head></head>Studio</html>");
    put("game/a.json", "{}");
  }

  void put(const std::string& name, const std::string& text) const {
    fs::create_directories(path(name).parent_path());
    write(name, text);
  }

  std::string command(const std::string& arguments) const {
    return "cd '" + path("").string() + "' && exec prefix/bin/tercet studio " + arguments;
  }

  // What a start that fails says, as JSON.
  std::string refusal(const std::string& arguments) const {
    return StudioRun(command(arguments + " --json 2>err")).printed()["errors/0/message"];
  }

  // Starts the server, and takes the token from its page.
  void open(const std::string& folder = "game") {
    run_.emplace(command(folder + " --port 0 --json"));
    const std::string page = get("/studio/", {}).out;
    std::smatch meta;
    ASSERT_TRUE(std::regex_search(
        page, meta, std::regex(R"re(<head><meta name="tercet-folder" content="(\w{32})">)re")));
    token_ = meta[1];
  }

  StudioRun& server() { return *run_; }
  httplib::Headers with_token() const { return {{"X-Tercet-Token", token_}}; }

  httplib::Client client() const {
    httplib::Client client("127.0.0.1", run_->port());
    client.set_read_timeout(30);
    return client;
  }

  static Answer answer_of(const httplib::Result& result) {
    return result ? Answer{result->status, result->body, ""} : Answer{};
  }
  Answer get(const std::string& target, const httplib::Headers& headers) const {
    return answer_of(client().Get(target, headers));
  }
  Answer post(const std::string& target, const std::string& body,
              const httplib::Headers& headers) const {
    return answer_of(client().Post(target, headers, body, "application/json"));
  }

  Answer files() const { return get("/api/files", with_token()); }
  Answer changes_since(const Answer& earlier) const {
    return get("/api/files?since=" + earlier["revision"], with_token());
  }

  // `version` is JSON, as an answer gives it.
  static std::string edit(const std::string& name, const std::string& text,
                          const std::string& version) {
    return R"({"path":)" + format::string_literal(name) + R"(,"text":)" +
           format::string_literal(text) + R"(,"version":)" + version + "}";
  }
  Answer save(const std::string& name, const std::string& text,
              const std::string& version = "null") const {
    return post("/api/save", edit(name, text, version), with_token());
  }
  Answer remove(const std::string& name, const std::string& version) const {
    return post("/api/remove", edit(name, "", version), with_token());
  }

  // The member `key` of each entry in one of the answer's lists.
  static std::vector<std::string> each(const Answer& answer, const std::string& list,
                                       const std::string& key) {
    const auto root = format::parse_json(answer.out, {answer.out.size(), 4});
    if (!root || !root->find(list)) return {"no list: " + answer.out};
    std::vector<std::string> values;
    for (const Json& entry : root->find(list)->items) values.push_back(entry.find(key)->text);
    return values;
  }

 private:
  std::optional<StudioRun> run_;
  std::string token_;
};

}  // namespace tercet
