#include "web/wasm/bridge.h"

namespace vtc::wasm {

// JavaScript reads the arguments straight from memory.
static_assert(sizeof(std::string_view) == 2 * sizeof(std::uint32_t), "a view is its address, then its size");

// On failure, the answer is the message.
[[clang::import_module("vtc"), clang::import_name("ask")]] bool import_ask(const char* request, std::size_t size,
                                                                           const std::string_view* arguments,
                                                                           std::size_t count);
[[clang::import_module("vtc"), clang::import_name("give")]] void import_give(const std::string_view* texts,
                                                                             std::size_t count);
[[clang::import_module("vtc"), clang::import_name("takeNumber")]] std::uint32_t import_take_number();
// No less than the size of the next text, which JavaScript knows only once it has encoded it.
[[clang::import_module("vtc"), clang::import_name("roomForText")]] std::size_t import_room_for_text();
[[clang::import_module("vtc"), clang::import_name("takeText")]] std::size_t import_take_text(char* room);

commands::MaybeFailure ask(std::string_view request, std::span<const std::string_view> arguments) {
  if (import_ask(request.data(), request.size(), arguments.data(), arguments.size())) return {};
  return commands::Failure{take_text()};
}

void give(std::span<const std::string_view> texts) { import_give(texts.data(), texts.size()); }

std::uint32_t take_number() { return import_take_number(); }

std::string take_text() {
  std::string text(import_room_for_text(), '\0');
  text.resize(import_take_text(text.data()));
  return text;
}

std::string_view take_text(Arena& arena) {
  char* const room = arena.allocate_array<char>(import_room_for_text() + 1);
  return {room, import_take_text(room)};
}

}  // namespace vtc::wasm
