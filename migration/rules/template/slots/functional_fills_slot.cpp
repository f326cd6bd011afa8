#include <algorithm>

#include "analysis/project/project.h"
#include "common/base/paths.h"
#include "migration/audit/rewriting/lines.h"
#include "migration/audit/script_subjects.h"

namespace vtc::rules::functional_fills_slot {

// The nodes at the top of what a functional component renders, and the slots that they name.
class LooseNodes {
 public:
  LooseNodes(const project::Component& component, const Context& context)
      : component_(component), module_(context.module_at(component.file)), arena_(context.arena()) {
    for (const js::Node* node : module_.scopes().nodes()) {
      if (is_vnode(node) && !is_nested(node)) add(*node);
    }
  }

  const List<const js::Property*>& markers() const { return markers_; }
  // Whether each node is there only for one prop, so that leaving out props leaves out nodes.
  bool can_split() const { return can_split_; }
  // Empty for a prop that decides about no node.
  std::string_view slot_of(std::string_view prop) const {
    const std::string_view* const slot = slots_by_prop_.find(prop);
    return slot != nullptr ? *slot : "";
  }

 private:
  static bool is_vnode(const js::Node* node) {
    const auto* const call = js::as<js::Call>(node);
    const std::string_view callee = call != nullptr ? js::name_of(call->callee) : "";
    return js::is(node, js::Kind::jsx_element) || callee == "h" || callee == "createElement";
  }

  bool is_nested(const js::Node* node) const {
    const js::Node* const statement = module_.scopes().statement_around(node);
    while (node != nullptr && node != statement) {
      node = module_.scopes().parent(node);
      if (is_vnode(node)) return true;
    }
    return false;
  }

  static const js::Property* marker_of(const js::Node& node) {
    if (const auto* const call = js::as<js::Call>(&node))
      return call->arguments.size() > 1 ? js::find_property(call->arguments[1], "slot") : nullptr;
    for (const js::Node* attribute : js::as<js::JsxElement>(&node)->attributes) {
      const auto* const named = js::as<js::Property>(attribute);
      if (named != nullptr && js::key_of(*named) == "slot") return named;
    }
    return nullptr;
  }

  std::string_view prop_read_by(const js::Node* node) const {
    const std::string_view name = js::is(node, js::Kind::member) ? js::member_name(node) : js::name_of(node);
    return component_.has_prop(name) ? name : "";
  }

  // The prop of the outermost `if (prop)` or `prop &&` around the node.
  std::string_view guard_of(const js::Node* node) const {
    std::string_view guard;
    for (const js::Node* outer = nullptr; (outer = module_.scopes().parent(node)) != nullptr; node = outer) {
      const auto* const branch = js::as<js::Conditional>(outer);
      const auto* const both = js::as<js::Binary>(outer);
      if (branch != nullptr) guard = branch->consequent == node ? prop_read_by(branch->test) : "";
      if (both != nullptr && both->op == js::Token::logical_and) guard = prop_read_by(both->left);
    }
    return guard;
  }

  void add(const js::Node& node) {
    const js::Property* const marker = marker_of(node);
    if (marker != nullptr) markers_.push_back(arena_, marker);
    const std::string_view slot = marker != nullptr ? js::string_of(marker->value).value_or("") : "default";
    const std::string_view guard = guard_of(&node);
    const bool agrees = slot_of(guard).empty() || slot_of(guard) == slot;
    can_split_ &= !slot.empty() && !guard.empty() && agrees && !reads_other_prop(node, guard);
    slots_by_prop_.at(arena_, guard) = slot;
  }

  bool reads_other_prop(const js::Node& vnode, std::string_view guard) const {
    const auto nodes = module_.scopes().nodes_in(&vnode);
    return std::any_of(nodes.begin(), nodes.end(), [&](const js::Node* node) {
      const auto* const property = js::as<js::Property>(module_.scopes().parent(node));
      const std::string_view prop = property != nullptr && property->key == node ? "" : prop_read_by(node);
      return !prop.empty() && prop != guard;
    });
  }

