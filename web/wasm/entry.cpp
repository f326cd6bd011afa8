#include <new>

#include "app/commands/program.h"
#include "web/wasm/bridge.h"
#include "web/wasm/script_host.h"
#include "web/wasm/script_parsers.h"

// The library's own prints a message, for which the module would have to import WASI.
// NOLINTNEXTLINE(bugprone-reserved-identifier, readability-identifier-naming)
extern "C" void __cxa_pure_virtual() { __builtin_trap(); }

namespace vtc::wasm {

// Without a handler, running out of memory is a trap like any other.
[[gnu::constructor]] static void report_lack_of_memory() {
  std::set_new_handler([] { ask("outOfMemory"); });
}

// Runs `vtc` with the words that JavaScript has made ready to take. Returns the exit status.
[[clang::export_name("run")]] int run() {
  const std::vector<std::string> words = take_list([] { return take_text(); });
  ScriptHost host;
  return static_cast<int>(commands::run_program(words, host, parsers));
}

}  // namespace vtc::wasm
