#include "migration/audit/context.h"

#include <algorithm>
#include <functional>
#include <utility>

#include "analysis/project/layout/file_kinds.h"
#include "common/base/paths.h"
#include "migration/audit/audit.h"
#include "migration/audit/rewriting/support_files.h"

namespace vtc::audit {
namespace {

void append_excerpt(Buffer& out, std::string_view text) {
  constexpr std::size_t longest = 120;
  const std::string_view clipped = clip_utf8(text, longest);
  for (std::size_t index = 0; index < clipped.size(); ++index) {
    if (!is_html_space(clipped[index])) {
      out << clipped[index];
    } else if (index == 0 || !is_html_space(clipped[index - 1])) {
      out << ' ';
    }
  }
  if (clipped.size() < text.size()) out << "…";
}

template <class Append>
std::string_view substitute(Arena& arena, std::string_view pattern, Context::Arguments arguments, Append append) {
  Buffer out(arena, pattern.size() * 2);
  for (const std::string_view argument : arguments) {
    const std::size_t gap = pattern.find("{}");
    if (gap == std::string_view::npos) break;
    out << pattern.substr(0, gap);
    append(out, argument);
    pattern.remove_prefix(gap + 2);
  }
  return (out << pattern).view();
}

}  // namespace

Context::Context(const project::Module& module, project::Evaluator& evaluator, const project::Project& project,
                 const Options& options, Arena& arena)
    : file_(module.path),
      module_(&module),
      evaluator_(&evaluator),
      model_(&module.document->markup()),
      project_(&project),
      app_(&project.app(file_)),
      component_(&project.component(file_)),
      options_(&options),
      arena_(&arena) {
  if (!component_->unread_file.empty()) unread_files_.at(arena, component_->unread_file);
}

void Context::enter(const source::ScriptTemplate& option, const project::Component& component) {
  script();
  script_->take_as_own(option.options);
  model_ = option.markup;
  component_ = &component;
  memories_.clear();
}

Span Context::span_of(std::string_view part) const {
  const std::string_view own = document().text();
  const std::less<> is_before;
  const bool is_own = !is_before(part.data(), own.data()) && !is_before(own.data() + own.size(), part.data());
  return vtc::span_of(part, is_own ? own : source());
}

bool Context::mentions(std::string_view text) const {
  const bool has_more_than_file = source().size() != document().text().size();
  if (!has_more_than_file && !document().index().may_contain(text)) return false;
  return remember(text, [&] { return file_contains(source(), text); });
}

const Context::Memory* Context::recall(const void* caller, std::string_view key) const {
  for (const Memories& each : memories_) {
    if (each.caller == caller) return each.by_key.find(key);
  }
  memories_.push_back(*arena_, {caller});
  return nullptr;
}

const Context::Memory& Context::keep(const void* caller, std::string_view key, Memory memory) const {
  Memories* const own =
      std::find_if(memories_.begin(), memories_.end(), [=](const Memories& each) { return each.caller == caller; });
  return own->by_key.at(*arena_, arena_->copy(key)) = memory;
}

List<const Selector*> Context::selectors(const Stylesheet& sheet) const {
  return remember(&sheet, [&] { return read_selectors(sheet, *arena_); });
}

const Script& Context::script() const {
  if (!script_) script_.emplace(*module_, project_->used_definitions(file_), *evaluator_, *arena_);
  return *script_;
}

const project::Component& Context::component() const {
  rest_on(component_->unread_file);
  return *component_;
}

project::Resolution Context::find_tag(std::string_view file, std::string_view tag) const {
  const project::Component& caller = file == file_ ? *component_ : project_->component(file);
  const project::Resolution found = project_->find_tag(file, caller, tag, *arena_);
  rest_on_configuration(file);
  if (!found.is_local) {
    rest_on(app_of(file).hidden_globals());
    rest_on(caller.unread_file);
  }
  if (found.component != nullptr) rest_on(found.component->unread_file);
  return found;
}

const project::Component* Context::resolve(const Element& element) const {
  if (!element.is_component()) return nullptr;
  const project::Resolution found = find_tag(element.rendered_tag());
  return found.is_guess ? nullptr : found.component;
}

const project::Callers& Context::callers(const project::Component& component) const {
  rest_on_configuration(file_);
  return project_->callers(component);
}

const project::Globals& Context::globals() const {
  rest_on(app_->hidden_globals());
  return app_->globals();
}

void Context::rest_on(std::string_view unread_file) const {
  if (unread_file.empty()) return;
  doubt_ = unread_file;
  unread_files_.at(*arena_, unread_file);
}

void Context::rest_on_configuration(std::string_view file) const {
  const project::AppLayout& layout = app_of(file).layout();
  if (!layout.unread.empty()) rest_on(layout.unread.front().file);
}

void Context::lower_certainty() {
  const std::string_view unread = file_name(std::exchange(doubt_, {}));
  if (first_draft_of_check_ == drafts_.size()) return;
  doubt_drafts_from(first_draft_of_check_, format("what was not read of {} has no part in this", {unread}));
}

void Context::doubt_drafts_from(std::size_t first, std::string_view assumption) {
  for (std::size_t index = first; index < drafts_.size(); ++index) {
    FixDraft* const fix = drafts_[index]->possible().fix_draft;
    if (fix != nullptr && fix->fix().is_safe()) fix->assuming(assumption);
  }
}

// A file that a fix has added was written for Vue 3, whatever the rest was written for.
bool Context::is_on_vue3() const { return app_->layout().vue_major >= 3 || mentions(support_file_mark); }

bool Context::shows_info() const {
  return options_->least_severity == Severity::info ||
         std::any_of(options_->levels.begin(), options_->levels.end(),
                     [this](const RuleLevel& level) { return level.rule == rule_; });
}

project::WhitespaceMode Context::vue2_whitespace() const {
  using Mode = project::WhitespaceMode;
  if (model_->is_compiled_at_run_time) return Mode::preserve;
  if (const auto condenses = options_->vue2_condenses_whitespace) return *condenses ? Mode::condense : Mode::preserve;
  if (const auto preserves = options_->vue2_preserves_whitespace) return *preserves ? Mode::preserve : Mode::drop;
  const project::AppLayout& layout = app_->layout();
  for (const project::UnreadConfiguration& unread : layout.unread) {
    if (project::kind_of_file(unread.file) != project::FileKind::path_configuration) rest_on(unread.file);
  }
  return layout.whitespace;
}

std::string_view Context::format(std::string_view pattern, Arguments arguments) const {
  return substitute(*arena_, pattern, arguments, [](Buffer& out, std::string_view argument) { out << argument; });
}

Draft& Context::report(Span span, std::string_view message, Arguments arguments) {
  Draft& draft = *arena_->make<Draft>(arena_);
  draft.finding = {.rule = rule_,
                   .severity = rule_->severity,
                   .message = substitute(*arena_, message, arguments, append_excerpt),
                   .vue2 = rule_->vue2,
                   .vue3 = rule_->vue3,
                   .advice = rule_->advice,
                   .place = {.file = file_, .span = span}};
  drafts_.push_back(*arena_, &draft);
  return draft;
}

}  // namespace vtc::audit
