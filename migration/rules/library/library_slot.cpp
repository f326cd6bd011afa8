#include <algorithm>

#include "common/js/query.h"
#include "migration/audit/facts/string_choices.h"
#include "migration/audit/library/report.h"
#include "migration/audit/library/slot_scope.h"
#include "migration/audit/rewriting/old_slots.h"

namespace vtc::rules::library_slot {

// Empty, where one would go, for the default slot. A dot in `#item.name` belongs to the name.
static Span name_span(const Attribute& picker) {
  if (picker.directive != Directive::slot) return picker.name == "slot" ? picker.value_span : Span{};
  return picker.argument.empty() ? Span{} : Span{picker.argument_span.begin, picker.name_span.end};
}

// Only what holds for a slot of any name holds for this one.
constexpr std::string_view any_name = "[…]";

// The one name that the code can give, as in `shown ? 'title' : ''`.
static std::string_view computed_name(const Attribute& picker, const Context& context) {
  const StringChoices choices =
      string_choices(picker.dynamic_argument != nullptr ? picker.dynamic_argument : picker.expression, context);
  std::string_view only;
  for (const std::string_view name : choices.strings) {
    if (name.empty() || name == only) continue;
    if (!only.empty()) return any_name;
    only = name;
  }
  return choices.is_closed() && !only.empty() ? only : any_name;
}

static void rename_slot(const Attribute& picker, std::string_view name, FixDraft& fix, const Context& context) {
  if (!name_span(picker).empty()) {
    fix.replace(name_span(picker), name);
  } else if (picker.directive == Directive::slot) {
    fix.replace(picker.name_span, context.format("#{}", {name}));
  } else {
    fix.insert(picker.span.begin, context.format("slot=\"{}\" ", {name}));
  }
}

// The tag of a JSX element or of a call of `h` that is handed all the slots of its own component.
static std::string_view heir_of_slots(const js::Node& node, std::string_view source) {
  const auto takes_all = [source](const js::Node* part) {
    const std::string_view code = part->span.in(source);
    return (contains(code, "scopedSlots") || code.starts_with("v-slots")) &&
           (contains(code, ".$scopedSlots") || contains(code, ".$slots"));
  };
  if (const auto* element = js::as<js::JsxElement>(&node))
    return std::any_of(element->attributes.begin(), element->attributes.end(), takes_all) ? element->tag : "";
  const auto* const call = js::as<js::Call>(&node);
  const bool has_data = call != nullptr && call->arguments.size() > 1 && js::name_of(call->callee) == "h";
  return has_data && takes_all(call->arguments[1]) ? js::string_of(call->arguments[0]).value_or("") : "";
}

// A render function that passes its slots on untouched offers those of the library's component.
static std::optional<LibraryTag> wrapped_tag(const Element& receiver, const Context& context) {
  const List<UsedLibrary> libraries = used_libraries(context);
  const project::Component* const wrapper =
      libraries.empty() ? nullptr : context.project().find_tag(context.file(), receiver.tag, context.arena()).component;
  if (wrapper == nullptr || wrapper->markup.is_known) return std::nullopt;
  const project::Module& module = context.module_at(wrapper->file);
  for (const js::Node* node : module.scopes().nodes()) {
    const std::string_view name = hyphenate(context.arena(), heir_of_slots(*node, module.source));
    for (const UsedLibrary& library : name.empty() ? List<UsedLibrary>() : libraries) {
      if (const auto* const entry = library->tags.find(name)) return LibraryTag{&receiver, library, name, *entry};
    }
  }
  return std::nullopt;
}

static void check_content(const Element& content, const Element& receiver, Context& context) {
  const Attribute* const binder = content.v_slot != nullptr ? content.v_slot : content.slot_scope;
  const Attribute& picker = content.v_slot == nullptr && content.slot != nullptr ? *content.slot : *binder;
  const std::optional<LibraryTag> own = audit::library_tag(receiver, context);
  const std::optional<LibraryTag> tag = own ? own : wrapped_tag(receiver, context);
  if (!tag) return;
  const bool is_computed = picker.directive == Directive::bind || picker.dynamic_argument != nullptr;
  const std::string_view name = is_computed                 ? computed_name(picker, context)
                                : name_span(picker).empty() ? "default"
                                                            : context.text(name_span(picker));
  catalogue::Match match = tag->entry->slots.find(name, context.arena());
  match.change = tag->choose(match.change, context);
  if (!match || match->is_silent()) return;

  FixDraft& fix = library_fix(context, *tag).assuming(match->assuming);
  if (!own) fix.assuming(context.format("<{}> passes the slot on to <{}> as it is", {receiver.tag, tag->name}));
  if (name == any_name) fix.assuming("the name is not that of one of the component's own slots");
  const ScopeChange scope = binder != nullptr ? translate_scope(*binder, *match.change, fix, context) : ScopeChange{};
  const std::string_view successor = match.fill(match->to, context.arena());
  std::string_view subject = context.format("the slot `{}` of <{}>", {name, receiver.tag});
  if (match->ends_name() || (!match->check.empty() && match->scope.empty())) {
    Draft& draft = report_change(context, tag->library, *match.change, picker.span,
                                 change_message(context, tag->library, *match.change, subject, successor));
    if (successor.empty() || is_computed || !scope.is_fixable || !may_fix(tag->library, *match.change)) return;
    rename_slot(picker, successor, fix, context);
    draft.fix(fix);
  } else if (!scope.subject.empty()) {
    const catalogue::Change change{.to = scope.successor,
                                   .advice = scope.advice.empty() ? match->advice : scope.advice,
                                   .is_ambiguous = scope.is_ambiguous};
    subject = context.format("`{}` in {}", {scope.subject, subject});
    Draft& draft = report_change(context, tag->library, change, binder->span,
                                 change_message(context, tag->library, change, subject, scope.successor));
    if (scope.is_ambiguous && !scope.is_fixable) doubt(draft, tag->library);
    if (scope.is_fixable && may_fix(tag->library, change)) draft.fix(fix);
  }
}

static void check(const Element& element, Context& context) {
  if (element.v_slot != nullptr && element.is_component()) {
    check_content(element, element, context);
  } else if (const Element* const receiver = element.picks_slot() ? slot_receiver(element) : nullptr) {
    check_content(element, *receiver, context);
  }
}

extern constexpr Rule rule{
    .id = "library-slot",
    .severity = Severity::error,
    .summary = "A slot of a UI library's component has another name or scope, or is gone",
    .explanation =
        "Content for a slot that the component does not have is not rendered, and a name that its scope lacks is "
        "undefined. Neither is an error.",
    .vue2 = "renders the content",
    .vue3 = "leaves it out, or gives it other values",
    .advice = "Move the content to a slot that the successor has, and read what that slot passes.",
    .example = {R"vue(<!-- src/App.vue -->
<template><v-app><v-menu>
  <template #activator="{ on, attrs }"><button v-bind="attrs" v-on="on">Open</button></template>Inside
</v-menu></v-app></template>)vue",
                R"vue(<!-- src/App.vue -->
<template><v-app><v-menu>
  <template #activator="{ props }"><button v-bind="props">Open</button></template>Inside
</v-menu></v-app></template>)vue"},
    .on_element = check,
};

}  // namespace vtc::rules::library_slot
