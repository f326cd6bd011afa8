#include "migration/audit/library/vuetify_options.h"

#include <algorithm>

#include "migration/audit/library/shapes.h"
#include "migration/audit/library/vuetify_support.h"
#include "migration/audit/script_subjects.h"

namespace vtc::audit {
namespace {

struct VuetifyColour {
  std::string_view name;
  std::string_view light;
  std::string_view dark;
};

// Those of Vuetify 2 that Vuetify 3 lacks or has changed.
constexpr VuetifyColour vuetify_2_colours[] = {
    {"primary", "#1976D2", ""},
    {"secondary", "#424242", "#424242"},
    {"accent", "#82B1FF", "#FF4081"},
    {"error", "#FF5252", "#FF5252"},
};

// These took the primary colour by default, and now have none.
constexpr std::string_view primary_vuetify_components[] = {
    "VAutocomplete", "VBadge",  "VCheckbox", "VCombobox", "VProgressLinear", "VRadioGroup",
    "VSelect",       "VSlider", "VSwitch",   "VTextarea", "VTextField",
};

class VuetifyOptionsWriter {
 public:
  VuetifyOptionsWriter(const js::Call& creation, ScriptEditor& editor, FixDraft& fix, const Context& context)
      : creation_(creation), editor_(editor), fix_(fix), context_(context), arena_(context.arena()) {}

  void write() {
    const js::Node* const argument = creation_.arguments.empty() ? nullptr : creation_.arguments.front();
    const Value options = object_at(context_.script().at(argument));
    Items added(arena_, {whole_module("components"), whole_module("directives"), default_colours()});
    if (argument != nullptr && options.node == nullptr) {
      fix_.assuming("the options, which vtc cannot see, need no change");
    } else if (const js::Property* const theme = js::find_property(options.node, "theme")) {
      rewrite_theme(object_at(options.at(theme->value)));
    } else {
      added.push_back(arena_, property("theme", editor_.block(missing_theme_parts({}))));
    }
    if (const js::Node* const icons = js::property_value(options.node, "icons")) {
      rewrite_icons(object_at(options.at(icons)));
    } else if (has_other_icon_font(context_)) {
      added.push_back(arena_, property("icons", editor_.block({arena_, {default_set(set_by_name), sets_by_name()}})));
    }

    if (argument == nullptr) {
      editor_.replace({creation_.callee->span.end, creation_.span.end},
                      context_.format("({})", {editor_.block(added)}));
    } else if (options.node == js::without_casts(argument)) {
      prepend(options, added);
    } else {
      added.push_back(arena_, context_.format("...{}", {editor_.pattern_of(argument->span)}));
      editor_.replace(argument->span, editor_.block(added));
    }
  }

 private:
  using Items = List<std::string_view>;

  static constexpr std::string_view set_by_name = "byName";

  // Unknown unless the value leads to an object literal.
  Value object_at(const Value& value) const {
    const Value found = value.node != nullptr ? context_.evaluator().evaluate(value) : Value{};
    return js::is(js::without_casts(found.node), js::Kind::object) ? found.at(js::without_casts(found.node)) : Value{};
  }

  ScriptEditor editor_for(const Value& value) const { return {context_, *value.module, fix_}; }

  std::string_view property(std::string_view key, std::string_view value) const {
    return key == value ? key : context_.format("{}: {}", {key, value});
  }

  std::string_view whole_module(std::string_view name) {
    return property(name, editor_.import_name(context_.format("vuetify/{}", {name}), "*", &creation_, name));
  }

  std::string_view default_colours() const {
    Items items;
    const std::string_view primary = editor_.braces(property("color", editor_.string("primary")));
    for (const std::string_view name : primary_vuetify_components) items.push_back(arena_, property(name, primary));
    return property("defaults", editor_.block(items));
  }

  // It comes after the edits inside the object. One that is written on one line gets a line for each item.
  void prepend(const Value& object, Items items) const {
    if (items.empty()) return;
    ScriptEditor editor = editor_for(object);
    const js::Nodes old = js::items_of(object.node);
    const std::string_view text = object.node->span.in(object.module->document->text());
    if (old.empty() && contains(text, '/')) {
      const std::string_view lines = editor.block(items);
      const std::string_view inside = lines.substr(0, lines.rfind('\n'));
      editor.replace({object.node->span.begin, object.node->span.begin + 1}, inside);
    } else if (!old.empty() && contains(text.substr(0, old.front()->span.begin - object.node->span.begin), '\n')) {
      for (const std::string_view item : items) editor.insert_item_before(*old.front(), item);
    } else {
      for (const js::Node* item : old) items.push_back(arena_, editor.take(item->span));
      editor.replace(object.node->span, editor.block(items));
    }
  }

