#pragma once

#include <cstdint>
#include <string_view>

#include "common/base/arena.h"
#include "common/base/text.h"

namespace vtc {

// A text that is searched for many words, most of which it lacks. It notes which runs of four bytes occur, by their
// hash, and that answers most searches without a look at the text.
class TextIndex {
 public:
  TextIndex(std::string_view text, Arena& arena);

  std::string_view text() const { return text_; }
  bool may_contain(std::string_view part) const;
  std::size_t find(std::string_view part) const {
    return may_contain(part) ? find_in_file(text_, part) : std::string_view::npos;
  }
  bool contains(std::string_view part) const { return find(part) != std::string_view::npos; }

 private:
  static constexpr std::size_t run_size = sizeof(std::uint32_t);

  static std::size_t slot_of(const char* run, int shift) {
    return load_bytes<std::uint32_t>(run) * 0x9E3779B1U >> shift;
  }

  std::string_view text_;
  int shift_;
  const bool* occurs_;
};

}  // namespace vtc
