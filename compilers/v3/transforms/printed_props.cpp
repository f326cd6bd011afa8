// The short path for everyday props: from the start tag to code, with no node for any of them. It declines whatever it
// is not sure of. The general way, which it must equal, is in props.cpp, v_bind.cpp, v_on.cpp and v_model.cpp.
#include "common/base/quote.h"
#include "common/html/attributes.h"
#include "common/html/entities.h"
#include "common/js/common_expression.h"
#include "compilers/v3/identifier.h"
#include "compilers/v3/parser/whitespace.h"
#include "compilers/v3/queries.h"
#include "compilers/v3/template_globals.h"
#include "compilers/v3/transforms/props.h"
#include "compilers/v3/transforms/transforms.h"

namespace vtc::v3 {
namespace {

// What the names in an expression say about it.
struct Code {
  std::string_view written;
  const js::CommonExpression* common = nullptr;  // Null if the general way must read it.
  bool uses_scope = false;

  bool is_constant() const { return common->names.empty(); }
  bool is_lone_name() const { return !is_constant() && common->names.front().span.size() == written.size(); }
};

class PropPrinter {
 public:
  PropPrinter(Context& context, Element& element)
      : context_(context),
        element_(element),
        out_(context.printed_props),
        source_(context.module.root->source),
        is_component_(element.tag_type == TagType::component),
        cache_size_(context.module.cache_size),
        result_(*context.arena.make<PrintedProps>()) {}

  const PrintedProps* print() {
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

 private:
  bool print(const html::Attribute& attribute) {
    const std::string_view name = attribute.name.in(source_);
    std::string_view value = attribute.value.in(source_);
    if (attribute.has_ampersand) value = html::decode_vue3_attribute(context_.arena, value);
    line_begin_ = out_.size();
    if (name.front() == ':') return print_binding(name.substr(1), value);
    if (!html::vue3::is_directive(name)) return print_attribute(name, value);
    if (name.front() == '@') return print_listener(name.substr(1), value);
    return PackedName(name) != "v-model" || print_model(value);
  }

  bool print_attribute(std::string_view name, std::string_view text) {
    const PackedName packed(name);
    if (packed == "class") {
      const std::size_t value_begin = begin_class();
      append_quoted(out_, trim(condense(context_.arena, text)));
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

  bool print_binding(std::string_view name, std::string_view written) {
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

  bool print_style(const Code& code) {
    if (code.is_constant()) return false;
    track("style", patch_flag::style);
    result_.normalizes_style = true;
    result_.is_one_piece = false;
    out_ << "_normalizeStyle(";
    append_code(code);
    out_ << ')';
    return end_line();
  }

  std::size_t begin_class() { return (out_ << "class: ").size(); }

  // An attribute and a binding share the line of the first.
  bool end_class(std::size_t value_begin, bool is_bound) {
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

  bool print_listener(std::string_view event, std::string_view written) {
    const Code code = read(written);
    if (code.common == nullptr || code.is_constant() || AnyOf<';'>::occurs_in_value(written)) return false;
    if (event.empty() || context_.options.is_ts) return false;
    if (!is_component_ && Scanner<byte_class::Range<'A', 'Z'>>::occurs_in(event)) return false;
    const std::string_view name = listener_name(context_.arena, event);
    if (name.starts_with("onVnode") || name.starts_with("onVue") || !begin_line(name)) return false;
    if (!is_component_ && needs_hydration(name)) result_.patch_flag |= patch_flag::need_hydration;
    const bool is_path = code.common->is_path;
    const bool is_cached = begin_handler(name, !code.uses_scope && !(is_path && is_component_));
    result_.is_one_piece &= !is_cached && code.is_lone_name();
    if (!is_path) {
      out_ << "$event => (";
      append_code(code, "$event");
      out_ << ')';
    } else if (is_cached) {
      out_ << "(...args) => (";
      append_code(code);
      out_ << " && ";
      append_code(code);
      out_ << "(...args))";
    } else {
      append_code(code);
    }
    out_.append(OptionalByte{')', is_cached});
    return end_line();
  }

  bool print_model(std::string_view written) {
    const Code code = read(written);
    if (code.common == nullptr || !code.common->is_path || code.is_constant() || context_.options.is_ts) return false;
    if ((code.uses_scope && code.common->names.size() == 1) || !is_component_ || !begin_line("modelValue"))
      return false;
    track("modelValue");
    const std::size_t target_begin = out_.size();
    append_code(code);
    const std::string_view target = out_.view().substr(target_begin);
    end_line();
    if (!begin_line("onUpdate:modelValue")) return false;
    const bool is_cached = begin_handler("onUpdate:modelValue", !code.uses_scope);
    result_.is_one_piece = false;
    out_.append("$event => ((", target, ") = $event)", OptionalByte{')', is_cached});
    return end_line();
  }

  // Gives whether it has opened a cache entry.
  bool begin_handler(std::string_view name, bool may_cache) {
    result_.is_constant = false;
    if (!may_cache || !context_.options.cache_handlers || context_.in_once) {
      track(name);
      return false;
    }
    out_ << "_cache[" << cache_size_ << "] || (_cache[" << cache_size_ << "] = ";
    ++cache_size_;
    return true;
  }

  // False if the name may be a repeat.
  [[gnu::always_inline]] bool begin_line(std::string_view name) {
    const OptionalByte quote{'"', AnyBut<byte_class::NamePart>::occurs_in(name) || is_digit(name.front())};
    out_.append(quote, name, quote, ": ");
    return !names_.add_and_suspect(name);
  }

  // Always true, so that it can end a step.
  bool end_line() {
    result_.lines.push_back(context_.arena, make_span(line_begin_, out_.size()).in(out_.view()));
    line_begin_ = out_.size();
    return true;
  }

  void track(std::string_view name, int own_flag = 0) {
    if (own_flag != 0 && !is_component_) {
      result_.patch_flag |= own_flag;
    } else {
      result_.patch_flag |= patch_flag::props;
      context_.printed_names.append(", \"", name, '"');
    }
  }

  Code read(std::string_view written) {
    Code code{written, js::read_common_expression(written, context_.arena)};
    if (code.common == nullptr || code.is_constant()) return code;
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

  void append_code(const Code& code, std::string_view parameter = {}) {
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

  Context& context_;
  Element& element_;
  Buffer& out_;
  std::string_view source_;
  bool is_component_;
  std::uint32_t cache_size_;  // The module's grows only once all is printed.
  PrintedProps& result_;
  std::size_t line_begin_ = 0;
  NameFilter names_;
  bool has_class_attribute_ = false;
  std::string_view first_class_;
  std::size_t class_line_ = 0;
};

bool adds_no_property(const Node* prop) {
  using enum DirectiveKind;
  const Directive* const directive = node_cast<Directive>(prop);
  if (directive == nullptr || PackedName(directive->raw_name) == ":key") return true;
  return directive->which == custom || directive->which == show || directive->which == slot;
}

}  // namespace

const PrintedProps* print_props(Context& context, Element& element) {
  if (!std::all_of(element.props.begin(), element.props.end(), adds_no_property)) return nullptr;
  return PropPrinter(context, element).print();
}

}  // namespace vtc::v3