  Items missing_colours(const Value& given, std::string_view mode) const {
    const project::Entries entries = given.node != nullptr ? context_.evaluator().entries(given) : project::Entries{};
    Items items;
    for (const VuetifyColour& colour : vuetify_2_colours) {
      const std::string_view value = mode == "dark" ? colour.dark : colour.light;
      const auto is_it = [&](const project::Entry& entry) { return entry.name == colour.name; };
      if (!value.empty() && std::none_of(entries.items.begin(), entries.items.end(), is_it))
        items.push_back(arena_, property(colour.name, editor_.string(value)));
    }
    return items;
  }

  std::string_view default_theme(std::string_view mode) const {
    return property(mode, editor_.block({arena_, {property("colors", editor_.block(missing_colours({}, mode)))}}));
  }

  // Vuetify 2 made the lighter and darker shades of every colour.
  Items missing_theme_parts(const Value& theme) const {
    Buffer names(arena_);
    for (const std::string_view name : {"primary", "secondary", "accent", "error", "info", "success", "warning"})
      names << (names.empty() ? "" : ", ") << editor_.string(name);
    const Items shades(arena_, {context_.format("colors: [{}]", {names.view()}), "lighten: 5", "darken: 4"});
    Items parts(arena_, {property("variations", editor_.block(shades))});
    if (js::find_property(theme.node, "themes") == nullptr)
      parts.push_back(arena_,
                      property("themes", editor_.block({arena_, {default_theme("light"), default_theme("dark")}})));
    return parts;
  }

  void rewrite_theme(const Value& theme) {
    if (theme.node == nullptr) {
      fix_.assuming("the theme, which vtc cannot see, needs no change");
      return;
    }
    ScriptEditor editor = editor_for(theme);
    const js::Property* const dark = js::find_property(theme.node, "dark");
    if (dark != nullptr && dark->role == js::PropertyRole::value) {
      const std::string_view condition = context_.format(js::is(dark->value, js::Kind::conditional) ? "({})" : "{}",
                                                         {editor.pattern_of(dark->value->span)});
      const std::string_view name =
          js::is(dark->value, js::Kind::boolean)
              ? editor.string(js::is_boolean(dark->value, true) ? "dark" : "light")
              : context_.format("{} ? {} : {}", {condition, editor.string("dark"), editor.string("light")});
      editor.replace(dark->span, property("defaultTheme", name));
    }
    if (const js::Property* const themes = js::find_property(theme.node, "themes")) {
      const Value found = object_at(theme.at(themes->value));
      found.node != nullptr ? rewrite_themes(found) : convert_themes(*themes, editor);
    }
    prepend(theme, missing_theme_parts(theme));
  }

  // Themes that are out of sight get their new shape when the application starts.
  void convert_themes(const js::Property& themes, ScriptEditor& editor) {
    fix_.assuming("each theme, which vtc cannot see, is an object of colours");
    const std::string_view code =
        context_.format("Object.fromEntries(Object.entries({}).map(([name, colors]) => [name, {}]))",
                        {editor.pattern_of(themes.value->span), editor.braces("colors")});
    editor.replace(themes.span, property("themes", code));
  }

  void rewrite_themes(const Value& themes) {
    Items missing;
    for (const std::string_view mode : {"light", "dark"}) {
      if (const js::Property* const given = js::find_property(themes.node, mode)) {
        move_into_colours(themes, *given, mode);
      } else {
        missing.push_back(arena_, default_theme(mode));
      }
    }
    prepend(themes, missing);
  }

