#include "compilers/v3/hoisting/static_html.h"

#include "common/base/quote.h"
#include "common/base/scan.h"
#include "common/base/text.h"
#include "common/html/attributes.h"
#include "common/js/fold.h"
#include "compilers/v3/hoisting/rendered_values.h"

namespace vtc::v3 {
namespace {

class MarkupWriter {
 public:
  MarkupWriter(std::string_view scope_id, Arena& arena) : arena_(arena), scope_id_(scope_id), html_(arena, 1024) {}

  bool is_complete() const { return is_complete_; }
  std::string_view html() const { return html_.view(); }

  void write(const Node& node) {
    switch (node.kind) {
      case NodeKind::element: return write_element(node.as<Element>());
      case NodeKind::text: return write_escaped(node.as<Text>().content);
      case NodeKind::text_call: return write(*node.as<TextCall>().content);
      case NodeKind::interpolation: return write_displayed(node.as<Interpolation>().content);
      case NodeKind::comment:
        html_ << "<!--";
        write_escaped(node.as<Comment>().content);
        html_ << "-->";
        return;
      case NodeKind::compound:
        for (const Node* part : node.as<Compound>().parts) write(*part);
        return;
      default: return;
    }
  }

 private:
  void write_element(const Element& element) {
    html_ << '<' << element.tag;
    const Directive* content = nullptr;
    for (const Node* prop : element.props) {
      if (const Attribute* attribute = node_cast<Attribute>(prop)) {
        html_ << ' ' << attribute->name;
        if (attribute->value != nullptr) write_value(attribute->value->content);
      } else if (const Directive& directive = prop->as<Directive>(); directive.which == DirectiveKind::bind) {
        write_binding(directive.argument->content, evaluate(directive.value));
      } else if (directive.which == DirectiveKind::html || directive.which == DirectiveKind::text) {
        content = &directive;
      }
    }
    if (!scope_id_.empty()) html_ << ' ' << scope_id_;
    html_ << '>';
    write_content(element, content);
    if (!html::vue3::is_void_tag(element.tag)) html_ << "</" << element.tag << '>';
  }

  void write_content(const Element& element, const Directive* replacement) {
    if (replacement == nullptr) {
      for (const Node* child : element.children) write(*child);
    } else if (replacement->which == DirectiveKind::text) {
      write_displayed(replacement->value);
    } else if (const js::Value value = evaluate(replacement->value); !value.is_nullish()) {
      html_ << js::to_string(value, arena_);
    }
  }

  void write_binding(std::string_view name, const js::Value& value) {
    const bool is_off =
        html::vue3::is_boolean_attribute(name) && !js::is_truthy(value) && value.type != js::Value::Type::string;
    if (value.is_nullish() || is_off) return;
    html_ << ' ' << name;
    if (name == "class") {
      write_value(class_text(value, arena_));
    } else {
      write_value(name == "style" ? style_text(value, arena_) : js::to_string(value, arena_));
    }
  }

  void write_value(std::string_view text) {
    html_ << "=\"";
    write_escaped(text);
    html_ << '"';
  }

  void write_displayed(const Expression* expression) { write_escaped(display_text(evaluate(expression), arena_)); }

  void write_escaped(std::string_view text) {
    constexpr std::string_view specials = "\"&'<>";
    constexpr std::string_view references[] = {"&quot;", "&amp;", "&#39;", "&lt;", "&gt;"};
    while (true) {
      const std::size_t special = AnyOf<'"', '&', '\'', '<', '>'>::find(text);
      html_ << text.substr(0, special);
      if (special == text.size()) return;
      html_ << references[specials.find(text[special])];
      text.remove_prefix(special + 1);
    }
  }

  js::Value fold(std::string_view code) {
    const std::optional<js::Value> value = js::fold(code, arena_);
    is_complete_ = is_complete_ && value.has_value();
    return value.value_or(js::Value{});
  }

  // Of an expression with names in it, Vue joins the values of the names and ignores the code between them.
  js::Value evaluate(const Expression* expression) {
    if (expression == nullptr) return {};
    if (expression->rewrite == nullptr) return fold(expression->content);
    Buffer joined(arena_);
    for (const RewrittenName& name : expression->rewrite->names) {
      joined << js::to_string(fold(name.code.in(expression->content)), arena_);
    }
    return {.type = js::Value::Type::string, .text = joined.view()};
  }

  Arena& arena_;
  std::string_view scope_id_;
  Buffer html_;
  bool is_complete_ = true;
};

// Vue's bundler plugins mark asset addresses like this, and the compiler turns every such mark back into code.
std::string_view with_marked_code(std::string_view literal, Arena& arena) {
  constexpr std::string_view open = "__VUE_EXP_START__";
  constexpr std::string_view close = "__VUE_EXP_END__";
  if (!contains(literal, open)) return literal;
  Buffer out(arena, literal.size());
  while (true) {
    const std::size_t begin = literal.find(open);
    const std::size_t end = begin == std::string_view::npos ? begin : literal.find(close, begin + open.size());
    if (end == std::string_view::npos) return (out << literal).view();
    out << literal.substr(0, begin) << "\" + " << make_span(begin + open.size(), end).in(literal) << " + \"";
    literal.remove_prefix(end + close.size());
  }
}

// A folded string may hold half of a surrogate pair, which `JSON.stringify` writes as an escape.
std::string_view with_escaped_surrogates(std::string_view literal, Arena& arena) {
  if (!contains(literal, '\xED')) return literal;
  Buffer out(arena, literal.size());
  for (std::size_t index = 0; index < literal.size();) {
    const CodePoint point = code_point_at(literal, index);
    if (point.value >= 0xD800 && point.value <= 0xDFFF) {
      char* const digits = (out << "\\u").room(4);
      std::to_chars(digits, digits + 4, std::uint32_t{point.value}, 16);
      out.advance(4);
    } else {
      out << literal.substr(index, point.size);
    }
    index += point.size;
  }
  return out.view();
}

}  // namespace

std::optional<std::string_view> static_html_literal(std::span<Node* const> nodes, std::string_view scope_id,
                                                    Arena& arena) {
  MarkupWriter writer(scope_id, arena);
  for (const Node* node : nodes) writer.write(*node);
  if (!writer.is_complete()) return std::nullopt;
  return with_marked_code(with_escaped_surrogates(quoted(arena, writer.html()), arena), arena);
}

}  // namespace vtc::v3
