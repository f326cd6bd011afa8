#include "optimize/proposal.h"

#include <algorithm>

#include "analysis/explain/node_table.h"
#include "common/js/query.h"
#include "optimize/facts/held_values.h"

namespace vtc::optimize {
namespace {

struct OutermostSearch {
  Proposer& proposer;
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

Proposal::Proposal(const RewriteKind& rewrite_kind, const Element& subject, const audit::Context& context)
    : Rewrite{.kind = &rewrite_kind, .span = subject.start_tag},
      arena(&context.arena()),
      element(&subject),
      fix(arena, context.file(), rewrite_kind.summary) {}

void Proposal::doubt(std::string_view sentence) {
  if (sentence.empty() || contains(condition, sentence)) return;
  condition = is_safe ? sentence : arena->concat({condition, " ", sentence});
  is_safe = false;
}

void Proposal::speculate(std::string_view sentence) {
  doubt(sentence);
  omission = Omission::unconfirmed;
}

const explain::Node& Proposer::verdicts(const source::Node& node) const {
  static constexpr explain::Node none;
  const explain::Node* const found = explain::last_node_from(explanation.nodes, node.span.begin - markup_offset);
  return found != nullptr ? *found : none;
}

List<const Element*> Proposer::outermost(Test belongs, Test can_be_top) {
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

bool has_only(const Element& element, std::initializer_list<Directive> allowed) {
  return std::all_of(element.attributes.begin(), element.attributes.end(), [allowed](const Attribute& each) {
    return each.is_static() || std::find(allowed.begin(), allowed.end(), each.directive) != allowed.end();
  });
}

bool resets_field(const Element& element) {
  const bool is_field = element.tag == "input" || element.tag == "textarea" || element.tag == "select";
  return std::any_of(element.attributes.begin(), element.attributes.end(), [is_field](const Attribute& each) {
    if (each.directive != Directive::bind) return false;
    return each.sets("checked") || each.sets("selected") || each.modifier("prop") != nullptr ||
           (is_field && (each.sets("value") || each.target().empty()));
  });
}

std::string_view listed(const NameMap<bool>& names, Arena& arena) {
  constexpr std::size_t most_shown = 6;
  const std::size_t shown = std::min(names.size(), most_shown);
  Buffer list(arena);
  for (std::size_t index = 0; index < shown; ++index)
    list << (index == 0 ? "`" : index + 1 == names.size() ? " and `" : ", `") << names.begin()[index].name << '`';
  if (shown < names.size()) list << " and " << names.size() - shown << " more";
  return list.view();
}

std::optional<std::uint32_t> fixed_length(Proposer& proposer, const Attribute& loop) {
  const std::string_view name = js::name_of(loop.value_syntax());
  if (name.empty() || reads_template_variable(*loop.expression) || proposer.state.of_member(name) == Constancy::live)
    return std::nullopt;
  const ComponentCode& code = proposer.state.code;
  const Value getter = getter_of(name, code);
  const Value value = getter.node != nullptr ? code.evaluator.returned(getter) : origin_of(name, code).value;
  const js::Node* const list = code.evaluator.evaluate(value).node;
  const js::Nodes items = js::items_of(list);
  const auto is_spread = [](const js::Node* item) { return js::is(item, js::Kind::spread); };
  if (items.empty() || std::any_of(items.begin(), items.end(), is_spread)) return std::nullopt;
  return static_cast<std::uint32_t>(items.size());
}

}  // namespace vtc::optimize
