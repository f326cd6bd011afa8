#include "migration/catalogue/reader.h"

#include <algorithm>

#include "common/base/line_index.h"
#include "common/base/text.h"
#include "common/js/parse.h"
#include "common/js/query.h"
#include "migration/catalogue/fields.h"

namespace vtc::catalogue {
namespace {

// What the names of a table are, which decides the keys that their changes may have.
struct Subject {
  std::string_view keys;
  bool is_kebab = false;        // A name matches in camel case too.
  bool takes_markup = false;    // A plain text may be attributes.
  bool has_whole_keys = false;  // A space in a key is part of the name.
};

constexpr std::string_view keys_of_any_change = "advice check assuming severity rule ambiguous keep";
constexpr Subject tag_subject{"to set unwrap when inside"};
constexpr Subject prop_subject{"to set not code style icon default drop values keys nested spread when inside", true,
                               true};
constexpr Subject value_subject{.keys = "to set drop", .has_whole_keys = true};
constexpr Subject event_subject{"to drop parameters arguments code when inside", true};
constexpr Subject native_subject{"when inside", true};
constexpr Subject slot_subject{"to scope positions when inside"};
constexpr Subject model_subject{"to when inside"};
constexpr Subject scope_subject{"to merged"};
constexpr Subject key_subject{"to drop values keys nested"};
constexpr Subject spread_subject{"to drop keys"};
constexpr Subject member_subject{"to keys"};
constexpr Subject export_subject{"to"};
constexpr Subject attribute_subject{.keys = "to drop values", .is_kebab = true};
constexpr Subject directive_subject{.keys = "to", .is_kebab = true};
constexpr Subject icon_subject{.keys = "to set"};
constexpr Subject name_subject{"to drop"};

constexpr std::string_view tag_parts = "use model props events native directives slots methods";
constexpr std::string_view group_parts = tag_parts.substr(tag_parts.find(' ') + 1);

constexpr std::pair<std::string_view, std::string_view Change::*> text_fields[] = {
    {"to", &Change::to},
    {"not", &Change::inverse},
    {"code", &Change::code},
    {"style", &Change::style},
    {"nested", &Change::nested},
    {"parameters", &Change::parameters},
    {"arguments", &Change::arguments},
    {"merged", &Change::merged},
    {"advice", &Change::advice},
    {"check", &Change::check},
    {"assuming", &Change::assuming},
    {"severity", &Change::severity},
    {"rule", &Change::rule},
    {"inside", &Change::inside},
};
constexpr std::pair<std::string_view, bool Change::*> flag_fields[] = {
    {"drop", &Change::drops},
    {"keep", &Change::keeps},
    {"unwrap", &Change::unwraps},
    {"icon", &Change::takes_icon},
    {"ambiguous", &Change::is_ambiguous},
};
constexpr std::pair<std::string_view, List<Markup> Change::*> markup_fields[] = {
    {"set", &Change::set},
    {"default", &Change::old_default},
    {"when", &Change::when},
};

class LibraryReader {
 public:
  LibraryReader(Library& library, Fields& fields, Arena& arena) : library_(library), fields_(fields), arena_(arena) {}

  void read(const js::Node* root) {
    const auto sections = fields_.object(
        root, "old new words groups tags icons attributes classes selectors imports exports options members tables");
    // The rest refers to these, wherever they stand.
    for (const auto& [key, key_node, value] : sections) {
      if (key == "words") read_words(value);
      if (key != "groups") continue;
      for (const auto& group : fields_.object(value)) groups_.at(arena_, group.key) = group.value;
    }
    for (const auto& [key, key_node, value] : sections) read_section(key, value);
    if (library_.old_release.packages.empty() || library_.new_release.packages.empty()) {
      fields_.fail(root, {"a library needs 'old' and 'new', each with 'title' and 'packages'"});
    }
    // Passing on may add tags.
    for (std::size_t index = 0; index < library_.tags.size(); ++index)
      pass_on_advice(*library_.tags.begin()[index].value);
  }

 private:
  void read_section(std::string_view key, const js::Node* value) {
    if (key == "old") read_release(value, library_.old_release);
    if (key == "new") read_release(value, library_.new_release);
    if (key == "tags") read_tags(value);
    if (key == "icons") read_icons(value);
    if (key == "attributes") read_table(value, attribute_subject, library_.attributes);
    if (key == "classes") read_table(value, name_subject, library_.classes);
    if (key == "selectors") read_table(value, name_subject, library_.selectors);
    if (key == "imports") read_table(value, name_subject, library_.imports);
    if (key == "exports") read_table(value, export_subject, library_.exports);
    if (key == "options") read_table(value, key_subject, library_.options);
    if (key == "members") read_table(value, member_subject, library_.members);
    if (key != "tables") return;
    for (const auto& table : fields_.object(value)) {
      read_table(table.value, key_subject, library_.tables.at(arena_, table.key));
    }
  }

