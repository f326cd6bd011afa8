#include "analysis/source/template/compile_errors.h"
#include "compilers/v3/diagnostics.h"
#include "migration/audit/rewriting/markup.h"

namespace vtc::rules::script_or_style_tag {

static void check(const CompileError& error, Context& context) {
  if (!error.is(v3::errors::side_effect_tag) || error.element == nullptr) return;
  const Element& element = *error.element;
  Draft& draft = context.report(element.start_tag, "<{}> is not allowed in a template", {element.tag});
  const std::string_view type = element.static_value("type");
  if (element.tag == "style" || type.empty() || type == "text/javascript") {
    draft.behaviour("drops the element", does_not_compile);
    if (element.branch == nullptr) draft.fix("Remove the element").remove(with_its_line(context, element.span));
  } else if (context.text(element.content()).find_first_of("<&") == std::string_view::npos) {
    // Outside a script those two would be read as markup.
    rename(context, draft.fix("Render it through <component>"), element, "component")
        .insert(element.tag_span().end, R"( is="script")");
  }
}

extern constexpr Rule rule{
    .id = "script-or-style-tag",
    .severity = Severity::error,
    .summary = "A <script> or <style> tag is in the template",
    .explanation =
        "Vue 2 renders a script that holds data, such as JSON-LD, and drops other scripts and styles. Vue 3 rejects "
        "them all. `<component is=\"script\">` renders the element on both.",
    .vue2 = "renders the script",
    .vue3 = does_not_compile,
    .advice =
        "Move the code to the `<script>` or `<style>` block of the file, or render data with `<component "
        "is=\"script\">`.",
    .example = {R"(<div><script type="text/plain">notes</script></div>)",
                R"(<div><component is="script" type="text/plain">notes</component></div>)"},
    .on_compile_error = check,
};

}  // namespace vtc::rules::script_or_style_tag
