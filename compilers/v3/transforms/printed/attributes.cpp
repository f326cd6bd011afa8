#include "common/html/attributes.h"

#include <utility>

#include "common/base/quote.h"
#include "common/html/entities.h"
#include "compilers/v3/parser/unread_props.h"
#include "compilers/v3/parser/whitespace.h"
#include "compilers/v3/transforms/printed/prop_printer.h"
#include "compilers/v3/transforms/transforms.h"

namespace vtc::v3 {
namespace {

void append_class_names(Buffer& out, std::string_view names, Arena& arena) {
  names = trim(names);
  if (find_two_spaces_or<NeedsEscape::Class>(names) == names.size()) {
    out.append('"', names, '"');
  } else {
    append_quoted(out, condense(arena, names));
  }
}

}  // namespace

bool PropPrinter::print(const html::Attribute& attribute) {
  const std::string_view name = attribute.name.in(source_);
  std::string_view value = attribute.value.in(source_);
  if (attribute.has_ampersand) value = html::decode_vue3_attribute(context_.arena, value);
  line_begin_ = out_.size();
  const auto print_bound = [&](std::string_view target) {
    return print_binding(target, attribute.form == html::ValueForm::none ? camelize(context_.arena, target) : value);
  };
  if (name.front() == ':') return print_bound(name.substr(1));
  if (!html::vue3::is_directive(name)) return print_attribute(name, value);
  if (name.front() == '@') return print_listener(name.substr(1), attribute, value);
  if (is_model(name)) return print_model(name.substr(sizeof "v-model" - 1), attribute.span, value);
  if (name.starts_with("v-on:")) return print_listener(name.substr(sizeof "v-on:" - 1), attribute, value);
  if (name.starts_with("v-bind:")) return print_bound(without_v_bind(name).substr(1));
  // It is read early, but its import takes its turn among those of the others.
  if (name.starts_with("v-show") && element_.written.has_any(DirectiveKind::show)) {
    context_.use(Helper::show);
    return PackedName(name) == "v-show";
  }
  return true;
}

bool PropPrinter::print_attribute(std::string_view name, std::string_view text) {
  const PackedName packed(name);
  if (packed == "class") {
    const std::size_t value_begin = begin_class();
    append_class_names(out_, text, context_.arena);
    return end_class(value_begin, false);
  }
  if (!begin_line(name)) return false;
  if (packed == "style") {
    if (text.empty()) return false;
    append_style_object(out_, context_.arena, text);
    return end_line();
  }
  if (packed == "ref" && context_.loop_depth > 0) return false;
  result_.has_ref |= packed == "ref";
  result_.has_key |= packed == "key";
  append_quoted(out_, text);
  return end_line();
}

bool PropPrinter::print_binding(std::string_view name, std::string_view written) {
  const Code code = read(written);
  if (code.common == nullptr || name.empty()) return false;
  const PackedName packed(name);
  if (packed == "ref" || is_listener_name(name)) return false;
  result_.is_constant &= code.is_constant();
  result_.is_one_piece &= code.is_constant() || code.is_lone_name();
  if (packed == "class") {
    if (code.is_constant()) return false;  // Once hoisted, its call would be marked as pure.
    track(name, patch_flag::class_name);
    const std::size_t value_begin = begin_class();
    append_code(code);
    return end_class(value_begin, true);
  }
  if (!begin_line(name)) return false;
  if (packed == "style") return print_style(code);
  if (packed == "key") {
    result_.has_key = result_.has_bound_key = true;
  } else if (!code.is_constant()) {
    track(name);
  }
  append_code(code);
  return end_line();
}

bool PropPrinter::print_style(const Code& code) {
  if (code.is_constant()) {
    out_ << code.written;
    return code.written.starts_with('{') && end_line();
  }
  track("style", patch_flag::style);
  result_.normalizes_style = true;
  result_.is_one_piece = false;
  out_ << "_normalizeStyle(";
  append_code(code);
  out_ << ')';
  return end_line();
}

// An attribute and a binding share the line of the first.
bool PropPrinter::end_class(std::size_t value_begin, bool is_bound) {
  bool& is_seen = is_bound ? result_.normalizes_class : has_class_attribute_;
  if (std::exchange(is_seen, true)) return false;
  const std::string_view value = out_.view().substr(value_begin);
  if (first_class_.empty()) {
    first_class_ = value;
    class_line_ = result_.lines.size();
    end_line();
    if (!is_bound) return true;
    result_.lines.back() = context_.arena.concat({"class: _normalizeClass(", value, ")"});
  } else {
    result_.lines[class_line_] = context_.arena.concat({"class: _normalizeClass([", first_class_, ", ", value, "])"});
    result_.is_constant = false;
  }
  result_.is_one_piece = false;
  return true;
}

}  // namespace vtc::v3
