#include "analysis/source/pug/rewrite.h"
#include "common/sfc/template_text.h"
#include "tests/fuzz/input.h"

namespace vtc::fuzz {
namespace {

void check_node(const pug::Node& node, const pug::Page& page, List<const pug::Node*>& tags, Arena& arena) {
  require_inside(node.span, page.source);
  require_inside(node.html, page.html.text);
  require_inside(page.html.origin_of(node.html), page.source);
  if (node.kind == pug::NodeKind::tag && &node != &page.root) tags.push_back(arena, &node);
  for (const pug::Node* child : node.children) {
    require(node.span.contains(child->span) && node.html.contains(child->html), "a child lies inside its parent");
    check_node(*child, page, tags, arena);
  }
}

// Wraps a tag, or gives it an attribute, or removes it.
void check_rewrite(const sfc::TemplateText& text, const pug::Node& tag, const Input& input, Arena& arena) {
  const Span html = tag.html;
  List<source::Edit> edits(arena, {{.span = html}});
  if (input.has(0))
    edits = {arena,
             {{.span = {html.begin, html.begin}, .text = "<template #a>"},
              {.span = {html.end, html.end}, .text = "</template>"}}};
  if (input.has(1))
    edits = {arena, {{.span = {tag.content_begin - 1, tag.content_begin - 1}, .text = " :new=\"'a'\""}}};
  const std::optional<source::RestatedEdits> rewrite =
      source::PugRewriter(input.text, text, arena).rewrite({edits.begin(), edits.size()});
  if (!rewrite) return;
  for (const source::Edit& edit : rewrite->edits) require_inside(edit.span, input.text);
  const std::string edited =
      source::EditedText(input.text, {rewrite->edits.begin(), rewrite->edits.size()}).take_text();
  require_utf8(edited);
  require(!sfc::TemplateText::of_pug_file(edited, arena).page()->error, "rewritten Pug is valid");
}

}  // namespace

void check(const Input& input, Arena& arena) {
  const sfc::TemplateText text = sfc::TemplateText::of_pug_file(input.text, arena);
  const pug::Page& page = *text.page();
  if (page.error) return require_sound({arena, {*page.error}}, page.source);

  require_utf8(page.html.text);
  for (const pug::Unread& unread : page.unread) require_inside(unread.span, page.source);
  List<const pug::Node*> tags;
  check_node(page.root, page, tags, arena);
  if (!tags.empty()) check_rewrite(text, *tags[(input.choices >> 2) % tags.size()], input, arena);
}

}  // namespace vtc::fuzz