  void move_into_colours(const Value& themes, const js::Property& given, std::string_view mode) {
    ScriptEditor editor = editor_for(themes);
    const Value colours = object_at(themes.at(given.value));
    if (js::find_property(colours.node, "colors") != nullptr) return;
    if (colours.node != nullptr && colours.node != flattened_) take_base_colours(colours);
    Items items = missing_colours(colours, mode);
    std::string_view code;
    if (colours.node == given.value) {
      code = editor.take(given.value->span);
      // The missing ones go in front, on lines like the others.
      const std::string_view lines = editor.block(items);
      const bool has_lines = code.starts_with("{\n");
      if (has_lines && !items.empty()) {
        code = arena_.concat(
            {lines.substr(0, lines.rfind('\n')), editor.trailing_comma().empty() ? "," : "", code.substr(1)});
      } else if (!items.empty()) {
        const std::string_view inside = trim(code.substr(1, code.size() - 2));
        if (!inside.empty())
          items.push_back(arena_, inside.ends_with(',') ? inside.substr(0, inside.size() - 1) : inside);
        code = editor.block(items);
      }
    } else {
      code = editor.pattern_of(given.value->span);
      items.push_back(arena_, context_.format("...{}", {code}));
      if (items.size() > 1) code = editor.block(items);
    }
    const std::string_view theme = editor.block({arena_, {property("colors", code)}});
    editor.replace(given.value->span, given.shorthand ? property(mode, theme) : theme);
  }

  // A colour was also allowed to be a whole palette, such as `colors.red`.
  void take_base_colours(const Value& colours) {
    flattened_ = colours.node;
    for (const js::Node* item : js::items_of(colours.node)) {
      const auto* const colour = js::as<js::Property>(item);
      if (colour == nullptr || colour->shorthand) continue;
      const Value value = context_.evaluator().evaluate(colours.at(colour->value));
      const bool is_palette = value.kind == Value::Kind::library && value.file.ends_with("util/colors") &&
                              !value.exported.empty() && !contains(value.exported, '.');
      if (!is_palette && js::find_property(value.node, "base") == nullptr) continue;
      const Span last{colour->value->span.end - 1, colour->value->span.end};
      fix_.assuming("the shades of a colour may be worked out from its base")
          .replace_in(colours.module->path, last, arena_.concat({last.in(colours.module->document->text()), ".base"}));
    }
  }

  std::string_view default_set(std::string_view name) const { return property("defaultSet", editor_.string(name)); }

  std::string_view sets_by_name() {
    const std::string_view set = editor_.braces(property("component", add_icon_by_name(editor_, context_)));
    return property("sets", editor_.braces(property(set_by_name, set)));
  }

  void rewrite_icons(const Value& icons) {
    if (icons.module != &context_.module()) return;
    const js::Property* const font = js::find_property(icons.node, "iconfont");
    const js::Property* const values = js::find_property(icons.node, "values");
    const std::string_view name = font != nullptr ? js::string_of(font->value).value_or("") : "mdi";
    if (name != "mdi" && name != "mdiSvg" && name != "md" && name != "fa" && name != "fa4" && name != "faSvg") return;
    const bool is_by_name = !name.ends_with("Svg") && (name != "mdi" || has_other_icon_font(context_));
    const std::string_view set = is_by_name ? set_by_name : name.substr(0, name.find("Svg"));
    Items added;
    if (font != nullptr) editor_.replace(font->span, default_set(set));
    if (font == nullptr && is_by_name) added.push_back(arena_, default_set(set));
    if (name == "mdi") {
      if (is_by_name) added.push_back(arena_, sets_by_name());
      if (values != nullptr) rename_key(fix_, context_.file(), *values, "aliases", context_);
      return prepend(icons, added);
    }
    const std::string_view request = context_.format("vuetify/iconsets/{}", {hyphenate(arena_, name)});
    const std::string_view aliases = editor_.import_name(request, "aliases", &creation_);
    added.push_back(
        arena_, is_by_name
                    ? sets_by_name()
                    : property("sets", editor_.braces(property(set, editor_.import_name(request, set, &creation_)))));
    if (values == nullptr) {
      added.push_back(arena_, property("aliases", aliases));
    } else {
      const Items both(arena_, {context_.format("...{}", {aliases}),
                                context_.format("...{}", {editor_.pattern_of(values->value->span)})});
      editor_.replace(values->span, property("aliases", editor_.block(both)));
    }
    prepend(icons, added);
  }

  const js::Call& creation_;
  ScriptEditor& editor_;
  FixDraft& fix_;
  const Context& context_;
  Arena& arena_;
  const js::Node* flattened_ = nullptr;  // Both themes may be one object.
};

}  // namespace

void rewrite_vuetify_options(const js::Call& creation, ScriptEditor& editor, FixDraft& fix, const Context& context) {
  VuetifyOptionsWriter(creation, editor, fix, context).write();
}

}  // namespace vtc::audit
