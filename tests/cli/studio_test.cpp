// `tercet studio`: its site, its folder, and whom it answers.
#include <sys/stat.h>

#include <chrono>
#include <future>
#include <thread>

#include "cli/studio_support.hpp"

namespace tercet {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

TEST_F(StudioCli, PrintsItsAddressAndTakesAPackForItsFolder) {
  put("game/pack.json", R"({"tercet_pack": 1, "levels": ["a.json"]})");
  open("game/pack.json");
  EXPECT_EQ(server().printed()["url"],
            "\"http://127.0.0.1:" + std::to_string(server().port()) + "/studio/\"");
  EXPECT_EQ(server().printed()["folder"], '"' + fs::canonical(path("game")).string() + '"');
  EXPECT_EQ(files()["name"], R"("game")");
  EXPECT_THAT(StudioRun(command("game/ --port 0")).printed().out,
              testing::MatchesRegex("The Studio is at http://127.0.0.1:[0-9]+/studio/"));
}

TEST_F(StudioCli, NeverSharesAPort) {
  const StudioRun first(command("game"));
  EXPECT_NE(StudioRun(command("game")).port(), first.port());
  EXPECT_THAT(refusal("game --port " + std::to_string(first.port())), HasSubstr("is taken"));
}

TEST_F(StudioCli, SaysWhyItCannotStart) {
  EXPECT_THAT(refusal("nowhere --port 0"), HasSubstr("Cannot open the folder"));
  EXPECT_THAT(refusal("tiny.json --port 0"), HasSubstr("neither a folder nor a pack"));
  EXPECT_THAT(refusal("game --port 65536"), HasSubstr("--port"));
  fs::rename(path("prefix/share/tercet/site"), path("site"));
  EXPECT_THAT(refusal("game --port 0"), HasSubstr("./dev site"));
  fs::rename(path("site"), path("prefix/site"));  // As in a checkout.
  open();
}

TEST_F(StudioCli, RefusesAFolderPastItsLimits) {
  for (int file = 0; file < 16; ++file) {
    const std::string name = "game/" + std::to_string(file) + ".json";
    write(name, "");
    fs::resize_file(path(name), 4 << 20);
  }
  EXPECT_THAT(refusal("game --port 0"), HasSubstr("limit of 64 MiB"));

  put("many/first.json", "{}");
  for (int file = 1; file < 10'000; ++file)
    fs::create_hard_link(path("many/first.json"), path("many/" + std::to_string(file) + ".json"));
  open("many");
  write("many/last.json", "{}");
  EXPECT_THAT(files()["message"], HasSubstr("limit of 10000"));
  EXPECT_THAT(refusal("many --port 0"), HasSubstr("limit of 10000"));
}

TEST_F(StudioCli, EndsAtCtrlCWhileAPageWaits) {
  open();
  const Answer first = files();
  const auto waiting = std::async(std::launch::async, [&] { return changes_since(first); });
  EXPECT_EQ(waiting.wait_for(std::chrono::milliseconds(300)), std::future_status::timeout);
  const auto start = std::chrono::steady_clock::now();
  EXPECT_EQ(server().end_with(SIGINT), 0);
  // Far less than the wait, and enough for a busy machine.
  EXPECT_LT(std::chrono::steady_clock::now() - start, std::chrono::seconds(4));
}

TEST_F(StudioCli, ServesTheSiteButNotItsServiceWorker) {
  put("prefix/share/tercet/site/index.html", "<head>Game");
  put("prefix/share/tercet/site/assets/rules.wasm", "wasm");
  put("prefix/share/tercet/site/service-worker.js", "cache");
  put("prefix/share/tercet/beside.txt", "private");
  open();
  EXPECT_EQ(get("/", {}).out, "<head>Game");
  EXPECT_THAT(get("/studio/index.html?level=a", {}).out, HasSubstr("tercet-folder"));
  EXPECT_EQ(client().Get("/studio")->get_header_value("Location"), "/studio/");
  EXPECT_EQ(client().Get("/assets/rules.wasm")->get_header_value("Content-Type"),
            "application/wasm");
  for (const std::string& target :
       {std::string("/service-worker.js"), std::string("/assets"), std::string("/../beside.txt"),
        std::string("/%2e%2e/beside.txt"), "/" + path("prefix/share/tercet/beside.txt").string()})
    EXPECT_EQ(get(target, {}).status, 404) << target;
}

TEST_F(StudioCli, ForbidsCachingFramingAndSharing) {
  open();
  httplib::Headers headers = with_token();
  headers.emplace("Accept-Encoding", "gzip, br");
  for (const char* const target : {"/studio/", "/api/files"}) {
    const auto response = client().Get(target, headers);
    EXPECT_EQ(response->get_header_value("Cache-Control"), "no-store");
    EXPECT_EQ(response->get_header_value("Content-Security-Policy"), "frame-ancestors 'self'");
    EXPECT_FALSE(response->has_header("Access-Control-Allow-Origin"));
    EXPECT_FALSE(response->has_header("Content-Encoding"));
  }
}

TEST_F(StudioCli, AnswersOnlyItsOwnPage) {
  open();
  const httplib::Headers earlier_token = with_token();
  open();
  const std::string port = std::to_string(server().port());
  const auto token_and = [&](httplib::Headers headers) {
    headers.merge(with_token());
    return headers;
  };
  for (const httplib::Headers& headers :
       {httplib::Headers{}, earlier_token, token_and({{"Host", "other.example:" + port}}),
        token_and({{"Host", "127.0.0.1"}}), token_and({{"Origin", "http://other.example"}}),
        token_and({{"Origin", "null"}}), token_and({{"Origin", "http://127.0.0.1:1"}})}) {
    EXPECT_EQ(get("/api/files", headers).status, 403);
    EXPECT_EQ(post("/api/save", edit("new.json", "{}", "null"), headers).status, 403);
  }
  EXPECT_FALSE(fs::exists(path("game/new.json")));
  EXPECT_EQ(get("/studio/", {{"Host", "other.example:" + port}}).status, 403);
  for (const std::string& host : {"localhost:" + port, "127.0.0.1:" + port})
    EXPECT_EQ(get("/api/files", token_and({{"Host", host}, {"Origin", "http://" + host}})).status,
              200);
}

TEST_F(StudioCli, ListsJsonFilesAndSaysWhichItCannotRead) {
  for (const char* const name :
       {"levels/b.json", "notes.txt", ".hidden.json", ".git/c.json", "node_modules/d.json"})
    put(std::string("game/") + name, "[]");
  write("game/latin.json", "\"caf\xe9\"");
  write("game/large.json", "");
  fs::resize_file(path("game/large.json"), (4 << 20) + 1);
  ASSERT_EQ(mkfifo(path("game/pipe.json").c_str(), 0600), 0);
  fs::create_symlink("gone.json", path("game/dangling.json"));
  fs::create_directory_symlink(".", path("game/circle"));
  open();
  const Answer answer = files();
  EXPECT_THAT(each(answer, "files", "path"), ElementsAre("a.json", "levels/b.json"));
  EXPECT_THAT(each(answer, "unread", "path"),
              ElementsAre("dangling.json", "large.json", "latin.json", "pipe.json"));
  EXPECT_THAT(each(answer, "unread", "message"),
              ElementsAre(HasSubstr("No such file"), HasSubstr("4 MiB"), HasSubstr("UTF-8"),
                          HasSubstr("ordinary")));
  for (const char* const name : {"large.json", "latin.json", "pipe.json"})
    EXPECT_EQ(save(name, "{}").status, 422) << name;
}

TEST_F(StudioCli, KeepsEveryByteOfAText) {
  const std::string text =
      std::string("\xef\xbb\xbf{\r\n\t\"a\\\"\": \"é😀\" // b\r\n/* c */}") + '\0';
  open();
  const Answer saved = save("new/deep/é b.json", text);
  EXPECT_EQ(read("game/new/deep/é b.json"), text);
  const Answer listed = files();
  EXPECT_THAT(each(listed, "files", "text"), ElementsAre("{}", text));
  EXPECT_EQ(listed["files/1/version"], saved["version"]);
}

TEST_F(StudioCli, TellsOnlyWhatChanged) {
  put("game/b.json", "[]");
  put("game/latin.json", "\xe9");
  open();
  const Answer first = files();
  auto waiting = std::async(std::launch::async, [&] { return changes_since(first); });
  EXPECT_EQ(waiting.wait_for(std::chrono::milliseconds(300)), std::future_status::timeout);
  fs::rename(path("tiny.json"), path("game/tiny.json"));
  const Answer added = waiting.get();
  EXPECT_THAT(each(added, "files", "path"), ElementsAre("tiny.json"));
  EXPECT_THAT(each(added, "unread", "path"), ElementsAre("latin.json"));

  fs::remove(path("game/b.json"));
  const Answer removed = changes_since(added);
  EXPECT_EQ(removed["files"], "[]");
  EXPECT_EQ(removed["removed"], R"(["b.json"])");
  EXPECT_EQ(files()["removed"], "[]");

  // A tab that has fallen behind gets both changes.
  const Answer both = changes_since(first);
  EXPECT_EQ(both["files"], added["files"]);
  EXPECT_EQ(both["removed"], removed["removed"]);

  fs::copy_file(path("open.json"), path("mended.json"));
  fs::rename(path("mended.json"), path("game/latin.json"));
  const Answer mended = changes_since(removed);
  EXPECT_THAT(each(mended, "files", "path"), ElementsAre("latin.json"));
  EXPECT_THAT(each(mended, "unread", "path"), IsEmpty());
}

TEST_F(StudioCli, SeesAChangeThatKeepsTheSizeAndTheTime) {
  open();
  const Answer first = files();
  const auto written = fs::last_write_time(path("game/a.json"));
  write("game/a.json", "[]");
  fs::last_write_time(path("game/a.json"), written);
  EXPECT_THAT(each(changes_since(first), "files", "text"), ElementsAre("[]"));
}

TEST_F(StudioCli, SavesOnlyOverTheVersionThatWasSeen) {
  open();
  const std::string first = files()["files/0/version"];
  const std::string second = save("a.json", "[1]", first)["version"];
  EXPECT_EQ(read("game/a.json"), "[1]");

  write("game/a.json", "[2]");
  for (const std::string& stale : {second, std::string("null")}) {
    const Answer clash = save("a.json", "[3]", stale);
    EXPECT_EQ(clash.status, 409);
    EXPECT_EQ(clash["text"], R"("[2]")");
    EXPECT_EQ(clash["version"], files()["files/0/version"]);
  }
  EXPECT_EQ(read("game/a.json"), "[2]");
  EXPECT_EQ(save("a.json", "[2]", first).status, 200);

  const Answer gone = save("old/b.json", "[3]", first);
  EXPECT_EQ(gone.status, 409);
  EXPECT_EQ(gone.out, R"({"text":null,"version":null})");
  EXPECT_FALSE(fs::exists(path("game/old")));
}

TEST_F(StudioCli, RemovesOnlyTheVersionThatWasSeen) {
  open();
  const std::string first = files()["files/0/version"];
  write("game/a.json", "[2]");
  const Answer clash = remove("a.json", first);
  EXPECT_EQ(clash.status, 409);
  EXPECT_EQ(read("game/a.json"), "[2]");
  EXPECT_EQ(remove("a.json", clash["version"]).out, "{}");
  EXPECT_FALSE(fs::exists(path("game/a.json")));
  EXPECT_EQ(remove("a.json", first).out, "{}");
}

TEST_F(StudioCli, TouchesNothingOutsideTheFolder) {
  put("game-2/b.json", "{}");
  put("game/.git/config", "{}");
  fs::create_symlink("../game-2/b.json", path("game/file.json"));
  fs::create_symlink("../game-2/new.json", path("game/future.json"));
  fs::create_symlink(".git/config", path("game/hidden.json"));
  fs::create_directory_symlink("../game-2", path("game/out"));
  fs::create_symlink("../game/a.json", path("game-2/back.json"));
  open();
  const Answer listed = files();
  EXPECT_THAT(each(listed, "files", "path"), ElementsAre("a.json"));
  EXPECT_THAT(each(listed, "unread", "path"),
              ElementsAre("file.json", "future.json", "hidden.json", "out"));
  const std::string version = listed["files/0/version"];
  for (const std::string& name : std::vector<std::string>{
           "file.json", "future.json", "hidden.json", "out/b.json", "out/new.json", "out/back.json",
           "../game-2/b.json", path("game-2/b.json").string(), "", "a.txt", ".git/c.json",
           "node_modules/c.json", "b\\c.json", "b//c.json", std::string("a\0.json", 7)}) {
    EXPECT_EQ(save(name, "[]", version).status, 400) << name;
    EXPECT_EQ(save(name, "[]").status, 400) << name;
    EXPECT_EQ(remove(name, version).status, 400) << name;
  }
  EXPECT_EQ(read("game-2/b.json"), "{}");
  EXPECT_EQ(std::distance(fs::directory_iterator(path("game-2")), {}), 2);
}

TEST_F(StudioCli, WritesThroughALinkInsideTheFolderAndRemovesOnlyTheLink) {
  fs::create_symlink("a.json", path("game/link.json"));
  open();
  const Answer saved = save("link.json", "[1]", files()["files/1/version"]);
  EXPECT_EQ(remove("link.json", saved["version"]).status, 200);
  EXPECT_THAT(each(files(), "files", "path"), ElementsAre("a.json"));
  EXPECT_EQ(read("game/a.json"), "[1]");
}

TEST_F(StudioCli, NamesTheCauseOfAFailure) {
  open();
  const auto cause_of = [&](const std::string& body) {
    return post("/api/save", body, with_token())["message"];
  };
  EXPECT_THAT(cause_of("{"), HasSubstr("not JSON"));
  EXPECT_THAT(cause_of(R"({"path": "a.json", "version": null})"), HasSubstr("text"));
  EXPECT_THAT(cause_of(R"({"path": "a.json", "text": ""})"), HasSubstr("version"));
  EXPECT_THAT(cause_of(std::string((16 << 20) + 1, ' ')), HasSubstr("limit of 16 MiB"));
  EXPECT_THAT(save("b.json", std::string((4 << 20) + 1, ' '))["message"], HasSubstr("4 MiB"));
  EXPECT_THAT(save("a.json/b.json", "{}")["message"], HasSubstr("Cannot make its folder"));
  fs::permissions(path("game/a.json"), fs::perms::owner_read);
  EXPECT_THAT(save("a.json", "[]", files()["files/0/version"])["message"], HasSubstr("read-only"));
  for (const char* const target : {"/api/files?since=x", "/api/files?since=99"})
    EXPECT_THAT(get(target, with_token())["message"], HasSubstr("revision"));
  EXPECT_THAT(get("/api/save", with_token())["message"], HasSubstr("no request"));
  EXPECT_THAT(post("/api/save", "", {{"Content-Encoding", "gzip"}})["message"],
              HasSubstr("encoded"));
}

TEST_F(StudioCli, LeavesABrowserAConnectionForSaving) {
  open();
  const Answer first = files();
  std::vector<std::future<Answer>> tabs(6);
  for (auto& tab : tabs) tab = std::async(std::launch::async, [&] { return changes_since(first); });
  const auto is_answered = [](const std::future<Answer>& tab) {
    return tab.wait_for(std::chrono::milliseconds(10)) == std::future_status::ready;
  };
  while (std::ranges::count_if(tabs, is_answered) < 2) std::this_thread::yield();

  EXPECT_EQ(save("b.json", "[]").status, 200);
  int told = 0;
  for (auto& tab : tabs) told += std::ssize(each(tab.get(), "files", "path"));
  EXPECT_EQ(told, 4);
}

}  // namespace
}  // namespace tercet
