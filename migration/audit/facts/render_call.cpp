#include "migration/audit/facts/render_call.h"

#include "analysis/project/asset_key.h"
#include "analysis/project/script/vue_values.h"
#include "common/html/tags.h"
#include "common/js/walk.h"
#include "migration/audit/facts/built_ins.h"

namespace vtc::audit {
namespace {

bool is_parameter_named_h(const js::Node* callee, const js::Scopes& scopes) {
  const js::Declaration* const declaration = scopes.declaration_of(callee);
  return declaration != nullptr && declaration->kind == js::DeclarationKind::parameter &&
         (declaration->name == "h" || declaration->name == "createElement");
}

// As in `'h' + level`.
bool names_heading(const js::Node* tag) {
  if (const auto* literal = js::as<js::TemplateLiteral>(tag)) return literal->texts.front() == "h";
  return js::is(tag, js::Kind::binary) && js::string_of(js::as<js::Binary>(tag)->left) == "h";
}

RenderCall::Tag kind_of_tag(const js::Node* tag, const Script& script) {
  using Tag = RenderCall::Tag;
  if (const auto name = js::string_of(tag)) {
    if (is_vue2_built_in(*name)) return Tag::built_in;
    return html::vue3::is_native_tag(*name) || html::vue2::is_reserved_tag(*name) ? Tag::element : Tag::registered;
  }
  if (const auto* choice = js::as<js::Conditional>(tag)) {
    const auto is_element = [](const js::Node* side) {
      return html::vue3::is_native_tag(js::string_of(side).value_or(""));
    };
    return is_element(choice->consequent) && is_element(choice->alternate) ? Tag::element : Tag::unknown;
  }
  const js::Declaration* const name = script.scopes().declaration_of(tag);
  if (name != nullptr && name->kind == js::DeclarationKind::import) return Tag::component;
  const js::Node* const value = script.evaluator().trace(script.at(tag)).node;
  const Value::Kind source = script.evaluator().locate(script.at(tag)).kind;
  if (source == Value::Kind::component_file || source == Value::Kind::module || source == Value::Kind::library)
    return Tag::component;
  if (names_heading(value) || html::vue3::is_native_tag(js::string_of(value).value_or(""))) return Tag::element;
  const auto* const call = js::as<js::Call>(value);
  const std::string_view maker = call != nullptr ? js::name_of(call->callee) : "";
  const bool is_defined = js::is(value, js::Kind::object) || js::as<js::Function>(value) != nullptr ||
                          maker == "resolveComponent" || maker.starts_with("define") || maker == "require" ||
                          project::is_vue_constructor(script.at(tag), script.evaluator());
  return is_defined ? Tag::component : Tag::unknown;
}

// Vue 2 takes an array or a primitive in second place for the children.
bool is_surely_children(const js::Node* node) {
  node = js::without_casts(node);
  const auto* const call = js::as<js::Call>(node);
  const std::string_view method = call != nullptr ? js::member_name(call->callee) : "";
  const js::Node* const read = js::owner_of(call != nullptr ? call->callee : node);
  return js::is(node, js::Kind::array) || js::as<js::Literal>(node) != nullptr ||
         js::is(node, js::Kind::template_literal) || js::as<js::Function>(node) != nullptr || method == "map" ||
         method == "concat" || method == "filter" || js::member_name(read) == "$slots";
}

}  // namespace

std::optional<RenderCall> render_call(const js::Node* node, const Context& context) {
  const auto* const call = js::as<js::Call>(node);
  if (!js::is(node, js::Kind::call) || call->arguments.empty() || call->arguments.size() > 4) return std::nullopt;
  const Script& script = context.script();
  const js::Declaration* const name = script.scopes().declaration_of(call->callee);
  const std::string_view method = js::member_name(call->callee);
  if (name == nullptr && method != "$createElement" && method != "h" && js::name_of(call->callee) != "h")
    return std::nullopt;
  const bool is_import = name != nullptr && name->kind == js::DeclarationKind::import;
  if (is_import && name->specifier->name != "h") return std::nullopt;

  RenderCall found{.call = call};
  found.is_certain =
      script.is_create_element(call->callee) ||
      ((is_import || js::name_of(call->callee) == "h" || method == "h") && script.vue_api(call->callee) == "h");
  if (!found.is_certain && !is_parameter_named_h(call->callee, script.scopes())) return std::nullopt;
  const js::Nodes& arguments = call->arguments;
  found.tag = kind_of_tag(js::without_casts(arguments[0]), script);
  found.name = js::string_of(arguments[0]).value_or("");
  if (arguments.size() > 1)
    (arguments.size() == 2 && is_surely_children(arguments[1]) ? found.children : found.data) = arguments[1];
  if (arguments.size() > 2) found.children = arguments[2];
  return found;
}

bool names_slots(const js::Node* children, const Context& context) {
  const Value list = context.script().evaluator().trace(context.script().at(children));
  for (js::Walk walk(list.module == &context.module() ? list.node : nullptr, context.arena());
       const js::Node* node = walk.next();) {
    const std::optional<RenderCall> child = render_call(node, context);
    if (!child) continue;
    if (js::find_property(child->data, "slot") != nullptr) return true;
    walk.skip_children();
  }
  return false;
}

bool is_functional(const Definition& definition) {
  return js::is_boolean(js::property_value(definition.options.node, "functional"), true);
}

const js::Function* render_function(const Option& option, const Context& context) {
  if (option.name != "render") return nullptr;
  const Value value = context.script().evaluator().locate(context.script().at(option.value()));
  return value.module == &context.module() ? js::as<js::Function>(value.node) : nullptr;
}

std::string_view built_in_export(std::string_view name, Arena& arena) { return project::asset_key(name, arena); }

}  // namespace vtc::audit