  void read_release(const js::Node* node, Release& release) {
    for (const auto& [key, key_node, value] : fields_.object(node, "title packages")) {
      if (key == "title") release.title = fields_.text(value);
      if (key == "packages") release.packages = fields_.words(value);
    }
    if (release.title.empty()) fields_.fail(node, {"'title' is missing"});
  }

  void read_icons(const js::Node* node) {
    Icons& icons = library_.icons;
    for (const auto& [key, key_node, value] : fields_.object(node, "package tag names")) {
      if (key == "package") icons.package = fields_.text(value);
      if (key == "tag") icons.tag = fields_.text(value);
      if (key == "names") read_table(value, icon_subject, icons.names);
    }
    if (icons.package.empty() || icons.tag.empty()) fields_.fail(node, {"icons need 'package' and 'tag'"});
  }

  void read_words(const js::Node* node) {
    for (const auto& set : fields_.object(node)) library_.words.at(arena_, set.key) = fields_.words(set.value);
  }

  void read_tags(const js::Node* node) {
    struct GroupUse {
      Tag* tag;
      const js::Node* names;
    };
    List<GroupUse> uses;
    for (const auto& [names, key_node, value] : fields_.object(node)) {
      for (const std::string_view name : split_words(names, arena_)) {
        Tag& tag = tag_named(name);
        if (!js::is(value, js::Kind::object)) {
          tag.change = read_change(value, tag_subject);
          continue;
        }
        const Change* const change = read_change_object(value, tag_subject, tag_parts);
        if (change->ends_name() || !change->check.empty() || change->is_silent()) tag.change = change;
        read_tag_parts(value, tag, "");
        if (const js::Node* const used = js::property_value(value, "use")) uses.push_back(arena_, {&tag, used});
      }
    }
    // The first entry for a name wins, so a tag's own come before those of its groups.
    for (const auto& [tag, used] : uses) read_groups(used, *tag);
  }

  void read_groups(const js::Node* used, Tag& tag) {
    for (const std::string_view name : fields_.words(used)) {
      if (const js::Node* const* group = groups_.find(name)) {
        read_tag_parts(*group, tag, group_parts);
      } else {
        fields_.fail(used, {"there is no group '", name, "'"});
      }
    }
  }

  Tag& tag_named(std::string_view name) {
    Tag*& tag = library_.tags.at(arena_, hyphenate(arena_, name));
    if (tag == nullptr) tag = arena_.make<Tag>();
    return *tag;
  }

  void read_tag_parts(const js::Node* node, Tag& tag, std::string_view known_keys) {
    for (const auto& [key, key_node, value] : fields_.object(node, known_keys)) {
      if (key == "model" && tag.model == nullptr) tag.model = read_change(value, model_subject);
      if (key == "props") read_table(value, prop_subject, tag.props);
      if (key == "events") read_table(value, event_subject, tag.events);
      if (key == "native") read_table(value, native_subject, tag.native);
      if (key == "directives") read_table(value, directive_subject, tag.directives);
      if (key == "slots") read_table(value, slot_subject, tag.slots);
      if (key == "methods") read_table(value, member_subject, tag.methods);
    }
  }

  // What no fix mends is still there once the tag has its new name, and must still be found.
  void pass_on_advice(const Tag& tag) {
    for (const Change* change = tag.change; change != nullptr; change = change->otherwise) {
      if (!contains(change->to, '-')) continue;
      Tag& successor = tag_named(change->to);
      for (Table Tag::*part : {&Tag::props, &Tag::events, &Tag::native, &Tag::slots, &Tag::methods}) {
        for (const auto& [name, entry] : tag.*part) {
          const bool stays = !entry->advice.empty() || !entry->check.empty() || !entry->keys.empty();
          if (part == &Tag::native || part == &Tag::methods || (stays && entry->to.empty())) {
            (successor.*part).add(name, *entry, library_.words, arena_);
          }
        }
      }
    }
  }

  void read_table(const js::Node* node, const Subject& subject, Table& table) {
    for (const auto& [key, key_node, value] : fields_.object(node)) {
      const Change* const change = read_change(value, subject);
      for (const std::string_view name : subject.has_whole_keys ? List(arena_, {key}) : split_words(key, arena_)) {
        if (!is_sound_pattern(name, key_node)) return;
        table.add(subject.is_kebab ? hyphenate(arena_, name) : name, *change, library_.words, arena_);
      }
    }
  }

