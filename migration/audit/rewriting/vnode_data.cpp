#include "migration/audit/rewriting/vnode_data.h"

#include <algorithm>
#include <utility>

#include "common/base/name_table.h"
#include "common/js/query.h"
#include "migration/audit/facts/boolean_attributes.h"

namespace vtc::audit {
namespace {

bool is_never_false(const js::Node* value) {
  value = js::without_casts(value);
  const auto* const sum = js::as<js::Binary>(value);
  return (js::as<js::Literal>(value) != nullptr && !js::is_boolean(value, false)) ||
         js::is(value, js::Kind::template_literal) || (sum != nullptr && sum->op == js::Token::plus);
}

// What stands between two entries, apart from their comma.
std::string_view comments_in(std::string_view gap, Arena& arena) {
  Buffer comments(arena);
  for (std::size_t at = gap.find('/'); at != std::string_view::npos; at = gap.find('/', at)) {
    const bool is_block = gap.substr(at).starts_with("/*");
    const std::size_t end = std::min(is_block ? gap.find("*/", at + 2) + 2 : gap.find_first_of("\r\n", at), gap.size());
    comments << gap.substr(at, end - at) << '\n';
    at = end;
  }
  return comments.view();
}

}  // namespace

bool is_data_group(std::string_view key) {
  static constexpr NameTable groups{{"attrs", "props", "domProps", "on", "nativeOn", "staticClass", "staticStyle",
                                     "scopedSlots", "directives", "refInFor", "model", "hook"}};
  return groups.contains(key);
}

const js::Property* find_data_group(const js::Node* object) {
  if (!js::is(js::without_casts(object), js::Kind::object)) return nullptr;
  for (const js::Node* item : js::items_of(object)) {
    const auto* const property = js::as<js::Property>(item);
    const std::string_view key = property != nullptr ? js::key_of(*property) : "";
    // A prop may well be called `model`.
    if (is_data_group(key) && (key != "model" || js::find_property(property->value, "callback") != nullptr))
      return property;
  }
  return nullptr;
}

std::string_view listener_key(std::string_view event, bool keeps_case, Arena& arena) {
  std::string_view options;
  for (const auto& [sign, word] : {std::pair{'&', "Passive"}, {'~', "Once"}, {'!', "Capture"}}) {
    if (!event.starts_with(sign)) continue;
    event.remove_prefix(1);
    options = arena.concat({options, word});
  }
  if (keeps_case && std::any_of(event.begin(), event.end(), is_upper)) return arena.concat({"on:", event, options});
  return arena.concat({"on", capitalize(arena, camelize(arena, event)), options});
}

VnodeData::VnodeData(const js::Node& object, bool is_element, std::string_view tag, const Context& context,
                     ScriptEditor& editor)
    : object_(&object),
      is_element_(is_element),
      tag_(tag),
      context_(&context),
      editor_(&editor),
      arena_(&context.arena()) {
  for (const Entry& entry : entries_of(object)) read(entry);
}

List<VnodeData::Entry> VnodeData::entries_of(const js::Node& object) const {
  List<Entry> entries;
  std::uint32_t previous_end = object.span.begin + 1;
  // A comment on the line of an entry belongs to that entry, and the rest to the next.
  const auto take_comments = [&](std::uint32_t end, bool is_last) {
    std::string_view gap = context_->text({previous_end, end});
    const std::string_view line = is_last ? gap : gap.substr(0, gap.find('\n'));
    if (entries.empty() || (!is_last && contains(line, "/*") && !contains(line, "*/")))
      return comments_in(gap, *arena_);
    entries.back().comments = arena_->concat({entries.back().comments, comments_in(line, *arena_)});
    return comments_in(gap.substr(line.size()), *arena_);
  };
  for (const js::Node* item : js::items_of(&object)) {
    const std::string_view comments = take_comments(item->span.begin, false);
    entries.push_back(*arena_, {item, comments});
    previous_end = item->span.end;
  }
  take_comments(object.span.end - 1, true);
  return entries;
}

std::string_view VnodeData::code_of(const js::Node* node) const {
  const std::string_view code = editor_->pattern_of(node->span);
  return node->kind == js::Kind::sequence ? arena_->concat({"(", code, ")"}) : code;
}

std::string_view VnodeData::with_key(std::string_view key, const js::Property& property) const {
  const bool is_name = std::all_of(key.begin(), key.end(), is_word);
  const std::string_view written = is_name ? key : editor_->string(key);
  if (property.shorthand) return arena_->concat({written, ": ", code_of(property.value)});
  return arena_->concat({context_->text({property.span.begin, property.key->span.begin}), written,
                         editor_->pattern_of({property.key->span.end, property.span.end})});
}

void VnodeData::add(const Entry& entry, std::string_view code) {
  props_.push_back(*arena_, arena_->concat({std::exchange(pending_comments_, {}), entry.comments, code}));
}

// `$attrs` now holds all that `$listeners` did, and the caller's class and style too.
bool VnodeData::takes_from_caller(const js::Node* source) {
  const std::string_view name = js::member_name(source);
  if (name != "$attrs" && name != "$listeners") return false;
  callers_attributes_ = arena_->concat({code_of(js::owner_of(source)), ".$attrs"});
  assumption_ = "the caller's attributes, class and listeners may all go to this node";
  return true;
}

void VnodeData::read(const Entry& entry) {
  const auto* const property = js::as<js::Property>(entry.node);
  if (property == nullptr) {
    if (!takes_from_caller(js::as<js::Wrapper>(entry.node)->argument)) obstacle_ = "it spreads another data object";
    return;
  }
  const std::string_view key = js::key_of(*property);
  if (key == "class" || key == "staticClass") return read_joined(entry, "class", "staticClass");
  if (key == "style" || key == "staticStyle") return read_joined(entry, "style", "staticStyle");
  if (key == "key" || key == "ref" || key == "slot") return add(entry, code_of(property));
  if (key == "refInFor") return add(entry, with_key("ref_for", *property));
  pending_comments_ = arena_->concat({pending_comments_, entry.comments});
  if (key == "attrs" || key == "props" || key == "domProps") return read_values(*property);
  if (key == "on" || key == "nativeOn") return read_listeners(*property);
  if (key == "scopedSlots") return read_slots(property->value);
  if (key == "directives" && js::is(property->value, js::Kind::array)) {
    for (const js::Node* directive : js::items_of(property->value)) read_directive(directive);
    return;
  }
  obstacle_ = key.empty() ? "a key is computed" : context_->format("`{}` has no flat form", {key});
}

void VnodeData::read_joined(const Entry& entry, std::string_view name, std::string_view static_name) {
  const js::Property* const fixed = js::find_property(object_, static_name);
  const js::Property* const bound = js::find_property(object_, name);
  keys_.at(*arena_, name);
  if (fixed == nullptr || bound == nullptr) {
    return add(entry, fixed != nullptr ? with_key(name, *fixed) : code_of(bound));
  }
  if (entry.node != bound) {
    pending_comments_ = arena_->concat({pending_comments_, entry.comments});
    return;
  }
  const std::string_view more = code_of(bound->value);
  const bool is_list = js::is(bound->value, js::Kind::array) && !contains(more, '\n') && more.size() > 2;
  add(entry, context_->format("{}: [{}, {}]",
                              {name, code_of(fixed->value), is_list ? trim(more.substr(1, more.size() - 2)) : more}));
}

void VnodeData::read_values(const js::Property& group) {
  const std::string_view kind = js::key_of(group);
  if (kind == "props" && is_element_) assumption_ = "the element may get what Vue 2 ignored in `props`";
  const auto add_spread = [&](const js::Node* source, const Entry& entry) {
    if (takes_from_caller(source)) return;
    add(entry, arena_->concat({"...", code_of(source)}));
    if (kind == "attrs") assumption_ = "no attribute in it is `false`, or is named like a listener";
  };
  if (!js::is(group.value, js::Kind::object)) return add_spread(group.value, {group.value});

  for (const Entry& entry : entries_of(*group.value)) {
    const auto* const value = js::as<js::Property>(entry.node);
    if (value == nullptr) {
      add_spread(js::as<js::Wrapper>(entry.node)->argument, entry);
      continue;
    }
    const std::string_view name = js::key_of(*value);
    const bool is_own_key =
        name == "key" || name == "ref" || name == "slot" || js::find_property(object_, name) != nullptr;
    if (is_data_group(name) && name != "model")
      obstacle_ = context_->format("one of its values is called `{}`", {name});
    if (!name.empty() && (std::exchange(keys_.at(*arena_, name), true) || is_own_key))
      obstacle_ = context_->format("`{}` would be given twice", {name});
    if (kind == "attrs" && !is_never_false(value->value) && !is_boolean_on_vue3(tag_, name) && assumption_.empty())
      assumption_ =
          context_->format("`{}` is never `false`, which Vue 3 would render", {name.empty() ? "attrs" : name});
    add(entry, code_of(value));
  }
}

void VnodeData::read_listeners(const js::Property& group) {
  if (js::key_of(group) == "nativeOn")
    assumption_ = "the component neither emits nor declares the DOM events in `nativeOn`";
  const auto add_spread = [&](const js::Node* source, const Entry& entry) {
    if (takes_from_caller(source)) return;
    const std::string_view convert = editor_->import_name("vue", "toHandlers", object_);
    add(entry, context_->format("...{}({})", {convert, code_of(source)}));
    if (assumption_.empty()) assumption_ = "the listeners are an object, whose names have no prefix such as `!`";
  };
  if (!js::is(group.value, js::Kind::object)) return add_spread(group.value, {group.value});

  for (const Entry& entry : entries_of(*group.value)) {
    const auto* const listener = js::as<js::Property>(entry.node);
    if (listener == nullptr) {
      add_spread(js::as<js::Wrapper>(entry.node)->argument, entry);
      continue;
    }
    const std::string_view event = js::key_of(*listener);
    const std::string_view key = listener_key(event, is_element_, *arena_);
    if (event.empty()) obstacle_ = "the name of an event is computed";
    if (event.starts_with("hook:")) obstacle_ = "it listens to a lifecycle hook";
    if (std::exchange(keys_.at(*arena_, key), true)) obstacle_ = context_->format("`{}` would be given twice", {key});
    if (!is_element_ && assumption_.empty())
      assumption_ = context_->format("the component emits and declares `{}` on Vue 3 too", {event});
    add(entry, with_key(key, *listener));
  }
}

void VnodeData::read_slots(const js::Node* slots) {
  if (is_element_) return;
  if (js::is(slots, js::Kind::object)) {
    for (const Entry& entry : entries_of(*slots))
      slots_.push_back(*arena_, arena_->concat({entry.comments, code_of(entry.node)}));
  } else if (js::member_name(slots) == "$scopedSlots") {
    slots_.push_back(*arena_, arena_->concat({"...", code_of(js::owner_of(slots)), ".$slots"}));
  } else {
    slots_.push_back(*arena_, arena_->concat({"...", code_of(slots)}));
  }
}

void VnodeData::read_directive(const js::Node* directive) {
  const std::optional<std::string_view> name = js::string_of(js::property_value(directive, "name"));
  if (!name || name == "model") {
    obstacle_ = "a directive has no plain name";
    return;
  }
  Buffer item(*arena_);
  item << '[' << editor_->import_name("vue", name == "show" ? "vShow" : "resolveDirective", object_);
  if (name != "show") item << '(' << editor_->string(*name) << ')';
  std::size_t end = item.size();
  for (const std::string_view part : {"value", "arg", "modifiers"}) {
    const js::Node* const given = js::property_value(directive, part);
    item << ", " << (given != nullptr ? code_of(given) : "undefined");
    if (given != nullptr) end = item.size();
  }
  item.truncate(end);
  directives_.push_back(*arena_, (item << ']').view());
}

std::string_view VnodeData::props() {
  Buffer line(*arena_);
  for (const std::string_view prop : props_) line << (line.empty() ? "" : ", ") << prop;
  const bool has_lines = contains(line.view(), '\n') || starts_line(context_->source(), object_->span.end - 1);
  const std::string_view own = props_.empty() ? "" : has_lines ? editor_->block(props_) : editor_->braces(line.view());
  if (callers_attributes_.empty() || own.empty()) return own.empty() ? callers_attributes_ : own;
  return context_->format("{}({}, {})", {editor_->import_name("vue", "mergeProps", object_), own, callers_attributes_});
}

}  // namespace vtc::audit
