#include <algorithm>

#include "analysis/source/template/style_probe.h"
#include "migration/audit/facts/collapsed_text.h"

namespace vtc::rules::whitespace_in_text {

using Evidence = source::StyleProbe::Evidence;

static void check_content(const Element& element, Evidence evidence, const source::StyleProbe& probe,
                          Context& context) {
  if (element.in_pre || element.in_v_pre || element.tag == "textarea") return;
  evidence = std::max(evidence, probe.on(element));
  for (const Node* child : element.children) {
    if (const Element* const inner = as_element(child)) check_content(*inner, evidence, probe, context);
    const Text* const text = as_text(child);
    if (text == nullptr || text->is_blank || evidence == Evidence::none) continue;
    const List<Span> runs = collapsed_runs(*text, context);
    if (runs.empty()) continue;
    FixDraft& fix =
        context
            .report(
                text->span,
                "CSS preserves the whitespace in this text, but it is collapsed first: check how the text should look")
            .severity(has_inner_run(runs, *text) ? Severity::warning : Severity::info)
            .certain_if(evidence == Evidence::style_attribute)
            .fix("Write the whitespace as strings");
    spell_out_runs(runs, fix, context);
  }
}

// Vue 3 leaves the text of a <textarea> alone, while Vue 2's `condense` does not.
static void check_condensed_field(const Text& text, Context& context) {
  const Element* const field = text.parent;
  if (field == nullptr || field->tag != "textarea" || field->in_pre || text.is_blank) return;
  if (field->find(Directive::model) != nullptr || field->find("value") != nullptr) return;
  FixDraft* fix = nullptr;
  for (const Span run : collapsed_runs(text, context)) {
    // The line break after the start tag is dropped, and on Vue 2 so is the template's indentation after that.
    const bool is_indentation = run.begin == text.span.begin && run.begin > field->start_tag.end &&
                                run.size() <= context.model().vue2_indent.value_or(0);
    if (fix == nullptr) {
      fix = &context.report(text.span, "the whitespace in this <textarea> is no longer collapsed")
                 .behaviour("collapses it, as it is built with `whitespace: 'condense'`", "keeps it in the value")
                 .fix("Write single spaces");
    }
    fix->replace(run, is_indentation ? "" : " ");
  }
}

static void check(const Template& model, Context& context) {
  if (context.vue2_condenses_whitespace()) {
    for (const Text* text : model.texts) check_condensed_field(*text, context);
    return;
  }
  const source::StyleProbe probe = source::whitespace_probe(model, context.arena());
  for (const Node* node : model.children) {
    if (const Element* const element = as_element(node)) check_content(*element, Evidence::none, probe, context);
  }
}

extern constexpr Rule rule{
    .id = "whitespace-in-text",
    .severity = Severity::warning,
    .summary = "Whitespace that CSS preserves is collapsed",
    .explanation =
        "Vue 3 turns each run of whitespace in a text into one space. That shows under `white-space: pre`, `pre-wrap`, "
        "`pre-line` or `break-spaces`. The rule looks at `style`, at the file's own stylesheets and at utility class "
        "names. A Vue 2 build with `whitespace: 'condense'` collapses them too, but also in a <textarea>, where Vue 3 "
        "does not.",
    .vue2 = "keeps the line breaks and spaces",
    .vue3 = "collapses them to one space",
    .advice = "Bind the text from a string, whose whitespace Vue 3 keeps.",
    .example = {"<p style=\"white-space: pre-line\">Main Street 1\nSpringfield</p>",
                R"(<p style="white-space: pre-line">Main Street 1{{ "\n" }}Springfield</p>)"},
    .on_template = check,
};

}  // namespace vtc::rules::whitespace_in_text
