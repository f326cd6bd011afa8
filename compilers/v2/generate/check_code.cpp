#include "compilers/v2/generate/check_code.h"

#include "common/base/text.h"
#include "common/js/common_expression.h"
#include "common/js/parse.h"
#include "compilers/v2/diagnostics.h"
#include "compilers/v2/reported_span.h"
#include "compilers/v2/syntax/directive_name.h"
#include "compilers/v2/syntax/everyday_code.h"
#include "compilers/v2/syntax/interpolation.h"
#include "compilers/v2/syntax/operator_call.h"

namespace vtc::v2 {
namespace {

class CodeChecker {
 public:
  CodeChecker(Arena& arena, Diagnostics& diagnostics) : arena_(arena), diagnostics_(diagnostics) {}

  void check_element(const Element& element) {
    for (const Attribute* const attribute : element.attrs_map) {
      if (is_directive(attribute->name) && !attribute->value.empty()) check_directive(element, *attribute);
    }
    for (const Node* const child : element.children) {
      if (diagnostics_.refusal()) return;
      if (!child->has_doubtful_code) continue;
      if (child->is_element()) {
        check_element(as_element(*child));
      } else {
        check_text(as_text(*child));
      }
    }
  }

  // The parts are checked as they are generated, together: `{{ a) + (b }}` is valid.
  void check_text(const Text& text) {
    Buffer code(arena_, text.text.size() * 2);
    append_text_expression(code, text.parts);
    if (const auto fault = find_fault(code.view(), js::Goal::returned)) {
      report(*fault, errors::invalid_expression, text.span, text.text);
    }
  }

 private:
  void check_directive(const Element& element, const Attribute& directive) {
    const auto check = [&](std::string_view code, js::Goal goal, const DiagnosticInfo& error) {
      if (const auto fault = find_fault(code, goal))
        report(*fault, error, reported_span(element, directive.span), code);
    };
    if (directive.special == Special::v_for) {
      if (element.loop == nullptr) return;
      const Loop& loop = *element.loop;
      check(loop.source, js::Goal::returned, errors::invalid_expression);
      for (const std::optional<std::string_view>& name : {std::optional(loop.alias), loop.iterator1, loop.iterator2}) {
        if (name) check(*name, js::Goal::variable_name, errors::invalid_loop_variable);
      }
    } else if (has_slot_parameters(directive)) {
      check(directive.value, js::Goal::function_parameters, errors::invalid_slot_parameters);
    } else {
      const std::string_view word = is_listener(directive.name) ? find_operator_call(arena_, directive.value) : "";
      if (!word.empty()) diagnostics_.error(errors::operator_as_method, reported_span(element, directive.span), {word});
      check(directive.value, js::Goal::returned, errors::invalid_expression);
    }
  }

  // Only the verdict is needed, so a valid tree gives its memory back.
  std::optional<js::ParseResult> find_fault(std::string_view code, js::Goal goal) {
    if (goal == js::Goal::returned ? js::is_common_expression(code) : js::is_common_name(code)) return std::nullopt;
    const Arena::Mark mark = arena_.mark();
    const js::ParseResult result = js::parse(code, goal, {}, arena_);
    if (result.root == nullptr) return result;
    arena_.rewind(mark);
    return std::nullopt;
  }

  void report(const js::ParseResult& fault, const DiagnosticInfo& error, Span span, std::string_view written) {
    if (fault.limit != nullptr) {
      diagnostics_.refuse(*fault.limit, span);
    } else {
      diagnostics_.error(error, span, {trim(written), fault.error});
    }
  }

  Arena& arena_;
  Diagnostics& diagnostics_;
};

}  // namespace

void check_code(const Element& root, Arena& arena, Diagnostics& diagnostics) {
  if (root.has_doubtful_code) CodeChecker(arena, diagnostics).check_element(root);
}

void check_code(const Text& text, Arena& arena, Diagnostics& diagnostics) {
  CodeChecker(arena, diagnostics).check_text(text);
}

}  // namespace vtc::v2
