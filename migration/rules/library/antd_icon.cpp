#include <algorithm>

#include "analysis/project/asset_key.h"
#include "common/js/query.h"
#include "migration/audit/facts/libraries.h"
#include "migration/audit/library/antd_support.h"
#include "migration/audit/library/component_imports.h"
#include "migration/audit/library/report.h"
#include "migration/audit/rewriting/markup.h"
#include "migration/audit/rewriting/script_editor.h"
#include "migration/audit/script_subjects.h"

namespace vtc::rules::antd_icon {

// A string that names an icon, and the component that draws it.
struct Name {
  Span span;
  std::string_view component;
};

// An <a-icon>, or the `icon` of a button or an avatar. It has no names if they cannot all be seen.
struct Use {
  const Element* element;
  const Attribute* type;
  List<Name> names;

  bool is_tag() const { return type == nullptr || type->target() == "type"; }
};

// Empty for a name that the library never had.
static std::string_view component_of(std::string_view name, std::string_view theme, const UsedLibrary& library,
                                     Arena& arena) {
  std::string_view suffix = theme == "filled" ? "filled" : theme == "twoTone" ? "two-tone" : "outlined";
  for (const auto& [ending, meaning] : {std::pair{"-o", "outlined"}, {"-fill", "filled"}, {"-twotone", "two-tone"}}) {
    if (!name.ends_with(ending)) continue;
    name.remove_suffix(std::string_view(ending).size());
    if (theme.empty()) suffix = meaning;
  }
  const catalogue::Table* const icons = library->tables.find("icons");
  const catalogue::Match match =
      icons != nullptr ? icons->find(arena.concat({name, "-", suffix}), arena) : catalogue::Match{};
  return match ? project::asset_key(match.fill(match->to, arena), arena) : "";
}

static List<Name> names_in(const Attribute& type, const UsedLibrary& library, const Context& context) {
  Arena& arena = context.arena();
  const Attribute* const theme = type.target() == "type" ? type.element->find("theme") : nullptr;
  if ((theme != nullptr && !theme->is_static()) || type.element->find("component") != nullptr) return {};
  List<Name> names;
  const auto add = [&](Span span, std::string_view name) {
    return !names.push_back(arena, {span, component_of(name, theme != nullptr ? theme->value : "", library, arena)})
                .component.empty();
  };
  if (type.is_static()) return add(type.value_span, type.value) ? names : List<Name>();
  List<const js::Node*> pending(arena, {type.value_syntax()});
  while (!pending.empty()) {
    const js::Node* const value = pending.back();
    pending.pop_back();
    if (js::is(value, js::Kind::conditional)) {
      pending.append(arena,
                     {arena, {js::as<js::Conditional>(value)->alternate, js::as<js::Conditional>(value)->consequent}});
    } else if (!js::is(value, js::Kind::string) ||
               !add({value->span.begin + 1, value->span.end - 1}, *js::string_of(value))) {
      return {};
    }
  }
  return names;
}

// The code of a bound type, with the names of components in its strings.
static std::string_view choice_of(const Use& use, const NameMap<std::string_view>& local, const Context& context) {
  Buffer code(context.arena());
  std::uint32_t copied = use.type->value_span.begin;
  for (const Name& name : use.names) {
    code << context.text({copied, name.span.begin}) << *local.find(name.component);
    copied = name.span.end;
  }
  const char quote = use.type->quote != '\0' ? use.type->quote : '"';
  return (Buffer(context.arena()) << ":is=" << quote << code.view() << context.text({copied, use.type->value_span.end})
                                  << quote)
      .view();
}

static void rewrite_tag(const Use& use, const NameMap<std::string_view>& local, FixDraft& fix, const Context& context) {
  if (const Attribute* theme = use.element->find("theme")) fix.remove(*theme);
  if (use.type->is_static()) {
    fix.remove(*use.type);
  } else {
    fix.replace(use.type->span, choice_of(use, local, context));
  }
  rename(context, fix, *use.element, use.type->is_static() ? *local.find(use.names.front().component) : "component");
}

static void move_to_slot(const Use& use, std::string_view slot, FixDraft& fix, const Context& context) {
  const Element& element = *use.element;
  fix.remove(*use.type);
  if (element.self_closing) {
    fix.replace({element.attributes_end(), element.start_tag.end}, context.format(">{}</{}>", {slot, element.tag}));
    return;
  }
  const std::string_view content = context.text(element.content());
  const std::string_view space = content.substr(0, content.size() - trim_start(content).size());
  fix.replace({element.start_tag.end - 1, element.start_tag.end},
              context.arena().concat({">", contains(space, '\n') ? space : "", slot}));
}

static void rewrite_prop(const Use& use, const NameMap<std::string_view>& local, FixDraft& fix,
                         const Context& context) {
  const std::string_view icon = use.type->is_static()
                                    ? *local.find(use.names.front().component)
                                    : context.format("component {}", {choice_of(use, local, context)});
  move_to_slot(use, context.format("<template #icon><{} /></template>", {icon}), fix, context);
}

// For an icon whose name is only known when the application runs.
static void rewrite_by_name(const Use& use, std::string_view tag, FixDraft& fix, const Context& context) {
  if (use.is_tag()) {
    rename(context, fix, *use.element, tag);
    return;
  }
  const Attribute& type = *use.type;
  const std::string_view condition =
      type.is_static() ? "" : context.format("{} ", {attribute_text(context, "v-if", type.value, type.quote)});
  const std::string_view name = attribute_text(context, type.is_static() ? "type" : ":type", type.value, type.quote);
  move_to_slot(use, context.format("<template {}#icon><{} {} /></template>", {condition, tag, name}), fix, context);
}

static std::optional<Use> use_of(const Element& element, const UsedLibrary& library, const Context& context) {
  const bool is_icon = element.is_named("a-icon");
  const Attribute* const type = element.find(is_icon ? "type" : "icon");
  if (!is_icon && (type == nullptr || !(element.is_named("a-button") || element.is_named("a-avatar"))))
    return std::nullopt;
  // An icon that the component registers itself is mended where it is imported.
  if (!audit::library_tag(element, context) || (is_icon && context.find_tag(element.tag).is_local)) return std::nullopt;
  Use use{&element, type,
          type != nullptr && element.v_slot == nullptr ? names_in(*type, library, context) : List<Name>()};
  // The new release takes a vnode there.
  if (!is_icon && library.is_switched && use.names.empty()) return std::nullopt;
  return use;
}

static Draft& report(const Use& use, const UsedLibrary& library, Context& context) {
  if (use.is_tag())
    return context.report(use.element->tag_span(), "{} has a component for each icon, and no <{}>",
                          {library.successor(), use.element->tag});
  return context.report(use.type->span, "`icon` of <{}> no longer takes the name of an icon", {use.element->tag})
      .behaviour("draws the icon", "shows its name");
}

static void check_known(const List<Use>& uses, const UsedLibrary& library, Context& context) {
  NameMap<std::string_view> local;
  for (const Use& use : uses) {
    for (const Name& name : use.names) local.at(context.arena(), name.component) = name.component;
  }
  FixDraft& shared = library_fix(context, library);
  const bool is_imported = import_components(antd_icon_package, local, ComponentUse::tag, shared, context);
  const FixTeam team(shared, uses.front().element->span.begin, context);
  for (const Use& use : uses) {
    Draft& draft = report(use, library, context);
    if (!is_imported) continue;
    FixDraft& fix = team.next_fix();
    (use.is_tag() ? rewrite_tag : rewrite_prop)(use, local, fix, context);
    draft.fix(fix);
  }
}

static void check_unknown(const List<Use>& uses, const UsedLibrary& library, Context& context) {
  FixDraft& shared = library_fix(context, library);
  const std::string_view request = add_antd_icon(shared, context);
  NameMap<std::string_view> local;
  local.at(context.arena(), "default") = "AntdIcon";
  const bool is_imported = !request.empty() && import_components(request, local, ComponentUse::tag, shared, context);
  const FixTeam team(shared, uses.front().element->span.begin, context);
  for (const Use& use : uses) {
    Draft& draft = report(use, library, context);
    if (!is_imported || (!use.is_tag() && (use.element->v_slot != nullptr || use.type->value.empty()))) continue;
    FixDraft& fix = team.next_fix();
    rewrite_by_name(use, *local.find("default"), fix, context);
    draft.fix(fix);
  }
}

static void check(const Template& model, Context& context) {
  const std::optional<UsedLibrary> library = used_library("ant-design-vue", context);
  if (!library) return;
  // A string in `is` finds only a registered component, which <script setup> has none of.
  const bool has_setup = context.document().scripts().setup() != nullptr;
  List<Use> known;
  List<Use> unknown;
  for (const Element* element : model.elements) {
    const std::optional<Use> use = element->is_component() ? use_of(*element, *library, context) : std::nullopt;
    if (!use) continue;
    const bool is_known = !use->names.empty() && (!has_setup || use->type->is_static());
    (is_known ? known : unknown).push_back(context.arena(), *use);
  }
  if (!known.empty()) check_known(known, *library, context);
  if (!unknown.empty()) check_unknown(unknown, *library, context);
}

// `Vue.use(Icon)`, where the components are imported one by one.
static void check_installation(const js::Call& call, Context& context) {
  if (call.arguments.size() != 1) return;
  const js::Scopes& scopes = context.script().scopes();
  const js::Declaration* const name = scopes.declaration_of(call.arguments.front());
  if (name == nullptr || name->kind != js::DeclarationKind::import || name->references.size() != 1) return;
  const project::Binding import = project::binding_of(*name);
  if (import.request != "ant-design-vue" || (import.imported != "Icon" && import.imported != "Base")) return;
  const std::optional<UsedLibrary> library = used_library("ant-design-vue", context);
  if (!library) return;
  FixDraft& fix = library_fix(context, *library);
  ScriptEditor editor(context, fix);
  editor.remove_import(*name);
  if (js::is(scopes.parent(&call), js::Kind::expression_statement) &&
      js::as<js::Call>(js::owner_of(call.callee)) == nullptr) {
    editor.remove_statement(*scopes.parent(&call));
  } else {
    fix.remove({js::owner_of(call.callee)->span.end, call.span.end});
  }
  context.report(call.arguments.front()->span, "{} has no `{}` to install", {library->successor(), import.imported})
      .behaviour("registers it", "fails to import it")
      .fix(fix);
}

extern constexpr Rule rule{
    .id = "antd-icon",
    .severity = Severity::error,
    .summary = "Ant Design Vue's icons are components of their own",
    .explanation =
        "`<a-icon>` is gone, and a button or avatar takes its icon in a slot. The fix imports each icon that the "
        "template names, also in the branches of a condition, from `@ant-design/icons-vue`. For a name that is "
        "computed it adds `AntdIcon.vue`, which picks among all of them.",
    .vue2 = "draws the icon",
    .vue3 = "draws nothing",
    .advice =
        "Import the icons that the name can stand for from @ant-design/icons-vue, such as `UserOutlined` for `user`, "
        "and choose one with <component :is>.",
    .example = {R"vue(<!-- src/App.vue -->
<template><p><a-icon type="star" theme="filled" /></p></template>)vue",
                R"vue(<!-- src/App.vue -->
<template><p><StarFilled /></p></template>
<script>
import { StarFilled } from '@ant-design/icons-vue'
export default { components: { StarFilled } }
</script>)vue"},
    .on_template = check,
    .on_method_call = {check_installation, {"use"}},
};

}  // namespace vtc::rules::antd_icon
