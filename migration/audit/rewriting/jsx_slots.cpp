#include "migration/audit/rewriting/jsx_slots.h"

#include <algorithm>

#include "common/html/tags.h"
#include "migration/audit/rewriting/lines.h"
#include "migration/audit/rewriting/script_editor.h"

namespace vtc::audit {
namespace {

std::string_view jsx_slot_name(const js::Node* child) {
  const auto* const element = js::as<js::JsxElement>(child);
  const js::Property* const slot = element != nullptr ? jsx_attribute_of(*element, "slot") : nullptr;
  return slot != nullptr ? js::string_of(slot->value).value_or("") : "";
}

// The child without its `slot`, and a <template> as a fragment.
std::string_view jsx_slot_content(const js::JsxElement& child, const ScriptEditor& editor, const Context& context) {
  const Span whole = child.span;
  const Span slot = jsx_attribute_of(child, "slot")->span;
  if (child.tag != "template") {
    const std::string_view before = editor.pattern_of({whole.begin, slot.begin});
    return context.arena().concat({trim_end(before), editor.pattern_of({slot.end, whole.end}, whole.begin)});
  }
  const std::string_view rest = context.text({slot.end, whole.end});
  const std::size_t first = rest.find('>') + 1;
  const std::size_t last = rest.rfind("</");
  if (last == std::string_view::npos) return "null";
  return context.format("<>{}</>", {editor.pattern_of(make_span(slot.end + first, slot.end + last), whole.begin)});
}

// The call of `map` that makes the child for each key of `$slots`; null if it is made in any other way.
const js::Call* loop_over_slots(const js::JsxElement& child, const Context& context) {
  const js::Scopes& scopes = context.script().scopes();
  const js::Function* const callback = scopes.function_around(&child);
  const auto* const loop = js::as<js::Call>(scopes.user(callback));
  if (loop == nullptr || js::member_name(loop->callee) != "map" || callback->parameters.size() != 1) return nullptr;
  const std::string_view name = js::name_of(callback->parameters.front());
  const bool passes_slot_on =
      child.tag == "template" && child.children.size() == 1 &&
      js::name_of(jsx_attribute_of(child, "slot")->value) == name &&
      context.text(child.children.front()->span).starts_with(context.format("this.$slots[{}]", {name}));
  return passes_slot_on && context.text(js::owner_of(loop->callee)->span) == "Object.keys(this.$slots)" ? loop
                                                                                                        : nullptr;
}

}  // namespace

const js::Property* jsx_attribute_of(const js::JsxElement& element, std::string_view name) {
  for (const js::Node* attribute : element.attributes) {
    const auto* const named = js::as<js::Property>(attribute);
    if (named != nullptr && js::key_of(*named) == name) return named;
  }
  return nullptr;
}

bool move_to_jsx_slots(const js::JsxElement& parent, const js::JsxElement& child, FixDraft& fix,
                       const Context& context) {
  constexpr std::size_t most_children = 200;
  const std::string_view name = jsx_slot_name(&child);
  if (name.empty() || parent.tag.empty() || html::vue3::is_native_tag(parent.tag) ||
      parent.children.size() > most_children || (child.tag == "template" && child.attributes.size() > 1) ||
      jsx_attribute_of(parent, "scopedSlots") != nullptr)
    return false;
  const js::Property* const slots = jsx_attribute_of(parent, "v-slots");
  if (slots != nullptr && (!js::is(slots->value, js::Kind::object) || js::find_property(slots->value, name) != nullptr))
    return false;

  ScriptEditor editor(context, fix);
  List<std::string_view> contents;
  for (const js::Node* other : parent.children) {
    if (jsx_slot_name(other) != name) continue;
    contents.push_back(context.arena(), jsx_slot_content(*js::as<js::JsxElement>(other), editor, context));
    fix.remove(with_its_line(context, other->span));
  }
  const std::string_view entry =
      context.format("{}: () => {}", {std::all_of(name.begin(), name.end(), is_word) ? name : editor.string(name),
                                      contents.size() == 1 ? contents.front() : editor.block(contents, "[]")});
  const std::uint32_t tag_end = parent.span.begin + 1 + static_cast<std::uint32_t>(parent.tag.size());
  const Span last_letter{tag_end - 1, tag_end};
  if (slots != nullptr) {
    fix.replace(last_letter, context.text(last_letter));
    editor.append_item(*slots->value, entry);
  } else {
    editor.replace(last_letter,
                   context.arena().concat({context.text(last_letter), " v-slots={", editor.braces(entry), "}"}));
  }
  return true;
}

bool forward_jsx_slots(const js::JsxElement& child, FixDraft& fix, const Context& context) {
  const js::Call* const loop = loop_over_slots(child, context);
  const auto* const parent = js::as<js::JsxElement>(context.script().scopes().parent(loop));
  if (parent == nullptr) return false;
  const std::string_view before = trim_end(context.text({parent->span.begin, loop->span.begin}));
  const std::string_view after = trim_start(context.text({loop->span.end, parent->span.end}));
  const js::Property* const slots = jsx_attribute_of(*parent, "v-slots");
  const bool is_ready =
      slots != nullptr ? contains(context.text(slots->span), ".$slots") : !contains(before, "scopedSlots");
  if (!is_ready || !before.ends_with('{') || !after.starts_with('}')) return false;
  fix.remove(with_its_line(context, {context.span_of(before).end - 1, context.span_of(after).begin + 1}));
  if (slots == nullptr)
    fix.insert(parent->span.begin + 1 + static_cast<std::uint32_t>(parent->tag.size()), " v-slots={this.$slots}");
  return true;
}

}  // namespace vtc::audit
