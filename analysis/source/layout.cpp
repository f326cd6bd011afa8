#include "analysis/source/layout.h"

#include <algorithm>

#include "common/base/text.h"
#include "common/js/query.h"

namespace vtc::source {
namespace {

// Which of two habits a file shows more often.
class Vote {
 public:
  void add(bool is_for) { ++(is_for ? ayes_ : noes_); }
  std::optional<bool> result() const { return ayes_ + noes_ != 0 ? std::optional(ayes_ > noes_) : std::nullopt; }

 private:
  std::size_t ayes_ = 0;
  std::size_t noes_ = 0;
};

// The step by which lines are most often indented past the line before.
std::optional<std::string_view> usual_indent(std::string_view code) {
  constexpr std::string_view spaces = "        ";
  std::size_t counts[spaces.size() + 1] = {};  // By the number of spaces, where 0 stands for a tab.
  std::size_t previous = 0;
  for (std::size_t at = AnyOf<'\n'>::find(code); at != code.size(); at = AnyOf<'\n'>::find(code, at + 1)) {
    const std::size_t first = AnyBut<byte_class::OneOf<' ', '\t'>>::find(code, at + 1);
    if (first == code.size() || AnyOf<'\r', '\n', '*'>::matches(code[first])) continue;
    const std::size_t width = first - at - 1;
    if (width > previous && width - previous <= spaces.size()) ++counts[code[first - 1] == '\t' ? 0 : width - previous];
    previous = width;
  }
  const std::size_t* const best = std::max_element(std::begin(counts), std::end(counts));
  if (*best == 0) return std::nullopt;
  return best == counts ? "\t" : spaces.substr(0, static_cast<std::size_t>(best - counts));
}

class HabitReader {
 public:
  HabitReader(std::string_view text, const js::Scopes& scopes) : text_(text), scopes_(scopes) {}

  Layout read() {
    using enum js::Kind;
    read_each<string>();
    read_each<import_declaration, export_declaration, export_default>();
    read_each<expression_statement, return_statement>();
    read_each<object, array>();
    read_each<property>();
    if (!is_module_) read_each<identifier>();
    const std::optional<bool> is_double = double_quotes_.result();
    return {.quote = is_double ? std::optional(*is_double ? '"' : '\'') : std::nullopt,
            .has_semicolons = semicolons_.result(),
            .has_trailing_commas = trailing_commas_.result(),
            .pads_braces = padding_.result(),
            .spaces_parameters = spaced_parameters_.result(),
            .is_commonjs = uses_commonjs_ && !is_module_};
  }

 private:
  template <js::Kind... kinds>
  void read_each() {
    for (const js::Node* node : scopes_.nodes_of<kinds...>()) {
      if (!node->span.empty()) read(*node);
    }
  }

  void read(const js::Node& node) {
    const std::string_view code = node.span.in(text_);
    switch (node.kind) {
      case js::Kind::string:
        if (!is_jsx_attribute_part(node)) double_quotes_.add(code.front() == '"');
        break;
      case js::Kind::import_declaration:
        semicolons_.add(code.back() == ';');
        if (const std::size_t brace = code.find('{'); brace != std::string_view::npos) add_padding(code.substr(brace));
        [[fallthrough]];
      case js::Kind::export_declaration: is_module_ = true; break;
      case js::Kind::export_default:
        is_module_ = true;
        if (js::is(js::as<js::Wrapper>(&node)->argument, js::Kind::object)) semicolons_.add(code.back() == ';');
        break;
      case js::Kind::expression_statement:
      case js::Kind::return_statement: semicolons_.add(code.back() == ';'); break;
      case js::Kind::object:
      case js::Kind::array: read_collection(*js::as<js::Collection>(&node), code); break;
      case js::Kind::property: read_method(*js::as<js::Property>(&node)); break;
      case js::Kind::identifier:
        uses_commonjs_ |= (code == "require" || code == "module" || code == "exports") && scopes_.is_global(&node);
        break;
      default: break;
    }
  }

  bool is_jsx_attribute_part(const js::Node& string) const {
    const js::Node* const parent = scopes_.parent(&string);
    return js::is(parent, js::Kind::property) && js::is(scopes_.parent(parent), js::Kind::jsx_element);
  }

  void add_padding(std::string_view braces) {
    if (braces.size() > 2 && !contains("}\r\n", braces[1])) padding_.add(braces[1] == ' ');
  }

  void read_collection(const js::Collection& collection, std::string_view code) {
    if (collection.items.empty()) return;
    if (starts_line(text_, collection.span.end - 1)) trailing_commas_.add(collection.trailing_comma);
    if (collection.kind == js::Kind::object) add_padding(code);
  }

  void read_method(const js::Property& property) {
    if (property.role == js::PropertyRole::method && !property.computed)
      spaced_parameters_.add(text_[property.key->span.end] == ' ');
  }

  std::string_view text_;
  const js::Scopes& scopes_;
  Vote double_quotes_;
  Vote semicolons_;
  Vote trailing_commas_;
  Vote padding_;
  Vote spaced_parameters_;
  bool is_module_ = false;
  bool uses_commonjs_ = false;
};

}  // namespace

Layout read_layout(std::string_view text, const Scripts& scripts, Span markup) {
  Layout layout = HabitReader(text, scripts.scopes()).read();
  const js::Block* const script = scripts.main() != nullptr ? scripts.main() : scripts.setup();
  if (script != nullptr) layout.indent = usual_indent(script->span.in(text));
  if (!layout.indent) layout.indent = usual_indent(markup.in(text));
  return layout;
}

std::string_view indent_at(std::string_view text, std::uint32_t offset) {
  constexpr std::size_t longest_line = 2000;
  const std::size_t from = offset > longest_line ? offset - longest_line : 0;
  const std::size_t line_break = text.substr(from, offset - from).rfind('\n');
  if (line_break == std::string_view::npos && from != 0) return {};
  const std::string_view line = text.substr(line_break == std::string_view::npos ? 0 : from + line_break + 1);
  return line.substr(0, line.find_first_not_of(" \t"));
}

bool starts_line(std::string_view text, std::uint32_t offset) {
  const std::size_t before = text.substr(0, offset).find_last_not_of(" \t");
  return before == std::string_view::npos || text[before] == '\n';
}

}  // namespace vtc::source
