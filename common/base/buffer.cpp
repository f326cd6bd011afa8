#include "common/base/buffer.h"

#include <algorithm>

namespace vtc {

void Buffer::insert(std::size_t index, std::string_view text) {
  room(text.size());
  std::copy_backward(begin_ + index, end_, end_ + text.size());
  std::copy(text.begin(), text.end(), begin_ + index);
  end_ += text.size();
}

void Buffer::erase(std::size_t index) { end_ = std::copy(begin_ + index + 1, end_, begin_ + index); }

void Buffer::grow(std::size_t count) {
  const std::size_t capacity = std::max(size() + count, static_cast<std::size_t>(limit_ - begin_) * 2);
  char* const moved = arena_->allocate_array<char>(capacity + overrun);
  end_ = std::copy(begin_, end_, moved);
  begin_ = moved;
  limit_ = moved + capacity;
}

}  // namespace vtc
