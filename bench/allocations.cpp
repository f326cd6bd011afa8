#include "bench/allocations.h"

#include <cstdlib>
#include <new>

namespace vtc::bench {
namespace {

thread_local std::uint64_t allocations = 0;

}  // namespace

std::uint64_t allocation_count() { return allocations; }

}  // namespace vtc::bench

// Not inlined, or g++ takes each `delete` for a `free` of memory that came from `new`.
[[gnu::noinline]] void* operator new(std::size_t size) {
  ++vtc::bench::allocations;
  void* const memory = std::malloc(size != 0 ? size : 1);
  if (memory == nullptr) throw std::bad_alloc();
  return memory;
}

void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
  ++vtc::bench::allocations;
  return std::malloc(size);
}

[[gnu::noinline]] void operator delete(void* memory) noexcept { std::free(memory); }
[[gnu::noinline]] void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }
