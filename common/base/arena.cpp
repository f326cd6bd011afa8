#include "common/base/arena.h"

#include <algorithm>

namespace vtc {

struct alignas(8) Arena::Block {
  Block* next;
  std::size_t size;

  char* begin() { return reinterpret_cast<char*>(this + 1); }
  char* end() { return begin() + size; }

  static void free_chain(Block* block) {
    while (block != nullptr) ::operator delete(std::exchange(block, block->next));
  }
};

Arena::~Arena() { Block::free_chain(first_); }

std::size_t Arena::capacity() const {
  std::size_t total = 0;
  for (const Block* block = first_; block != nullptr; block = block->next) total += block->size;
  return total;
}

void Arena::rewind(Mark mark) {
  if constexpr (poison::gap != 0) poison_since(mark);
  move_to(mark);
}

void Arena::poison_since(Mark mark) const {
  if (current_ == nullptr) return;
  for (Block* block = mark.block != nullptr ? mark.block : first_;; block = block->next) {
    const char* const begin = block == mark.block ? mark.cursor : block->begin();
    poison::apply(begin, static_cast<std::size_t>((block == current_ ? cursor_ : block->end()) - begin));
    if (block == current_) return;
  }
}

void Arena::move_to(Mark mark) {
  current_ = mark.block;
  cursor_ = mark.cursor;
  limit_ = current_ != nullptr ? current_->end() : nullptr;
}

void Arena::open_block(std::size_t size) {
  constexpr std::size_t smallest_block = std::size_t{256} << 10;
  constexpr std::size_t largest_doubled_block = std::size_t{16} << 20;

  Block*& next = current_ != nullptr ? current_->next : first_;
  if (next == nullptr || next->size < size) {
    // Spare blocks are dropped, not skipped, so that memory follows the largest file.
    Block::free_chain(next);
    const std::size_t doubled = current_ != nullptr ? std::min(current_->size * 2, largest_doubled_block) : 0;
    const std::size_t capacity = std::max({size, doubled, smallest_block});
    next = new (::operator new(sizeof(Block) + capacity)) Block{nullptr, capacity};
    poison::apply(next->begin(), capacity);
  }
  move_to({next, next->begin()});
}

}  // namespace vtc
