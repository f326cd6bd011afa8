// Rewrites that spare a child component its render, by no longer passing it a new object or function each time.
#include <algorithm>

#include "analysis/optimize/proposal.h"
#include "common/base/text.h"
#include "common/js/query.h"
#include "compilers/v3/render_tree.h"

namespace vtc::optimize {
namespace {

constexpr RewriteKind stable_prop{"stable-prop", "Pass a value that stays the same object"};
constexpr RewriteKind declare_emits{"declare-emits", "Declare the event in the child's emits"};

constexpr std::string_view child_assumption =
    "The child's template is unknown, so its render counts as one element with a text. A real child saves more.";

bool makes_new_value(const Attribute& attribute) {
  const std::string_view name = attribute.target();
  const js::Node* const value = js::without_casts(attribute.value_syntax());
  return !name.empty() && name != "class" && name != "style" && name != "key" && name != "ref" && name != "is" &&
         (js::is(value, js::Kind::object) || js::is(value, js::Kind::array) || js::as<js::Function>(value) != nullptr);
}

bool is_compared_by_vue3(const Proposer& proposer, const Element& child, std::string_view prop) {
  const List<std::string_view>& compared = proposer.verdicts(child).v3.dynamic_props;
  return std::find(compared.begin(), compared.end(), prop) != compared.end();
}

// An inline handler that Vue 3 could not cache.
bool makes_new_listener(const Proposer& proposer, const Attribute& attribute) {
  if (attribute.event().empty() || attribute.expression == nullptr || js::is_path(attribute.value_syntax()))
    return false;
  Arena& arena = proposer.arena;
  const std::string_view prop = arena.concat({"on", capitalize(arena, camelize(arena, attribute.event()))});
  return is_compared_by_vue3(proposer, *attribute.element, prop);
}

template <class Test>
bool has_attribute(const Element& element, Test test) {
  return std::any_of(element.attributes.begin(), element.attributes.end(), test);
}

// Vue 2 renders a child again whenever it is passed plain content, whatever its props are.
bool is_forced_in_vue2(const Element& child) {
  return child.v_slot == nullptr &&
         std::any_of(child.children.begin(), child.children.end(), [](const source::Node* node) {
           const Element* const element = source::as_element(node);
           return source::is_content(node) &&
                  (element == nullptr || (element->v_slot == nullptr && element->slot_scope == nullptr));
         });
}

// Vue 3 does so for slots that may come and go, and for directives.
bool is_forced_in_vue3(const Proposer& proposer, const Element& child) {
  return (proposer.verdicts(child).v3.patch_flag & v3::patch_flag::dynamic_slots) != 0 ||
         child.find(Directive::show) != nullptr || child.find(Directive::custom) != nullptr;
}

std::uint64_t patched_copies(const explain::Verdict& verdict) {
  return verdict.treatment == explain::Treatment::patched ? verdict.copies : 0;
}

// `userCardOptions` for `<user-card :options>`.
std::string_view name_for_stable(const Attribute& prop, Arena& arena) {
  Buffer name(arena);
  for (const char byte :
       arena.concat({camelize(arena, prop.element->tag), capitalize(arena, camelize(arena, prop.target()))})) {
    if (is_word(byte)) name << (name.empty() ? to_lower(byte) : byte);
  }
  return name.view();
}

void propose_computed_props(Proposer& proposer, const Element& child) {
  const auto is_tied_to_template = [](const Attribute& each) {
    return makes_new_value(each) && reads_template_variable(*each.expression);
  };
  if (!has_attribute(child, makes_new_value) || has_attribute(child, is_tied_to_template)) return;

  Proposal& proposal =
      proposer.propose(stable_prop, child, "The child declares the prop, and never changes its value in place.");
  proposal.assumption = child_assumption;
  Buffer script(proposer.arena);
  bool renders_in_vue3 = false;
  for (const Attribute& prop : child.attributes) {
    if (!makes_new_value(prop)) continue;
    const std::string_view name = name_for_stable(prop, proposer.arena);
    script << (script.empty() ? "computed: { " : ", ") << name << "() { return "
           << as_script_code(proposer, *prop.expression) << "; }";
    proposer.replace(proposal, prop.expression->span, name);
    renders_in_vue3 |= is_compared_by_vue3(proposer, child, prop.target());
  }
  proposal.script = (script << " }").view();

  const explain::Node& node = proposer.verdicts(child);
  const bool has_new_listener =
      has_attribute(child, [&](const Attribute& each) { return makes_new_listener(proposer, each); });
  if (!is_forced_in_vue2(child)) proposal.child_renders.v2 = patched_copies(node.v2);
  if (renders_in_vue3 && !has_new_listener && !is_forced_in_vue3(proposer, child)) {
    proposal.child_renders.v3 = patched_copies(node.v3);
  }
}

// Vue 3 takes an undeclared listener for an attribute, and renders the child again when it is a new function.
void propose_emits(Proposer& proposer, const Element& child) {
  const auto is_new_each_time = [&](const Attribute& each) {
    return makes_new_value(each) && is_compared_by_vue3(proposer, child, each.target());
  };
  if (is_forced_in_vue3(proposer, child) || has_attribute(child, is_new_each_time)) return;
  Buffer events(proposer.arena);
  for (const Attribute& listener : child.attributes) {
    if (!makes_new_listener(proposer, listener)) continue;
    // It is meant for the child's root element.
    if (listener.modifier("native") != nullptr) return;
    events << (events.empty() ? "'" : ", '") << listener.event() << '\'';
  }
  if (events.empty()) return;
  Proposal& proposal = proposer.propose(
      declare_emits, child,
      proposer.arena.concat({"The option goes in <", child.tag,
                             ">, unless it is there already. That component emits the "
                             "event itself: a declared listener no longer falls through to its root element."}));
  proposal.assumption = child_assumption;
  proposal.script = proposer.arena.concat({"emits: [", events.view(), "]"});
  proposal.child_renders.v3 = patched_copies(proposer.verdicts(child).v3);
}

}  // namespace

void propose_stable_props(Proposer& proposer) {
  for (const Element* const element : proposer.written.elements) {
    if (!element->is_component() || v3::built_in_component(element->tag) != v3::Helper::none) continue;
    propose_computed_props(proposer, *element);
    propose_emits(proposer, *element);
  }
}

}  // namespace vtc::optimize
