#include "bench/peers.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <spawn.h>
#include <sys/wait.h>

#include <filesystem>

#include "app/cli/native/descriptor.h"
#include "app/commands/json_fields.h"

namespace vtc::bench {
namespace {

using commands::field;
using commands::items;

namespace fs = std::filesystem;

// The standard output of a program, if it succeeds. Its log goes to ours.
commands::Result<std::string_view> output_of(std::vector<std::string> words, Arena& arena) {
  std::array<int, 2> ends{};
  if (::pipe2(ends.data(), O_CLOEXEC) != 0) return cli::system_failure();
  const cli::Descriptor reader(ends[0]);
  std::vector<char*> arguments;
  arguments.reserve(words.size() + 1);
  for (std::string& word : words) arguments.push_back(word.data());
  arguments.push_back(nullptr);

  pid_t child = 0;
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
  const int error = ::posix_spawnp(&child, arguments.front(), &actions, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  ::close(ends[1]);
  if (error != 0) return commands::fail({std::generic_category().message(error)});

  commands::Result<std::string_view> output = cli::read_stream(reader.number(), arena);
  int status = 0;
  if (::waitpid(child, &status, 0) < 0 || status != 0) return commands::fail({"scripts/compare-peers failed"});
  return output;
}

}  // namespace

commands::Result<std::vector<Peer>> measure_peers(const std::vector<std::string>& corpus) {
  std::error_code error;
  const fs::path programs = fs::read_symlink("/proc/self/exe", error).parent_path();
  const fs::path script = "scripts/compare-peers";
  fs::path checkout = programs;
  while (checkout.has_relative_path() && !fs::exists(checkout / script, error)) checkout = checkout.parent_path();
  if (!fs::exists(checkout / script, error)) {
    return commands::fail({"this needs scripts/compare-peers, so run the vtc-bench that was built in a checkout"});
  }

  std::vector<std::string> words{"env", "VTC=" + (programs / "vtc").string(), checkout / script, "--json", "--"};
  words.insert(words.end(), corpus.begin(), corpus.end());
  Arena arena;
  const commands::Result<std::string_view> json = output_of(std::move(words), arena);
  if (!json) return json.failure();

  rapidjson::Document document;
  document.Parse(json->data(), json->size());
  std::vector<Peer> peers;
  for (const rapidjson::Value& peer : items(document, "/peers")) {
    peers.push_back({.name = field<std::string>(peer, "/name"),
                     .megabytes_per_second = field<double>(peer, "/megabytesPerSecond"),
                     .exact_share = field<double>(peer, "/exactShare", -1),
                     .ratio = field<double>(peer, "/ratio"),
                     .lowest_ratio = field<double>(peer, "/lowestRatio"),
                     .highest_ratio = field<double>(peer, "/highestRatio")});
  }
  return peers;
}

output::Table peer_table(const std::vector<Peer>& peers) {
  output::Table table{.title = "Beside other compilers",
                      .header = {"Compiler", "MB/s", "vtc is faster by", "Range", "Exact outputs"},
                      .alignment = "lrrrr",
                      .note = "vtc is timed as a whole process on one thread; the others are warm and in memory."};
  for (const Peer& peer : peers) {
    const bool has_ratio = peer.ratio != 0;
    table.rows.push_back({peer.name, fmt::format("{:.1f}", peer.megabytes_per_second),
                          has_ratio ? fmt::format("{:.1f}x", peer.ratio) : "",
                          has_ratio ? fmt::format("{:.1f} to {:.1f}", peer.lowest_ratio, peer.highest_ratio) : "",
                          peer.exact_share >= 0 ? fmt::format("{:.1f}%", 100 * peer.exact_share) : ""});
  }
  return table;
}

}  // namespace vtc::bench
