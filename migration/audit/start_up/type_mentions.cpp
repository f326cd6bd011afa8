#include "migration/audit/start_up/type_mentions.h"

#include <algorithm>

namespace vtc::audit {
namespace {

// Where a node ends that can hold no type; 0 for any other node. A binding's span has its type after the name.
std::uint32_t end_of_plain_node(const js::Node& node) {
  if (const auto* name = js::as<js::Identifier>(&node))
    return node.span.begin + static_cast<std::uint32_t>(name->name.size());
  const bool is_plain = js::as<js::Literal>(&node) != nullptr || node.kind == js::Kind::template_literal ||
                        node.kind == js::Kind::jsx_element || node.kind == js::Kind::import_declaration;
  return is_plain ? node.span.end : 0;
}

std::size_t end_of_comment_or_string(std::string_view code, std::size_t at) {
  const std::string_view rest = code.substr(at);
  const std::string_view closer = rest.starts_with("//")          ? "\n"
                                  : rest.starts_with("/*")        ? "*/"
                                  : contains("'\"", rest.front()) ? rest.substr(0, 1)
                                                                  : "";
  return closer.empty() ? at : std::min(code.find(closer, at + 1), code.size()) + closer.size();
}

}  // namespace

List<Span> type_mentions(std::string_view name, const Context& context) {
  List<Span> mentions;
  const source::Scripts& scripts = context.document().scripts();
  if (!scripts.is_typescript()) return mentions;
  for (const js::Block* program : {scripts.main(), scripts.setup()}) {
    if (program == nullptr) continue;
    const std::string_view code = context.source().substr(0, program->span.end);
    const std::span<const js::Node* const> nodes = scripts.scopes().nodes_in(program);
    auto node = nodes.begin();
    for (std::size_t at = program->span.begin; at < code.size();) {
      std::size_t end = at;
      for (; node != nodes.end() && (*node)->span.begin <= at; ++node)
        end = std::max<std::size_t>(end, end_of_plain_node(**node));
      if (end == at) end = end_of_comment_or_string(code, at);
      if (end == at) {
        while (end < code.size() && (is_word(code[end]) || code[end] == '$')) ++end;
        if (code.substr(at, end - at) == name && (at == 0 || code[at - 1] != '.'))
          mentions.push_back(context.arena(), make_span(at, end));
      }
      at = std::max(end, at + 1);
    }
  }
  return mentions;
}

}  // namespace vtc::audit
