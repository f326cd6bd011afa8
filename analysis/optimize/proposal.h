#pragma once

#include <span>

#include "analysis/explain/explanation.h"
#include "analysis/optimize/rewrite.h"
#include "analysis/source/template/template.h"

// Rewrites are proposed from the template as written. Whether one saves anything is left to the compilers.
namespace vtc::optimize {

using source::Attribute;
using source::Directive;
using source::Element;

// The state in which a rewrite is priced.
enum class Situation : std::uint8_t { as_explained, condition_is_false, one_row_passes };

struct Proposal : Rewrite {
  const Element* element = nullptr;  // It must start at the same offset after the edits.
  Situation situation = Situation::as_explained;
  const Element* tested = nullptr;          // The one whose v-if the situation speaks of.
  PerVersion<std::uint64_t> child_renders;  // Those that it avoids.
  bool pays_in_the_dom = false;             // Worth making though it saves no vnode.
};

class Proposer {
 public:
  Proposer(const source::Template& template_as_written, const explain::Explanation& explanation, Arena& memory)
      : written(template_as_written), arena(memory), explanation_(explanation) {}

  // The reference holds until the next call.
  Proposal& propose(const RewriteKind& kind, const Element& element, std::string_view condition);
  void replace(Proposal& proposal, Span span, std::string_view text) const;
  void insert(Proposal& proposal, std::uint32_t offset, std::string_view text) const;
  void add_attribute(Proposal& proposal, const Element& element, std::string_view attribute) const;
  void remove_attribute(Proposal& proposal, const Attribute& attribute) const;

  const List<Proposal>& proposals() const { return proposals_; }
  std::string_view text(Span span) const { return span.in(written.source); }
  // `node` is an element, or a text that is not blank.
  const explain::Node& verdicts(const source::Node& node) const;
  // The code of the element and of all inside it.
  std::span<const source::Expression* const> expressions_in(const Element& element) const;

  using Test = bool (*)(const Proposer&, const Element&);
  // The outermost elements that pass `can_be_top`, and in which every element passes `belongs`.
  List<const Element*> outermost(Test belongs, Test can_be_top) const;

  const source::Template& written;
  Arena& arena;

 private:
  const explain::Explanation& explanation_;
  List<Proposal> proposals_;
};

// Whether a v-for or a scoped slot above the element may render it more than once.
bool is_repeated_from_above(const Element& element);
// Whether the code reads a variable of a v-for or a slot, other than those that `own` declares.
bool reads_template_variable(const source::Expression& expression, const Attribute* own = nullptr);
// Whether the name belongs to the component, and not to a loop, another object or JavaScript itself.
bool reads_instance(const source::Reference& reference);
// The code as a script would have it, with `this.` before the component's own names.
std::string_view as_script_code(const Proposer& proposer, const source::Expression& expression);

// By the file in rewrites/ that holds them.
void propose_static_trees(Proposer& proposer);
void propose_caches(Proposer& proposer);
void propose_list_changes(Proposer& proposer);
void propose_conditions(Proposer& proposer);
void propose_stable_props(Proposer& proposer);

}  // namespace vtc::optimize
