#include "optimize/rewrites/prop_names.h"

#include <algorithm>

#include "common/base/text.h"
#include "common/js/query.h"
#include "optimize/facts/held_values.h"

namespace vtc::optimize {
namespace {

// A form has many fields with one tag, which their models tell apart.
std::string_view subject_of(const Element& tag) {
  const Attribute* const model = tag.find(Directive::model);
  const js::Node* const path = model != nullptr && model->argument.empty() ? model->value_syntax() : nullptr;
  const std::string_view name = js::owner_of(path) != nullptr ? js::member_name(path) : js::name_of(path);
  return !name.empty() && is_letter(name.front()) && std::all_of(name.begin(), name.end(), is_word) ? name : tag.tag;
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

std::string_view name_for_stable(const Attribute& prop, Arena& arena) {
  const std::string_view subject = in_camel_case(subject_of(*prop.element), arena);
  std::string_view rest = capitalize(arena, in_camel_case(prop.target(), arena));
  // `<post-form :form-state>` says "form" once.
  const auto second_word = std::find_if(rest.begin() + (rest.empty() ? 0 : 1), rest.end(), is_upper);
  const std::string_view first_word = rest.substr(0, static_cast<std::size_t>(second_word - rest.begin()));
  if (subject.ends_with(first_word)) rest.remove_prefix(first_word.size());
  const std::string_view name = arena.concat({subject, rest});
  // The tag's own name would hide the component in <script setup>.
  return rest.empty() ? arena.concat({name, "Value"}) : name;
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
