#include <algorithm>

#include "migration/audit/facts/render_call.h"
#include "migration/audit/rewriting/jsx_slots.h"
#include "migration/audit/rewriting/script_helpers.h"

namespace vtc::rules::render_slot_children {

// A slot runs later than the code around it, by when a variable may hold something else.
static bool reads_changing_variable(const js::Node& code, const Context& context) {
  const js::Scopes& scopes = context.script().scopes();
  const auto nodes = scopes.nodes_in(&code);
  return std::any_of(nodes.begin(), nodes.end(), [&](const js::Node* node) {
    const js::Declaration* const name = js::is(node, js::Kind::identifier) ? scopes.declaration_of(node) : nullptr;
    if (name == nullptr) return node->kind == js::Kind::await || node->kind == js::Kind::yield;
    const auto* const variables = js::as<js::Variables>(scopes.parent(name->declarer));
    return name->assignments != 0 || (variables != nullptr && variables->keyword == js::VariableKind::var);
  });
}

// The child without its `slot`; for a <template>, its content.
static std::string_view content_of(const RenderCall& child, const js::Property& slot, const ScriptEditor& editor,
                                   const Context& context) {
  if (child.name == "template") return child.children != nullptr ? editor.pattern_of(child.children->span) : "[]";
  const js::Nodes entries = js::items_of(child.data);
  const js::Node* const* const place = std::find(entries.begin(), entries.end(), &slot);
  Span gap = place + 1 != entries.end() ? Span{slot.span.begin, place[1]->span.begin}
             : place != entries.begin() ? Span{place[-1]->span.end, slot.span.end}
                                        : Span{child.call->arguments.front()->span.end, child.data->span.end};
  // Without data in between, a lone node or text would be taken for props.
  const bool keeps_place = entries.size() == 1 && child.children != nullptr;
  const Span whole = child.call->span;
  const std::string_view rest = editor.pattern_of({gap.end, whole.end}, whole.begin);
  return context.arena().concat({editor.pattern_of({whole.begin, gap.begin}), keeps_place ? ", null" : "", rest});
}

// Empty if a child's slot is computed.
static List<std::string_view> slots_of(const js::Node& children, const ScriptEditor& editor, const Context& context) {
  Arena& arena = context.arena();
  NameMap<List<std::string_view>> contents;
  for (const js::Node* item : js::items_of(&children)) {
    if (item == nullptr) continue;
    const std::optional<RenderCall> child = render_call(item, context);
    const js::Property* const slot = child ? js::find_property(child->data, "slot") : nullptr;
    const std::optional<std::string_view> name = slot != nullptr ? js::string_of(slot->value) : "default";
    if (!name || (slot == nullptr && names_slots(item, context))) return {};
    contents.at(arena, *name)
        .push_back(arena, slot != nullptr ? content_of(*child, *slot, editor, context) : editor.pattern_of(item->span));
  }
  List<std::string_view> slots;
  for (const auto& [name, nodes] : contents) {
    const std::string_view key = std::all_of(name.begin(), name.end(), is_word) ? name : editor.string(name);
    const bool is_single = nodes.size() == 1 && !nodes.front().starts_with("...");
    slots.push_back(arena,
                    context.format("{}: () => {}", {key, is_single ? nodes.front() : editor.block(nodes, "[]")}));
  }
  return slots;
}

constexpr std::string_view sorter = "slotsOf";
constexpr std::string_view sorter_code =
    "// Vue 3 does not sort children into slots by their slot prop.\n"
    "function @(children`: any`) {\n"
    "\tconst slots`: any` = {};\n"
    "\tfor (const node of [children].flat(Infinity)) {\n"
    "\t\tconst name = node?.props?.slot || 'default';\n"
    "\t\tconst nodes = (slots[name]?.() || []).concat(node?.type === 'template' ? node.children : node);\n"
    "\t\tslots[name] = () => nodes;\n"
    "\t}\n"
    "\treturn slots;\n"
    "}";

static bool is_sorted_by_slot(const js::Node* children, const Context& context) {
  const auto* const call = js::as<js::Call>(children);
  return call != nullptr && js::name_of(call->callee).starts_with(sorter) &&
         has_helper(js::name_of(call->callee), context);
}

// For children whose slots only show when the code runs.
static void sort_by_slot(const RenderCall& call, Draft& draft, const Context& context) {
  if (js::as<js::Function>(call.children) != nullptr || js::is(call.children, js::Kind::object)) return;
  FixDraft& fix = draft.fix("Sort the children into slots")
                      .vue3_only()
                      .together_at(call.call->span.begin)
                      .assuming("the component renders its slots, and does not look into them");
  ScriptEditor editor(context, fix);
  const std::string_view name = add_helper(sorter, sorter_code, editor, context);
  const Span span = call.children->span;
  editor.replace(span,
                 context.format("{}{}({})", {call.data == nullptr ? "null, " : "", name, editor.pattern_of(span)}));
}

static void report_named(const RenderCall& call, Context& context) {
  Draft& draft = context.report(call.call->callee->span, "a child's `slot` no longer picks the slot that it fills")
                     .certain_if(call.is_certain && call.takes_slots());
  FixDraft fix(&context.arena(), context.file(), "Pass the slots as functions");
  ScriptEditor editor(context, fix);
  const List<std::string_view> slots =
      js::is(call.children, js::Kind::array) ? slots_of(*call.children, editor, context) : List<std::string_view>();
  if (slots.empty() || reads_changing_variable(*call.children, context)) {
    if (call.takes_slots()) sort_by_slot(call, draft, context);
    return;
  }
  editor.replace(call.children->span,
                 context.format("{}{}", {call.data == nullptr ? "null, " : "", editor.block(slots)}));
  draft.fix(fix).vue3_only().assuming("the component renders its slots, and does not look into them");
}

// The call whose children are taken from the variable that the statement fills.
static std::optional<RenderCall> receiver_of(const js::Node* statement, const Context& context) {
  const js::Scopes& scopes = context.script().scopes();
  const auto* const variables = js::as<js::Variables>(statement);
  const auto* const action = js::as<js::Wrapper>(statement);
  const auto* const push = action != nullptr ? js::as<js::Call>(action->argument) : nullptr;
  const js::Node* const name = variables != nullptr && variables->declarators.size() == 1
                                   ? variables->declarators.front()->target
                               : push != nullptr && js::member_name(push->callee) == "push" ? js::owner_of(push->callee)
                                                                                            : nullptr;
  const js::Declaration* const variable = scopes.declaration_of(name);
  for (const js::Node* use : variable != nullptr ? variable->references : List<const js::Node*>()) {
    for (const js::Node* outer = use; outer != nullptr && outer != scopes.statement_around(use);
         outer = scopes.parent(outer)) {
      const std::optional<RenderCall> call = render_call(outer, context);
      if (call && call->children != nullptr && call->children->span.contains(use->span)) return call;
    }
  }
  return std::nullopt;
}

// A node with a `slot` that is built apart from the component that gets it.
static void check_loose_child(const RenderCall& call, Context& context) {
  const js::Property* const slot = js::find_property(call.data, "slot");
  if (slot == nullptr) return;
  const js::Scopes& scopes = context.script().scopes();
  const js::Node* const statement = scopes.statement_around(call.call);
  for (const js::Node* outer = scopes.parent(call.call); outer != statement; outer = scopes.parent(outer)) {
    if (render_call(outer, context)) return;
  }
  const std::optional<RenderCall> receiver = receiver_of(statement, context);
  if (receiver && is_sorted_by_slot(receiver->children, context)) return;
  Draft& draft =
      context.report(slot->key->span, "`slot` no longer picks the slot that this fills").certain_if(call.is_certain);
  if (receiver && receiver->takes_slots()) sort_by_slot(*receiver, draft, context);
}

static void check_call(const js::Call& node, Context& context) {
  const std::optional<RenderCall> call = node.arguments.size() > 1 ? render_call(&node, context) : std::nullopt;
  if (!call || context.is_on_vue3()) return;
  check_loose_child(*call, context);
  if (call->children == nullptr || call->tag == RenderCall::Tag::element) return;
  const js::Node* const children = js::without_casts(call->children);
  if (js::is(children, js::Kind::object) || js::as<js::Function>(children) != nullptr ||
      is_sorted_by_slot(children, context))
    return;
  if (names_slots(children, context)) return report_named(*call, context);

  const auto* const maker = js::as<js::Call>(children);
  const bool is_built_here = js::is(children, js::Kind::array) || js::is(children, js::Kind::string) ||
                             (maker != nullptr && (js::member_name(maker->callee).starts_with("render") ||
                                                   js::member_name(js::owner_of(maker->callee)) == "$slots"));
  if (call->tag != RenderCall::Tag::component || !is_built_here || reads_changing_variable(*children, context)) return;
  const Span start{call->children->span.begin, call->children->span.begin + 1};
  context.report(node.callee->span, "a component's children should be a function")
      .severity(Severity::info)
      .behaviour("passes them as the default slot", "does too, and warns in development")
      .fix("Pass the children as a function")
      .vue3_only()
      .assuming("they may be built when the component renders them")
      .replace(start, context.format("() => {}", {context.text(start)}));
}

static void check_jsx(const js::JsxElement& element, Context& context) {
  const js::Property* const slot = context.is_on_vue3() ? nullptr : jsx_attribute_of(element, "slot");
  if (slot == nullptr) return;
  const auto* const parent = js::as<js::JsxElement>(context.script().scopes().parent(&element));
  Draft& draft = context.report(slot->key->span, "`slot` no longer picks the slot that this fills")
                     .certain_if(parent != nullptr)
                     .advice("Pass it in `v-slots={{ name: () => ... }}` of the component.");
  if (reads_changing_variable(element, context)) return;
  FixDraft fix(&context.arena(), context.file(), "Pass the slots as functions");
  if (parent != nullptr ? move_to_jsx_slots(*parent, element, fix, context) : forward_jsx_slots(element, fix, context))
    draft.fix(fix).vue3_only().assuming("the component renders its slots, and does not look into them");
}

extern constexpr Rule rule{
    .id = "render-slot-children",
    .severity = Severity::error,
    .summary = "A render function passes slots as functions",
    .explanation =
        "Vue 2 sorts a component's children into slots by the `slot` in their data. Vue 3 takes an object with a "
        "function for each slot, and puts a list of children into the default one.",
    .vue2 = "puts the child into the named slot",
    .vue3 = "puts it into the default slot",
    .advice = "Pass `{ default: () => ..., name: () => ... }` in place of the children.",
    .example = {R"vue(<!-- src/App.vue -->
<script>
import { h } from 'vue'
const Card = { template: '<div><slot name="title" />: <slot /></div>' }
export default { render: () => h(Card, ['3 items', h('b', { slot: 'title' }, 'Cart')]) }
</script>)vue",
                R"vue(<!-- src/App.vue -->
<script>
import { h } from 'vue'
const Card = { template: '<div><slot name="title" />: <slot /></div>' }
export default { render: () => h(Card, null, { default: () => '3 items', title: () => h('b', 'Cart') }) }
</script>)vue"},
    .on_call = check_call,
    .on_jsx = check_jsx,
};

}  // namespace vtc::rules::render_slot_children
