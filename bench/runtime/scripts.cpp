#include "bench/runtime/scripts.h"

namespace vtc::bench {
namespace {

// Counting the letters would be past what a compiler evaluates.
template <std::size_t size>
constexpr std::string_view whole_literal(const char (&text)[size]) {
  return {text, size - 1};
}

}  // namespace

constexpr RuntimeScripts runtime_scripts{
#include "runtime_assets.inc"
};

}  // namespace vtc::bench