  const project::Component& component_;
  const project::Module& module_;
  Arena& arena_;
  List<const js::Property*> markers_;
  NameMap<std::string_view> slots_by_prop_;
  bool can_split_ = true;
};

// Gives each slot a tag of its own, with the props of that slot's nodes. False if the tag does more than pass props.
static bool split(const Element& element, const LooseNodes& nodes, FixDraft& fix, const Context& context) {
  if (!nodes.can_split() || !element.children.empty()) return false;
  NameMap<List<const Attribute*>> props_by_slot;
  for (const Attribute& attribute : element.attributes) {
    const std::string_view slot = nodes.slot_of(camelize(context.arena(), attribute.target()));
    if (slot.empty()) return false;
    props_by_slot.at(context.arena(), slot).push_back(context.arena(), &attribute);
  }
  Buffer tags(context.arena());
  for (const auto& [slot, props] : props_by_slot) {
    Buffer tag(context.arena());
    tag << '<' << element.tag;
    for (const Attribute* prop : props) tag << ' ' << context.text(prop->span);
    tag << " />";
    if (!tags.empty()) tags << line_break_before(context, element.span);
    tags << (slot == "default" ? tag.view() : context.format("<template #{}>{}</template>", {slot, tag.view()}));
  }
  fix.replace(element.span, tags.view());
  return true;
}

static void remove_marker(const js::Property& marker, const project::Module& module, FixDraft& fix) {
  const std::string_view before = trim_end(module.source.substr(0, marker.span.begin));
  const std::size_t next = skip_js_space(module.source, marker.span.end);
  const bool has_comma = module.source.substr(next).starts_with(',');
  fix.replace_in(module.path, make_span(before.size(), has_comma ? next + 1 : marker.span.end), "");
}

static bool fills_named_slot(const Element& element, const LooseNodes& nodes, const Context& context) {
  if (element.parent == nullptr || !element.parent->is_component() || element.picks_slot()) return false;
  return !nodes.can_split() || std::any_of(element.attributes.begin(), element.attributes.end(), [&](const auto& prop) {
    const std::string_view slot = nodes.slot_of(camelize(context.arena(), prop.target()));
    return slot.empty() ? prop.spreads(Directive::bind) : slot != "default";
  });
}

static void check_tags(const List<const Element*>& tags, const project::Component& component, Context& context) {
  const LooseNodes nodes(component, context);
  if (nodes.markers().empty()) return;
  FixDraft* last_fix = nullptr;
  bool is_any_left = context.callers(component).all.size() > 1;
  for (const Element* tag : tags) {
    if (!fills_named_slot(*tag, nodes, context)) continue;
    Draft& draft =
        context.report(tag->tag_span(), "the nodes of <{}> no longer pick a slot of the tag around it", {tag->tag});
    draft.related(component.file, nodes.markers().front()->key->span);
    FixDraft fix(&context.arena(), context.file(), "Use the component once in each slot");
    if (!split(*tag, nodes, fix, context)) {
      is_any_left = true;
      continue;
    }
    last_fix = &draft.fix(fix).vue3_only().together_at(tags.front()->span.begin);
    last_fix->assuming("the component renders nothing for a prop that it is not given");
  }
  // The markers are all that tells of a tag that is left.
  if (last_fix == nullptr || is_any_left) return;
  for (const js::Property* marker : nodes.markers())
    remove_marker(*marker, context.module_at(component.file), *last_fix);
}

// The fix of a functional component leaves `inheritAttrs: false`.
static bool may_have_loose_nodes(const project::Component* component) {
  return component != nullptr && !component->markup.is_known && has_extension(component->file, "vue") &&
         (component->is_functional || component->keeps_attrs.exists());
}

static void check(const Template& model, Context& context) {
  if (context.is_on_vue3()) return;
  const auto component_of = [&](const Element& element) {
    return context.project().find_tag(context.file(), element.tag, context.arena()).component;
  };
  NameMap<List<const Element*>> tags_by_file;
  for (const Element* element : model.elements) {
    const project::Component* const component = element->is_component() ? component_of(*element) : nullptr;
    if (may_have_loose_nodes(component))
      tags_by_file.at(context.arena(), component->file).push_back(context.arena(), element);
  }
  for (const auto& [file, tags] : tags_by_file) check_tags(tags, *component_of(*tags.front()), context);
}

extern constexpr Rule rule{
    .id = "functional-fills-slot",
    .severity = Severity::error,
    .summary = "A functional component cannot fill the named slots of the tag around it",
    .explanation =
        "On Vue 2 its nodes count as children of that tag, so each may name a slot. On Vue 3 all go where the "
        "component stands. Where each node depends on one prop, the fix uses the component once in each slot.",
    .vue2 = "puts the node into the named slot",
    .vue3 = "puts it into the default slot",
    .advice = "Use the component once in each slot, and let a prop say which of its nodes it renders.",
    .example = {R"vue(<!-- src/App.vue -->
<template><Card><Entry name="Cart" count="3" /></Card></template>
<script>
import Entry from './Entry.vue'
export default { components: { Entry, Card: { template: '<p><slot name="title" />: <slot /></p>' } } }
</script>
<!-- src/Entry.vue -->
<script lang="jsx">
export default {
  functional: true,
  props: ['name', 'count'],
  render: (h, { props }) => [props.count && <i>{props.count}</i>, props.name && <b slot="title">{props.name}</b>],
}
</script>)vue",
                R"vue(<!-- src/App.vue -->
<template><Card><template #title><Entry name="Cart" /></template><Entry count="3" /></Card></template>
<script>
import Entry from './Entry.vue'
export default { components: { Entry, Card: { template: '<p><slot name="title" />: <slot /></p>' } } }
</script>
<!-- src/Entry.vue -->
<script lang="jsx">
export default {
  props: ['name', 'count'],
  render() {
    return [this.count && <i>{this.count}</i>, this.name && <b>{this.name}</b>]
  },
}
</script>)vue"},
    .on_template = check,
};

}  // namespace vtc::rules::functional_fills_slot
