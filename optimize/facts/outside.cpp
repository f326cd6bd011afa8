#include "optimize/facts/outside.h"

#include <algorithm>
#include <deque>

#include "common/base/name_table.h"
#include "common/base/text.h"
#include "common/js/query.h"
#include "migration/audit/facts/expression_uses.h"
#include "optimize/facts/template_code.h"

namespace vtc::optimize {
namespace {

using project::Value;

enum class Holder : std::uint8_t { no_instance, own_instance, ref, any_instance };

// The last name of `a.b`, or the only one.
std::string_view last_name(const js::Node* node) {
  return js::owner_of(node) != nullptr ? js::member_name(node) : js::name_of(node);
}

class SignReader {
 public:
  SignReader(const project::Module& module, project::Evaluator& evaluator, OutsideCode::Signs& signs,
             OutsideCode::Names& extended_files)
      : module_(module), evaluator_(evaluator), signs_(signs), extended_files_(extended_files) {}

  void read(const js::Scopes& scopes) {
    scopes_ = &scopes;
    for (const js::Node* const node : scopes.nodes()) {
      if (node->kind == js::Kind::member) read_access(*js::as<js::Member>(node));
      if (node->kind == js::Kind::declarator) read_pattern(*js::as<js::Declarator>(node));
      if (node->kind == js::Kind::call) read_call(*js::as<js::Call>(node));
      if (&scopes == &module_.scopes() && is_built_upon(node)) note_file(node, extended_files_);
    }
  }

  void note_written(const js::Node* path) {
    for (; js::owner_of(path) != nullptr; path = js::owner_of(path)) {
      if (!is_own_component(js::owner_of(path))) signs_.written.emplace(js::member_name(path));
    }
  }

 private:
  bool is_component_file() const { return module_.document->blocks() != nullptr; }
  bool is_own_component(const js::Node* node) const {
    return is_component_file() && holder_of(node) == Holder::own_instance;
  }

  Holder holder_of(const js::Node* node) const {
    static constexpr NameTable instance_names{
        {"$parent", "$root", "__vue__", "componentInstance", "context", "instance", "parent", "proxy", "vm"}};
    constexpr int longest_way = 4;
    for (int step = 0; step < longest_way && node != nullptr; ++step) {
      node = js::without_casts(node);
      const js::Declaration* const variable = scopes_->declaration_of(node);
      const js::Node* const value = variable != nullptr ? js::without_casts(variable->only_value) : nullptr;
      if (js::is(node, js::Kind::this_expression) || js::is(value, js::Kind::this_expression))
        return Holder::own_instance;
      const std::string_view name = last_name(node);
      const std::string_view table = last_name(js::owner_of(node));
      if (instance_names.contains(name) || table == "$children" || table == "instances") return Holder::any_instance;
      if (table == "$refs") return Holder::ref;
      const bool is_part = js::owner_of(node) != nullptr && (name.empty() || name == "$data" || name == "_data");
      node = is_part ? js::owner_of(node) : value;
    }
    return Holder::no_instance;
  }

  // `dialog.value`, where the template has `ref="dialog"`.
  bool is_template_ref(const js::Node* node) const {
    const std::string_view name = js::member_name(node) == "value" ? js::name_of(js::owner_of(node)) : "";
    if (refs_.empty()) {
      for (const source::Element* const element : module_.document->markup().elements)
        refs_.insert(element->static_value("ref"));
      refs_.emplace();
    }
    return !name.empty() && refs_.contains(name);
  }

  bool is_other_instance(const js::Node* node) const {
    return is_template_ref(node) || (holder_of(node) != Holder::no_instance && !is_own_component(node));
  }

  void note_any_member_set(const js::Node* owner) {
    // `this[name]` is one member, and `this.$data` all of them.
    const bool is_one_member = js::owner_of(owner) != nullptr && js::member_name(owner).empty() &&
                               holder_of(js::owner_of(owner)) == Holder::own_instance;
    const Holder holder = is_one_member ? Holder::no_instance : holder_of(owner);
    if (holder == Holder::own_instance && !is_component_file())
      signs_.files_that_set_any_own_member.emplace(module_.path);
    signs_.sets_any_member_of_refs |= holder == Holder::ref || is_template_ref(owner);
    signs_.sets_any_member_of_any |= holder == Holder::any_instance;
  }

