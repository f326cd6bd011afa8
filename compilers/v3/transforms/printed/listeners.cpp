#include <algorithm>
#include <optional>

#include "compilers/v3/parser/unread_props.h"
#include "compilers/v3/transforms/event_modifiers.h"
#include "compilers/v3/transforms/printed/prop_printer.h"
#include "compilers/v3/transforms/props.h"

namespace vtc::v3 {
namespace {

// Cuts them off the name. Gives nothing if one is empty.
std::optional<List<Modifier>> take_modifiers(std::string_view& name, Arena& arena) {
  List<Modifier> modifiers;
  const std::size_t first_dot = AnyOf<'.'>::find(name);
  for (std::size_t dot = first_dot; dot != name.size();) {
    const std::size_t end = AnyOf<'.'>::find(name, dot + 1);
    if (end == dot + 1) return std::nullopt;
    modifiers.push_back(arena, {make_span(dot + 1, end).in(name)});
    dot = end;
  }
  name = name.substr(0, first_dot);
  return modifiers;
}

// The others have a meaning of their own to the runtime.
bool is_ordinary_prop(std::string_view name) {
  const PackedName packed(name);
  return !name.empty() && !is_listener_name(name) && packed != "class" && packed != "style" && packed != "key" &&
         packed != "ref";
}

bool may_rename_event(const Modifier& modifier) { return modifier.name == "right" || modifier.name == "middle"; }

// `Helper::none` where the general way must decide, or has an error to report.
Helper directive_of_field(const Element& field, std::string_view source) {
  if (field.tag == "select") return Helper::model_select;
  const bool is_input = field.tag == "input";
  if (!is_input && field.named_tag != html::NamedTag::textarea) return Helper::none;
  std::optional<std::string_view> type;
  bool binds_value = false;
  for (const html::Attribute& attribute : field.unread_props) {
    const PackedName name(without_v_bind(attribute.name.in(source)));
    binds_value |= name == ":value";
    if (is_input && name == ":type") return type ? Helper::none : Helper::model_dynamic;
    if (is_input && name == "type") type = attribute.has_ampersand ? "file" : attribute.value.in(source);
  }
  if (type == "radio") return Helper::model_radio;
  if (type == "checkbox") return Helper::model_checkbox;
  return type == "file" || binds_value ? Helper::none : Helper::model_text;
}

}  // namespace

bool PropPrinter::print_listener(std::string_view name, const html::Attribute& attribute, std::string_view written) {
  std::string_view event = name;
  const std::optional<List<Modifier>> modifiers =
      attribute.is_plain ? List<Modifier>() : take_modifiers(event, context_.arena);
  if (!modifiers || std::any_of(modifiers->begin(), modifiers->end(), may_rename_event)) return false;
  const bool is_bare = attribute.form == html::ValueForm::none && !modifiers->empty();
  const Code code = is_bare ? Code{} : read(written);
  if (!is_bare && (code.common == nullptr || code.is_constant() || AnyOf<';'>::occurs_in_value(written))) return false;
  if (event.empty() || context_.options.is_ts) return false;
  if (!is_component_ && Scanner<byte_class::Range<'A', 'Z'>>::occurs_in(event)) return false;

  std::string_view key = listener_name(context_.arena, event);
  if (key.starts_with("onVnode") || key.starts_with("onVue")) return false;
  EventModifiers sorted;
  if (!modifiers->empty()) {
    sorted = sort_modifiers(*modifiers, event_kind_of(key), context_.arena);
    key = context_.arena.concat({key, sorted.suffix});
  }
  if (!begin_line(key)) return false;
  if (!is_component_ && needs_hydration(key)) result_.patch_flag |= patch_flag::need_hydration;

  const bool must_stay_itself = is_component_ && !is_bare && code.common->is_path;
  const bool is_cached = begin_handler(key, !code.uses_scope && !must_stay_itself);
  if (!sorted.guards.empty()) context_.use(Helper::with_modifiers);
  if (!sorted.keys.empty()) out_.append(context_.use(Helper::with_keys), '(');
  if (!sorted.guards.empty()) out_.append(local_name(Helper::with_modifiers), '(');
  const bool is_one_piece = append_handler(code, is_cached);
  result_.is_one_piece &= is_one_piece && !is_cached && sorted.guards.empty() && sorted.keys.empty();
  for (const std::string_view list : {sorted.guards, sorted.keys}) {
    if (!list.empty()) out_.append(", ", list, ')');
  }
  out_.append(OptionalByte{')', is_cached});
  return end_line();
}

bool PropPrinter::append_handler(const Code& code, bool is_cached) {
  if (code.common == nullptr) {
    out_ << empty_handler;
    return true;
  }
  if (!code.common->is_path) {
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
  return code.is_lone_name();
}

bool PropPrinter::print_model(std::string_view name, Span span, std::string_view written) {
  const std::optional<List<Modifier>> modifiers = take_modifiers(name, context_.arena);
  const Code code = read(written);
  if (!modifiers || code.common == nullptr || !code.common->is_path || code.is_constant()) return false;
  if (context_.options.is_ts || (code.uses_scope && code.common->names.size() == 1)) return false;
  const std::string_view prop = name.empty() ? "modelValue" : name.substr(1);
  if (!name.empty() && (!is_component_ || !modifiers->empty() || !is_ordinary_prop(prop))) return false;

  if (is_component_ && !begin_line(prop)) return false;
  const std::size_t target_begin = out_.size();
  append_code(code);
  const std::string_view target = out_.view().substr(target_begin);
  if (is_component_) {
    track(prop);
    end_line();
  } else if (!use_field_directive(span, target, *modifiers)) {
    return false;
  }

  line_begin_ = out_.size();
  const std::string_view key =
      name.empty() ? "onUpdate:modelValue" : context_.arena.concat({"onUpdate:", camelize(context_.arena, prop)});
  if (!begin_line(key)) return false;
  const bool is_cached = begin_handler(key, !code.uses_scope);
  result_.is_one_piece = false;
  out_.append("$event => ((", target, ") = $event)", OptionalByte{')', is_cached});
  end_line();
  if (!is_component_ || modifiers->empty()) return true;
  if (!begin_line("modelModifiers")) return false;
  append_model_modifiers(out_, *modifiers, context_.arena);
  return end_line();
}

bool PropPrinter::use_field_directive(Span span, std::string_view target, const List<Modifier>& modifiers) {
  result_.model_helper = directive_of_field(element_, source_);
  if (result_.model_helper == Helper::none) return false;
  context_.use(result_.model_helper);
  Directive* const directive = make_node<Directive>(context_.arena, span);
  directive->value = context_.code(target);
  directive->modifiers = modifiers;
  result_.model = directive;
  return true;
}

bool PropPrinter::begin_handler(std::string_view name, bool may_cache) {
  result_.is_constant = false;
  if (!may_cache || !context_.options.cache_handlers || context_.in_once) {
    track(name);
    return false;
  }
  out_ << "_cache[" << cache_size_ << "] || (_cache[" << cache_size_ << "] = ";
  ++cache_size_;
  return true;
}

}  // namespace vtc::v3
