#include "migration/audit/library/component_imports.h"

#include "analysis/project/project.h"
#include "migration/audit/rewriting/script_editor.h"
#include "migration/audit/script_subjects.h"

namespace vtc::audit {
namespace {

// A computed value, unlike data, does not make the component's definition reactive.
bool expose_values(const List<std::string_view>& names, ScriptEditor& editor, const Context& context) {
  const Definition* const definition = context.script().own_definition();
  const auto* const type = definition != nullptr ? js::as<js::Class>(definition->node) : nullptr;
  List<std::string_view> items;
  Buffer getters(context.arena());
  for (const std::string_view name : names) {
    items.push_back(context.arena(), context.format("{}: () => {}", {name, name}));
    getters << '\n'
            << editor.method(context.format("get {}", {name}), "",
                             context.format("return {}{}", {name, editor.semicolon()}))
            << '\n';
  }
  if (type == nullptr || type->members.empty()) return editor.add_to_option("computed", items);
  editor.insert_after(*type->members.back(), trim_end(getters.view()));
  return true;
}

}  // namespace

bool import_components(std::string_view package, NameMap<std::string_view>& names_by_export, ComponentUse use,
                       FixDraft& fix, const Context& context) {
  const bool is_own_block = context.document().blocks() != nullptr && &context.model() == &context.document().markup();
  if (!is_own_block || context.model().span.begin == 0) return false;
  const Span shared_byte{context.model().span.begin - 1, context.model().span.begin};
  fix.replace(shared_byte, context.text(shared_byte));
  ScriptEditor editor(context, fix);
  if (std::string_view* const whole = names_by_export.find("default")) {
    *whole = editor.import_name(package, "default", nullptr, *whole);
    if (whole->empty()) return false;
  } else if (!editor.import_names(package, names_by_export)) {
    return false;
  }
  if (context.document().scripts().setup() != nullptr) return true;

  List<std::string_view> unknown;
  for (const auto& [exported, name] : names_by_export) {
    const bool is_known =
        use == ComponentUse::tag ? context.find_tag(name).is_local : context.component().member(name) != nullptr;
    if (!is_known) unknown.push_back(context.arena(), name);
  }
  if (unknown.empty()) return true;
  return use == ComponentUse::tag ? editor.add_to_option("components", unknown)
                                  : expose_values(unknown, editor, context);
}

FixDraft& FixTeam::next_fix() const {
  const Fix& shared = shared_->fix();
  FixDraft& fix = *context_->arena().make<FixDraft>(&context_->arena(), context_->file(), shared.description);
  for (const Edit& edit : shared.edits) fix.replace(edit.span, edit.text);
  for (const std::string_view package : shared.packages) fix.needs_package(package);
  for (const NewFile& file : shared.new_files) fix.needs_file(file.path, file.text);
  return fix.vue3_only().assuming(shared.assumption).together_at(place_);
}

}  // namespace vtc::audit
