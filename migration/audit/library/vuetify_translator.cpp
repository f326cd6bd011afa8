#include "migration/audit/library/vuetify_translator.h"

#include "common/js/query.h"
#include "migration/audit/rewriting/script_editor.h"

namespace vtc::audit {

// Vuetify 3's own adapter for Vue I18n needs that library's Composition API, which a migrated application is not on.
bool install_vuetify_translator(const js::Call& creation, const js::Property& locale, FixDraft& fix,
                                const Context& context) {
  const js::Scopes& scopes = context.script().scopes();
  const js::Property& translator = *js::find_property(locale.value, "t");
  const js::Node* const statement = scopes.statement_around(&creation);
  const auto* const variable = js::as<js::Declarator>(scopes.user(&creation));
  const bool is_exported = scopes.user(&creation) == statement && context.text(statement->span).starts_with("export");
  if (translator.role != js::PropertyRole::value ||
      (!is_exported && (variable == nullptr || js::name_of(variable->target).empty())))
    return false;

  ScriptEditor editor(context, fix);
  const std::string_view instance = !is_exported                             ? js::name_of(variable->target)
                                    : scopes.top_level().contains("vuetify") ? editor.fresh_name("framework")
                                                                             : "vuetify";
  const std::string_view own = editor.fresh_name("translate");
  const std::string_view built_in = editor.fresh_name("builtInText");
  const std::string_view end = editor.semicolon();
  Buffer code(context.arena());
  code << "\nconst " << own << " = " << editor.pattern_of(translator.value->span) << end << '\n'
       << "const " << built_in << " = " << instance << ".locale.t" << end << '\n'
       << instance << ".locale.t = (key, ...params) => {\n"
       << "\tconst text = key.startsWith(" << editor.string("$vuetify.") << ") ? " << own << "(key, ...params) : key"
       << end << '\n'
       << "\treturn text === key ? " << built_in << "(key, ...params) : text" << end << "\n}" << end;
  if (is_exported) {
    code << "\n\nexport default " << instance << end;
    editor.replace({statement->span.begin, creation.span.begin}, context.format("const {} = ", {instance}));
  }
  editor.remove_item(js::items_of(locale.value).size() == 1 ? locale : translator);
  editor.insert_after(*statement, code.view());
  return true;
}

}  // namespace vtc::audit
