#include "analysis/project/script/vue_values.h"

#include <algorithm>

#include "common/js/query.h"

namespace vtc::project {
namespace {

bool is_called_install(const js::Function& function, const js::Scopes& scopes) {
  const js::Node* const holder = scopes.user(&function);
  if (const auto* property = js::as<js::Property>(holder)) return js::key_of(*property) == "install";
  if (const auto* declarator = js::as<js::Declarator>(holder)) return js::name_of(declarator->target) == "install";
  if (js::is(holder, js::Kind::assignment)) return js::member_name(js::as<js::Binary>(holder)->left) == "install";
  return js::name_of(function.name) == "install";
}

bool is_given_to_use(const js::Function& function, const js::Scopes& scopes) {
  const auto* const call = js::as<js::Call>(scopes.user(&function));
  return call != nullptr && js::member_name(call->callee) == "use" && js::name_of(js::owner_of(call->callee)) == "Vue";
}

}  // namespace

std::optional<std::string_view> vue_api(const Value& evaluated) {
  if (evaluated.is_from("vue")) return evaluated.exported;
  // The packages for class components pass the constructor on.
  if (!evaluated.is_from("vue-property-decorator") && !evaluated.is_from("nuxt-property-decorator"))
    return std::nullopt;
  if (evaluated.exported == "Vue") return "";
  return evaluated.exported.starts_with("Vue.") ? std::optional(evaluated.exported.substr(4)) : std::nullopt;
}

bool is_vue_constructor(const Value& value, Evaluator& evaluator) {
  constexpr int longest_lineage = 16;
  Value next = value;
  for (int generation = 0; generation < longest_lineage; ++generation) {
    next = evaluator.evaluate(next);
    if (const auto path = vue_api(next)) return path->empty();
    if (const auto* type = js::as<js::Class>(next.node)) {
      next = next.at(type->base);
      continue;
    }
    if (!js::is(next.node, js::Kind::call)) return false;
    const js::Node* const callee = js::as<js::Call>(next.node)->callee;
    if (js::name_of(callee) == "mixins" || js::name_of(callee) == "Mixins") return true;
    if (js::member_name(callee) != "extend" && js::member_name(callee) != "component") return false;
    next = next.at(js::owner_of(callee));
  }
  return false;
}

// A function that is handed `Vue` by other code shows it only by its parameter's name.
bool receives_vue(const js::Declaration& parameter, const js::Scopes& scopes) {
  const auto* const function = js::as<js::Function>(parameter.declarer);
  if (function == nullptr || parameter.kind != js::DeclarationKind::parameter) return false;
  if (parameter.name == "Vue" || parameter.name == "_Vue") return true;
  const auto is_extended = [&](const js::Node* use) {
    const js::Node* const access = scopes.user(use);
    return js::member_name(access) == "prototype" && js::member_name(scopes.user(access)).starts_with('$');
  };
  // Only its first few uses are asked, since each use of a parameter asks this.
  const auto* const uses = parameter.references.begin();
  return function->parameters.front() == parameter.identifier &&
         (std::any_of(uses, uses + std::min<std::size_t>(parameter.references.size(), 8), is_extended) ||
          is_called_install(*function, scopes) || is_given_to_use(*function, scopes));
}

}  // namespace vtc::project
