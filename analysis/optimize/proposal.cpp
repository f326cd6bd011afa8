#include "analysis/optimize/proposal.h"

#include <algorithm>

#include "analysis/explain/node_table.h"
#include "common/base/buffer.h"
#include "common/html/entities.h"
#include "compilers/v3/template_globals.h"

namespace vtc::optimize {
namespace {

struct OutermostSearch {
  const Proposer& proposer;
  Proposer::Test belongs;
  Proposer::Test can_be_top;
  List<const Element*> found;

  // Gives whether all the elements among and inside `siblings` belong.
  bool visit(const List<const source::Node*>& siblings) {
    bool all_belong = true;
    for (const source::Node* const sibling : siblings) {
      const Element* const element = source::as_element(sibling);
      if (element == nullptr) continue;
      const std::size_t found_before = found.size();
      if (!visit(element->children) || !belongs(proposer, *element)) {
        all_belong = false;
      } else if (can_be_top(proposer, *element)) {
        found.truncate(found_before);
        found.push_back(proposer.arena, element);
      }
    }
    return all_belong;
  }
};

}  // namespace

Proposal& Proposer::propose(const RewriteKind& kind, const Element& element, std::string_view condition) {
  Proposal& proposal = proposals_.push_back(arena, {});
  proposal.kind = &kind;
  proposal.span = element.start_tag;
  proposal.condition = condition;
  proposal.element = proposal.tested = &element;
  return proposal;
}

void Proposer::replace(Proposal& proposal, Span span, std::string_view text) const {
  proposal.edits.push_back(arena, {.span = span, .text = text});
  proposal.span = {std::min(proposal.span.begin, span.begin), std::max(proposal.span.end, span.end)};
}

void Proposer::insert(Proposal& proposal, std::uint32_t offset, std::string_view text) const {
  replace(proposal, {offset, offset}, text);
}

void Proposer::add_attribute(Proposal& proposal, const Element& element, std::string_view attribute) const {
  insert(proposal, element.attributes_end(), arena.concat({" ", attribute}));
  proposal.span.end = std::max(proposal.span.end, element.start_tag.end);
}

void Proposer::remove_attribute(Proposal& proposal, const Attribute& attribute) const {
  replace(proposal, {attribute.space_begin, attribute.span.end}, "");
  proposal.span.end = std::max(proposal.span.end, attribute.element->start_tag.end);
}

const explain::Node& Proposer::verdicts(const source::Node& node) const {
  return *explain::last_node_from(explanation_.nodes, node.span.begin);
}

std::span<const source::Expression* const> Proposer::expressions_in(const Element& element) const {
  const auto first_from = [this](std::uint32_t offset) {
    return std::partition_point(written.expressions.begin(), written.expressions.end(),
                                [offset](const source::Expression* each) { return each->span.begin < offset; });
  };
  return {first_from(element.span.begin), first_from(element.span.end)};
}

List<const Element*> Proposer::outermost(Test belongs, Test can_be_top) const {
  OutermostSearch search{*this, belongs, can_be_top};
  search.visit(written.children);
  return search.found;
}

bool is_repeated_from_above(const Element& element) {
  for (const Element* above = element.parent; above != nullptr; above = above->parent) {
    const bool has_slot_parameters = above->v_slot != nullptr && above->v_slot->parameters != nullptr;
    if (above->loop != nullptr || above->slot_scope != nullptr || has_slot_parameters) return true;
  }
  return element.slot_scope != nullptr;
}

bool reads_template_variable(const source::Expression& expression, const Attribute* own) {
  return std::any_of(expression.references.begin(), expression.references.end(),
                     [own](const source::Reference& each) { return each.binder != nullptr && each.binder != own; });
}

bool reads_instance(const source::Reference& reference) {
  return reference.is_on_instance() && !v3::template_globals.contains(reference.name);
}

std::string_view as_script_code(const Proposer& proposer, const source::Expression& expression) {
  Buffer code(proposer.arena);
  std::uint32_t copied = expression.span.begin;
  for (const source::Reference& reference : expression.references) {
    if (!reads_instance(reference) || reference.node->kind != js::Kind::identifier) continue;
    code << proposer.text({copied, reference.span.begin});
    const auto* const property = js::as<js::Property>(reference.parent);
    if (property != nullptr && property->shorthand) code << reference.name << ": ";
    code << "this.";
    copied = reference.span.begin;
  }
  code << proposer.text({copied, expression.span.end});
  return html::decode_vue2_attribute(proposer.arena, code.view(), false);
}

}  // namespace vtc::optimize
