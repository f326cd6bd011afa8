#include "optimize/rewrites/prop_names.h"

#include <algorithm>

#include "common/base/name_table.h"
#include "common/base/text.h"
#include "common/js/query.h"
#include "optimize/facts/held_values.h"

namespace vtc::optimize {
namespace {

bool says_something(std::string_view name) {
  static constexpr NameTable vague{{"data", "item", "model", "modelValue", "text", "val", "value"}};
  const auto fits = [](char byte) { return is_word(byte) || byte == '-'; };
  return !name.empty() && is_letter(name.front()) && std::all_of(name.begin(), name.end(), fits) &&
         !vague.contains(name);
}

// A form has many fields with one tag, which their models tell apart, or else their other names.
std::string_view subject_of(const Element& tag, const source::Template& markup) {
  const Attribute* const model = tag.find(Directive::model);
  const js::Node* const path = model != nullptr && model->argument.empty() ? model->value_syntax() : nullptr;
  const std::string_view name = js::owner_of(path) != nullptr ? js::member_name(path) : js::name_of(path);
  if (says_something(name)) return name;
  const auto is_namesake = [&tag](const Element* other) { return other != &tag && other->tag == tag.tag; };
  if (std::none_of(markup.elements.begin(), markup.elements.end(), is_namesake)) return tag.tag;
  for (const std::string_view attribute : {"ref", "name", "id"}) {
    if (says_something(tag.static_value(attribute))) return tag.static_value(attribute);
  }
  return tag.tag;
}

// Code that differs only in the indent of its lines.
bool is_same_code(std::string_view left, std::string_view right, Arena& arena) {
  const auto unindented = [&arena](std::string_view code) {
    Buffer text(arena);
    bool is_in_indent = false;
    for (const char byte : code) {
      is_in_indent = byte == '\n' || (is_in_indent && is_html_space(byte));
      if (byte == '\n' || (!is_in_indent && byte != '\r')) text << byte;
    }
    return text.view();
  };
  return !contains(left, '`') ? unindented(left) == unindented(right) : left == right;
}

// The code of a constant, or of all that a getter does; otherwise empty.
std::string_view code_of_value(std::string_view name, const ComponentCode& code) {
  const Value getter = getter_of(name, code);
  if (getter.node == nullptr) {
    const js::Declaration* const variable = code.setup_variable(name);
    return variable != nullptr && variable->only_value != nullptr ? code.module.text(*variable->only_value) : "";
  }
  const Value value = code.evaluator.returned(getter);
  if (value.node == nullptr || value.module != &code.module) return "";
  // A variable of the getter could hide one that the value reads.
  const js::Scopes& scopes = code.module.scopes();
  constexpr std::size_t nodes_of_wrapping = 3;
  const bool does_more = scopes.nodes_in(getter.node).size() > scopes.nodes_in(value.node).size() + nodes_of_wrapping;
  return does_more ? "" : code.module.text(*value.node);
}

std::string_view in_camel_case(std::string_view words, Arena& arena) {
  Buffer name(arena);
  bool is_in_first_capitals = true;
  bool starts_word = false;
  for (std::size_t index = 0; index < words.size(); ++index) {
    const char byte = words[index];
    // The last capital of `APIDocs` starts the next word.
    is_in_first_capitals &= is_upper(byte) && (index == 0 || index + 1 == words.size() || !is_lower(words[index + 1]));
    const bool is_kept = is_letter(byte) || is_digit(byte);
    if (is_kept) name << (is_in_first_capitals || name.empty() ? to_lower(byte) : starts_word ? to_upper(byte) : byte);
    starts_word = !is_kept;
  }
  return name.view();
}

}  // namespace

std::string_view name_for_stable(const Attribute& prop, const source::Template& markup, Arena& arena) {
  const std::string_view subject = in_camel_case(subject_of(*prop.element, markup), arena);
  std::string_view rest = capitalize(arena, in_camel_case(prop.target(), arena));
  // `<tab-button :buttons>` gives `tabButtons`.
  if (rest.size() > 1 && rest.ends_with('s') && subject.ends_with(rest.substr(0, rest.size() - 1)))
    return arena.concat({subject, "s"});
  // `<post-form :form-state>` says "form" once.
  const auto second_word = std::find_if(rest.begin() + (rest.empty() ? 0 : 1), rest.end(), is_upper);
  const std::string_view first_word = rest.substr(0, static_cast<std::size_t>(second_word - rest.begin()));
  if (subject.ends_with(first_word)) rest.remove_prefix(first_word.size());
  const std::string_view name = arena.concat({subject, rest});
  // The tag's own name would hide the component in <script setup>.
  return rest.empty() ? arena.concat({name, "Value"}) : name;
}

std::string_view receiver_of(const Attribute& prop, Arena& arena) {
  return arena.concat({capitalize(arena, camelize(arena, prop.element->tag)), ".", camelize(arena, prop.target())});
}

std::string_view member_with_value(const Attribute& prop, std::string_view value, const ComponentCode& code) {
  const std::string_view receiver = receiver_of(prop, code.arena);
  const auto is_same_prop = [&](const Attribute* other) {
    return other != nullptr && other->directive == Directive::bind && !is_two_way(*other->expression) &&
           receiver_of(*other, code.arena) == receiver;
  };
  const auto goes_to_same_prop = [&](const Site& use) {
    return use.module == nullptr && is_same_prop(code.expression_around(*use.node).attribute);
  };
  NameMap<bool> tried;
  for (const source::Expression* const other : code.markup.expressions) {
    const std::string_view name = js::name_of(other->syntax);
    if (name.empty() || !is_same_prop(other->attribute) || std::exchange(tried.at(code.arena, name), true) ||
        !is_same_code(code_of_value(name, code), value, code.arena))
      continue;
    const js::Declaration* const variable = code.setup_variable(name);
    const List<Site> uses = code.uses(name);
    const auto hides_it = [name](const Element* each) {
      return std::any_of(each->attributes.begin(), each->attributes.end(),
                         [name](const Attribute& binder) { return binder.declared_names.contains(name); });
    };
    if ((variable == nullptr || variable->references.empty()) &&
        std::all_of(uses.begin(), uses.end(), goes_to_same_prop) &&
        std::none_of(code.markup.elements.begin(), code.markup.elements.end(), hides_it))
      return name;
  }
  return {};
}

std::string_view forwarded_function(const Attribute& prop, const ComponentCode& code) {
  const auto* const arrow = js::as<js::Function>(prop.value_syntax());
  if (!js::is(arrow, js::Kind::arrow) || arrow->is_async || !js::is(arrow->body, js::Kind::call)) return {};
  const js::Call& call = *js::as<js::Call>(arrow->body);
  const std::string_view callee = js::name_of(call.callee);
  const auto is_passed_on = [callee](const js::Node* parameter, const js::Node* argument) {
    const std::string_view name = js::name_of(parameter);
    return !name.empty() && name != callee && name == js::name_of(argument);
  };
  const Value function = function_of(callee, code);
  // One that takes more would start to see the further arguments of its caller.
  const bool takes_no_more =
      function.node != nullptr && js::as<js::Function>(function.node)->parameters.size() <= call.arguments.size();
  return takes_no_more && std::equal(arrow->parameters.begin(), arrow->parameters.end(), call.arguments.begin(),
                                     call.arguments.end(), is_passed_on)
             ? callee
             : std::string_view{};
}

}  // namespace vtc::optimize
