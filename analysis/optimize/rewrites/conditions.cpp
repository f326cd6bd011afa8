#include "analysis/optimize/proposal.h"

namespace vtc::optimize {
namespace {

constexpr RewriteKind show_to_if{"show-to-if", "Leave hidden content out with v-if"};

}  // namespace

void propose_conditions(Proposer& proposer) {
  for (const Element* const element : proposer.written.elements) {
    const Attribute* const show = element->find(Directive::show);
    // A root's v-show is part of the component's interface, and a ref to a missing element is undefined.
    if (show == nullptr || show->value_syntax() == nullptr || element->parent == nullptr ||
        element->branch != nullptr || element->loop != nullptr || element->find("ref") != nullptr) {
      continue;
    }
    Proposal& proposal = proposer.propose(
        show_to_if, *element, "It is seldom toggled, and the state inside it may be lost while it is hidden.");
    proposal.situation = Situation::condition_is_false;
    proposal.assumption = "It is hidden. Nothing is saved while it shows.";
    proposer.replace(proposal, show->name_span, "v-if");
  }
}

}  // namespace vtc::optimize
