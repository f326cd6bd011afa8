#include "migration/audit/context.h"

#include "analysis/project/project.h"
#include "migration/audit/audit.h"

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

Context::Context(std::string_view file, const Template& model, const project::Project& project, const Options& options,
                 Arena& arena)
    : file_(file),
      model_(&model),
      project_(&project),
      component_(&project.component(file)),
      options_(&options),
      arena_(&arena) {}

const project::Component* Context::resolve(const Element& element) const {
  if (!element.is_component()) return nullptr;
  const project::Resolution found = project_->find_tag(file_, element.rendered_tag(), *arena_);
  return found.is_guess ? nullptr : found.component;
}

bool Context::is_on_vue3() const { return project_->vue_major(file_) >= 3; }

bool Context::vue2_condenses_whitespace() const {
  return options_->vue2_condenses_whitespace.value_or(project_->condenses_whitespace(file_));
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
