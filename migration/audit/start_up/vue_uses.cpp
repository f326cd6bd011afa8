#include "migration/audit/start_up/vue_uses.h"

#include <algorithm>

#include "analysis/project/script/vue_values.h"
#include "common/base/name_table.h"

namespace vtc::audit {
namespace {

bool is_named_like_vue(std::string_view name) { return name.ends_with("Vue") || name == "vue"; }

bool is_request_for_vue(std::optional<std::string_view> request) {
  return request && (*request == "vue" || request->starts_with("vue/dist/"));
}

bool binds_whole_vue(const js::Declaration& name) {
  const project::Binding binding = project::binding_of(name);
  if (!binding.request.empty())
    return is_request_for_vue(binding.request) && (binding.imported == "default" || binding.imported == "*");
  const js::Node* const value = js::member_name(binding.node) == "default" ? js::owner_of(binding.node) : binding.node;
  return is_request_for_vue(project::requested_module(value));
}

class VueUseReader {
 public:
  using Kind = VueUse::Kind;
  using Source = VueUse::Source;

  VueUseReader(const project::Module& module, const Context& context)
      : module_(module), scopes_(module.scopes()), context_(context) {}

  std::optional<VueUse> read(const js::Node* node) const {
    if (!may_be_vue(node)) return std::nullopt;
    const Value value = evaluate(node);
    if (project::vue_api(value) != "") return std::nullopt;
    VueUse use{.source = value.is_parameter ? Source::parameter : source_of(node), .vue = node, .access = node};
    const js::Node* const user = scopes_.user(node);
    if (js::without_casts(js::owner_of(user)) == node && js::is(user, js::Kind::member)) {
      use.access = user;
      use.name = js::member_name(user);
      use.kind = kind_of_member(use);
    } else if (use.source != Source::parameter) {
      use.kind = kind_of_value(use, user);
    }
    // Any function may be called `install`.
    const bool is_doubtful = use.source == Source::parameter && !is_named_like_vue(js::name_of(node));
    if (is_doubtful && (use.kind == Kind::removed || context_.is_on_vue3())) use.kind = Kind::other;
    return use;
  }

 private:
  Value evaluate(const js::Node* node) const { return context_.evaluator().evaluate(Value::of(module_, node)); }

  bool may_be_vue(const js::Node* node) const {
    if (js::is(node, js::Kind::member)) return js::member_name(node) == "Vue" && !scopes_.is_written(node);
    if (!js::is(node, js::Kind::identifier)) return false;
    const js::Declaration* const name = scopes_.declaration_of(node);
    if (name == nullptr) return js::name_of(node) == "Vue" && scopes_.is_global(node) && !scopes_.is_written(node);
    if (name->identifier == node || scopes_.is_written(node)) return false;
    if (name->kind == js::DeclarationKind::parameter) return project::receives_vue(*name, scopes_);
    return is_named_like_vue(name->name) || binds_whole_vue(*name);
  }

  Source source_of(const js::Node* node) const {
    const js::Declaration* const name = scopes_.declaration_of(node);
    if (name == nullptr) return Source::whole_package;
    const project::Binding binding = project::binding_of(*name);
    const bool is_default =
        binding.request.empty() ? js::member_name(binding.node) == "default" : binding.imported != "*";
    return is_default ? Source::default_export : Source::whole_package;
  }

  // Makes the use reach one member further, and gives that member's name.
  std::string_view descend(VueUse& use) const {
    const js::Node* const user = scopes_.user(use.access);
    if (js::without_casts(js::owner_of(user)) != use.access) return {};
    use.access = user;
    return js::member_name(user);
  }

  Kind kind_of_member(VueUse& use) const {
    static constexpr NameTable elsewhere{{"set", "delete", "del", "filter", "extend", "default", "createApp"}};
    static constexpr NameTable exports{{"nextTick", "version", "h", "ref", "reactive", "computed", "watch", "markRaw",
                                        "defineComponent", "defineAsyncComponent", "getCurrentInstance"}};
    const std::string_view name = use.name;
    if (name == "use" || name == "component" || name == "directive" || name == "mixin")
      return kind_of_registration(use);
    if (name == "prototype") return kind_of_prototype(use);
    if (name == "config") return kind_of_setting(use);
    if (name == "observable") return Kind::function;
    if (name == "util") return descend(use) == "extend" ? Kind::function : Kind::removed;
    if (name == "options") return descend(use) == "filters" ? Kind::other : Kind::removed;
    if (name == "compile")
      return context_.is_on_vue3() && use.source == Source::whole_package ? Kind::other : Kind::removed;
    if (elsewhere.contains(name)) return Kind::other;
    if (exports.contains(name)) {
      const bool is_there =
          use.source == Source::whole_package || (use.source == Source::parameter && name == "version");
      return is_there ? Kind::other : Kind::function;
    }
    // What is left was put there by a plugin, unless it is one of the many exports.
    const bool may_be_export = context_.is_on_vue3() || name.starts_with("on") || name.starts_with("is");
    return use.source == Source::whole_package && may_be_export ? Kind::other : Kind::application;
  }

