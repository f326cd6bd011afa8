#include "analysis/stages/vue3_notes.h"
#include "common/base/quote.h"
#include "common/base/text.h"
#include "compilers/v3/compile.h"
#include "compilers/v3/queries.h"

namespace vtc::stages {
namespace vue3 {
namespace {

// Walks the parsed tree, and puts around each node the ones that the transforms added.
class Tracer {
 public:
  // `transformed` has not been through the static pass; `finished` has.
  Tracer(const v3::Root& transformed, const v3::Root& finished, Arena& arena)
      : source_(transformed.source), transformed_(transformed), finished_(finished), arena_(arena) {}

  void add_root(const v3::Root& parsed, const v3::Root& transformed) {
    Notes notes(arena_);
    if (v3::node_cast<v3::VNode>(transformed.codegen) != nullptr) notes.add_wrapper(root_codegen, transformed);
    add_row({.type = "Root", .span = parsed.span}, notes);
    add_children(parsed, 1, transformed.children.size() == 1 ? root_codegen : element);
  }

  List<Row> rows;

 private:
  void add_row(Row row, const Notes& notes) {
    row.notes = notes.list();
    rows.push_back(arena_, row);
  }

  void add_children(const v3::Parent& parent, std::uint32_t depth, Pass block_maker) {
    const auto* const owner = v3::node_cast<v3::Element>(&parent);
    const bool is_transition = owner != nullptr && owner->built_in == v3::Helper::transition;
    std::uint32_t chain_end = 0;
    for (const v3::Node* child : parent.children) {
      if (child->is<v3::Element>()) {
        add_element(child->as<v3::Element>(), depth, block_maker);
        if (const v3::IfChain* chain = transformed_.of(*child).chain) chain_end = chain->branches.back()->span.end;
      } else if (child->span.begin < chain_end) {
        add_leaf(*child, depth + 1, condition);
      } else {
        add_leaf(*child, depth, is_transition ? transition : condition);
      }
    }
  }

  void add_element(const v3::Element& parsed, std::uint32_t depth, Pass block_maker) {
    const Fate fate = transformed_.of(parsed);
    if (fate.branch != nullptr) {
      add_branch(parsed, fate, depth);
      depth += 2;
      block_maker = condition;
    }
    if (fate.loop != nullptr) {
      add_loop(parsed, *fate.loop, depth++);
      block_maker = loop;
    }
    Row row{.type = "Element", .label = start_tag(parsed), .span = parsed.span, .depth = depth};
    Notes notes(arena_);
    notes.add_parsed(parsed);
    if (fate.is_in_tree) {
      notes.add_element(parsed, fate.node->as<v3::Element>(), block_maker);
      notes.add_reuse(finished_.of(parsed).node);
      block_maker = element;
    } else {
      row.until = fate.node == nullptr ? side_effect_tags : block_maker;
    }
    add_row(row, notes);
    if (fate.node != nullptr) add_children(parsed, depth + 1, block_maker);
  }

  void add_branch(const v3::Element& parsed, const Fate& fate, std::uint32_t depth) {
    const v3::IfBranch& branch = *fate.branch;
    if (&branch == fate.chain->branches.front()) {
      Notes notes(arena_);
      notes.add_wrapper(condition, *fate.chain);
      const Span span{branch.span.begin, fate.chain->branches.back()->span.end};
      add_row({.type = "If", .span = span, .depth = depth, .since = condition}, notes);
    }
    Notes notes(arena_);
    for (const v3::DirectiveKind kind : {v3::DirectiveKind::if_, v3::DirectiveKind::else_if}) {
      const v3::Directive* const written = v3::find_directive(parsed, kind);
      if (written != nullptr) notes.add_rewrite(written->value->content, branch.condition);
    }
    if (branch.rendered_children != nullptr) notes.add_wrapper(condition, branch);
    add_row({"IfBranch", branch.directive_span.in(source_), branch.span, depth + 1, condition}, notes);
  }

