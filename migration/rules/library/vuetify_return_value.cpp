#include "common/js/walk.h"
#include "migration/audit/library/vuetify.h"
#include "migration/audit/rewriting/script_editor.h"
#include "migration/audit/script_subjects.h"

namespace vtc::rules::vuetify_return_value {

// A menu or dialog whose `save(value)` stored the value and closed it.
struct Overlay {
  std::string_view ref;
  std::string_view is_open;
  std::string_view stored;
  FixDraft* fix = nullptr;
  const Attribute* attribute = nullptr;
};

// The code of a path from the instance, which means the same anywhere in the component; empty for anything else.
static std::string_view own_path(const Attribute* attribute, const Context& context) {
  if (attribute == nullptr || !js::is_path(attribute->value_syntax())) return {};
  const List<Reference>& names = attribute->expression->references;
  return names.size() == 1 && names.front().is_on_instance() ? context.text(attribute->expression->span) : "";
}

static void rewrite_saves(const js::Node* root, bool is_script, NameMap<Overlay>& overlays, const Context& context) {
  for (js::Walk walk(root, context.arena()); const js::Node* node = walk.next();) {
    const auto* const call = js::as<js::Call>(node);
    if (call == nullptr || js::member_name(call->callee) != "save") continue;
    const js::Node* const ref = js::without_casts(js::owner_of(call->callee));
    const js::Node* const refs = js::owner_of(ref);
    Overlay* const overlay = overlays.find(js::member_name(ref));
    if (overlay == nullptr || overlay->fix == nullptr ||
        (is_script ? js::member_name(refs) : js::name_of(refs)) != "$refs")
      continue;
    if (call->arguments.size() != 1) {
      overlay->fix = nullptr;
      continue;
    }
    const std::string_view owner = is_script ? context.format("{}.", {context.text(js::owner_of(refs)->span)}) : "";
    const std::string_view stored = context.arena().concat({owner, overlay->stored});
    const std::string_view value = context.text(call->arguments.front()->span);
    const std::string_view close = context.format("{}{} = false", {owner, overlay->is_open});
    const js::Node* const parent = walk.parent();
    const bool is_statement = js::is(parent, js::Kind::expression_statement);
    ScriptEditor editor(context, *overlay->fix);
    if (value == stored) {
      overlay->fix->replace(call->span, context.format(is_statement || parent == nullptr ? "{}" : "({})", {close}));
    } else if (is_script && is_statement && context.script().scopes().statement_around(parent) == parent) {
      editor.replace(call->span,
                     context.format("{} = {}{}\n{}", {stored, editor.pattern_of(call->arguments.front()->span),
                                                      editor.semicolon(), close}));
    } else {
      overlay->fix->replace(call->span, context.format("({} = {}, {})", {stored, value, close}));
    }
  }
}

static void check(const Template& model, Context& context) {
  if (!context.mentions("return-value") && !context.mentions("returnValue")) return;
  NameMap<Overlay> overlays;
  const auto report = [&](const Attribute& attribute) -> Draft& {
    return context.report(attribute.span, "`return-value` of <{}> is gone from Vuetify 3", {attribute.element->tag});
  };
  for (const Element* element : model.elements) {
    const std::optional<LibraryTag> tag =
        vuetify_tag(element, {"v-menu", "v-dialog", "v-bottom-sheet", "v-tooltip"}, context);
    const Attribute* const attribute = tag ? find_prop(*element, "return-value", context.arena()) : nullptr;
    if (attribute == nullptr) continue;
    const Overlay overlay{element->static_value("ref"), own_path(element->find(Directive::model), context),
                          own_path(attribute, context), &library_fix(context, tag->library), attribute};
    Overlay* const namesake = overlays.find(overlay.ref);
    if (namesake != nullptr) namesake->fix = nullptr;
    if (namesake != nullptr || overlay.ref.empty() || overlay.is_open.empty() || overlay.stored.empty()) {
      report(*attribute);
    } else {
      overlays.add(context.arena(), overlay.ref) = overlay;
    }
  }
  if (overlays.empty()) return;
  for (const Expression* expression : model.expressions) rewrite_saves(expression->syntax, false, overlays, context);
  rewrite_saves(context.document().scripts().main(), true, overlays, context);
  for (const auto& [ref, overlay] : overlays) {
    Draft& draft = report(*overlay.attribute);
    if (overlay.fix != nullptr)
      draft.fix(
          overlay.fix->remove(*overlay.attribute).assuming("closing without `save` need not put the old value back"));
  }
}

extern constexpr Rule rule{
    .id = "vuetify-return-value",
    .severity = Severity::error,
    .summary = "A Vuetify menu or dialog no longer has return-value and save",
    .explanation =
        "`save(value)` stored the value and closed the overlay, and closing it otherwise put the old value back. The "
        "fix has each call store the value and close it.",
    .vue2 = "stores the value and closes",
    .vue3 = "throws at `save`",
    .advice = "Keep the value in your own data, or put a <v-confirm-edit> inside.",
    .example = {R"vue(<!-- src/App.vue -->
<template><v-app>
  <v-dialog ref="asker" v-model="asks" :return-value.sync="size" /><button @click="$refs.asker.save('L')">{{ size }}</button>
</v-app></template>
<script>export default { data: () => ({ asks: true, size: 'S' }) }</script>)vue",
                R"vue(<!-- src/App.vue -->
<template><v-app>
  <v-dialog ref="asker" v-model="asks" /><button @click="(size = 'L', asks = false)">{{ size }}</button>
</v-app></template>
<script>export default { data: () => ({ asks: true, size: 'S' }) }</script>)vue"},
    .on_template = check,
};

}  // namespace vtc::rules::vuetify_return_value
