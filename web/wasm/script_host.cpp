#include "web/wasm/script_host.h"

#include "common/base/limits.h"
#include "web/wasm/bridge.h"

namespace vtc::wasm {
namespace {

using commands::FileKind;
using commands::MaybeFailure;
using commands::Result;

std::string_view name_of(commands::Stream stream) { return stream == commands::Stream::output ? "output" : "log"; }

FileKind take_file_kind() { return static_cast<FileKind>(take_number()); }

// The host is told the limit so that it need not read past it. Its answer starts with whether the file is within it.
Result<std::string_view> ask_for_bytes(std::string_view request, std::string_view path, Arena& arena) {
  if (MaybeFailure failure = ask(request, {std::to_string(limits::file_size), path})) return *failure;
  if (take_number() != 0) {
    const std::string_view bytes = take_text(arena);
    if (bytes.size() <= limits::file_size) return bytes;
  }
  return commands::fail({limits::file_too_large.message});
}

}  // namespace

Result<std::string_view> ScriptHost::read(const std::string& path, Arena& arena) {
  return ask_for_bytes("read", path, arena);
}

Result<std::string_view> ScriptHost::read_standard_input(Arena& arena) {
  return ask_for_bytes("readStandardInput", "", arena);
}

Result<std::vector<commands::DirectoryEntry>> ScriptHost::list(const std::string& folder) {
  if (MaybeFailure failure = ask("list", {folder})) return *failure;
  return take_list([] { return commands::DirectoryEntry{take_text(), take_file_kind()}; });
}

Result<FileKind> ScriptHost::kind_of(const std::string& path) {
  if (MaybeFailure failure = ask("kindOf", {path})) return *failure;
  return take_file_kind();
}

Result<std::string> ScriptHost::real_path(const std::string& path) {
  if (MaybeFailure failure = ask("realPath", {path})) return *failure;
  return take_text();
}

MaybeFailure ScriptHost::replace(std::span<const commands::Replacement> files) {
  std::vector<std::string_view> arguments;
  for (const commands::Replacement& file : files) {
    arguments.insert(arguments.end(), {file.path, file.old_bytes, file.new_bytes, file.is_new ? "new" : ""});
  }
  return ask("replace", arguments);
}

MaybeFailure ScriptHost::save(const std::string& path, std::string_view bytes) { return ask("save", {path, bytes}); }

void ScriptHost::write(commands::Stream stream, std::string_view text) {
  if (!text.empty()) ask("write", {name_of(stream), text});
}

bool ScriptHost::is_coloured(commands::Stream stream) const {
  return !ask("isColoured", {name_of(stream)}) && take_number() != 0;
}

bool ScriptHost::is_terminal(commands::Stream stream) const {
  return !ask("isTerminal", {name_of(stream)}) && take_number() != 0;
}

void ScriptHost::for_each_in_order(std::size_t count, const Work& work) {
  Arena scratch;
  for (std::size_t index = 0; index < count; ++index) {
    scratch.reset();
    const commands::Printout printout = work(index, {0, scratch});
    write(commands::Stream::output, printout.output);
    write(commands::Stream::log, printout.log);
  }
}

}  // namespace vtc::wasm
