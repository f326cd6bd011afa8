#include <algorithm>

#include "migration/audit/facts/render_call.h"
#include "migration/audit/rewriting/vnode_data.h"

namespace vtc::rules::render_data_object {

// On Vue 3 a component may have props of these names, so there only what no prop is called counts.
static const js::Property* old_key(const js::Node* object, const RenderCall& call, const Context& context) {
  const js::Property* const group = find_data_group(object);
  if (group == nullptr || !context.is_on_vue3() || call.tag == RenderCall::Tag::element) return group;
  for (const std::string_view key : {"domProps", "nativeOn", "staticClass", "scopedSlots"}) {
    if (const js::Property* found = js::find_property(object, key)) return found;
  }
  return nullptr;
}

// The slots become the last argument, with any children as the default one.
static void pass_slots(const RenderCall& call, List<std::string_view> slots, ScriptEditor& editor, Context& context) {
  if (js::is(call.children, js::Kind::object)) {
    for (const js::Node* slot : js::items_of(call.children))
      slots.push_back(context.arena(), editor.pattern_of(slot->span));
  } else if (call.children != nullptr) {
    const std::string_view pattern =
        js::as<js::Function>(call.children) != nullptr ? "default: {}" : "default: () => {}";
    slots.push_back(context.arena(), context.format(pattern, {editor.pattern_of(call.children->span)}));
  }
  const bool is_forwarded = slots.size() == 1 && slots.front().starts_with("...");
  const std::string_view object = is_forwarded                                          ? slots.front().substr(3)
                                  : slots.size() == 1 && !contains(slots.front(), '\n') ? editor.braces(slots.front())
                                                                                        : editor.block(slots);
  if (call.children != nullptr) return editor.replace(call.children->span, object);
  const std::uint32_t end = call.data->span.end;
  editor.replace({end, end}, context.format(", {}", {object}), call.data->span.begin);
}

static void apply_directives(const RenderCall& call, const List<std::string_view>& directives, ScriptEditor& editor,
                             Context& context) {
  Buffer list(context.arena());
  for (const std::string_view directive : directives) list << (list.empty() ? "" : ", ") << directive;
  const Span span = call.call->span;
  editor.replace({span.begin, span.begin},
                 context.format("{}(", {editor.import_name("vue", "withDirectives", call.call)}));
  editor.replace({span.end, span.end}, context.format(", [{}])", {list.view()}));
}

// Other code may add to an object that has a name, and would add in the old shape.
static bool is_only_given_to_h(const js::Node* name, const Context& context) {
  const js::Scopes& scopes = context.script().scopes();
  const js::Declaration* const declaration = scopes.declaration_of(name);
  return declaration != nullptr && !declaration->is_exported &&
         std::all_of(declaration->references.begin(), declaration->references.end(), [&](const js::Node* use) {
           return render_call(scopes.user(use), context) || scopes.is_written(use);
         });
}

// The objects that a variable is given by turns, or that a condition picks among. None unless all are literals.
static List<const js::Node*> alternatives_of(const js::Node* data, const Context& context) {
  const js::Scopes& scopes = context.script().scopes();
  List<const js::Node*> values;
  const js::Declaration* const name = scopes.declaration_of(data);
  if (const auto* const declarator = name != nullptr ? js::as<js::Declarator>(name->declarer) : nullptr) {
    if (declarator->target != name->identifier) return {};
    if (declarator->value != nullptr) values.push_back(context.arena(), declarator->value);
    for (const js::Node* use : name->references) {
      const auto* const assignment = js::as<js::Binary>(scopes.parent(use));
      if (scopes.is_written(use)) values.push_back(context.arena(), assignment != nullptr ? assignment->right : use);
    }
  } else {
    values.push_back(context.arena(), data);
  }
  List<const js::Node*> objects;
  for (std::size_t next = 0; next < values.size(); ++next) {
    if (const auto* const choice = js::as<js::Conditional>(values[next])) {
      values.append(context.arena(), {context.arena(), {choice->consequent, choice->alternate}});
    } else if (js::is(values[next], js::Kind::object)) {
      objects.push_back(context.arena(), values[next]);
    } else {
      return {};
    }
  }
  return objects;
}

static void flatten(const RenderCall& call, const js::Node& object, Draft& draft, Context& context) {
  const bool is_in_call = &object == js::without_casts(call.data);
  FixDraft fix(&context.arena(), context.file(), "Flatten the data object");
  ScriptEditor editor(context, fix);
  VnodeData data(object, call.tag == RenderCall::Tag::element, call.name, context, editor);
  const bool needs_call = !data.slots().empty() || !data.directives().empty();
  std::string_view obstacle = data.obstacle();
  if (!is_in_call && (needs_call || !(call.data->span.contains(object.span) || is_only_given_to_h(call.data, context))))
    obstacle = "it is built apart from the call";
  if (!data.slots().empty() && names_slots(call.children, context)) obstacle = "its children name slots too";
  if (!obstacle.empty()) {
    draft.advice(
        context.format("Write one flat object of props by hand, as {}: `attrs`, `props` and `domProps` go to its "
                       "top level, `on: { click }` becomes `onClick`, and slots are the third argument.",
                       {obstacle}));
    return;
  }
  const std::string_view props = data.props();
  editor.replace(object.span, !props.empty() ? props : is_in_call ? "null" : "{}");
  if (!data.slots().empty()) pass_slots(call, data.slots(), editor, context);
  if (!data.directives().empty()) apply_directives(call, data.directives(), editor, context);
  draft.fix(fix).vue3_only().assuming(data.assumption()).assuming(call.is_certain ? "" : "this function is Vue's `h`");
}

// What is made elsewhere is told only where it cannot be children, and is not one of Vue 3's own forms.
static bool may_be_old_data(const RenderCall& call, const Value& data, const Context& context) {
  const std::string_view source = js::member_name(call.data);
  const auto* const maker = js::as<js::Call>(data.node);
  return call.children != nullptr && !context.is_on_vue3() && source != "$attrs" && source != "$props" &&
         !js::is(data.node, js::Kind::null) && js::name_of(data.node) != "undefined" &&
         (maker == nullptr || js::name_of(maker->callee) != "mergeProps");
}

// `data.attrs = ...` after `const data = {}`.
static bool gains_old_key(const js::Node* name, const Context& context) {
  const js::Scopes& scopes = context.script().scopes();
  const js::Declaration* const declaration = scopes.declaration_of(name);
  return declaration != nullptr && !context.is_on_vue3() &&
         std::any_of(declaration->references.begin(), declaration->references.end(),
                     [&](const js::Node* use) { return is_data_group(js::member_name(scopes.user(use))); });
}

static void report_group(const RenderCall& call, const js::Node& object, const js::Property& key, Context& context) {
  Draft& draft =
      context.report(key.key->span, "`h` takes flat props, in which `{}` means nothing", {js::key_of(key)})
          .certain_if(call.is_certain)
          .grouped_by(context.format("{} {}", {(Buffer(context.arena()) << key.span.begin).view(), context.file()}));
  flatten(call, object, draft, context);
}

static void check(const js::Call& node, Context& context) {
  const std::optional<RenderCall> call = node.arguments.size() > 1 ? render_call(&node, context) : std::nullopt;
  if (!call || call->data == nullptr) return;
  if (const List<const js::Node*> objects = alternatives_of(call->data, context); objects.size() > 1) {
    for (const js::Node* object : objects) {
      if (const js::Property* const key = old_key(object, *call, context)) report_group(*call, *object, *key, context);
    }
    if (!gains_old_key(call->data, context)) return;
  }
  const Value data = context.script().evaluate(call->data);
  const js::Property* const key = old_key(data.node, *call, context);
  if (key != nullptr && data.module == &context.module()) return report_group(*call, *data.node, *key, context);
  const bool is_literal = js::is(data.node, js::Kind::object);
  const js::Nodes items = js::items_of(data.node);
  const bool spreads =
      is_literal && std::any_of(items.begin(), items.end(), [](const js::Node* item) {
        return js::is(item, js::Kind::spread) && js::member_name(js::as<js::Wrapper>(item)->argument) == "data";
      });
  if (key != nullptr || spreads || gains_old_key(call->data, context) ||
      (!is_literal && may_be_old_data(*call, data, context))) {
    context
        .report(call->data->span, "`h` takes flat props: check whether `{}` still has groups such as `attrs` or `on`",
                {context.text(call->data->span)})
        .severity(Severity::warning)
        .possible();
  }
}

extern constexpr Rule rule{
    .id = "render-data-object",
    .severity = Severity::error,
    .summary = "The data object of a render function is flat",
    .explanation =
        "Vue 2 sorts what a node gets into `attrs`, `props`, `domProps`, `on` and other groups. Vue 3 takes one flat "
        "object, with listeners as `onClick`. Slots are the third argument, and directives go through "
        "`withDirectives`.",
    .vue2 = "sets the attributes, props and listeners in each group",
    .vue3 = "takes each group for one attribute",
    .advice =
        "Build one flat object: `attrs`, `props` and `domProps` go to its top level, and `on: { click }` becomes "
        "`onClick`.",
    .example = {R"vue(<!-- src/App.vue -->
<script>
import { h } from 'vue'
export default { render: () => h('p', { domProps: { innerHTML: '<b>Sold</b>' } }) }
</script>)vue",
                R"vue(<!-- src/App.vue -->
<script>
import { h } from 'vue'
export default { render: () => h('p', { innerHTML: '<b>Sold</b>' }) }
</script>)vue"},
    .on_call = check,
};

}  // namespace vtc::rules::render_data_object