  void add_loop(const v3::Element& parsed, const v3::ForLoop& repeated, std::uint32_t depth) {
    Notes notes(arena_);
    notes.add_wrapper(loop, repeated);
    if (v3::find_directive(parsed, v3::DirectiveKind::memo) != nullptr) notes.add(memo, {"rows are memoized"});
    const v3::Directive* const written = v3::find_directive(parsed, v3::DirectiveKind::for_);
    if (written != nullptr && written->loop != nullptr) {
      notes.add_rewrite(written->loop->source->content, repeated.parts.source);
    }
    add_row({"For", repeated.span.in(source_), parsed.span, depth, loop}, notes);
  }

  void add_leaf(const v3::Node& parsed, std::uint32_t depth, Pass dropper) {
    const Fate fate = transformed_.of(parsed);
    const Span run = fate.compound != nullptr ? v3::span_of_all(fate.compound->parts) : parsed.span;
    const bool starts_run = run.begin == parsed.span.begin;
    if (fate.text_call != nullptr && starts_run) {
      Notes notes(arena_);
      notes.add_wrapper(text, *fate.text_call);
      notes.add_reuse(finished_.of(parsed).text_call);
      add_row({.type = "TextCall", .span = run, .depth = depth, .since = text}, notes);
    }
    if (fate.text_call != nullptr) ++depth;
    if (fate.compound != nullptr && starts_run) {
      add_row({.type = "Compound", .span = run, .depth = depth, .since = text}, Notes(arena_));
    }
    if (fate.compound != nullptr) ++depth;

    Row row{.type = "Interpolation", .label = parsed.span.in(source_), .span = parsed.span, .depth = depth};
    Notes notes(arena_);
    if (parsed.is<v3::Interpolation>()) notes.add_parsed(parsed.as<v3::Interpolation>().content);
    if (const auto* interpolation = v3::node_cast<v3::Interpolation>(fate.node)) {
      notes.add_rewrite(parsed.as<v3::Interpolation>().content->content, interpolation->content);
    } else if (parsed.is<v3::Text>()) {
      Buffer label(arena_);
      append_quoted(label, parsed.as<v3::Text>().content);
      row.type = "Text";
      row.label = label.view();
    } else if (parsed.is<v3::Comment>()) {
      row.type = "Comment";
    }
    if (fate.node == nullptr) row.until = dropper;
    add_row(row, notes);
  }

  std::string_view start_tag(const v3::Element& parsed) const {
    Buffer tag(arena_);
    tag << '<' << parsed.tag;
    for (const v3::Node* prop : parsed.props) tag << ' ' << prop->span.in(source_);
    return (tag << '>').view();
  }

  std::string_view source_;
  Fates transformed_;
  Fates finished_;
  Arena& arena_;
};

// The transforms change a tree in place, so each state of it needs a parse of its own.
const v3::Root& transform_afresh(std::string_view source, const v3::Options& options, Arena& arena,
                                 Diagnostics& diagnostics) {
  return *v3::transform(*v3::parse(source, options, arena, diagnostics), options, arena, diagnostics)->root;
}

}  // namespace
}  // namespace vue3

History trace(std::string_view source, const v3::Options& options, Arena& arena, Diagnostics& diagnostics) {
  Diagnostics of_parse(arena);
  const v3::Root* const parsed = v3::parse(source, options, arena, of_parse);
  if (const auto& refusal = of_parse.refusal()) {
    diagnostics.refuse(*refusal->info, refusal->span);
    return {};
  }
  const v3::Root& finished = vue3::transform_afresh(source, options, arena, diagnostics);
  if (diagnostics.refusal()) return {};

  v3::Options without_static_pass = options;
  without_static_pass.hoist_static = false;
  const v3::Root& transformed = vue3::transform_afresh(source, without_static_pass, arena, of_parse);
  vue3::Tracer tracer(transformed, finished, arena);
  tracer.add_root(*parsed, transformed);
  return {vue3::passes, tracer.rows};
}

}  // namespace vtc::stages
