#pragma once

#include <cstdint>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "app/commands/result.h"
#include "common/base/arena.h"

// How C++ calls JavaScript; web/engine/bridge.js is the other half. A request is a name and some texts. Its answer is a
// row of numbers and texts, which the caller takes in order before the next request.
namespace vtc::wasm {

commands::MaybeFailure ask(std::string_view request, std::span<const std::string_view> arguments);

inline commands::MaybeFailure ask(std::string_view request, std::initializer_list<std::string_view> arguments = {}) {
  return ask(request, std::span(arguments.begin(), arguments.size()));
}

// Hands texts to the JavaScript that called the running export.
void give(std::span<const std::string_view> texts);

std::uint32_t take_number();
std::string take_text();
std::string_view take_text(Arena& arena);

// A count, and then that many items.
template <class Take>
auto take_list(Take take_item) {
  std::vector<decltype(take_item())> items;
  for (std::uint32_t count = take_number(); count > 0; --count) items.push_back(take_item());
  return items;
}

}  // namespace vtc::wasm