  void read_access(const js::Member& access) {
    if (is_other_instance(access.object)) signs_.reached.emplace(js::member_name(&access));
    if (!audit::is_changed(&access, *scopes_)) return;
    note_written(&access);
    if (js::member_name(&access).empty()) note_any_member_set(js::without_casts(access.object));
    // A function on Vue's prototype gets every instance as `this`.
    if (js::member_name(access.object) == "prototype" || js::member_name(access.object) == "globalProperties")
      signs_.global_mixin_files.emplace(module_.path);
  }

  void read_pattern(const js::Declarator& declarator) {
    if (declarator.target->kind != js::Kind::object_pattern || !is_other_instance(declarator.value)) return;
    for (const js::Node* const item : js::items_of(declarator.target)) {
      if (const auto* taken = js::as<js::Property>(item)) signs_.reached.emplace(js::key_of(*taken));
    }
  }

  void read_call(const js::Call& call) {
    const std::string_view function = last_name(call.callee);
    if (call.arguments.empty()) return;
    if (function == "mixin" && scopes_ == &module_.scopes())
      note_file(call.arguments.front(), signs_.global_mixin_files);
    const bool names_key = function == "$set" || function == "set" || function == "$delete";
    if (call.arguments.size() < 2 || (!names_key && function != "assign")) return;
    note_written(call.arguments.front());
    if (const auto key = js::string_of(call.arguments[1])) {
      signs_.written.emplace(*key);
    } else {
      note_any_member_set(js::without_casts(call.arguments.front()));
    }
  }

  // Whether a component that stands here gets more code than its own, or an instance that its maker holds.
  bool is_built_upon(const js::Node* node) const {
    static constexpr NameTable builders{{"Mixins", "createApp", "createVNode", "extend", "mixins"}};
    if (node->kind != js::Kind::identifier) return false;
    const js::Declaration* const variable = scopes_->declaration_of(node);
    if (variable == nullptr || variable->identifier == node) return false;
    const js::Node* const user = scopes_->user(node);
    if (const auto* call = js::as<js::Call>(user))
      return call->kind == js::Kind::new_expression || builders.contains(last_name(call->callee));
    const auto* const option = js::as<js::Property>(js::is(user, js::Kind::array) ? scopes_->user(user) : user);
    const std::string_view key = option != nullptr ? js::key_of(*option) : js::member_name(user);
    return key == "extends" || key == "extend" || key == "mixins" || js::as<js::Class>(user) != nullptr ||
           js::is(user, js::Kind::spread);
  }

  void note_file(const js::Node* node, OutsideCode::Names& files) {
    const Value found = evaluator_.locate(Value::of(module_, node));
    if (found.kind == Value::Kind::component_file) files.emplace(found.file);
    if (found.module != nullptr && &files == &signs_.global_mixin_files) files.emplace(found.module->path);
  }

  const project::Module& module_;
  project::Evaluator& evaluator_;
  OutsideCode::Signs& signs_;
  OutsideCode::Names& extended_files_;
  const js::Scopes* scopes_ = nullptr;
  mutable std::set<std::string_view> refs_;
};

// Of a file that was not read, any name after a dot may be written.
void note_all_words(std::string_view text, OutsideCode::Names& names) {
  for (std::size_t dot = text.find('.'); dot != std::string_view::npos; dot = text.find('.', dot + 1)) {
    std::size_t end = dot + 1;
    while (end < text.size() && (is_word(text[end]) || text[end] == '$' || !is_ascii(text[end]))) ++end;
    names.emplace(text.substr(dot + 1, end - dot - 1));
  }
}

struct SignWorker {
  SignWorker(const FileSource& files, html::Delimiters delimiters) : modules(files, delimiters) {}

