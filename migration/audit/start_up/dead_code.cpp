#include "migration/audit/start_up/dead_code.h"

#include <algorithm>

#include "migration/audit/facts/effects.h"

namespace vtc::audit {

bool remove_effect(const js::Node& expression, ScriptEditor& editor, const Context& context) {
  const js::Scopes& scopes = context.script().scopes();
  const js::Node* statement = scopes.user(&expression);
  const auto* const guard = js::as<js::Binary>(statement);
  if (guard != nullptr && guard->op == js::Token::logical_and && is_repeatable(guard->left, context.arena()))
    statement = scopes.user(guard);
  if (!js::is(statement, js::Kind::expression_statement)) return false;

  const js::Node* const parent = scopes.parent(statement);
  const bool fills_block = js::is(parent, js::Kind::block) && js::as<js::Block>(parent)->statements.size() == 1;
  const auto* const branch = js::as<js::Conditional>(fills_block ? scopes.parent(parent) : parent);
  if (branch != nullptr && branch->alternate == nullptr && is_repeatable(branch->test, context.arena()))
    statement = branch;
  if (scopes.statement_around(statement) != statement) {
    editor.remove_statement(*statement);
    return true;
  }
  // A comment above several statements may be about the others too.
  const Span whole = editor.with_comments(statement->span);
  const std::string_view rest = context.source().substr(whole.end);
  const std::string_view next = trim_start(rest);
  const bool ends_paragraph =
      std::count(rest.begin(), next.begin(), '\n') > 1 || next.starts_with("//") || next.starts_with("/*");
  const bool opens_file = statement->span.begin == scopes.parent(statement)->span.begin;
  editor.remove_statements(ends_paragraph && !opens_file ? whole : statement->span);
  return true;
}

}  // namespace vtc::audit
