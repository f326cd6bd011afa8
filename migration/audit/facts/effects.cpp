#include "migration/audit/facts/effects.h"

#include "common/base/name_table.h"
#include "common/js/query.h"
#include "common/js/walk.h"

namespace vtc::audit {
namespace {

bool has_own_effect(const js::Node& node) {
  static constexpr NameTable searches{
      {"endsWith", "every", "findIndex", "findLastIndex", "includes", "indexOf", "lastIndexOf", "some", "startsWith"}};
  switch (node.kind) {
    case js::Kind::call: return !searches.contains(js::member_name(js::as<js::Call>(&node)->callee));
    case js::Kind::template_literal: return js::as<js::TemplateLiteral>(&node)->tag != nullptr;
    case js::Kind::unary: return js::as<js::Unary>(&node)->op == js::Token::kw_delete;
    case js::Kind::assignment:
    case js::Kind::update:
    case js::Kind::await:
    case js::Kind::yield:
    case js::Kind::import_call:
    case js::Kind::new_expression: return true;
    default: return false;
  }
}

}  // namespace

bool is_repeatable(const js::Node* code, Arena& arena) {
  if (code == nullptr) return false;
  for (js::Walk walk(code, arena); const js::Node* node = walk.next();) {
    if (has_own_effect(*node)) return false;
  }
  return true;
}

}  // namespace vtc::audit
