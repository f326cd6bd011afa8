#include <algorithm>

#include "migration/audit/library/vuetify.h"
#include "migration/audit/rewriting/script_editor.h"
#include "migration/audit/script_subjects.h"

namespace vtc::rules::vuetify_mixin {

// Writes what a project's component can use of Vuetify 2's small mixins. Later passes move their `model` to Vue 3.
class MixinWriter {
 public:
  MixinWriter(const ScriptEditor& editor, const Context& context) : editor_(editor), context_(context) {}

  std::string_view themeable() const {
    const std::string_view classes = context_.format(
        "{}: this.isDark, {}: !this.isDark", {editor_.string("v-theme--dark"), editor_.string("v-theme--light")});
    return block({option("props", {"dark: Boolean", "light: Boolean"}),
                  option("computed", {method("isDark", "",
                                             {"return this.dark || (!this.light && this.$vuetify.theme.current.dark)"}),
                                      method("themeClasses", "", {returning(classes)})})});
  }

  std::string_view proxyable() const {
    const std::string_view accessors = option(
        "internalValue",
        {method("get", "", {"return this.internalLazyValue"}),
         method("set", "value",
                {"if (value === this.internalLazyValue) return", "this.internalLazyValue = value", emit("change")})});
    return block(
        {context_.format("model: {}", {editor_.braces(context_.format("event: {}", {editor_.string("change")}))}),
         listed("props", "value"), listed("emits", "change"),
         method("data", "", {returning("internalLazyValue: this.value")}), option("computed", {accessors}),
         option("watch", {method("value", "value", {"this.internalLazyValue = value"})})});
  }

  std::string_view toggleable() const {
    const std::string_view tell = context_.format("if (value !== Boolean(this.value)) {}", {emit("input")});
    return block({listed("props", "value"), listed("emits", "input"),
                  method("data", "", {returning("isActive: Boolean(this.value)")}),
                  option("watch", {method("value", "value", {"this.isActive = Boolean(value)"}),
                                   method("isActive", "value", {tell})})});
  }

 private:
  using Parts = std::initializer_list<std::string_view>;

  std::string_view block(Parts items) const { return editor_.block({context_.arena(), items}); }
  std::string_view option(std::string_view name, Parts items) const {
    return context_.format("{}: {}", {name, block(items)});
  }
  std::string_view listed(std::string_view name, std::string_view item) const {
    return context_.format("{}: [{}]", {name, editor_.string(item)});
  }
  std::string_view returning(std::string_view entries) const {
    return context_.format("return {}", {editor_.braces(entries)});
  }
  std::string_view emit(std::string_view event) const {
    return context_.format("this.$emit({}, value)", {editor_.string(event)});
  }
  std::string_view method(std::string_view name, std::string_view parameters, Parts statements) const {
    Buffer body(context_.arena());
    for (const std::string_view statement : statements)
      body << (body.empty() ? "" : "\n") << statement << editor_.semicolon();
    return editor_.method(name, parameters, body.view());
  }

  const ScriptEditor& editor_;
  const Context& context_;
};

static const js::Node* last_import(const js::Node& statement, const Context& context) {
  const js::Node* last = &statement;
  for (const js::Node* other : js::as<js::Block>(context.script().scopes().parent(&statement))->statements) {
    if (js::is(other, js::Kind::import_declaration)) last = other;
  }
  return last;
}

static void check(const Import& import, Context& context) {
  const std::optional<UsedLibrary> library =
      import.request.starts_with("vuetify/") ? used_library("vuetify", context) : std::nullopt;
  const catalogue::Match match =
      library ? (*library)->imports.find(import.request, context.arena()) : catalogue::Match{};
  if (!match || match->rule != "vuetify-mixin") return;
  Draft& draft = context.report(import.literal->span, "`{}` is gone from Vuetify 3", {import.request});
  const auto* const statement =
      js::is(import.node, js::Kind::import_declaration) ? js::as<js::ModuleDeclaration>(import.node) : nullptr;
  if (statement == nullptr || statement->specifiers.size() != 1 || statement->specifiers.front().name != "default" ||
      context.document().scripts().is_typescript())
    return;

  FixDraft& fix =
      library_fix(context, *library).assuming("the component uses only the mixin's props and its main values");
  ScriptEditor editor(context, fix);
  const MixinWriter writer(editor, context);
  const std::string_view options = contains(import.request, "themeable")   ? writer.themeable()
                                   : contains(import.request, "proxyable") ? writer.proxyable()
                                                                           : writer.toggleable();
  const std::string_view code =
      context.format("const {} = {}{}", {statement->specifiers.front().alias, options, editor.semicolon()});
  if (const js::Node* const last = last_import(*statement, context); last == statement) {
    editor.replace(statement->span, code);
  } else {
    editor.remove_statement(*statement);
    editor.insert_after(*last, context.format("\n{}", {code}));
  }
  draft.fix(fix);
}

extern constexpr Rule rule{
    .id = "vuetify-mixin",
    .severity = Severity::error,
    .summary = "Vuetify's mixins are gone",
    .explanation = "The fix writes `themeable`, `proxyable` and `toggleable` into the file that imported them.",
    .vue2 = "mixes it in",
    .vue3 = "does not build",
    .advice = "Write the props and computed values that the component takes from the mixin.",
    .example = {R"vue(<!-- src/App.vue -->
<template><v-app>{{ isDark }}</v-app></template>
<script>
import Themeable from 'vuetify/lib/mixins/themeable'
export default { mixins: [Themeable] }
</script>)vue",
                R"vue(<!-- src/App.vue -->
<template><v-app>{{ isDark }}</v-app></template>
<script>
export default { computed: { isDark() { return this.$vuetify.theme.current.dark } } }
</script>)vue"},
    .on_import = check,
};

}  // namespace vtc::rules::vuetify_mixin
