#include <algorithm>

#include "migration/audit/facts/libraries.h"
#include "migration/audit/facts/render_call.h"
#include "migration/audit/library/antd_support.h"
#include "migration/audit/library/report.h"

namespace vtc::rules::antd_icon_in_script {

// Empty if there is no place for the file or its import.
static std::string_view import_icon(const js::Node& use, FixDraft& fix, const Context& context) {
  const std::string_view request = add_antd_icon(fix, context);
  return request.empty() ? request : ScriptEditor(context, fix).import_name(request, "default", &use, "AntdIcon");
}

static bool is_icon_module(std::string_view request) {
  return request == "ant-design-vue/es/icon" || request == "ant-design-vue/lib/icon";
}

// `Vue.use(Icon)` is the business of antd-icon.
static bool is_installed(const js::Node* use, const js::Scopes& scopes) {
  const auto* const call = js::as<js::Call>(scopes.user(use));
  return call != nullptr && js::member_name(call->callee) == "use";
}

static void replace_import(const js::Declaration& icon, Draft& draft, const UsedLibrary& library,
                           const Context& context) {
  const js::Scopes& scopes = context.script().scopes();
  const auto is_font_maker = [&](const js::Node* use) {
    return js::member_name(scopes.user(use)) == "createFromIconfontCN";
  };
  const auto is_component = [&](const js::Node* use) {
    return js::owner_of(scopes.user(use)) != use && !is_installed(use, scopes);
  };
  const auto& statement = *js::as<js::ModuleDeclaration>(icon.declarer);
  FixDraft& fix = library_fix(context, library);
  ScriptEditor editor(context, fix);
  const auto* const font_maker = std::find_if(icon.references.begin(), icon.references.end(), is_font_maker);
  if (font_maker != icon.references.end()) {
    const std::string_view name = editor.import_name(antd_icon_package, "createFromIconfontCN", *font_maker);
    for (const js::Node* use : icon.references) {
      if (is_font_maker(use)) fix.replace(scopes.user(use)->span, name);
    }
    if (!std::all_of(icon.references.begin(), icon.references.end(), is_font_maker)) {
      draft.fix(fix);
      return;
    }
    editor.remove_import(icon);
  } else {
    const std::string_view request = add_antd_icon(fix, context);
    if (request.empty() || !std::all_of(icon.references.begin(), icon.references.end(), is_component)) return;
    const std::string_view line =
        context.format("import {} from {}{}", {icon.name, editor.string(request), editor.semicolon()});
    if (statement.specifiers.size() == 1) {
      editor.replace(statement.span, line);
    } else {
      editor.remove_import(icon);
      editor.insert_after(statement, line);
    }
  }
  draft.fix(fix);
}

static void check_import(const Import& import, Context& context) {
  const auto* const statement = js::as<js::ModuleDeclaration>(import.node);
  if (!import.request.starts_with("ant-design-vue") || !js::is(statement, js::Kind::import_declaration)) return;
  const std::optional<UsedLibrary> library = used_library("ant-design-vue", context);
  if (!library) return;
  const js::Scopes& scopes = context.script().scopes();
  for (const js::Specifier& specifier : statement->specifiers) {
    const bool is_icon = is_icon_module(import.request)
                             ? specifier.name == "default"
                             : import.request == "ant-design-vue" && specifier.name == "Icon";
    const js::Declaration* const* const icon = is_icon ? scopes.top_level().find(specifier.alias) : nullptr;
    if (icon == nullptr || ((*icon)->references.size() == 1 && is_installed((*icon)->references.front(), scopes)))
      continue;
    Draft& draft =
        context.report(specifier.span, "{} has no component that draws an icon by its name", {library->successor()});
    replace_import(**icon, draft, *library, context);
  }
}

static bool is_library_name(std::string_view tag, std::string_view kebab_name, const Context& context) {
  return is_spelling_of(tag, kebab_name) && context.find_tag(tag).component == nullptr &&
         !context.find_tag(tag).is_local;
}

// `<a-button icon="search">`.
static void check_jsx_prop(const js::JsxElement& element, const UsedLibrary& library, Context& context) {
  for (const js::Node* attribute : element.attributes) {
    const auto* const icon = js::as<js::Property>(attribute);
    const std::optional<std::string_view> name =
        icon != nullptr && js::key_of(*icon) == "icon" ? js::string_of(icon->value) : std::nullopt;
    if (!name) continue;
    Draft& draft = context.report(icon->span, "`icon` of <{}> no longer takes the name of an icon", {element.tag})
                       .behaviour("draws the icon", "shows its name");
    FixDraft& fix = library_fix(context, library);
    const std::string_view tag = import_icon(element, fix, context);
    if (!tag.empty())
      draft.fix(fix.replace(icon->span, context.arena().concat({"icon={<", tag, " type=\"", *name, "\" />}"})));
  }
}

static void check_jsx(const js::JsxElement& element, Context& context) {
  const std::optional<UsedLibrary> library = used_library("ant-design-vue", context);
  if (!library) return;
  if (is_library_name(element.tag, "a-button", context) || is_library_name(element.tag, "a-avatar", context))
    return check_jsx_prop(element, *library, context);
  if (!is_library_name(element.tag, "a-icon", context) || context.script().scopes().lookup(element.tag, &element))
    return;
  const std::string_view text = context.text(element.span);
  const Span opening = context.span_of(text.substr(text.find(element.tag), element.tag.size()));
  Draft& draft = context.report(opening, "{} has no <{}>", {library->successor(), element.tag});
  FixDraft& fix = library_fix(context, *library);
  const std::string_view tag = import_icon(element, fix, context);
  if (tag.empty()) return;
  if (!text.ends_with("/>"))
    fix.replace(context.span_of(text.substr(text.rfind(element.tag), element.tag.size())), tag);
  draft.fix(fix.replace(opening, tag));
}

static void check_call(const js::Call& node, Context& context) {
  if (node.arguments.empty() || js::string_of(node.arguments.front()) != "a-icon") return;
  const std::optional<UsedLibrary> library = used_library("ant-design-vue", context);
  const bool is_lookup = js::name_of(node.callee) == "resolveComponent";
  if (!library || (!is_lookup && !render_call(&node, context)) || !is_library_name("a-icon", "a-icon", context)) return;
  Draft& draft = context.report(node.arguments.front()->span, "{} has no <a-icon>", {library->successor()});
  FixDraft& fix = library_fix(context, *library);
  const std::string_view name = import_icon(node, fix, context);
  if (name.empty()) return;
  const js::Declaration* const lookup = is_lookup ? context.script().scopes().declaration_of(node.callee) : nullptr;
  if (lookup != nullptr && lookup->kind == js::DeclarationKind::import && lookup->references.size() == 1)
    ScriptEditor(context, fix).remove_import(*lookup);
  draft.fix(fix.replace(is_lookup ? node.span : node.arguments.front()->span, name));
}

extern constexpr Rule rule{
    .id = "antd-icon-in-script",
    .severity = Severity::error,
    .summary = "A script uses the icon component of Ant Design Vue",
    .explanation =
        "`Icon` and `<a-icon>` are gone. The fix adds `AntdIcon.vue`, which takes the same props, and uses it in "
        "imports, JSX and calls of `h`. `createFromIconfontCN` comes from `@ant-design/icons-vue`.",
    .vue2 = "draws the icon",
    .vue3 = "does not build, or draws nothing",
    .advice = "Import each icon from @ant-design/icons-vue, such as `UserOutlined` for `user`.",
    .example = {R"vue(<!-- src/App.vue -->
<script>
import { h } from 'vue'
export default { render: () => h('p', [h('a-icon', { props: { type: 'star' } })]) }
</script>)vue",
                R"vue(<!-- src/App.vue -->
<script>
import { h } from 'vue'
import { StarOutlined } from '@ant-design/icons-vue'
export default { render: () => h('p', [h(StarOutlined)]) }
</script>)vue"},
    .on_import = check_import,
    .on_call = check_call,
    .on_jsx = check_jsx,
};

}  // namespace vtc::rules::antd_icon_in_script
