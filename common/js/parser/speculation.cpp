#include "common/js/parser/parser.h"

// Arrow functions and type arguments are found by trying them. A place that failed is never tried again, which rules
// out exponential time; a budget keeps what is left linear.
namespace vtc::js {

Parser::Checkpoint Parser::checkpoint() {
  // Allocated before the arena is marked, so that no rewind frees it.
  if (dead_ends_ == nullptr) {
    const std::size_t size = source().text.size() / 8 + 1;
    dead_ends_ = arena().allocate_array<std::uint8_t>(size);
    std::fill_n(dead_ends_, size, 0);
  }
  return {state(), arena().mark(), private_uses_, pattern_only_};
}

void Parser::back_up(const Checkpoint& checkpoint) {
  constexpr std::size_t rereads_per_byte = 16;
  constexpr std::size_t free_rereads = std::size_t{1} << 16;

  const std::uint32_t reached = failed() ? failure().span.begin : token_begin();
  if (failure().limit != nullptr) abandoned_limit_ = failure();
  restore(checkpoint.lexer);
  arena().rewind(checkpoint.memory);
  private_uses_ = checkpoint.private_uses;
  pattern_only_ = checkpoint.pattern_only;

  backtracked_ += reached - std::min(reached, token_begin());
  if (backtracked_ > source().text.size() * rereads_per_byte + free_rereads) refuse(limits::too_much_backtracking);
}

bool Parser::is_dead_end(const char* position) const {
  if (dead_ends_ == nullptr) return false;
  const auto index = static_cast<std::size_t>(position - source().text.data());
  return (dead_ends_[index / 8] >> (index % 8) & 1) != 0;
}

void Parser::mark_dead_end(const char* position) {
  if (dead_ends_ == nullptr) return;
  const auto index = static_cast<std::size_t>(position - source().text.data());
  dead_ends_[index / 8] |= 1U << (index % 8);
}

}  // namespace vtc::js
