#include "analysis/stages/stages.h"
#include "common/base/quote.h"
#include "compilers/v2/compile.h"

namespace vtc::stages {
namespace {

enum Vue2Stage : StageIndex { parse_html, mark_static, mark_static_roots };

constexpr Stage vue2_stages[] = {
    {"parseHTML", "Builds the tree. Directives such as v-if and v-for become fields of their element."},
    {"markStatic",
     "Works upward: a node is static if nothing on it or in it can change. It does not enter components."},
    {"markStaticRoots",
     "Works downward, to the topmost static elements that hold more than one text. These are hoisted."},
};

// Each flag is written by one pass alone, so the optimized tree tells what the tree was before each.
class Vue2Tracer {
 public:
  Vue2Tracer(std::string_view source, Arena& arena) : source_(source), arena_(arena) {}

  void add(const v2::Node& node, std::uint32_t depth) {
    Row row{.span = node.span, .depth = depth};
    note_flag(row, mark_static, "static", node.is_static);
    if (node.is_element()) return add_element(row, v2::as_element(node));
    const v2::Text& text = v2::as_text(node);
    row.type = text.is_comment ? "Comment" : node.type == v2::NodeType::text ? "Text" : "Expression";
    Buffer label(arena_);
    append_quoted(label, text.text);
    row.label = label.view();
    rows.push_back(arena_, row);
  }

  List<Row> rows;

 private:
  void add_element(Row row, const v2::Element& element) {
    row.type = "Element";
    row.label = element.is_implied ? "<template>" : element.start_tag.in(source_);
    note_flag(row, mark_static_roots, "staticRoot", element.is_static_root);
    note_flag(row, mark_static_roots, "staticInFor", element.is_static_in_for);
    rows.push_back(arena_, row);
    for (const v2::Node* child : element.children) add(*child, row.depth + 1);
    for (const auto& slot : element.scoped_slots) add(*slot.value, row.depth + 1);
    for (const v2::Branch& branch : element.branches) {
      // The three inputs that a bound `type` expands to are one element in the source.
      if (branch.element != &element && !branch.element->is_type_branch) add(*branch.element, row.depth);
    }
  }

  void note_flag(Row& row, Vue2Stage stage, std::string_view name, std::optional<bool> flag) {
    if (flag) row.notes.push_back(arena_, {stage, arena_.concat({name, *flag ? ": true" : ": false"})});
  }

  std::string_view source_;
  Arena& arena_;
};

}  // namespace

History trace(std::string_view source, const v2::Options& options, Arena& arena, Diagnostics& diagnostics) {
  v2::Element* const root = v2::parse_html(source, options, arena, diagnostics);
  Vue2Tracer tracer(source, arena);
  if (root != nullptr && !diagnostics.refusal()) {
    v2::optimize(root, options);
    tracer.add(*root, 0);
  }
  return {vue2_stages, tracer.rows};
}

}  // namespace vtc::stages