  void read(std::string_view path, const project::AppLayout& app, html::Delimiters delimiters,
            OutsideCode::Signs& signs) {
    scratch.reset();
    const source::Document& document = source::Document::open(path, modules.files(), delimiters, scratch);
    const project::Module& module = project::read_module(document, path, scratch);
    modules.start_file(module, app);
    project::Evaluator evaluator(modules, scratch, module.source.size());
    SignReader reader(module, evaluator, signs, extended_files);
    reader.read(module.scopes());
    read_template(document.markup(), reader);
    for (const source::ScriptTemplate& each : document.script_templates()) {
      if (each.markup != nullptr) read_template(*each.markup, reader);
    }
    if (document.refusal() || document.hides_template() || !document.scripts().unread().empty())
      note_all_words(document.text(), signs.written);
  }

  void read_template(const source::Template& markup, SignReader& reader) {
    reader.read(template_scopes(markup, scratch));
    for (const source::Expression* const expression : markup.expressions) {
      if (is_two_way(*expression)) reader.note_written(expression->syntax);
    }
  }

  project::ModuleCache modules;
  Arena scratch;
  std::map<const project::App*, OutsideCode::Signs> by_group;
  OutsideCode::Names extended_files;
};

}  // namespace

void OutsideCode::Signs::take(Signs& other) {
  for (Names Signs::*names :
       {&Signs::written, &Signs::reached, &Signs::global_mixin_files, &Signs::files_that_set_any_own_member})
    (this->*names).merge(other.*names);
  sets_any_member_of_refs |= other.sets_any_member_of_refs;
  sets_any_member_of_any |= other.sets_any_member_of_any;
}

const project::App* OutsideCode::group_of(std::string_view file) const {
  return has_linked_apps_ ? nullptr : &project_->app(file);
}

OutsideCode::OutsideCode(const project::Project& project, const FileSource& files, Scheduler& scheduler,
                         html::Delimiters delimiters)
    : project_(&project) {
  for (const project::App& app : project.apps()) {
    for (const auto& [name, dependency] : app.layout().dependencies) has_linked_apps_ |= !dependency.folder.empty();
  }
  std::vector<std::string_view> paths = project.files();
  std::erase_if(paths, [](std::string_view path) {
    const source::DocumentKind kind = source::kind_of_path(path);
    return kind != source::DocumentKind::component && kind != source::DocumentKind::script;
  });
  std::deque<SignWorker> workers;
  while (workers.size() < scheduler.worker_count()) workers.emplace_back(files, delimiters);
  scheduler.for_each(paths.size(), [&](std::size_t index, std::size_t worker) {
    workers[worker].read(paths[index], project.app(paths[index]).layout(), delimiters,
                         workers[worker].by_group[group_of(paths[index])]);
  });
  for (SignWorker& worker : workers) {
    for (auto& [group, signs] : worker.by_group) by_group_[group].take(signs);
    extended_files_.merge(worker.extended_files);
  }
  for (auto& [group, signs] : by_group_) {
    for (const std::string& file : signs.global_mixin_files)
      signs.sets_any_member_of_any |= signs.files_that_set_any_own_member.contains(file);
  }
}

bool OutsideCode::may_change(const project::Component& component, std::string_view member, bool holds_object) const {
  const auto group = by_group_.find(group_of(component.file));
  const project::Callers& callers = project_->callers(component);
  const auto is_apart = [&](const project::Caller& caller) { return group_of(caller.file) != group->first; };
  if (group == by_group_.end() || extended_files_.contains(component.file) ||
      (callers.give_ref && std::any_of(callers.all.begin(), callers.all.end(), is_apart))) {
    return true;
  }
  // One that no tag names is reached through <component> or <router-view>, which may have a ref.
  const bool may_have_ref = callers.give_ref || callers.all.empty();
  const Signs& signs = group->second;
  return signs.sets_any_member_of_any || (signs.sets_any_member_of_refs && may_have_ref) ||
         signs.written.contains(member) || (holds_object && signs.reached.contains(member));
}

}  // namespace vtc::optimize
