#include <algorithm>

#include "migration/audit/script_subjects.h"

namespace vtc::rules::jsx_block_lang {

static const js::Node* first_jsx(const Script& script) {
  const auto& nodes = script.scopes().nodes();
  const auto found = std::find_if(nodes.begin(), nodes.end(),
                                  [](const js::Node* node) { return js::is(node, js::Kind::jsx_element); });
  return found != nodes.end() ? *found : nullptr;
}

static void check(const Script& script, Context& context) {
  const sfc::Component* const blocks = context.document().blocks();
  if (blocks == nullptr) return;
  const auto is_plain = [](const std::optional<sfc::Block>& block) {
    return !block || block->lang().empty() || block->lang() == "js";
  };
  const js::Node* const jsx = is_plain(blocks->script) && is_plain(blocks->script_setup) ? first_jsx(script) : nullptr;
  if (jsx == nullptr) return;

  // Vue 2's loaders may have no rule for the language.
  FixDraft& fix = context.report({jsx->span.begin, jsx->span.begin + 1}, "JSX needs `lang=\"jsx\"` on its <script>")
                      .fix("Name the language")
                      .vue3_only();
  for (const std::optional<sfc::Block>* block : {&blocks->script, &blocks->script_setup}) {
    if (!*block) continue;
    const sfc::BlockAttribute* const lang = (*block)->find("lang");
    const std::uint32_t end = (*block)->start_tag.end - 1;
    fix.replace(lang != nullptr ? lang->span : Span{end, end}, lang != nullptr ? R"(lang="jsx")" : R"( lang="jsx")");
  }
}

extern constexpr Rule rule{
    .id = "jsx-block-lang",
    .severity = Severity::error,
    .summary = "A <script> with JSX names its language",
    .explanation =
        "Vue 2 hands the block to Babel unread. Vue 3 parses it first, and accepts JSX only where `lang` says so.",
    .vue2 = "compiles the JSX",
    .vue3 = does_not_compile,
    .advice = "Write `<script lang=\"jsx\">`.",
    .example = {R"vue(<!-- src/App.vue -->
<script>
export default { render() { return <p>Sold</p> } }
</script>)vue",
                R"vue(<!-- src/App.vue -->
<script lang="jsx">
export default { render() { return <p>Sold</p> } }
</script>)vue"},
    .on_script = check,
};

}  // namespace vtc::rules::jsx_block_lang
