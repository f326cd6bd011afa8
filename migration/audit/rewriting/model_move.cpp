#include "migration/audit/rewriting/model_move.h"

#include <algorithm>

#include "analysis/project/project.h"
#include "migration/audit/facts/other_users.h"
#include "migration/audit/rewriting/model_names.h"
#include "migration/audit/rewriting/relays.h"
#include "migration/audit/rewriting/scripts.h"

namespace vtc::audit {
namespace {

bool rename_model_on_tag(const Element& tag, const project::Module& caller, FixDraft& fix, bool& takes_modifiers,
                         const Context& context) {
  const project::ModelContract& old = context.component().model;
  const Attribute* const model = tag.find(Directive::model);
  takes_modifiers |= model != nullptr && !model->modifiers.empty();
  for (const Attribute& attribute : tag.attributes) {
    const bool sets_prop = camelize(context.arena(), attribute.target()) == old.prop;
    const bool listens = attribute.event() == old.event && attribute.modifier("native") == nullptr;
    if (attribute.directive == Directive::model && !attribute.argument.empty() && attribute.argument == old.prop)
      return false;
    if (!sets_prop && !listens) continue;
    // On Vue 2, `v-model` wins over the prop, and assigns before any listener runs.
    if (model != nullptr && (sets_prop || &attribute < model)) return false;
    if (!shows_own_template(caller) || attribute.modifier("sync") != nullptr) return false;
    fix.replace_in(caller.path, attribute.is_static() ? attribute.name_span : attribute.argument_span,
                   sets_prop ? "model-value" : vue3_model_event);
  }
  return true;
}

}  // namespace

std::optional<FixDraft> move_to_vue3_model(const Context& context) {
  const project::Component& own = context.component();
  const project::Callers& callers = context.callers(own);
  if (!own.is_fully_known || own.is_functional || own.emits_unknown_events || own.reads_listeners ||
      own.may_read_listeners_in_attrs || callers.some_are_unaudited || callers.use_spread ||
      !risk_of_declaring(own, context).empty() || callers.native_events.contains(own.model.event)) {
    return std::nullopt;
  }
  FixDraft fix(&context.arena(), context.file(), "Move the component to `modelValue` and `update:modelValue`");
  bool takes_modifiers = false;
  for (const project::Caller& caller : callers.all) {
    if (caller.component != &context.project().component(caller.file)) return std::nullopt;
    const project::Module& module = context.module_at(caller.file);
    for (const Element* element : module.document->markup().elements) {
      if (element->rendered_tag() == caller.use->tag &&
          !rename_model_on_tag(*element, module, fix, takes_modifiers, context))
        return std::nullopt;
    }
  }
  if (!rename_own_model(context, fix, takes_modifiers) ||
      may_have_other_users(own.model.prop, own.model.event, context))
    return std::nullopt;
  return fix;
}

}  // namespace vtc::audit
