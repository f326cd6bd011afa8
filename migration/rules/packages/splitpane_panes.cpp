#include "common/js/query.h"
#include "migration/audit/library/report.h"
#include "migration/audit/rewriting/code.h"
#include "migration/audit/rewriting/markup.h"
#include "migration/audit/rewriting/script_editor.h"

namespace vtc::rules::splitpane_panes {

// Rewrites all of a file's tags in one fix, since they share the import of <pane>.
class PaneRewriter {
 public:
  PaneRewriter(const UsedLibrary& library, const Context& context)
      : context_(context), fix_(library_fix(context, library)), editor_(context, fix_) {
    pane_ = editor_.import_name("splitpanes", "Pane", nullptr);
    const bool needs_option = context.document().scripts().setup() == nullptr;
    is_fixable_ =
        !pane_.empty() && (!needs_option || editor_.add_to_option("components", List(context.arena(), {pane_})));
    fix_.assuming("the default theme of Splitpanes will do, and no listener of `resize` needs a number");
  }

  const FixDraft* fix() const { return is_fixable_ ? &fix_ : nullptr; }

  void rewrite(const Element& element) {
    List<const Element*> panes;
    for (const source::Node* child : element.children) {
      if (source::is_content(child)) panes.push_back(context_.arena(), source::as_element(child));
    }
    const Attribute* const split = element.find("split");
    const Attribute* const classes = element.find("class");
    is_fixable_ &= panes.size() == 2 && is_pane(panes.front(), "paneL") && is_pane(panes.back(), "paneR") &&
                   (split->is_static() || split->expression != nullptr);
    if (!is_fixable_) return;

    const bool extends_class = classes != nullptr && classes->is_static() && classes->quote != '\0';
    if (extends_class) fix_.insert(classes->value_span.begin, "default-theme ");
    Buffer attributes(context_.arena());
    attributes << direction_of(*split);
    if (!extends_class) attributes << (attributes.view().empty() ? "" : " ") << "class=\"default-theme\"";
    attributes.view().empty() ? fix_.remove(*split) : fix_.replace(split->span, attributes.view());

    const std::string_view least = take_number(element, "min-percent", "10");
    const std::string_view size = take_number(element, "default-percent", "50");
    write_pane(*panes.front(), size, least);
    write_pane(*panes.back(), context_.format("100 - {}", {size}), least);
  }

 private:
  static const Attribute* slot_of(const Element& pane) { return pane.v_slot != nullptr ? pane.v_slot : pane.slot; }

  static bool is_pane(const Element* pane, std::string_view name) {
    if (pane == nullptr || slot_of(*pane) == nullptr || pane->branch != nullptr || pane->slot_scope != nullptr)
      return false;
    return (pane->v_slot != nullptr ? pane->v_slot->argument : pane->static_value("slot")) == name;
  }

  std::string_view direction_of(const Attribute& split) const {
    if (split.is_static()) return split.value == "horizontal" ? "horizontal" : "";
    return attribute_text(context_, ":horizontal",
                          context_.format("{} === 'horizontal'", {as_operand(context_, *split.expression)}));
  }

  std::string_view take_number(const Element& element, std::string_view name, std::string_view fallback) {
    const Attribute* const prop = find_prop(element, name, context_.arena());
    if (prop == nullptr) return fallback;
    fix_.remove(*prop);
    return prop->expression != nullptr ? as_operand(context_, *prop->expression) : prop->value;
  }

  void write_pane(const Element& pane, std::string_view size, std::string_view least) {
    const std::string_view sizes = context_.format(
        "{} {}", {attribute_text(context_, ":size", size), attribute_text(context_, ":min-size", least)});
    if (pane.is_template()) {
      rename(context_, fix_.replace(slot_of(pane)->span, sizes), pane, pane_);
    } else {
      wrap(context_, fix_.remove(*slot_of(pane)), pane, pane, context_.format("<{} {}>", {pane_, sizes}),
           context_.format("</{}>", {pane_}));
    }
  }

  const Context& context_;
  FixDraft& fix_;
  ScriptEditor editor_;
  std::string_view pane_;
  bool is_fixable_ = false;
};

static void check(const Template& model, Context& context) {
  const std::optional<UsedLibrary> library = used_library("vue-splitpane", context);
  if (!library) return;
  List<const Element*> old_tags;
  for (const Element* element : model.elements) {
    if (element->find("split") != nullptr && is_library_tag(element, "split-pane", context))
      old_tags.push_back(context.arena(), element);
  }
  if (old_tags.empty()) return;
  PaneRewriter rewriter(*library, context);
  Draft& draft = context.report(old_tags.front()->tag_span(), "Splitpanes takes <pane> tags in place of two slots");
  for (const Element* element : old_tags) {
    rewriter.rewrite(*element);
    if (element != old_tags.front()) draft.related(context.file(), element->tag_span());
  }
  if (rewriter.fix() != nullptr) draft.fix(*rewriter.fix());
}

extern constexpr Rule rule{
    .id = "splitpane-panes",
    .severity = Severity::error,
    .summary = "The slots of vue-splitpane are components in Splitpanes",
    .explanation = "Each pane is a tag with its own size, and `split` is the flag `horizontal`.",
    .vue2 = "renders both panes",
    .vue3 = "renders neither",
    .advice = "Put the content of `paneL` and `paneR` into two `<pane>` tags, with `size` and `min-size`.",
    .example = {R"vue(<!-- src/App.vue -->
<template>
  <split-pane split="vertical"><template #paneL>List</template><template #paneR>Text</template></split-pane>
</template>
<script>
import SplitPane from 'vue-splitpane'
export default { components: { SplitPane } }
</script>)vue",
                R"vue(<!-- src/App.vue -->
<template>
  <splitpanes><pane>List</pane><pane>Text</pane></splitpanes>
</template>
<script>
import { Pane, Splitpanes } from 'splitpanes'
export default { components: { Pane, Splitpanes } }
</script>)vue"},
    .on_template = check,
};

}  // namespace vtc::rules::splitpane_panes