  bool is_sound_pattern(std::string_view name, const js::Node* place) {
    constexpr std::ptrdiff_t most_words = 3;
    if (std::count(name.begin(), name.end(), '*') > 1 || std::count(name.begin(), name.end(), '{') > most_words) {
      fields_.fail(place, {"a name may have one * and three {words} at most"});
    }
    for (std::size_t open = name.find('{'); open != std::string_view::npos; open = name.find('{', open + 1)) {
      const std::size_t close = name.find('}', open);
      const std::string_view set = name.substr(open + 1, close - open - 1);
      if (close == std::string_view::npos || !library_.words.contains(set) || set != hyphenate(arena_, set)) {
        fields_.fail(place, {"'words' has no list '", set, "' in lower case"});
      }
    }
    return fields_.fault().empty();
  }

  Change* read_change(const js::Node* node, const Subject& subject) {
    if (js::is(node, js::Kind::object)) {
      if (js::items_of(node).empty()) fields_.fail(node, {"the change is empty; write { keep: true } for none"});
      return read_change_object(node, subject, "");
    }
    if (js::is(node, js::Kind::array)) return read_alternatives(node, subject);
    Change* const change = arena_.make<Change>();
    if (js::is(node, js::Kind::null)) {
      change->drops = true;
      if (!contains(subject.keys, "drop")) fields_.fail(node, {"this cannot be dropped; give 'advice'"});
    } else if (const std::string_view text = fields_.text(node);
               subject.takes_markup && text.find_first_of("= ") != std::string_view::npos) {
      change->set = fields_.markup(node);
    } else {
      change->to = text;
    }
    return change;
  }

  Change* read_alternatives(const js::Node* node, const Subject& subject) {
    Change* first = nullptr;
    Change* last = nullptr;
    for (const js::Node* item : js::items_of(node)) {
      if (item == nullptr || js::is(item, js::Kind::array)) break;
      if (last != nullptr && last->when.empty() && last->inside.empty()) {
        fields_.fail(item, {"this is never reached, as the change before it has neither 'when' nor 'inside'"});
      }
      Change* const next = read_change(item, subject);
      if (last != nullptr) last->otherwise = next;
      last = next;
      if (first == nullptr) first = next;
    }
    if (first == nullptr) fields_.fail(node, {"expected a list of changes"});
    return first != nullptr ? first : arena_.make<Change>();
  }

  Change* read_change_object(const js::Node* node, const Subject& subject, std::string_view more_keys) {
    Change& change = *arena_.make<Change>();
    const std::string_view keys = trim(arena_.concat({subject.keys, " ", keys_of_any_change, " ", more_keys}));
    for (const auto& [key, key_node, value] : fields_.object(node, keys)) {
      for (const auto& [name, field] : text_fields) {
        if (name == key) change.*field = fields_.text(value);
      }
      for (const auto& [name, field] : flag_fields) {
        if (name == key) change.*field = fields_.flag(value);
      }
      for (const auto& [name, field] : markup_fields) {
        if (name == key) change.*field = fields_.markup(value);
      }
      if (key == "values") read_table(value, value_subject, change.values);
      if (key == "keys") read_table(value, key_subject, change.keys);
      if (key == "spread") read_table(value, spread_subject, change.spread);
      if (key == "scope") read_table(value, scope_subject, change.scope);
      if (key == "positions") change.positions = fields_.words(value);
    }
    check_change(change, node);
    return &change;
  }

  void check_change(const Change& change, const js::Node* node) {
    const std::string_view level = change.severity;
    if (!level.empty() && level != "info" && level != "warning" && level != "error") {
      fields_.fail(js::property_value(node, "severity"), {"expected info, warning or error"});
    }
    if (!change.code.empty() && !contains(change.code, "{}")) {
      fields_.fail(js::property_value(node, "code"), {"'code' needs {} where the old value goes"});
    }
    if (change.parameters.empty() != change.arguments.empty()) {
      fields_.fail(node, {"'parameters' and 'arguments' go together"});
    }
  }

  Library& library_;
  Fields& fields_;
  Arena& arena_;
  NameMap<const js::Node*> groups_;
};

}  // namespace

Reading read_library(std::string_view name, std::string_view text, Arena& arena) {
  const auto fault_at = [&](std::uint32_t offset, std::string_view message) {
    const Position position = LineIndex(arena, text).position(offset);
    return Reading{.error =
                       (std::to_string(position.line) + ':' + std::to_string(position.column) + ": ").append(message)};
  };
  const js::ParseResult parsed = js::parse(text, js::Goal::expression, {}, arena);
  if (parsed.root == nullptr) return fault_at(parsed.error_span.begin, parsed.error);

  Library& library = *arena.make<Library>(arena.copy(name));
  Fields fields(arena);
  LibraryReader(library, fields, arena).read(parsed.root);
  return fields.fault().empty() ? Reading{&library} : fault_at(fields.fault_offset(), fields.fault());
}

}  // namespace vtc::catalogue
