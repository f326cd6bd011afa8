#include "bench/runtime/browser.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <poll.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include <csignal>
#include <filesystem>
#include <sstream>
#include <vector>

#include "app/commands/json_fields.h"

namespace vtc::bench {
namespace {

constexpr std::string_view browser_names[] = {"chromium", "chromium-browser", "google-chrome", "google-chrome-stable"};

constexpr std::string_view browser_flags[] = {
    "--headless",
    "--remote-debugging-pipe",
    "--no-first-run",
    "--no-startup-window",
    "--disable-gpu",
    "--disable-extensions",
    "--disable-sync",
    "--disable-breakpad",
    "--disable-component-update",
    "--disable-background-networking",
    // No name or address resolves, and nothing goes round the resolver.
    "--host-resolver-rules=MAP * ~NOTFOUND",
    "--no-proxy-server",
    "--disable-quic",
    "--force-webrtc-ip-handling-policy=disable_non_proxied_udp",
    // A page that nobody looks at must still get the processor.
    "--disable-renderer-backgrounding",
    "--disable-background-timer-throttling",
};

// Chromium ends when its pipe closes. The shell outlives an interrupted vtc-bench and removes the profile, after it has
// passed on the log. TMPDIR is relative because it holds a socket, whose path must be short.
constexpr std::string_view run_then_clean_up = R"(cd "$0" && TMPDIR=. "$@"; tail -n 3 log >&4; rm -rf "$0")";

std::string path_of_program(const std::string& name) {
  const auto is_program = [](const std::string& path) {
    std::error_code error;
    return std::filesystem::is_regular_file(path, error) && ::access(path.c_str(), X_OK) == 0;
  };
  if (name.find('/') != std::string::npos) return is_program(name) ? name : "";
  const char* const search_path = std::getenv("PATH");
  std::istringstream folders(search_path != nullptr ? search_path : "");
  for (std::string folder; std::getline(folders, folder, ':');) {
    if (std::string path = fmt::format("{}/{}", folder, name); !folder.empty() && is_program(path)) return path;
  }
  return "";
}

std::vector<std::string> command_line_of(const std::string& program, const std::string& profile) {
  std::vector<std::string> words{"/bin/sh", "-c", std::string(run_then_clean_up), profile, program};
  words.insert(words.end(), std::begin(browser_flags), std::end(browser_flags));
  words.push_back("--user-data-dir=" + profile);
  // Chromium does not start as root otherwise.
  if (::geteuid() == 0) words.emplace_back("--no-sandbox");
  return words;
}

}  // namespace

commands::Result<std::string> find_browser(const std::string& named) {
  const char* const from_environment = std::getenv("CHROMIUM");
  const std::string chosen = !named.empty() ? named : from_environment != nullptr ? from_environment : "";
  std::string found = path_of_program(chosen);
  for (const std::string_view name : browser_names) {
    if (chosen.empty() && found.empty()) found = path_of_program(std::string(name));
  }
  std::error_code ignored;
  if (!found.empty()) return std::filesystem::absolute(found, ignored).string();
  return commands::fail({"--runtime needs Chromium or Chrome, and ",
                         chosen.empty() ? "none is on the PATH" : "'" + chosen + "' is not a program",
                         ". Install one, for instance by `sudo apt install chromium`, or name it: --browser PATH"});
}

commands::Result<std::unique_ptr<Browser>> Browser::launch(const std::string& program) {
  std::error_code error;
  std::string profile = std::filesystem::temp_directory_path(error) / "vtc-bench-XXXXXX";
  if (!error) profile = std::filesystem::absolute(profile, error);
  if (error) return commands::fail({"there is no folder for temporary files: ", error.message()});
  std::array<int, 2> ends{};
  if (::socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) return cli::system_failure();
  const cli::Descriptor ours(ends[0]);
  const cli::Descriptor theirs(ends[1]);
  if (::mkdtemp(profile.data()) == nullptr) return cli::system_failure();

  std::vector<std::string> words = command_line_of(program, profile);
  std::vector<char*> arguments(words.size() + 1);
  std::transform(words.begin(), words.end(), arguments.begin(), [](std::string& word) { return word.data(); });
  const std::string log = profile + "/log";
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  // It reads requests from 3, and answers on 4.
  for (const int number : {3, 4}) posix_spawn_file_actions_adddup2(&actions, theirs.number(), number);
  posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
  posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, log.c_str(), O_WRONLY | O_CREAT, S_IRUSR | S_IWUSR);
  posix_spawn_file_actions_adddup2(&actions, STDOUT_FILENO, STDERR_FILENO);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
  pid_t process = 0;
  errno = ::posix_spawn(&process, arguments.front(), &actions, &attributes, arguments.data(), environ);
  const commands::MaybeFailure failure = errno != 0 ? cli::system_failure() : commands::MaybeFailure{};
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  if (!failure) return std::make_unique<Browser>(process, ::fcntl(ours.number(), F_DUPFD_CLOEXEC, 0), profile);
  std::filesystem::remove(profile, error);
  return *failure;
}

Browser::~Browser() {
  ::kill(-process_, SIGKILL);
  ::waitpid(process_, nullptr, 0);
  // Its end of the pipe closes when it can no longer write to the profile.
  while (receive(std::chrono::steady_clock::now() + std::chrono::seconds(3))) continue;
  std::error_code ignored;
  std::filesystem::remove_all(profile_, ignored);
}

commands::Result<rapidjson::Document> Browser::call_until(const Request& request, std::string_view event) {
  const std::string session = request.session.empty() ? "" : fmt::format(R"(,"sessionId":"{}")", request.session);
  const std::string message = fmt::format(R"({{"id":{},"method":"{}","params":{}{}}}{})", ++last_id_, request.method,
                                          request.parameters, session, '\0');
  // If it has gone, `receive` says so.
  static_cast<void>(cli::write_all(socket_.number(), message));
  const auto deadline = std::chrono::steady_clock::now() + request.patience;
  for (;;) {
    const commands::Result<std::string> text = receive(deadline);
    if (!text) return text.failure();
    rapidjson::Document answer;
    answer.Parse<rapidjson::kParseIterativeFlag>(text->c_str());
    if (!event.empty() && commands::field<std::string>(answer, "/method") == event) return answer;
    if (commands::field<int>(answer, "/id") != last_id_) continue;
    if (answer.HasMember("result") && !event.empty()) continue;
    if (answer.HasMember("result")) return answer;
    return commands::fail({"the browser says: ", commands::field<std::string>(answer, "/error/message")});
  }
}

std::string Browser::last_words() const {
  std::istringstream log(unread_);
  std::string last;
  for (std::string line; std::getline(log, line);) last = line.empty() ? last : line;
  return last;
}

commands::Result<std::string> Browser::receive(std::chrono::steady_clock::time_point deadline) {
  std::size_t end = unread_.find('\0');
  while (end == std::string::npos) {
    const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline - std::chrono::steady_clock::now());
    pollfd request{.fd = socket_.number(), .events = POLLIN};
    if (left.count() <= 0) return commands::fail({"the browser does not answer"});
    if (::poll(&request, 1, static_cast<int>(left.count())) <= 0) continue;
    std::array<char, 16 << 10> chunk{};
    const ssize_t count = ::read(socket_.number(), chunk.data(), chunk.size());
    if (count <= 0) return commands::fail({"the browser has ended"});
    const std::size_t searched = unread_.size();
    end = unread_.append(chunk.data(), static_cast<std::size_t>(count)).find('\0', searched);
  }
  std::string message = unread_.substr(0, end);
  unread_.erase(0, end + 1);
  return message;
}

}  // namespace vtc::bench
