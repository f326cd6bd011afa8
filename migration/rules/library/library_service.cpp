#include <algorithm>

#include "common/js/query.h"
#include "common/js/walk.h"
#include "migration/audit/library/member_paths.h"
#include "migration/audit/library/packages.h"

namespace vtc::rules::library_service {

class ServiceChecker {
 public:
  explicit ServiceChecker(Context& context) : context_(context), libraries_(used_libraries(context)), shapes_(context) {
    for (const Element* element : context.model().elements) {
      const std::string_view name = element->static_value("ref");
      const std::optional<LibraryTag> tag = name.empty() ? std::nullopt : audit::library_tag(*element, context);
      if (tag && !tag->entry->methods.empty()) refs_.at(context.arena(), name) = *tag;
    }
  }

  void check_expression(const js::Node* root) {
    for (js::Walk walk(root, context_.arena()); const js::Node* node = walk.next();) {
      const bool is_key = js::as<js::Member>(walk.parent()) != nullptr && js::owner_of(walk.parent()) != node;
      const std::string_view name =
          node->kind == js::Kind::identifier && !is_key ? js::name_of(node) : js::member_name(node);
      if (name.starts_with('$')) check_path(*node, name, walk.ancestors());
      if (reads_member_of_ref(*node)) check_ref(*node, walk.ancestors());
    }
  }

  void check_scripts() {
    for (const js::Node* node : context_.script()
                                    .scopes()
                                    .nodes_of<js::Kind::identifier, js::Kind::member, js::Kind::call,
                                              js::Kind::new_expression, js::Kind::import_call>()) {
      if (node->kind == js::Kind::identifier) check_export(*node);
      if (const auto* const call = js::as<js::Call>(node)) check_install(*call);
      if (node->kind != js::Kind::member) continue;
      if (js::member_name(node).starts_with('$')) check_path(*node, js::member_name(node), ancestors_of(*node));
      if (reads_member_of_ref(*node)) check_ref(*node, ancestors_of(*node));
    }
  }

 private:
  // As far as a path of members and its call can reach.
  List<const js::Node*> ancestors_of(const js::Node& node) const {
    constexpr std::size_t most = 32;
    List<const js::Node*> ancestors;
    const js::Scopes& scopes = context_.script().scopes();
    for (const js::Node* each = scopes.parent(&node); each != nullptr && ancestors.size() < most;
         each = scopes.parent(each))
      ancestors.push_back(context_.arena(), each);
    std::reverse(ancestors.begin(), ancestors.end());
    return ancestors;
  }

  void check_path(const js::Node& node, std::string_view name, const List<const js::Node*>& ancestors) {
    const MemberPath path = MemberPath::from(node, name, ancestors, context_.arena());
    for (const UsedLibrary& library : libraries_)
      check_member_path(path, library->members, library, "", shapes_, context_);
  }

  void check_export(const js::Node& name) {
    const js::Declaration* const declaration = context_.script().scopes().declaration_of(&name);
    if (declaration == nullptr || declaration->specifier == nullptr) return;
    const std::string_view request = js::as<js::ModuleDeclaration>(declaration->declarer)->source->value;
    for (const UsedLibrary& library : libraries_) {
      const bool is_old = is_package_of(library->old_release, request);
      if (!is_old && !is_package_of(library->new_release, request)) continue;
      std::string_view exported = declaration->specifier->name;
      const catalogue::Match renamed = library->exports.find(exported, context_.arena());
      if (is_old && renamed && !renamed->to.empty()) exported = renamed.fill(renamed->to, context_.arena());
      check_member_path(MemberPath::from(name, exported, ancestors_of(name), context_.arena()), library->members,
                        library, "", shapes_, context_);
    }
  }

  void check_install(const js::Call& call) {
    for (const UsedLibrary& library : libraries_) {
      if (call.arguments.size() < 2 || !installs_library(call, library, context_)) continue;
      const auto* const shape = context_.arena().make<catalogue::Change>(catalogue::Change{.keys = library->options});
      shapes_.check(shapes_.finder().find(context_.script().at(call.arguments[1])), *shape,
                    {library, "the plugin's options", call.span});
    }
  }

  // `$refs.table.selection`
  bool reads_member_of_ref(const js::Node& node) const {
    if (refs_.empty() || node.kind != js::Kind::member) return false;
    const js::Node* const refs = js::without_casts(js::owner_of(js::without_casts(js::owner_of(&node))));
    return js::member_name(refs) == "$refs" || js::name_of(refs) == "$refs";
  }

  void check_ref(const js::Node& node, const List<const js::Node*>& ancestors) {
    const js::Node* const ref = js::without_casts(js::owner_of(&node));
    const js::Node* const refs = js::without_casts(js::owner_of(ref));
    // Another instance has its own refs.
    const js::Node* const holder = js::owner_of(refs);
    if (holder != nullptr && !js::is(holder, js::Kind::this_expression) &&
        context_.script().instance(holder).kind != Instance::Kind::own)
      return;
    const LibraryTag* const tag = refs_.find(js::member_name(ref));
    if (tag == nullptr || js::member_name(&node).empty()) return;
    check_member_path(MemberPath::from(node, js::member_name(&node), ancestors, context_.arena()), tag->entry->methods,
                      tag->library, context_.format(" of <{}>", {tag->element->tag}), shapes_, context_);
  }

  Context& context_;
  List<UsedLibrary> libraries_;
  ShapeChecker shapes_;
  NameMap<LibraryTag> refs_;
};

static void check_template(const Template& model, Context& context) {
  if (used_libraries(context).empty()) return;
  ServiceChecker checker(context);
  for (const Expression* expression : model.expressions) {
    if (contains(expression->code, '$')) checker.check_expression(expression->syntax);
  }
}

static void check_script(const Script& /*script*/, Context& context) {
  if (used_libraries(context).empty()) return;
  ServiceChecker(context).check_scripts();
}

extern constexpr Rule rule{
    .id = "library-service",
    .severity = Severity::error,
    .summary = "A service, option or method of a UI library has another name, or is gone",
    .explanation =
        "The rule reads what a library puts on every instance, such as `$vuetify` and `$confirm`, the options of its "
        "plugin and its services, and the members of its components that are reached through `$refs`.",
    .vue2 = "the library has the member, or reads the option",
    .vue3 = "the member is undefined, or the option is ignored",
    .advice = "Use what the successor has in its place.",
    .example = {R"vue(<!-- src/App.vue -->
<template><div><el-table ref="table" :data="[]" /><button @click="count = $refs.table.selection.length">{{ count }}</button></div></template>
<script>export default { data: () => ({ count: -1 }) }</script>)vue",
                R"vue(<!-- src/App.vue -->
<template><div><el-table ref="table" :data="[]" /><button @click="count = $refs.table.getSelectionRows().length">{{ count }}</button></div></template>
<script>export default { data: () => ({ count: -1 }) }</script>)vue"},
    .on_template = check_template,
    .on_script = check_script,
};

}  // namespace vtc::rules::library_service
