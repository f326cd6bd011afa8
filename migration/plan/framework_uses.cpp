#include "migration/plan/framework_uses.h"

#include <algorithm>
#include <deque>

#include "analysis/project/layout/file_kinds.h"
#include "analysis/source/document.h"
#include "common/base/paths.h"
#include "common/base/text.h"
#include "common/js/query.h"
#include "common/js/walk.h"
#include "migration/plan/framework_apis.h"

namespace vtc::plan {
namespace {

using Form = FrameworkApi::Form;

struct FrameworkUse {
  const FrameworkApi* api;
  std::uint32_t offset;

  bool operator==(const FrameworkUse&) const = default;
};

bool is_api_name(const FrameworkApi& api, std::string_view name) {
  if (api.form == Form::request) return project::package_of(name) == api.name;
  const bool is_prefix = api.name.ends_with('-') || api.name.ends_with('/') || api.name.ends_with('.');
  return is_prefix ? name.starts_with(api.name) : name == api.name;
}

// The object or class that a file exports by default, also through `Vue.extend` and the like.
bool is_exported_component(const js::Node* node, const List<const js::Node*>& ancestors) {
  const auto wraps = [](const js::Node* each) {
    return js::is(each, js::Kind::call) || js::without_casts(each) != each;
  };
  auto above = std::span(ancestors.begin(), ancestors.size() - 1);
  while (!above.empty() && wraps(above.back())) above = above.first(above.size() - 1);
  return js::is(node, js::Kind::class_member) || (!above.empty() && js::is(above.back(), js::Kind::export_default));
}

class FrameworkUseFinder {
 public:
  FrameworkUseFinder(const project::AppLayout& app, const source::Document& document, Arena& scratch)
      : app_(app), apis_(framework_apis(app)), document_(document), scratch_(scratch) {}

  std::vector<FrameworkUse> find() {
    read_path();
    if (const sfc::Component* blocks = document_.blocks()) {
      for (const sfc::Block& block : blocks->custom_blocks) note(Form::block, block.tag, block.start_tag);
    }
    read_template(document_.markup());
    read_script(document_.scripts().main());
    read_script(document_.scripts().setup());
    return std::move(uses_);
  }

 private:
  void note(Form form, std::string_view name, Span span) {
    for (const FrameworkApi& api : apis_) {
      if (api.form != form || !is_api_name(api, name)) continue;
      const FrameworkUse use{&api, document_.place_of(span).begin};
      // A shorthand property is its own key and value.
      if (uses_.empty() || uses_.back() != use) uses_.push_back(use);
    }
  }

  void read_path() {
    if (document_.kind() != source::DocumentKind::script) return;
    const std::string_view from_root = path_within(app_.root, document_.path()).value_or("");
    note(Form::path, path_within(app_.source_folder, document_.path()).value_or(from_root), {});
  }

  void read_template(const source::Template& markup) {
    for (const source::Element* element : markup.elements) {
      note(Form::tag, hyphenate(scratch_, element->tag), element->start_tag);
      for (const source::Attribute& attribute : element->attributes)
        note(Form::directive, attribute.directive_name, attribute.span);
    }
    for (const source::Expression* expression : markup.expressions) {
      for (const source::Reference& reference : expression->references)
        note(Form::member, reference.name, reference.span);
    }
  }

  void read_script(const js::Block* script) {
    if (script == nullptr) return;
    for (js::Walk walk(script, scratch_); const js::Node* node = walk.next();) {
      if (const auto* module = js::as<js::ModuleDeclaration>(node)) {
        note(Form::request, js::string_of(module->source).value_or(""), node->span);
      } else if (js::is(node, js::Kind::identifier)) {
        // A context's members are as often taken apart as they are read through a dot.
        const bool is_of_process = js::name_of(js::owner_of(walk.parent())) == "process";
        note(is_of_process ? Form::process : Form::member, js::name_of(node), node->span);
        note(Form::key, js::name_of(node), node->span);
      } else if (const auto* property = js::as<js::Property>(node)) {
        if (document_.takes_template() && is_exported_component(node, walk.ancestors()))
          note(Form::option, js::key_of(*property), node->span);
      }
    }
  }

  const project::AppLayout& app_;
  std::span<const FrameworkApi> apis_;
  const source::Document& document_;
  Arena& scratch_;
  std::vector<FrameworkUse> uses_;
};

std::string api_title(const FrameworkApi& api) {
  std::string name(api.name);
  switch (api.form) {
    case Form::process: return "process." + name;
    case Form::tag:
    case Form::block: return '<' + name + (name.ends_with('-') ? "*>" : ">");
    case Form::directive: return "v-" + name;
    case Form::request: return "import from " + name;
    case Form::path: return name + '*';
    default: return name;
  }
}

}  // namespace

std::vector<Task> find_framework_uses(const Survey& survey) {
  const project::AppLayout& app = survey.layout();
  std::vector<std::string> files = app.sources;
  files.insert(files.end(), app.configurations.begin(), app.configurations.end());
  std::sort(files.begin(), files.end());
  files.erase(std::unique(files.begin(), files.end()), files.end());

  std::vector<std::vector<FrameworkUse>> uses(files.size());
  std::deque<Arena> scratch(survey.scheduler.worker_count());
  survey.scheduler.for_each(files.size(), [&](std::size_t index, std::size_t worker) {
    if (project::kind_of_file(files[index]) == project::FileKind::path_configuration) return;
    scratch[worker].reset();
    const auto& document =
        source::Document::open(files[index], survey.files, survey.options.delimiters(), scratch[worker]);
    uses[index] = FrameworkUseFinder(app, document, scratch[worker]).find();
  });

  const std::span<const FrameworkApi> apis = framework_apis(app);
  std::vector<Task> tasks;
  for (const FrameworkApi& api : apis)
    tasks.push_back({"framework-api", Stake::run, api_title(api), std::string(api.advice)});
  for (std::size_t index = 0; index < files.size(); ++index) {
    for (const FrameworkUse& use : uses[index])
      tasks[static_cast<std::size_t>(use.api - apis.data())].spots.push_back({files[index], use.offset});
  }
  std::erase_if(tasks, [](const Task& task) { return task.spots.empty(); });
  std::stable_sort(tasks.begin(), tasks.end(),
                   [](const Task& left, const Task& right) { return left.spots.size() > right.spots.size(); });
  return tasks;
}

}  // namespace vtc::plan
