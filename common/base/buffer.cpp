#include "common/base/buffer.h"

#include <algorithm>

namespace vtc {

void Buffer::grow(std::size_t count) {
  const std::size_t capacity = std::max(size() + count, static_cast<std::size_t>(limit_ - begin_) * 2);
  char* const moved = arena_->allocate_array<char>(capacity + overrun);
  end_ = std::copy(begin_, end_, moved);
  begin_ = moved;
  limit_ = moved + capacity;
}

}  // namespace vtc
