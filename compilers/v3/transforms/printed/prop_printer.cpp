#include "compilers/v3/transforms/printed/prop_printer.h"

#include <algorithm>

#include "compilers/v3/template_globals.h"
#include "compilers/v3/transforms/props.h"

namespace vtc::v3 {
namespace {

bool adds_no_property(const Node* prop) {
  using enum DirectiveKind;
  const Directive* const directive = node_cast<Directive>(prop);
  if (directive == nullptr || PackedName(directive->raw_name) == ":key") return true;
  return directive->which == custom || directive->which == show || directive->which == slot;
}

}  // namespace

const PrintedProps* print_props(Context& context, Element& element) {
  if (!std::all_of(element.props.begin(), element.props.end(), adds_no_property)) return nullptr;
  const std::size_t imports_before = context.module.helpers.size();
  const PrintedProps* const printed = PropPrinter(context, element).print();
  // The attribute that it declines may change what an earlier one imports, as `:="props"` does for v-model.
  if (printed == nullptr) context.module.helpers.keep_first(imports_before);
  return printed;
}

const PrintedProps* PropPrinter::print() {
  result_.lines.reserve(context_.arena, element_.unread_props.size() + 1);
  const std::size_t names_begin = context_.printed_names.size();
  for (const html::Attribute& attribute : element_.unread_props) {
    if (!print(attribute)) return nullptr;
  }
  if (Buffer& names = context_.printed_names; names.size() != names_begin) {
    result_.dynamic_names = context_.arena.concat({"[", names.view().substr(names_begin + 2), "]"});
  }
  context_.module.cache_size = cache_size_;
  return &result_;
}

PropPrinter::Code PropPrinter::read(std::string_view written) {
  if (!js::read_common_expression(written, context_.printed_expression, context_.arena)) return {};
  Code code{written, &context_.printed_expression};
  if (code.is_constant()) return code;
  bool has_variable = false;
  for (const js::CommonName& each : code.common->names) {
    const std::string_view name = each.span.in(written);
    if (needs_syntax_tree(name, each.is_variable())) return {};
    has_variable |= each.is_variable();
    if (!context_.scope.contains(name)) continue;
    code.uses_scope = true;
    element_.printed_variables.push_back(context_.arena, name);
  }
  return has_variable ? code : Code{};
}

void PropPrinter::append_code(const Code& code, std::string_view parameter) {
  std::uint32_t copied = 0;
  for (const js::CommonName& each : code.common->names) {
    if (!each.is_variable()) continue;
    const std::string_view name = each.span.in(code.written);
    if (name == parameter || (code.uses_scope && context_.scope.contains(name))) continue;
    if (each.role == js::CommonName::Role::shorthand) {
      out_.append(Span{copied, each.span.end}.in(code.written), ": _ctx.");
    } else {
      out_.append(Span{copied, each.span.begin}.in(code.written), "_ctx.");
    }
    copied = each.span.begin;
  }
  out_ << make_span(copied, code.written.size()).in(code.written);
}

bool PropPrinter::repeats_a_name() const {
  const std::string_view start = out_.view().substr(line_begin_);
  return std::any_of(result_.lines.begin(), result_.lines.end(),
                     [start](std::string_view line) { return line.starts_with(start); });
}

void PropPrinter::track(std::string_view name, int own_flag) {
  if (own_flag != 0 && !is_component_) {
    result_.patch_flag |= own_flag;
  } else {
    result_.patch_flag |= patch_flag::props;
    context_.printed_names.append(", \"", name, '"');
  }
}

}  // namespace vtc::v3
