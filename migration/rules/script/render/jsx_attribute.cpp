#include "common/html/tags.h"
#include "migration/audit/facts/render_call.h"
#include "migration/audit/rewriting/jsx_slots.h"
#include "migration/audit/rewriting/vnode_data.h"

namespace vtc::rules::jsx_attribute {

// `innerHTML` of `domPropsInnerHTML` or `domProps-innerHTML`; empty if the name does not start with that group.
static std::string_view within_group(std::string_view name, std::string_view group, Arena& arena) {
  if (!name.starts_with(group) || name.size() == group.size()) return {};
  const std::string_view rest = name.substr(group.size());
  if (rest.front() == '-') return rest.substr(1);
  const char initial = to_lower(rest.front());
  return is_upper(rest.front()) ? arena.concat({{&initial, 1}, rest.substr(1)}) : "";
}

// Empty for a name that means the same to both versions.
static std::string_view new_name_of(std::string_view name, const Context& context) {
  Arena& arena = context.arena();
  if (name == "scopedSlots") return "v-slots";
  if (const std::string_view property = within_group(name, "domProps", arena); !property.empty()) return property;
  if (const std::string_view event = within_group(name, "nativeOn", arena); !event.empty())
    return listener_key(event, false, arena);
  if (name == "staticClass") return "class";
  if (context.is_on_vue3()) return {};
  if (name.starts_with("on-")) return listener_key(name.substr(3), false, arena);
  if (name.starts_with("vOn:") && !contains(name, '_')) return listener_key(name.substr(4), false, arena);
  const std::string_view attribute = within_group(name, "attrs", arena);
  return !attribute.empty() ? attribute : within_group(name, "props", arena);
}

// `attrs={values}` or `on={listeners}`.
static void spread_group(const js::Property& attribute, Draft& draft, const Context& context) {
  const std::string_view name = js::key_of(attribute);
  if (attribute.value == nullptr || (name != "attrs" && name != "props" && name != "domProps" && name != "on")) return;
  FixDraft& fix =
      draft.fix("Spread the object").vue3_only().assuming("the object has only plain attributes, props or events");
  std::string_view code = context.text(attribute.value->span);
  if (js::member_name(attribute.value) == "$listeners") {
    code = context.format("{}.$attrs", {context.text(js::owner_of(attribute.value)->span)});
  } else if (name == "on") {
    code = context.format("{}({})", {ScriptEditor(context, fix).import_name("vue", "toHandlers", &attribute), code});
  }
  fix.replace(attribute.span, context.arena().concat({"{...", code, "}"}));
}

static void check_model(const js::Property& attribute, const js::JsxElement& element, Context& context) {
  if (html::vue3::is_native_tag(element.tag) || context.is_on_vue3() || js::is(attribute.value, js::Kind::array))
    return;
  context
      .report(attribute.key->span, "`{}` now binds `modelValue`: check that <{}> takes it",
              {js::key_of(attribute), element.tag})
      .severity(Severity::warning)
      .possible()
      .behaviour("binds the prop that the component names", "binds `modelValue`")
      .advice("Name the prop, as in `v-model:value={...}` or `v-model:checked={...}`.");
}

static void check_attribute(const js::Property& attribute, const js::JsxElement& element, Context& context) {
  const std::string_view name = js::key_of(attribute);
  if (name == "vModel" || name == "v-model") return check_model(attribute, element, context);
  const std::string_view successor = new_name_of(name, context);
  const bool is_old_form = (is_data_group(name) && name != "model") || name.starts_with("vOn:");
  if (successor.empty() && (!is_old_form || context.is_on_vue3())) return;
  Draft& draft = context.report(attribute.key->span, "Vue 3's JSX takes `{}` for an ordinary attribute", {name});
  if (successor.empty()) return spread_group(attribute, draft, context);
  if (jsx_attribute_of(element, successor) != nullptr) return;
  draft.fix(context.format("Use `{}`", {successor}))
      .vue3_only()
      .assuming(name.starts_with("nativeOn") ? "the component neither emits nor declares that event" : "")
      .replace(attribute.key->span, successor);
}

static std::string_view slots_object(const List<std::string_view>& slots, const ScriptEditor& editor) {
  return slots.size() == 1 && !contains(slots.front(), '\n') ? editor.braces(slots.front()) : editor.block(slots);
}

// `{...{ attrs, on }}`.
static void check_spread(const js::Node& source, const js::JsxElement& element, Context& context) {
  const Value value = context.script().evaluate(&source);
  const js::Property* const key = context.is_on_vue3() ? nullptr : find_data_group(value.node);
  if (key == nullptr) return;
  Draft& draft =
      context.report(source.span, "Vue 3's JSX spreads flat props, in which `{}` means nothing", {js::key_of(*key)});
  const js::Declaration* const name = context.script().scopes().declaration_of(&source);
  if (value.module != &context.module() || (value.node != &source && (name == nullptr || name->references.size() != 1)))
    return;
  FixDraft fix(&context.arena(), context.file(), "Flatten the data object");
  ScriptEditor editor(context, fix);
  VnodeData data(*value.node, html::vue3::is_native_tag(element.tag), element.tag, context, editor);
  const bool may_add_slots = value.node == &source && jsx_attribute_of(element, "v-slots") == nullptr &&
                             jsx_attribute_of(element, "scopedSlots") == nullptr;
  if (!data.obstacle().empty() || (!data.slots().empty() && !may_add_slots) || !data.directives().empty()) return;
  const std::string_view props = data.props();
  // The spread's closing brace becomes that of `v-slots`.
  const std::string_view slots =
      data.slots().empty() ? "" : context.arena().concat({"} v-slots={", slots_object(data.slots(), editor)});
  editor.replace(value.node->span, context.arena().concat({props.empty() ? "{}" : props, slots}));
  draft.fix(fix).vue3_only().assuming(data.assumption());
}

// A project may hold JSX for another library too.
static bool is_for_vue(const js::JsxElement& element, const Context& context) {
  return context.script().scopes().lookup("React", &element) == nullptr;
}

static void check(const js::JsxElement& element, Context& context) {
  if (!is_for_vue(element, context)) return;
  for (const js::Node* attribute : element.attributes) {
    if (const auto* named = js::as<js::Property>(attribute)) {
      check_attribute(*named, element, context);
    } else {
      check_spread(*js::as<js::Wrapper>(attribute)->argument, element, context);
    }
  }
}

extern constexpr Rule rule{
    .id = "jsx-attribute",
    .severity = Severity::error,
    .summary = "JSX no longer sorts attributes into groups",
    .explanation =
        "Vue 2's Babel preset reads `domPropsInnerHTML`, `nativeOnClick`, `on={...}` and `scopedSlots` into the groups "
        "of a data object. Vue 3's plugin passes each attribute as it is, and takes slots in `v-slots`.",
    .vue2 = "puts it into that group of the node's data",
    .vue3 = "passes an attribute of that name",
    .advice = "Write flat attributes: `innerHTML`, `onClick`, `v-slots`, and `withModifiers` for an event's modifiers.",
    .example = {R"vue(<!-- src/App.vue -->
<script lang="jsx">
export default { render() { return <p domPropsInnerHTML="<b>Sold</b>" /> } }
</script>)vue",
                R"vue(<!-- src/App.vue -->
<script lang="jsx">
export default { render() { return <p innerHTML="<b>Sold</b>" /> } }
</script>)vue"},
    .on_jsx = check,
};

}  // namespace vtc::rules::jsx_attribute
