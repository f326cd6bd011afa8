#include "compilers/v2/syntax/loop.h"

#include "common/base/text.h"
#include "common/html/loop_syntax.h"

namespace vtc::v2 {

std::optional<Loop> parse_loop(const Attribute& v_for) {
  const std::optional<html::LoopSyntax> syntax = html::split_loop(v_for.value);
  if (!syntax) return std::nullopt;

  Loop loop{trim_end(syntax->source), syntax->value, {}, {}, v_for.span};
  // Vue 2 trims an alias only where it has cut an iterator off.
  if (syntax->key) {
    loop.alias = trim(syntax->value);
    loop.iterator1 = trim(*syntax->key);
  }
  if (syntax->index && !syntax->index->empty()) loop.iterator2 = trim(*syntax->index);
  return loop;
}

}  // namespace vtc::v2
