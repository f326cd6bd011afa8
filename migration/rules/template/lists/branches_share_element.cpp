#include <algorithm>

#include "migration/audit/facts/element_state.h"
#include "migration/audit/rewriting/code.h"

namespace vtc::rules::branches_share_element {

static bool is_plain(const Element& element) {
  return element.children.empty() &&
         std::all_of(element.attributes.begin(), element.attributes.end(), [&](const Attribute& each) {
           return &each == element.branch ||
                  (each.is_static() && each.value.find_first_of("'\"\\\r\n") == std::string_view::npos);
         });
}

static std::string_view value_code(const Attribute* attribute, const Context& context) {
  return attribute != nullptr ? context.format("'{}'", {attribute->value}) : "null";
}

static void merge(const Element& first, const Element& second, FixDraft& fix, const Context& context) {
  const std::string_view test = as_operand(context, *first.branch->expression);
  const auto choice = [&](std::string_view name) {
    return attribute_text(context, context.format(":{}", {name}),
                          context.format("{} ? {} : {}", {test, value_code(first.find(name), context),
                                                          value_code(second.find(name), context)}));
  };
  fix.remove(*first.branch).remove(Span{first.span.end, second.span.end});
  for (const Attribute& own : first.attributes) {
    const Attribute* const other = second.find(own.name);
    if (own.is_static() && (other == nullptr || other->value != own.value)) fix.replace(own.span, choice(own.name));
  }
  for (const Attribute& other : second.attributes) {
    if (other.is_static() && first.find(other.name) == nullptr) {
      fix.insert(first.attributes_end(), context.format(" {}", {choice(other.name)}));
    }
  }
}

static bool is_checkable(const Element& element) {
  return element.static_value("type") == "checkbox" || element.static_value("type") == "radio";
}

static bool has_own_state(const project::Component& component) {
  const auto has_data = [](const project::Component& part) {
    return std::any_of(part.own_members.begin(), part.own_members.end(),
                       [](const auto& member) { return member.value.kind == project::MemberKind::data; });
  };
  return has_data(component) || std::any_of(component.bases.begin(), component.bases.end(),
                                            [&](const project::Base& base) { return has_data(*base.summary); });
}

static bool loses_state(const Element& branch, const Context& context) {
  if (branch.is_native()) return branch.find(Directive::model) == nullptr && branch.find("value") == nullptr;
  const project::Component* const component = context.resolve(branch);
  return component != nullptr && has_own_state(*component);
}

static void check(const Element& second, Context& context) {
  const Element* const first = second.previous_branch;
  if (first == nullptr || first->tag != second.tag || first->key != nullptr || second.key != nullptr) return;
  if (first->loop != nullptr || second.loop != nullptr || second.is != nullptr) return;
  if (!holds_state(second)) return;
  if (is_checkable(*first) != is_checkable(second)) return;

  Draft& draft = context
                     .report(second.start_tag,
                             "this <{}> no longer takes over the one of the branch before it: check whether its state "
                             "has to carry over",
                             {second.tag})
                     .severity(loses_state(second, context) ? Severity::warning : Severity::info)
                     .possible();
  const bool is_pair =
      first->has_v_if() && first->branch->expression != nullptr && second.branch->directive == Directive::v_else;
  if (is_pair && second.is_native() && is_plain(*first) && is_plain(second)) {
    merge(*first, second, draft.fix("Use one element").assuming("the state is meant to carry over"), context);
  }
}

extern constexpr Rule rule{
    .id = "branches-share-element",
    .severity = Severity::warning,
    .summary = "Branches with the same tag no longer share one element",
    .explanation =
        "Vue 2 patches one branch into the next when their tags match and neither has a key, so typed text, focus, "
        "playback and a component's data carry over. Vue 3 gives each branch a key. To keep the state, use one element "
        "and bind what differs.",
    .vue2 = "keeps the element and its state when the branch changes",
    .vue3 = "makes a new element",
    .advice =
        "If the state has to carry over, use one element and bind what differs. If not, give each branch its own "
        "`key`.",
    .example = {R"(<p><textarea v-if="on" rows="2"></textarea><textarea v-else rows="9"></textarea></p>)",
                R"(<p><textarea :rows="on ? '2' : '9'"></textarea></p>)"},
    .on_element = check,
};

}  // namespace vtc::rules::branches_share_element
