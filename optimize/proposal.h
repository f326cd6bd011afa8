#pragma once

#include "analysis/explain/explanation.h"
#include "migration/audit/context.h"
#include "optimize/facts/children.h"
#include "optimize/facts/state.h"
#include "optimize/facts/triggers.h"
#include "optimize/rewrite.h"

// Rewrites are proposed from the component as written. Whether one saves anything is left to the compilers.
namespace vtc::optimize {

using source::Attribute;
using source::Directive;
using source::Element;

// Until it is placed, its spans are those of the document's template, and its files absolute.
struct Proposal : Rewrite {
  Proposal(const RewriteKind& rewrite_kind, const Element& subject, const audit::Context& context);

  // Makes it unsafe. `sentence` says what a person has to check.
  void doubt(std::string_view sentence);
  // The same where the code gives no reason to think that it holds.
  void speculate(std::string_view sentence);
  // The condition, unless something was doubted.
  void confirm(std::string_view sentence) { condition = is_safe ? sentence : condition; }
  // Its saving comes too seldom to count, whatever its size.
  void belittle() { omission = omission == Omission::none ? Omission::small : omission; }

  Arena* arena;
  const Element* element;
  audit::FixDraft fix;
  bool pays_often = false;  // At each keystroke or tick.
  // For each copy of the element.
  PerVersion<bool> spares_child;
  std::uint32_t dom_writes_saved = 0;
  std::uint32_t forced_renders_saved = 0;  // On Vue 3, of components inside it, whose own vnodes are not counted.
  std::uint32_t memo_values = 0;
};

// An element that one kind of rewrite may suit. Building it can take time for the whole file.
struct Candidate {
  using Build = std::optional<Proposal> (*)(struct Proposer&, const Element&);

  const Element* element = nullptr;
  Build build = nullptr;
};

// What the rewrites of one component are made from.
struct Proposer {
  const audit::Context& context;
  State& state;
  Triggers& triggers;
  Children& children;
  const explain::Explanation& explanation;
  std::uint32_t markup_offset = 0;  // The explanation's offsets start there.
  bool may_run_on_vue2 = true;
  bool may_run_on_vue3 = true;
  bool has_long_lists = false;  // By the user's word.
  Arena& arena = context.arena();
  const source::Template& written = context.model();
  List<Candidate> candidates;
  NameMap<std::string_view> new_members;  // Those of the proposals that are listed so far.

  void consider(const Element& element, Candidate::Build build) { candidates.push_back(arena, {&element, build}); }
  // `node` is an element, or a text that is not blank.
  const explain::Node& verdicts(const source::Node& node) const;
  std::span<const source::Expression* const> expressions_in(const Element& element) const {
    return optimize::expressions_in(written, element.span);
  }

  using Test = bool (*)(Proposer&, const Element&);
  // The outermost elements that pass `can_be_top`, and in which every element passes `belongs`.
  List<const Element*> outermost(Test belongs, Test can_be_top);
};

// Whether a v-for or a scoped slot above the element may render it more than once.
bool is_repeated_from_above(const Element& element);
// Whether the code reads a variable of a v-for or a slot, other than those that `own` declares.
bool reads_template_variable(const source::Expression& expression, const Attribute* own = nullptr);
// Whether all its directives are among these.
bool has_only(const Element& element, std::initializer_list<Directive> allowed);
// Vue writes a field's bound value again at each render, over what the user has typed or picked.
bool resets_field(const Element& element);
// "`a`, `b` and 3 more".
std::string_view listed(const NameMap<bool>& names, Arena& arena);
// The length of a list that never changes and is written out in the script.
std::optional<std::uint32_t> fixed_length(Proposer& proposer, const Attribute& loop);

// By the file in rewrites/ that holds them.
void consider_static_trees(Proposer& proposer);
void consider_once(Proposer& proposer);
void consider_memo(Proposer& proposer);
void consider_keys(Proposer& proposer);
void consider_conditions(Proposer& proposer);
void consider_children(Proposer& proposer);

}  // namespace vtc::optimize
