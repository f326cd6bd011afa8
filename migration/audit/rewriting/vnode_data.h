#pragma once

#include <string_view>

#include "migration/audit/rewriting/script_editor.h"

namespace vtc::audit {

// Whether the key means something in Vue 2's data object that it does not in Vue 3's props.
bool is_data_group(std::string_view key);
// The first such key of an object literal; null if it has none.
const js::Property* find_data_group(const js::Node* object);

// `onClickCapture` for `!click`. `keeps_case` is for an element, whose event may have capitals.
std::string_view listener_key(std::string_view event, bool keeps_case, Arena& arena);

// Vue 2's data object, taken apart into the patterns that Vue 3's `h` needs.
class VnodeData {
 public:
  // `tag` is the name of an element, if it is known to be one.
  VnodeData(const js::Node& object, bool is_element, std::string_view tag, const Context& context,
            ScriptEditor& editor);

  // Why it cannot be rewritten; empty if it can.
  std::string_view obstacle() const { return obstacle_; }
  std::string_view assumption() const { return assumption_; }

  // An object or a call of `mergeProps`; empty if there are no props.
  std::string_view props();
  // The entries of a slots object.
  const List<std::string_view>& slots() const { return slots_; }
  // Those of the list that `withDirectives` takes.
  const List<std::string_view>& directives() const { return directives_; }

 private:
  struct Entry {
    const js::Node* node;
    std::string_view comments;  // Those above and behind it, each on a line of its own.
  };

  List<Entry> entries_of(const js::Node& object) const;
  std::string_view code_of(const js::Node* node) const;
  std::string_view with_key(std::string_view key, const js::Property& property) const;
  void add(const Entry& entry, std::string_view code);
  void read(const Entry& entry);
  void read_joined(const Entry& entry, std::string_view name, std::string_view static_name);
  void read_values(const js::Property& group);
  void read_listeners(const js::Property& group);
  void read_slots(const js::Node* slots);
  void read_directive(const js::Node* directive);
  bool takes_from_caller(const js::Node* source);

  const js::Node* object_;
  bool is_element_;
  std::string_view tag_;
  const Context* context_;
  ScriptEditor* editor_;
  Arena* arena_;
  List<std::string_view> props_;
  NameMap<bool> keys_;
  std::string_view pending_comments_;
  std::string_view callers_attributes_;  // Such as `this.$attrs`, whose class and listeners must be merged.
  List<std::string_view> slots_;
  List<std::string_view> directives_;
  std::string_view obstacle_;
  std::string_view assumption_;
};

}  // namespace vtc::audit
