#include "migration/audit/rewriting/create_element.h"

#include "common/js/query.h"

namespace vtc::audit {

std::string_view import_h_for(const js::Declaration* old_name, const js::Node& scope, const Context& context,
                              ScriptEditor& editor) {
  const js::Scopes& scopes = context.script().scopes();
  if (old_name != nullptr && old_name->assignments != 0) return {};
  // Other functions may call their own parameter `h`. It only must not hide the import where that is used.
  bool is_visible = !scopes.top_level().contains("h");
  const auto sees_import = [&](const js::Node* use) {
    const js::Declaration* const found = scopes.lookup("h", use);
    return found == nullptr || found == old_name;
  };
  is_visible &= sees_import(&scope);
  for (const js::Node* use : old_name != nullptr ? old_name->references : List<const js::Node*>())
    is_visible &= sees_import(use);
  if (is_visible) editor.allow_name("h");

  const std::string_view name = editor.import_name("vue", "h", &scope);
  if (old_name == nullptr || name.empty() || name == old_name->name) return name;
  for (const js::Node* use : old_name->references) editor.replace_name(*use, name);
  return name;
}

void replace_create_element(const js::Member& access, Draft& draft, const Context& context) {
  const js::Scopes& scopes = context.script().scopes();
  if (scopes.is_written(&access)) return;
  FixDraft fix(&context.arena(), context.file(), "Import `h`");
  ScriptEditor editor(context, fix);
  const auto* const declarator = js::as<js::Declarator>(scopes.parent(&access));
  const auto* const statement = js::as<js::Variables>(scopes.parent(declarator));
  const js::Declaration* const alias =
      statement != nullptr && statement->declarators.size() == 1 ? scopes.declaration_of(declarator->target) : nullptr;
  if (alias != nullptr && alias->references.empty()) {
    // Vue 2's JSX needed it.
    editor.remove_statement(*statement);
  } else if (alias != nullptr) {
    const js::Node* const function = scopes.function_around(&access);
    if (function == nullptr || import_h_for(alias, *function, context, editor).empty()) return;
    editor.remove_statement(*statement);
  } else {
    const std::string_view name = import_h_for(nullptr, access, context, editor);
    if (name.empty()) return;
    fix.replace(access.span, name);
  }
  draft.fix(fix).vue3_only();
}

}  // namespace vtc::audit
