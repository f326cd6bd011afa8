#include "migration/audit/facts/collapsed_text.h"

#include <algorithm>

#include "migration/audit/rewriting/code.h"

namespace vtc::audit {
namespace {

std::string_view as_vue2_renders(std::string_view run, const Context& context) {
  const std::size_t indent = context.model().vue2_indent.value_or(0);
  Buffer out(context.arena());
  std::size_t to_skip = 0;
  for (const char byte : run) {
    if (byte == '\n') to_skip = indent + 1;
    if (byte == '\n' || (byte != '\r' && to_skip == 0)) out << byte;
    if (to_skip > 0) --to_skip;
  }
  return out.view();
}

}  // namespace

List<Span> collapsed_runs(const Text& text, const Context& context) {
  List<Span> runs;
  const std::string_view source = context.source();
  const Interpolation* next = text.interpolations.begin();
  for (std::uint32_t at = text.span.begin; at < text.span.end;) {
    const std::uint32_t begin = at;
    while (at < text.span.end && is_html_space(source[at])) ++at;
    if (at > begin && context.text({begin, at}) != " ") runs.push_back(context.arena(), {begin, at});
    at = next != text.interpolations.end() && next->span.begin == at ? (next++)->span.end : at + 1;
  }
  return runs;
}

bool has_inner_run(const List<Span>& runs, const Text& text) {
  return std::any_of(runs.begin(), runs.end(),
                     [&](Span run) { return run.begin != text.span.begin && run.end != text.span.end; });
}

void spell_out_runs(const List<Span>& runs, FixDraft& fix, const Context& context) {
  for (const Span run : runs)
    fix.replace(run, literal_interpolation(context, as_vue2_renders(context.text(run), context)));
}

}  // namespace vtc::audit
