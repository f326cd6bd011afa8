#pragma once

#include <cstddef>

#if defined(__has_feature)
#if __has_feature(address_sanitizer)
#define VTC_ADDRESS_SANITIZER
#include <sanitizer/asan_interface.h>
#endif
#if __has_feature(address_sanitizer) || __has_feature(hwaddress_sanitizer) || __has_feature(thread_sanitizer)
#define VTC_SANITIZER
#endif
#endif

// To AddressSanitizer an arena's block is one allocation. These tell it which bytes are in use.
namespace vtc::poison {

#if defined(VTC_SANITIZER) || defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
inline constexpr bool is_sanitized = true;
#else
inline constexpr bool is_sanitized = false;
#endif

#ifdef VTC_ADDRESS_SANITIZER
inline constexpr std::size_t gap = 8;  // After each allocation, so that an overrun does not land in the next.
inline void apply(const char* memory, std::size_t size) { ASAN_POISON_MEMORY_REGION(memory, size); }
inline void lift(const char* memory, std::size_t size) { ASAN_UNPOISON_MEMORY_REGION(memory, size); }
#else
inline constexpr std::size_t gap = 0;
inline void apply(const char* /*memory*/, std::size_t /*size*/) {}
inline void lift(const char* /*memory*/, std::size_t /*size*/) {}
#endif

}  // namespace vtc::poison