  Kind kind_of_registration(const VueUse& use) const {
    const auto* const call = js::as<js::Call>(scopes_.user(use.access));
    if (call == nullptr || call->arguments.empty()) return Kind::application;
    const js::Node* const user = scopes_.user(call);
    if (use.name == "component" || use.name == "directive") {
      const bool is_kept = js::is(user, js::Kind::declarator) || js::is(user, js::Kind::export_default) ||
                           js::is(user, js::Kind::assignment);
      return is_kept && call->arguments.size() == 2 && use.source != Source::parameter ? Kind::registered
                                                                                       : Kind::application;
    }
    if (use.name != "use" || use.source == Source::parameter) return Kind::application;
    if (use.source == Source::whole_package && is_under_test_for_global(call)) return Kind::auto_install;
    const Value plugin = evaluate(call->arguments.front());
    const bool is_official = plugin.is_from("vue-router") || plugin.is_from("vuex") || plugin.is_from("vue-i18n");
    return is_official && !js::is(user, js::Kind::member) ? Kind::other : Kind::application;
  }

  bool is_under_test_for_global(const js::Node* node) const {
    constexpr int farthest = 4;
    for (int distance = 0; distance < farthest && node != nullptr; ++distance) {
      node = scopes_.parent(node);
      const auto* const branch = js::as<js::Conditional>(node);
      const js::Node* const test = branch != nullptr                ? branch->test
                                   : js::is(node, js::Kind::binary) ? js::as<js::Binary>(node)->left
                                                                    : nullptr;
      const std::string_view code = test != nullptr ? module_.text(*test) : "";
      if (contains(code, ".Vue") || contains(code, "typeof Vue")) return true;
    }
    return false;
  }

  Kind kind_of_prototype(VueUse& use) const {
    static constexpr NameTable built_in{{"$createElement", "$delete", "$destroy", "$emit", "$forceUpdate", "$isServer",
                                         "$mount", "$nextTick", "$off", "$on", "$once", "$set", "$watch", "__patch__",
                                         "_init", "_render", "_update"}};
    VueUse deeper = use;
    const std::string_view member = descend(deeper);
    if (!built_in.contains(member)) return Kind::application;
    use = deeper;
    const bool has_successor = member == "$nextTick" || member == "$isServer";
    return has_successor && !scopes_.is_written(use.access) ? Kind::function : Kind::removed;
  }

  Kind kind_of_setting(VueUse& use) const {
    static constexpr NameTable gone{{"debug", "devtools", "ignoredElements", "keyCodes", "productionTip", "silent"}};
    static constexpr NameTable internal{{"async", "getTagNamespace", "isReservedAttr", "isReservedTag",
                                         "isUnknownElement", "mustUseProp", "parsePlatformTagName"}};
    VueUse deeper = use;
    const std::string_view key = descend(deeper);
    if (key == "optionMergeStrategies" && project::is_option_name(descend(deeper)) &&
        !scopes_.is_written(deeper.access)) {
      use = deeper;
      return Kind::removed;
    }
    if (!gone.contains(key) && !internal.contains(key)) return Kind::application;
    use = deeper;
    return gone.contains(key) ? Kind::old_setting : Kind::removed;
  }

  Kind kind_of_value(const VueUse& use, const js::Node* user) const {
    if (const auto* call = js::as<js::Call>(user)) {
      const bool is_argument = js::without_casts(call->callee) != use.vue;
      const bool is_base = js::name_of(call->callee) == "mixins" || js::name_of(call->callee) == "Mixins";
      const bool may_be_meant = use.source == Source::whole_package && context_.is_on_vue3();
      return is_argument && !is_base && !may_be_meant ? Kind::application : Kind::other;
    }
    const auto* const binary = js::as<js::Binary>(user);
    if (binary != nullptr && binary->op == js::Token::kw_instanceof) return Kind::removed;
    if (use.source == Source::whole_package || js::as<js::Class>(user) != nullptr) return Kind::other;
    if (js::is(user, js::Kind::assignment) && js::member_name(binary->left) == "Vue") return Kind::exposure;
    return js::is(user, js::Kind::property) ? Kind::application : Kind::removed;
  }

  const project::Module& module_;
  const js::Scopes& scopes_;
  const Context& context_;
};

List<VueUse> read_vue_uses(const project::Module& module, const Context& context) {
  List<VueUse> uses;
  const js::Scopes& scopes = module.scopes();
  const auto binds_vue = [](const auto& entry) { return binds_whole_vue(*entry.value); };
  if (!module.mentions("Vue") && !module.mentions(".prototype") && !module.mentions("install") &&
      std::none_of(scopes.top_level().begin(), scopes.top_level().end(), binds_vue)) {
    return uses;
  }
  const VueUseReader reader(module, context);
  for (const js::Node* node : scopes.nodes()) {
    if (const std::optional<VueUse> use = reader.read(node)) uses.push_back(context.arena(), *use);
  }
  return uses;
}

}  // namespace

List<VueUse> find_vue_uses(const project::Module& module, const Context& context) {
  return context.remember(&module, [&] { return read_vue_uses(module, context); });
}

std::optional<VueUse> vue_use_at(const js::Node* node, const project::Module& module, const Context& context) {
  return VueUseReader(module, context).read(js::without_casts(node));
}

std::string_view vue_export(std::string_view name, const js::Node* vue, ScriptEditor& editor, const Context& context) {
  const std::optional<VueUse> use = vue_use_at(vue, context.module(), context);
  if (use && use->source == VueUse::Source::whole_package)
    return context.format("{}.{}", {context.text(use->vue->span), name});
  return editor.import_name("vue", name, vue);
}

void use_application(const VueUse& use, std::string_view app, ScriptEditor& editor) {
  editor.replace_name(*use.vue, app);
  if (use.name != "prototype") return;
  const js::Member& access = *js::as<js::Member>(use.access);
  if (access.computed) return editor.replace({access.object->span.end, access.span.end}, ".config.globalProperties");
  editor.replace(access.property->span, "config.globalProperties");
}

}  // namespace vtc::audit
