#pragma once

#include <string>
#include <vector>

#include "migration/audit/rewriting/script_editor.h"
#include "migration/plan/settings/files/settings_file.h"

namespace vtc::plan::settings {

using Words = std::initializer_list<std::string_view>;

// `pattern` with each `{0}` to `{9}` replaced by that word.
std::string filled(std::string_view pattern, Words words);

// The edits that put one fault of a configuration right, and the packages that go with them. A method that finds no
// place for its edit gives the whole mend up, and the fault is left for a person.
class Mend {
 public:
  explicit Mend(const SettingsFile& file)
      : file_(&file), draft_(&file.arena(), file.path(), ""), editor_(file.module(), draft_, file.arena()) {}
  Mend(const Mend&) = delete;
  Mend& operator=(const Mend&) = delete;
  ~Mend() = default;

  audit::ScriptEditor& editor() { return editor_; }
  // A pattern for the editor, written with single quotes and semicolons, in the file's own habits.
  std::string_view code(std::string_view pattern, Words words = {}) const;
  std::string_view string(std::string_view text) const;
  std::string_view entry(std::string_view name, std::string_view value) const;
  // The entry for a path of keys, as `set` takes one.
  std::string_view nested(std::string_view path, std::string_view value, bool has_own_lines) const;
  // The pattern of a property's value, to write it elsewhere.
  std::string_view value_of(const js::Property& property) const;

  Mend& replace(Span span, std::string_view code);
  Mend& replace(const js::Node* node, std::string_view code) { return replace(node->span, code); }
  // It keeps the string's own quotes.
  Mend& replace_string(const js::Node* string, std::string_view text);
  Mend& rename(const js::Node* setting, std::string_view name);
  // `path` is keys with dots between them. Objects that are missing on the way are added.
  Mend& set(const js::Node* object, std::string_view path, std::string_view value, std::string_view comments = {});
  // The same in the object that a call takes, which is added if it takes none.
  Mend& set_in_argument(const js::Node* call, std::string_view path, std::string_view value);
  // To a path in the same object, with a new value if one is given.
  Mend& move(const js::Node* setting, std::string_view path, std::string_view value = {});
  Mend& append(const js::Node* list, std::string_view item);
  // An item, a setting, or an expression that is pushed or is a statement.
  Mend& remove(const js::Node* node);
  // The same for a setting, and for the one around it if that holds nothing else.
  Mend& remove_with_holder(const js::Node* setting);
  // After the statement that holds the node.
  Mend& add_statement_after(const js::Node* node, std::string_view code);
  // The file's name for a package's default export, or for the export `wanted`. It is imported unless it already is.
  std::string_view import_name(std::string_view package, std::string_view wanted, bool is_named = false);
  // Makes a default import one of another package, under another name.
  Mend& swap_import(const js::Declaration& name, std::string_view package, std::string_view new_name);
  // The import or `require` that gives the node its value, unless something else uses that too.
  Mend& remove_import_of(const js::Node* node);
  Mend& give_up();

  // An empty range stands for the catalogue's.
  Mend& want(std::string_view package, std::string_view range = {});
  Mend& drop(std::string_view package);
  Mend& assuming(std::string_view assumption);

  struct Wanted {
    std::string package;
    std::string range;
  };
  bool is_given_up() const { return is_given_up_; }
  std::span<const source::Edit> edits() const { return {draft_.fix().edits.begin(), draft_.fix().edits.size()}; }
  const std::vector<Wanted>& wanted() const { return wanted_; }
  const std::vector<std::string>& dropped() const { return dropped_; }
  std::string_view assumption() const { return draft_.fix().assumption; }

 private:
  std::string_view key(std::string_view name) const;
  std::string_view take_comments(const js::Property& property);
  void remove_statement(const js::Node* statement);

  const SettingsFile* file_;
  audit::FixDraft draft_;
  audit::ScriptEditor editor_;
  bool is_given_up_ = false;
  std::vector<Wanted> wanted_;
  std::vector<std::string> dropped_;
};

}  // namespace vtc::plan::settings
