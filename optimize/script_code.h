// A template's expression as the component's script would have it.
#pragma once

#include "migration/audit/rewriting/script_editor.h"
#include "optimize/proposal.h"

namespace vtc::optimize {

// How a component's script is written.
enum class ScriptForm : std::uint8_t { options, class_members, setup };

class ScriptCode {
 public:
  ScriptCode(Proposer& proposer, Proposal& proposal);

  // A pattern for the editor, with `this.`, `.value` or `props.` where a name needs it. None if it cannot be said.
  std::optional<std::string_view> of(const source::Expression& expression);
  // The name of an export of Vue's in <script setup>, which is imported unless the build does that.
  std::string_view vue_export(std::string_view name);

  const ScriptForm form;
  audit::ScriptEditor editor;

 private:
  std::optional<std::string_view> name_in_setup(const source::Reference& reference);
  std::optional<std::string_view> props_variable();
  bool is_known_as_ref(const js::Declaration& variable) const;
  bool is_known_as_no_ref(const js::Declaration& variable) const;

  Proposer* proposer_;
  Proposal* proposal_;
  const ComponentCode* code_;
  std::string_view props_;
};

}  // namespace vtc::optimize
