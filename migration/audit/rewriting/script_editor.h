#pragma once

#include <cstdint>
#include <string_view>

#include "analysis/project/script/module.h"
#include "migration/audit/context.h"

namespace vtc::audit {

// Adds to a fix the edits of one file's script, in the layout that the file already has.
//
// Code that is handed in is a pattern. A line break in it starts a new line at the indent of the place that it goes
// to, and each tab after that is one more level. So text of the user's that goes into a pattern passes `pattern_of`.
class ScriptEditor {
 public:
  // For the audited file, or for any other, such as `context.module_at(file)`.
  ScriptEditor(const Context& context, FixDraft& fix) : ScriptEditor(context, context.module(), fix) {}
  // For the file of a component, which need not be its default export.
  ScriptEditor(const Context& context, const project::Component& component, FixDraft& fix);
  ScriptEditor(const Context& context, const project::Module& module, FixDraft& fix);
  // For a file outside the audit, such as a configuration. It can add neither imports nor options.
  ScriptEditor(const project::Module& module, FixDraft& fix, Arena& arena);

  // Pieces of code.
  std::string_view string(std::string_view text) const;
  std::string_view semicolon() const { return layout_->has_semicolons.value_or(false) ? ";" : ""; }
  std::string_view trailing_comma() const { return layout_->has_trailing_commas.value_or(false) ? "," : ""; }
  // `{ inside }` on one line.
  std::string_view braces(std::string_view inside) const;
  // An object or array with one item a line.
  std::string_view block(const List<std::string_view>& items, std::string_view brackets = "{}") const;
  // `name(parameters) {`, the lines of `body`, and `}`.
  std::string_view method(std::string_view name, std::string_view parameters, std::string_view body) const;
  // A pattern that gives the code at `span` again, with its lines indented relative to its first.
  std::string_view pattern_of(Span span) const { return pattern_of(span, span.begin); }
  // The same relative to the line of `anchor`, for a piece that continues code which starts there.
  std::string_view pattern_of(Span span, std::uint32_t anchor) const { return pattern_with(span, anchor, {}); }
  // The same for code that moves, with the edits that the fix has made in it so far. They leave the fix.
  std::string_view take(Span span);
  // A semicolon that starts a line ends the statement before it, but belongs with the next.
  Span without_guard(Span statements) const;
  // Statements with the comments right above them, and the one that ends their last line.
  Span with_comments(Span statements) const;

  // `wanted` or a variant of it that no script of the file has as a word, so it neither hides a name nor is hidden.
  std::string_view fresh_name(std::string_view wanted);
  // Lets `fresh_name` give a name that inner scopes use, where the caller knows that none of them is in the way.
  void allow_name(std::string_view name) { allowed_name_ = name; }
  // The local name of an export (`default` and `*` too) at `use`, which may be null for the top level. It is imported
  // or required unless it already is. Empty if the file has no script to take it.
  std::string_view import_name(std::string_view request, std::string_view exported, const js::Node* use,
                               std::string_view wanted_name = {});
  // The same for several named exports at the top level, in one statement. Each name that is wanted gives way to the
  // local one. Returns false if the file has no script to take them.
  bool import_names(std::string_view request, NameMap<std::string_view>& names_by_export);
  // As for a stylesheet. Returns false if the file has no script to take it.
  bool import_for_effect(std::string_view request);
  // How this file would name another of the project in an import, with an alias if it uses one.
  std::string_view request_for(std::string_view file) const;
  // Takes out a name's specifier, or its whole statement if it is the only one.
  void remove_import(const js::Declaration& name);

  void replace(Span span, std::string_view code) { replace(span, code, span.begin); }
  // With new lines indented as the line of `anchor` is.
  void replace(Span span, std::string_view code, std::uint32_t anchor);
  // Also where the name is the shorthand of a property.
  void replace_name(const js::Node& name, std::string_view code);
  void replace_parameters(const js::Function& function, std::string_view parameters);
  // To an object, an array, or the arguments of a call.
  void append_item(const js::Node& collection, std::string_view code);
  void insert_item_before(const js::Node& item, std::string_view code);
  // With its comma and, if it has its line to itself, that line.
  void remove_item(const js::Node& item);
  // Several of one collection, in their order. Some other item must stay.
  void remove_items(const List<const js::Node*>& items);
  // `code` is whole statements, with their semicolons.
  void insert_before(const js::Node& statement, std::string_view code);
  void insert_after(const js::Node& statement, std::string_view code);
  void remove_statement(const js::Node& statement);
  void remove_statements(Span span);

  // These edit the component, or else the file's default export, and give a .vue file without a script one. Each
  // returns false, having added nothing, where there is no place for the code. A fix can use only one of them on a file
  // without a script. `code` is a whole option, such as `emits: []`. It goes where Vue's style guide puts an option of
  // that name.
  bool add_option(std::string_view name, std::string_view code);
  // Adds items to the object or array of an option such as `methods` or `emits`, which is added if it is missing.
  bool add_to_option(std::string_view name, const List<std::string_view>& items, std::string_view brackets = "{}");
  // To the object that `data` returns. `data_option` is a whole new one.
  bool add_to_data(std::string_view entry);
  std::string_view data_option(std::string_view entry) const;
  // The same for any options object of the file.
  void add_option(const js::Node& options, std::string_view name, std::string_view code);
  bool add_to_option(const js::Node& options, std::string_view name, const List<std::string_view>& items,
                     std::string_view brackets = "{}");

 private:
  struct NewSpecifier {
    std::string_view text;
    std::size_t holder;
  };

  // script_editor.cpp
  std::string_view pattern_with(Span span, std::uint32_t anchor, const List<Edit>& sorted_edits) const;
  std::string_view laid_out(std::string_view code, std::string_view indent) const;
  std::string_view indent_of(const js::Node& node) const;
  void edit(Span span, std::string_view text) { fix_->replace_in(module_->path, span, text); }
  void append_items(const js::Node& collection, const List<std::string_view>& items);
  void remove_listed(Span item, const Span* previous, const Span* next);
  Span with_own_lines(Span span) const;
  std::uint32_t after_trailing_comment(std::uint32_t offset) const;

  // script_imports.cpp
  std::string_view imported_name(std::string_view request, std::string_view exported, const js::Node* use) const;
  bool extend_new_import(std::string_view request, std::string_view specifier);
  bool extend_import(std::string_view request, std::string_view specifier);
  bool add_import_line(std::string_view request, std::string_view line);
  void note_package(std::string_view request);

  // script_options.cpp
  const js::Node* own_definition() const;
  bool add_script(std::string_view option);
  std::string_view option_with(std::string_view name, const List<std::string_view>& items,
                               std::string_view brackets) const;

  const Context* context_ = nullptr;
  const project::Module* module_;
  const project::Component* component_ = nullptr;  // Null where only a file was named.
  const source::Layout* layout_;
  FixDraft* fix_;
  Arena* arena_;
  std::string_view text_;
  std::string_view allowed_name_;
  // By request, the last specifier in braces that this editor has added, and the edit or waiting line that holds it.
  NameMap<NewSpecifier> new_specifiers_;
  NameMap<std::string_view> added_names_;   // Those that this editor has handed out, with what each imports.
  List<std::string_view> waiting_imports_;  // For a script that `add_option` is still to add.
};

}  // namespace vtc::audit
