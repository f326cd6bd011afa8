#include "migration/audit/rewriting/script_helpers.h"

#include <algorithm>

#include "common/js/query.h"

namespace vtc::audit {
namespace {

bool only_imports(const js::Node& statement) {
  if (statement.kind == js::Kind::import_declaration || statement.kind == js::Kind::directive) return true;
  const auto* const variables = js::as<js::Variables>(&statement);
  const js::Node* const value = variables != nullptr ? variables->declarators.front()->value : nullptr;
  return project::requested_module(js::owner_of(value) != nullptr ? js::owner_of(value) : value).has_value();
}

// A comment right above the first statement is about that statement, unless it speaks to a tool.
std::uint32_t start_of_code(const js::Block& program, std::string_view source) {
  const std::uint32_t first = program.statements.front()->span.begin;
  const std::string_view lead = Span{program.span.begin, first}.in(source);
  const std::string_view comment = trim(lead);
  const bool is_attached = !comment.empty() && std::count(comment.end(), lead.end(), '\n') == 1 &&
                           !comment.starts_with("#!") && !contains(comment, "eslint-") && !contains(comment, "@ts-");
  return is_attached ? span_of(comment, source).begin : first;
}

// The name within its quotes, if it has any.
Span bare_name_span(const js::Node& key) {
  return key.kind == js::Kind::identifier ? key.span : Span{key.span.begin + 1, key.span.end - 1};
}

}  // namespace

std::string_view in_style_of_file(std::string_view code, std::string_view name, const ScriptEditor& editor,
                                  const Context& context) {
  const Layout& layout = context.document().layout();
  Buffer out(context.arena());
  bool is_type = false;
  for (std::size_t at = 0; at < code.size(); ++at) {
    const char byte = code[at];
    is_type ^= byte == '`';
    if (byte == '`' || (is_type && !context.document().scripts().is_typescript())) continue;
    const bool opens_parameters = byte == '(' && at > 0 && code[at - 1] != ' ' &&
                                  code.substr(at, code.find('\n', at) - at).ends_with(") {") &&
                                  !contains(code.substr(code.rfind('\n', at) + 1, at - code.rfind('\n', at) - 1), '(');
    if (opens_parameters && layout.spaces_parameters.value_or(false)) out << ' ';
    switch (byte) {
      case '@': out << name; break;
      case '~': out << editor.trailing_comma(); break;
      case ';': out << editor.semicolon(); break;
      case '\'': out << layout.quote.value_or('\''); break;
      default: out << byte;
    }
  }
  return out.view();
}

bool has_helper(std::string_view name, const Context& context) {
  js::Declaration* const* const known = context.module().scopes().top_level().find(name);
  if (known == nullptr || (*known)->kind != js::DeclarationKind::function) return false;
  // Each one says in the comment above it why it is there, which tells it from a namesake of the user's.
  const std::string_view before = trim_end(context.source().substr(0, (*known)->declarer->span.begin));
  return contains(before.substr(before.rfind('\n') + 1), "Vue 3");
}

std::string_view add_helper(std::string_view name, std::string_view code, ScriptEditor& editor,
                            const Context& context) {
  if (has_helper(name, context)) return name;
  name = editor.fresh_name(name);
  const Scripts& scripts = context.document().scripts();
  const js::Block& program =
      scripts.main() != nullptr && !scripts.main()->statements.empty() ? *scripts.main() : *scripts.setup();
  const std::string_view styled = in_style_of_file(code, name, editor, context);
  const js::Node* const* const first =
      std::find_if(program.statements.begin(), program.statements.end(),
                   [](const js::Node* statement) { return !only_imports(*statement); });
  if (first == program.statements.begin()) {
    const std::uint32_t offset = start_of_code(program, context.source());
    editor.replace({offset, offset}, context.format("{}\n\n", {styled}));
    return name;
  }
  const std::string_view gap =
      first != program.statements.end() ? context.text({first[-1]->span.end, (*first)->span.begin}) : "\n\n";
  const bool has_blank_line = contains(gap, "\n\n") || contains(gap, "\n\r\n");
  editor.insert_after(*first[-1], context.format("\n{}{}", {styled, has_blank_line ? "" : "\n"}));
  return name;
}

std::string_view owner_pattern(const js::Node& node, const ScriptEditor& editor, const Context& context) {
  const auto* const access = js::as<js::Member>(&node);
  const bool is_tight = node.kind == js::Kind::identifier || node.kind == js::Kind::this_expression ||
                        node.kind == js::Kind::call || (access != nullptr && !access->in_optional_chain) ||
                        (node.kind == js::Kind::type_cast && context.text(node.span).ends_with('!'));
  return context.format(is_tight ? "{}" : "({})", {editor.pattern_of(node.span)});
}

std::string_view access_pattern(const js::Node& owner, const js::Node& key, const ScriptEditor& editor,
                                const Context& context) {
  const std::string_view name = js::string_of(&key).value_or("");
  const bool is_plain = !name.empty() && !is_digit(name.front()) && std::all_of(name.begin(), name.end(), is_word);
  return context.format(is_plain ? "{}.{}" : "{}[{}]",
                        {owner_pattern(owner, editor, context), is_plain ? name : editor.pattern_of(key.span)});
}

void wrap_in_vue_call(const project::Value& value, std::string_view function, FixDraft& fix, const Context& context) {
  const Span span = value.node->span;
  const std::string_view name = ScriptEditor(context, *value.module, fix).import_name("vue", function, value.node);
  fix.replace_in(value.module->path, {span.begin, span.begin}, context.format("{}(", {name}))
      .replace_in(value.module->path, {span.end, span.end}, ")");
}

void rename_key(const js::Property& property, std::string_view name, const project::Module& module, FixDraft& fix,
                const Context& context) {
  fix.replace_in(module.path, bare_name_span(*property.key),
                 property.shorthand ? context.format("{}: {}", {name, js::key_of(property)}) : name);
}

void rename_member(const js::Member& access, std::string_view name, FixDraft& fix) {
  fix.replace(bare_name_span(*access.property), name);
}

}  // namespace vtc::audit
