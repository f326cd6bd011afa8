#include "compilers/v2/generate/generator.h"

#include "common/base/limits.h"
#include "compilers/v2/diagnostics.h"
#include "compilers/v2/generate/check_code.h"
#include "compilers/v2/generate/normalization.h"
#include "compilers/v2/generate/phrases.h"
#include "compilers/v2/reported_span.h"

namespace vtc::v2 {

Code generate(const Element* root, const Options& options, Arena& arena, Diagnostics& diagnostics, Mappings mappings) {
  const std::size_t likely_size = 256 + (root != nullptr ? root->span.size() * std::size_t{3} / 2 : 0);
  const Code code = Generator(options, arena, diagnostics, mappings, likely_size).generate(root);
  if (root != nullptr) check_code(*root, arena, diagnostics);
  return code;
}

Code Generator::generate(const Element* root) {
  out_ << start_of_function;
  if (root == nullptr) {
    out_ << "_c(\"div\")";
  } else if (root->tag == "script") {
    out_ << "null";
  } else {
    write_node(*root);
  }
  out_ << '}';
  code_.render = out_.view();
  return code_;
}

void Generator::write_node(const Node& node) {
  const Mark start = records_mappings_ ? mark() : Mark{};
  if (!node.is_element()) {
    append_text(out_, as_text(node));
  } else {
    write_element(as_element(node), {});
  }
  map(node, start);
}

void Generator::write_element(const Element& element, Wrapped wrapped) {
  if (element.is_static_root == true && !wrapped.by_hoisting) {
    write_hoisted(element, wrapped);
  } else if (element.is_once && !wrapped.by_once) {
    write_once(element, wrapped);
  } else if (element.repeats() && !wrapped.by_loop) {
    write_loop(element, wrapped, &Generator::write_element);
  } else if (element.if_condition != nullptr && !wrapped.by_condition) {
    write_chain(element, wrapped, &Generator::write_conditional_element, "_e()");
  } else if (element.is_template() && element.slot_target == nullptr && !is_in_hoisted_pre_) {
    write_children(element, "void 0");
  } else if (element.is_slot_outlet()) {
    write_slot_outlet(element);
  } else {
    write_vnode(element);
  }
}

// The function is written in place, then moved out. Inner ones are complete first, so they get the lower numbers.
void Generator::write_hoisted(const Element& element, Wrapped wrapped) {
  wrapped.by_hoisting = true;
  const bool was_in_hoisted_pre = is_in_hoisted_pre_;
  is_in_hoisted_pre_ = was_in_hoisted_pre || element.is_in_pre;
  const Mark start = mark();
  out_ << start_of_function;
  const Mark body = mark();
  write_element(element, wrapped);
  map(element, body);
  out_ << '}';
  is_in_hoisted_pre_ = was_in_hoisted_pre;

  const auto index = static_cast<std::int32_t>(code_.static_render_fns.size());
  code_.static_render_fns.push_back(arena_, arena_.copy(out_.view().substr(start.output)));
  move_mappings(start, mark(), index, 0);
  out_.truncate(start.output);
  append_hoisted_call(out_, code_.static_render_fns.size() - 1, element.is_static_in_for == true);
}

void Generator::write_once(const Element& element, Wrapped wrapped) {
  wrapped.by_once = true;
  if (element.if_condition != nullptr && !wrapped.by_condition) {
    write_chain(element, wrapped, &Generator::write_conditional_element, "_e()");
    return;
  }
  if (element.is_static_in_for != true) {
    write_hoisted(element, wrapped);
    return;
  }
  const Element* row = element.enclosing_row();
  if (row == nullptr || row->key == nullptr) {
    diagnostics_.error(errors::once_in_unkeyed_loop, reported_span(element, element.attribute_span(Special::v_once)));
    write_element(element, wrapped);
    return;
  }
  if (!can_repeat(row->key->code.size(), row->key->span)) return;
  out_ << "_o(";
  write_element(element, wrapped);
  out_ << ',' << once_count_++ << ',' << row->key->code << ')';
}

bool Generator::can_repeat(std::size_t size, Span source) {
  repeated_size_ += size;
  if (repeated_size_ > limits::generated_code) diagnostics_.refuse(limits::code_too_large, source);
  return !diagnostics_.refusal();
}

void Generator::write_loop(const Element& element, Wrapped wrapped, Write write_row) {
  wrapped.by_loop = true;
  open_loop(out_, element, diagnostics_);
  (this->*write_row)(element, wrapped);
  out_ << end_of_loop;
}

void Generator::write_chain(const Element& element, Wrapped wrapped, Write write_branch, std::string_view otherwise) {
  wrapped.by_condition = true;
  for (const Branch& branch : element.branches) {
    const bool is_last = branch.condition.empty();
    if (!is_last) out_ << '(' << branch.condition << ")?";
    const Mark start = mark();
    (this->*write_branch)(*branch.element, branch.element == &element ? wrapped : Wrapped{});
    if (branch.element != &element) map(*branch.element, start);
    if (is_last) return;
    out_ << ':';
  }
  out_ << otherwise;
}

void Generator::write_conditional_element(const Element& element, Wrapped wrapped) {
  wrapped.by_once = false;
  write_element(element, wrapped);
}

void Generator::write_children(const Element& element, std::string_view if_none) {
  if (element.children.empty()) {
    out_ << if_none;
  } else if (const Element* const loop = sole_loop_child(element)) {
    write_node(*loop);
  } else {
    write_child_array(element);
  }
}

Normalization Generator::write_child_array(const Element& element) {
  Normalization needed = Normalization::none;
  char separator = '[';
  for (const Node* const child : element.children) {
    out_ << std::exchange(separator, ',');
    if (child->is_element()) needed = std::max(needed, normalization_with_branches(as_element(*child)));
    write_node(*child);
  }
  out_ << ']';
  return needed;
}

void Generator::map(const Node& node, Mark start) {
  if (records_mappings_) {
    code_.mappings.push_back(arena_, {&node, CodeMapping::render, make_span(start.output, out_.size())});
  }
}

void Generator::move_mappings(Mark start, Mark end, std::int32_t function, std::size_t new_start) {
  for (std::size_t index = start.mappings; index < end.mappings; ++index) {
    CodeMapping& mapping = code_.mappings[index];
    if (mapping.function != CodeMapping::render) continue;
    const std::size_t begin = new_start + (mapping.output.begin - start.output);
    mapping = {mapping.node, function, make_span(begin, begin + mapping.output.size())};
  }
}

}  // namespace vtc::v2
