#pragma once

#include <string_view>

#include "migration/catalogue/table.h"

// A catalogue file in memory. docs/libraries.md explains each field.
namespace vtc::catalogue {

// An attribute as a catalogue writes it: `name`, `name="text"`, `:name="code"` or, in a condition, `!name`.
struct Markup {
  std::string_view name;
  std::string_view value;
  bool has_value = false;
  bool is_bound = false;
  bool is_negated = false;
};

// What becomes of a tag, prop, value, event, slot, key, class, import or member.
struct Change {
  std::string_view to;
  List<Markup> set;
  std::string_view inverse;  // `not` in a file.
  std::string_view code;
  std::string_view style;
  List<Markup> old_default;
  bool drops = false;
  bool keeps = false;
  bool unwraps = false;
  bool takes_icon = false;

  Table values;
  Table keys;
  Table spread;
  Table scope;
  std::string_view nested;
  std::string_view parameters;
  std::string_view arguments;
  List<std::string_view> positions;
  std::string_view merged;

  std::string_view advice;
  std::string_view check;
  std::string_view assuming;
  std::string_view severity;
  std::string_view rule;
  bool is_ambiguous = false;

  List<Markup> when;
  std::string_view inside;
  const Change* otherwise = nullptr;  // For where `when` or `inside` does not hold.

  // Whether a finding about it is for no general rule to make.
  bool is_silent() const { return keeps || !rule.empty(); }
  // Whether the old name is gone, as opposed to only its values, shape or default being different.
  bool ends_name() const {
    return !to.empty() || !set.empty() || !inverse.empty() || !style.empty() || !spread.empty() || drops || unwraps ||
           (!advice.empty() && values.empty() && keys.empty() && scope.empty() && !takes_icon);
  }
};

struct Tag {
  const Change* change = nullptr;  // Of the tag itself; null if it stays.
  const Change* model = nullptr;   // Of a `v-model` without an argument; null if that goes on working.
  Table props;
  Table events;
  Table native;
  Table directives;
  Table slots;
  Table methods;
};

struct Release {
  std::string_view title;
  List<std::string_view> packages;
};

// The components that take the place of an icon font.
struct Icons {
  std::string_view package;
  std::string_view tag;  // What stands around one in a template.
  Table names;           // From a class to a component's name, in kebab case.
};

struct Library {
  std::string_view name;  // Of its file, without the extension.
  Release old_release;
  Release new_release;
  Words words;
  NameMap<Tag*> tags;  // In kebab case.
  Icons icons;
  Table attributes;
  Table classes;
  Table selectors;
  Table imports;
  Table exports;
  Table options;
  Table members;
  NameMap<Table> tables;  // For rules that change structure.
};

}  // namespace vtc::catalogue
