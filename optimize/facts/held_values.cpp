#include "optimize/facts/held_values.h"

#include <algorithm>

#include "common/base/name_table.h"
#include "common/js/query.h"
#include "migration/audit/facts/expression_uses.h"
#include "optimize/facts/methods.h"

namespace vtc::optimize {
namespace {

// A variable of <script setup>, or one that `setup` returns.
Value variable_behind(std::string_view member, const ComponentCode& code) {
  if (const js::Declaration* const variable = code.setup_variable(member))
    return Value::of(code.module, variable->identifier);
  const Declared* const declared = code.find(member);
  const bool is_variable =
      declared != nullptr && declared->kind == MemberKind::setup && js::is(declared->value.node, js::Kind::identifier);
  return is_variable ? declared->value : Value{};
}

bool is_array_syntax(const js::Node* node) {
  const auto* const call = js::as<js::Call>(js::without_casts(node));
  const std::string_view method = call != nullptr ? js::member_name(call->callee) : "";
  return js::is(js::without_casts(node), js::Kind::array) || method == "filter" || method == "map" || method == "split";
}

// A field gives back a string, a number or a boolean. A component or a group of boxes may give anything.
bool is_plain_field(const source::Element& element) {
  return element.is_native() &&
         (element.tag == "textarea" || (element.tag == "input" && element.find("value") == nullptr));
}

bool is_only_given(bool (*is_of_kind)(const js::Node*), std::string_view member, const ComponentCode& code) {
  const Origin origin = origin_of(member, code);
  if (origin.maker == "computed" || code.is_set_unseen(member) ||
      !is_of_kind(code.evaluator.evaluate(origin.value).node))
    return false;
  const List<Site> uses = uses_of_value(member, code);
  return std::all_of(uses.begin(), uses.end(), [&](const Site& use) {
    const js::Scopes& scopes = code.scopes(use);
    const source::Expression* const expression = use.module == nullptr ? &code.expression_around(*use.node) : nullptr;
    if (expression != nullptr && expression->syntax == use.node && is_two_way(*expression))
      return is_of_kind == is_primitive_syntax && is_plain_field(*expression->element);
    if (!scopes.is_written(use.node)) return true;
    const js::Node* const writer = scopes.user(use.node);
    const auto* const assignment = js::is(writer, js::Kind::assignment) ? js::as<js::Binary>(writer) : nullptr;
    const bool calculates =
        js::is(writer, js::Kind::update) ||
        (assignment != nullptr && assignment->op != js::Token::assign && assignment->op < js::Token::and_assign);
    return calculates ? is_of_kind == is_primitive_syntax : assignment != nullptr && is_of_kind(assignment->right);
  });
}

}  // namespace

bool Origin::is_ref() const {
  static constexpr NameTable ref_makers{
      {"computed", "customRef", "defineModel", "ref", "shallowRef", "toRef", "useTemplateRef"}};
  return ref_makers.contains(maker);
}

Origin origin_of(const Value& initialiser, project::Evaluator& evaluator) {
  static constexpr NameTable wrappers{{"computed", "reactive", "readonly", "ref", "shallowRef"}};
  const Value given = initialiser.at(js::without_casts(initialiser.node));
  const std::string_view maker = vue_function(given, evaluator);
  if (!wrappers.contains(maker)) return {given, maker};
  const js::Nodes& arguments = js::as<js::Call>(given.node)->arguments;
  return {given.at(arguments.empty() ? nullptr : arguments.front()), maker};
}

Origin origin_of(std::string_view member, const ComponentCode& code) {
  if (const Value name = variable_behind(member, code); name.node != nullptr) {
    const js::Declaration* const variable = name.module->scopes().declaration_of(name.node);
    return variable != nullptr && variable->assignments == 0 ? origin_of(name.at(variable->only_value), code.evaluator)
                                                             : Origin{};
  }
  const Declared* const declared = code.find(member);
  const bool has_value =
      declared != nullptr && (declared->kind == MemberKind::data || declared->kind == MemberKind::setup);
  return has_value ? origin_of(declared->value, code.evaluator) : Origin{};
}

Value getter_of(std::string_view member, const ComponentCode& code) {
  const Declared* const declared = code.find(member);
  if (declared != nullptr && declared->kind == MemberKind::computed) return declared->value;
  const Origin origin = origin_of(member, code);
  return origin.maker == "computed" ? origin.value : Value{};
}

Value function_of(std::string_view member, const ComponentCode& code) {
  const Declared* const declared = code.find(member);
  const bool is_method = declared != nullptr && declared->kind == MemberKind::method;
  const Value function = code.evaluator.evaluate(is_method ? declared->value : variable_behind(member, code));
  return js::as<js::Function>(function.node) != nullptr ? function : Value{};
}

List<Site> uses_of_value(std::string_view member, const ComponentCode& code) {
  const Value name = variable_behind(member, code);
  const js::Declaration* const variable =
      name.node != nullptr ? name.module->scopes().declaration_of(name.node) : nullptr;
  if (variable == nullptr) return code.uses(member);
  List<Site> uses = code.uses(member).clone(code.arena);
  const bool is_ref = origin_of(member, code).is_ref();
  for (const js::Node* const reference : variable->references) {
    const js::Node* const value = is_ref ? audit::access_on(reference, name.module->scopes()) : reference;
    if (value != nullptr) uses.push_back(code.arena, {value, name.module});
  }
  return uses;
}

bool holds_primitive(std::string_view member, const ComponentCode& code) {
  using project::Holds;
  const project::Member* const known = code.summary.member(member);
  if (known != nullptr && (known->kind == MemberKind::prop || known->kind == MemberKind::computed))
    return known->holds == Holds::boolean || known->holds == Holds::number || known->holds == Holds::string;
  return is_only_given(is_primitive_syntax, member, code);
}

bool holds_array(std::string_view member, const ComponentCode& code) {
  return is_only_given(is_array_syntax, member, code);
}

}  // namespace vtc::optimize
