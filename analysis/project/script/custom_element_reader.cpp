#include "analysis/project/script/custom_element_reader.h"

#include "common/base/text.h"
#include "common/js/query.h"
#include "common/js/walk.h"

namespace vtc::project {
namespace {

bool names_custom_elements(std::string_view name) { return name == "ignoredElements" || name == "isCustomElement"; }

// The values that list or test the tags.
js::Nodes custom_element_lists(const js::Node* node, Arena& arena) {
  if (const auto* assignment = js::as<js::Binary>(node); js::is(node, js::Kind::assignment))
    return names_custom_elements(js::member_name(assignment->left)) ? js::Nodes(arena, {assignment->right})
                                                                    : js::Nodes();
  const auto* const call = js::as<js::Call>(node);
  if (call == nullptr || call->arguments.empty()) return {};
  const js::Node* const owner = js::owner_of(call->callee);
  if (js::member_name(owner) == "ignoredElements" && js::member_name(call->callee) == "push") return call->arguments;
  const bool is_registry = js::name_of(owner) == "customElements" || js::member_name(owner) == "customElements";
  return is_registry && js::member_name(call->callee) == "define" ? js::Nodes(arena, {call->arguments.front()})
                                                                  : js::Nodes();
}

// The letters and hyphens that open a regular expression, unless the rest can make them optional.
std::string_view literal_tag_prefix(std::string_view regex) {
  regex.remove_prefix(regex.starts_with("/^") ? 2 : 1);
  std::size_t length = 0;
  while (length < regex.size() && (is_word(regex[length]) || regex[length] == '-')) ++length;
  const bool is_optional = length < regex.size() && (regex[length] == '?' || regex[length] == '*');
  return regex.substr(0, is_optional && length > 0 ? length - 1 : length);
}

}  // namespace

void read_custom_elements(const Value& node, const Reading& reading, CustomElements& elements) {
  for (const js::Node* list : custom_element_lists(node.node, reading.scratch)) {
    for (js::Walk walk(reading.evaluator.evaluate(node.at(list)).node, reading.scratch);
         const js::Node* part = walk.next();) {
      if (const auto text = js::string_of(part)) {
        const auto* const test = js::as<js::Call>(walk.parent());
        const bool is_prefix = test != nullptr && js::member_name(test->callee) == "startsWith";
        elements.add(reading.store.arena(), {reading.store.keep(*text), is_prefix});
      } else if (part->kind == js::Kind::regex) {
        elements.add(reading.store.arena(),
                     {reading.store.keep(literal_tag_prefix(js::as<js::Literal>(part)->value)), true});
      }
    }
  }
}

}  // namespace vtc::project
