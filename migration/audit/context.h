#pragma once

#include <initializer_list>
#include <string_view>

#include "analysis/source/template/template.h"
#include "common/base/text.h"
#include "migration/audit/draft.h"
#include "migration/audit/rule.h"

namespace vtc::project {
class Project;
struct Component;
}  // namespace vtc::project

namespace vtc::audit {

struct Options;

// What a rule sees of one file, and where it reports. Anything a rule hands over may live in `arena()`.
class Context {
 public:
  using Arguments = std::initializer_list<std::string_view>;

  Context(std::string_view file, const Template& model, const project::Project& project, const Options& options,
          Arena& arena);

  // As FileSource::absolute spells it. So must be every other path that a rule reports or edits.
  std::string_view file() const { return file_; }
  const Template& model() const { return *model_; }
  std::string_view source() const { return model_->source; }
  std::string_view text(Span span) const { return span.in(source()); }
  Arena& arena() const { return *arena_; }

  const project::Project& project() const { return *project_; }
  // The component that this file defines. It is empty, not null, where there is no script.
  const project::Component& component() const { return *component_; }
  // The component that a tag stands for; null if it is none, or its source was not found.
  const project::Component* resolve(const Element& element) const;
  const Options& options() const { return *options_; }
  bool vue2_condenses_whitespace() const;
  // Its package.json asks for Vue 3, so what only works there is taken to be meant.
  bool is_on_vue3() const;

  // Each `{}` takes the next argument.
  std::string_view format(std::string_view pattern, Arguments arguments) const;
  // The same for a message: a long argument is clipped, and its runs of whitespace become one space.
  Draft& report(Span span, std::string_view message, Arguments arguments = {});

  // For the walk.
  void set_rule(const Rule& rule) { rule_ = &rule; }
  const List<Draft*>& drafts() const { return drafts_; }

 private:
  std::string_view file_;
  const Template* model_;
  const project::Project* project_;
  const project::Component* component_;
  const Options* options_;
  Arena* arena_;
  const Rule* rule_ = nullptr;
  List<Draft*> drafts_;
};

}  // namespace vtc::audit
