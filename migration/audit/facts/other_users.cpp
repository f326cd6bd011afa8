#include "migration/audit/facts/other_users.h"

#include <algorithm>

#include "analysis/project/asset_key.h"
#include "analysis/project/mentions.h"
#include "analysis/project/project.h"
#include "migration/audit/script_subjects.h"

namespace vtc::audit {
namespace {

// Each component looks at each of these, so that a limit keeps the whole linear.
constexpr std::size_t most_files_to_ask = 400;

class UserSearch {
 public:
  UserSearch(std::string_view prop, std::string_view event, const Context& context)
      : prop_(prop), event_(event), context_(context), own_(context.component()), app_(context.app()) {}

  bool finds_any() {
    const project::Usage& usage = app_.usage();
    const List<std::string_view>* const importers = usage.importers.find(project::module_key(context_.file()));
    const List<std::string_view>& climbers = usage.files_that_reach_parents;
    if ((importers != nullptr && importers->size() > most_files_to_ask) || climbers.size() > most_files_to_ask)
      return true;
    for (const std::string_view file : importers != nullptr ? *importers : List<std::string_view>()) {
      if (!only_registers(context_.module_at(file))) return true;
    }
    for (const project::Caller& caller : context_.callers(own_).all) {
      const project::Resolution found = context_.project().find_tag(caller.file, caller.use->tag, context_.arena());
      if (found.is_guess || usage.rendered_names.contains(project::asset_key(caller.use->tag, context_.arena())))
        return true;
      is_global_ |= !found.is_local;
      if (reads_instance(context_.module_at(caller.file), caller.use->has_ref)) return true;
    }
    const bool may_be_computed = usage.spreads_on_computed_tags || usage.names_on_computed_tags.contains(prop_) ||
                                 usage.names_on_computed_tags.contains(event_);
    if (is_global_ && may_be_computed) return true;
    return own_.markup.has_unseen_content && std::any_of(climbers.begin(), climbers.end(), [&](std::string_view file) {
             return climbs_to_it(context_.module_at(file));
           });
  }

 private:
  bool may_reach_computed_tag(const project::Module& module) const {
    for (const Element* element : module.document->markup().elements) {
      if (!element->is_component() || !element->rendered_tag().empty()) continue;
      for (const Attribute& attribute : element->attributes) {
        if (attribute.sets(prop_) || attribute.event() == event_ || attribute.spreads(Directive::bind) ||
            attribute.spreads(Directive::on))
          return true;
      }
    }
    return false;
  }

  // The imported name, or the `import()` or `require()` of a loader.
  bool is_registration(const js::Node* use, const project::Module& module) {
    const js::Scopes& scopes = module.scopes();
    const js::Node* user = scopes.user(use);
    if (js::is(user, js::Kind::arrow) || js::member_name(user) == "default") user = scopes.user(user);
    const auto* const call = js::as<js::Call>(js::member_name(user) == "name" ? scopes.user(user) : user);
    if (call != nullptr && js::member_name(call->callee) == "component") return is_global_ = true;
    const auto* const option =
        js::is(user, js::Kind::property) ? js::as<js::Property>(scopes.parent(scopes.parent(user))) : nullptr;
    return option != nullptr && js::key_of(*option) == "components" && !module.document->markup().elements.empty() &&
           module.document->script_templates().empty() && !may_reach_computed_tag(module);
  }

  bool only_registers(const project::Module& module) {
    if (!module.document->scripts().unread().empty()) return false;
    const auto is_own_file = [&](std::string_view request) {
      return context_.evaluator().modules().resolve(request, module).file == context_.file();
    };
    for (const js::Node* node : module.scopes().nodes()) {
      if (const auto request = project::requested_module(node);
          request && is_own_file(*request) && !is_registration(node, module))
        return false;
      const auto* const declaration = js::as<js::ModuleDeclaration>(node);
      if (declaration == nullptr || declaration->source == nullptr || !is_own_file(declaration->source->value))
        continue;
      if (declaration->kind == js::Kind::export_declaration) return false;
      for (const js::Specifier& specifier : declaration->specifiers) {
        const js::Declaration* const* const name = module.scopes().top_level().find(specifier.alias);
        if (specifier.name != "default" || name == nullptr) continue;
        const auto registers = [&](const js::Node* use) { return is_registration(use, module); };
        if ((*name)->is_exported || !std::all_of((*name)->references.begin(), (*name)->references.end(), registers))
          return false;
      }
    }
    return true;
  }

  bool reads_instance(const project::Module& caller, bool has_ref) const {
    if (contains(caller.source, "$children")) return true;
    if (!has_ref) return false;
    const Script script(caller, {}, context_.evaluator(), context_.arena());
    for (const js::Node* node : caller.scopes().nodes()) {
      const std::string_view name = js::member_name(node);
      if ((name == prop_ || name == "$on" || name == "$once" || name == "$emit" || name == "$props") &&
          script.instance(js::owner_of(node)).kind == Instance::Kind::ref)
        return true;
    }
    const List<const Expression*>& all = caller.document->markup().expressions;
    return std::any_of(all.begin(), all.end(), [&](const Expression* code) {
      return contains(code->code, "$refs") && contains(code->code, prop_);
    });
  }

  bool climbs_to_it(const project::Module& module) const {
    const std::string_view code = module.source;
    const auto has = [&](std::string_view pattern, std::string_view word) {
      return !word.empty() && contains(code, context_.format(pattern, {word}));
    };
    return module.path != context_.file() &&
           (has("arent.{}", prop_) || has("arent.$emit('{}'", event_) || has(R"(arent.$emit("{}")", event_) ||
            has("arent.{}", "$on") || has("'{}'", own_.name) || has(R"("{}")", own_.name));
  }

  std::string_view prop_;
  std::string_view event_;
  const Context& context_;
  const project::Component& own_;
  const project::App& app_;
  bool is_global_ = false;
};

}  // namespace

bool may_have_other_users(std::string_view prop, std::string_view event, const Context& context) {
  return UserSearch(prop, event, context).finds_any();
}

}  // namespace vtc::audit
