#pragma once

#include <initializer_list>
#include <optional>
#include <string_view>
#include <utility>

#include "analysis/project/project.h"
#include "analysis/project/script/script.h"
#include "common/base/text.h"
#include "migration/audit/draft.h"
#include "migration/audit/rule.h"

namespace vtc::audit {

struct Options;

// What a rule sees of one file, and where it reports. Anything a rule hands over may live in `arena()`.
class Context {
 public:
  using Arguments = std::initializer_list<std::string_view>;

  Context(const project::Module& module, project::Evaluator& evaluator, const project::Project& project,
          const Options& options, Arena& arena);

  // As FileSource::absolute spells it. So must be every other path that a rule reports or edits.
  std::string_view file() const { return file_; }
  const Document& document() const { return *module_->document; }
  const Template& model() const { return *model_; }
  std::string_view source() const { return model_->source; }
  std::string_view text(Span span) const { return span.in(source()); }
  // Of a view into `source()`, or into the file's own text, which `source()` starts with a copy of where it is longer.
  Span span_of(std::string_view part) const;
  Arena& arena() const { return *arena_; }
  // Whether `source()` has that text. It is searched once at most, however many checks ask.
  bool mentions(std::string_view text) const;

  // What `compute()` gives, worked out only the first time that this caller asks with this key. The result lives as
  // long as the file's checks, and a check that gets it rests on the same unread files.
  template <class Compute>
  const auto& remember(std::string_view key, Compute compute) const {
    using Fact = decltype(compute());
    static constexpr char caller = 0;
    const Memory* memory = recall(&caller, key);
    if (memory == nullptr) {
      const std::string_view earlier_doubt = std::exchange(doubt_, {});
      const Fact* const fact = arena_->make<Fact>(compute());
      memory = &keep(&caller, key, {fact, std::exchange(doubt_, earlier_doubt)});
    }
    if (!memory->doubt.empty()) doubt_ = memory->doubt;
    return *static_cast<const Fact*>(memory->fact);
  }

  // The same for a part of a file, by its address.
  template <class Compute>
  const auto& remember(const void* subject, Compute compute) const {
    return remember(std::string_view(reinterpret_cast<const char*>(&subject), sizeof subject), compute);
  }

  // Of one of the file's stylesheets.
  List<const Selector*> selectors(const Stylesheet& sheet) const;

  // The file's scripts, and what their expressions stand for.
  const Script& script() const;
  const project::Module& module() const { return *module_; }
  // Any file of the project, parsed, as a fix needs it that edits that file.
  const project::Module& module_at(std::string_view path) const { return evaluator_->modules().load(path); }
  project::Evaluator& evaluator() const { return *evaluator_; }

  // The questions below note where their answer rests on a file that was not read. What the running check reports
  // is then `possible`, and its fixes are unsafe. So ask `project()` only what they do not answer.
  const project::Project& project() const { return *project_; }
  const project::App& app() const { return *app_; }
  // The component that this file defines, or whose `template` option is being checked. It is empty, not null, where
  // there is no script.
  const project::Component& component() const;
  // The same, for an answer that does not depend on what was not read of it.
  const project::Component& own_summary() const { return *component_; }
  // What a tag stands for in the template of this file, or of another.
  project::Resolution find_tag(std::string_view tag) const { return find_tag(file_, tag); }
  project::Resolution find_tag(std::string_view file, std::string_view tag) const;
  // The same for an element; null if it is no component, its source was not found, or that is only a guess.
  const project::Component* resolve(const Element& element) const;
  // The templates that use a component. An alias in a configuration that was not read may hide more.
  const project::Callers& callers(const project::Component& component) const;
  const Options& options() const { return *options_; }
  // What the application's scripts register on Vue itself.
  const project::Globals& globals() const;
  project::WhitespaceMode vue2_whitespace() const;
  bool vue2_condenses_whitespace() const { return vue2_whitespace() == project::WhitespaceMode::condense; }
  // Its package.json asks for Vue 3, so what only works there is taken to be meant.
  bool is_on_vue3() const;
  // Whether a finding of the running rule may be shown if its severity is `info`.
  bool shows_info() const;

  // Each `{}` takes the next argument.
  std::string_view format(std::string_view pattern, Arguments arguments) const;
  // The same for a message: a long argument is clipped, and its runs of whitespace become one space.
  Draft& report(Span span, std::string_view message, Arguments arguments = {});

  // For the walk.
  void enter(const source::ScriptTemplate& option, const project::Component& component);
  void begin_check(const Rule& rule) {
    rule_ = &rule;
    first_draft_of_check_ = drafts_.size();
  }
  void end_check() {
    if (!doubt_.empty()) lower_certainty();
  }
  // Makes the findings from that index on `possible`, and their safe fixes unsafe.
  void doubt_drafts_from(std::size_t first, std::string_view assumption);
  // Those that any check has rested on.
  const NameMap<bool>& unread_files() const { return unread_files_; }
  const List<Draft*>& drafts() const { return drafts_; }

 private:
  struct Memory {
    const void* fact;
    std::string_view doubt;
  };
  struct Memories {
    const void* caller;
    NameMap<Memory> by_key;
  };

  const Memory* recall(const void* caller, std::string_view key) const;
  const Memory& keep(const void* caller, std::string_view key, Memory memory) const;
  const project::App& app_of(std::string_view file) const { return file == file_ ? *app_ : project_->app(file); }
  void rest_on(std::string_view unread_file) const;
  void rest_on_configuration(std::string_view file) const;
  void lower_certainty();

  std::string_view file_;
  const project::Module* module_;
  project::Evaluator* evaluator_;
  const Template* model_;
  const project::Project* project_;
  const project::App* app_;
  const project::Component* component_;
  const Options* options_;
  Arena* arena_;
  const Rule* rule_ = nullptr;
  List<Draft*> drafts_;
  std::size_t first_draft_of_check_ = 0;
  mutable std::string_view doubt_;  // An unread file that the running check rests on.
  mutable NameMap<bool> unread_files_;
  mutable List<Memories> memories_;
  mutable std::optional<Script> script_;
};

}  // namespace vtc::audit
