#include <algorithm>

#include "common/js/walk.h"
#include "migration/audit/library/vuetify.h"
#include "migration/audit/rewriting/code.h"
#include "migration/audit/rewriting/markup.h"
#include "migration/audit/rewriting/script_editor.h"
#include "migration/audit/script_subjects.h"

namespace vtc::rules::vuetify_theme {

static bool is_service(const js::Node* node) {
  return js::member_name(node) == "$vuetify" || js::name_of(node) == "$vuetify";
}

// `attribute` is null in a script.
static void rewrite_assignment(const js::Binary& assignment, const js::Member& access, const Attribute* attribute,
                               FixDraft& fix, const Context& context) {
  const auto quoted = [&](std::string_view text) {
    return attribute != nullptr ? string_in(context, *attribute, text) : ScriptEditor(context, fix).string(text);
  };
  const js::Node& value = *assignment.right;
  if (js::is(&value, js::Kind::boolean)) {
    fix.replace({access.property->span.begin, assignment.span.end},
                context.format("change({})", {quoted(js::is_boolean(&value, true) ? "dark" : "light")}));
    return;
  }
  const bool is_loose =
      !value.parenthesized && (js::is(&value, js::Kind::conditional) || js::is(&value, js::Kind::assignment));
  const std::size_t start = skip_js_space(context.source(), context.source().find('=', access.span.end) + 1);
  fix.replace(make_span(access.property->span.begin, start), is_loose ? "change((" : "change(");
  fix.insert(assignment.span.end,
             context.format("{} ? {} : {})", {is_loose ? ")" : "", quoted("dark"), quoted("light")}));
}

static bool rewrite_model(const Attribute& model, FixDraft& fix, const Context& context) {
  if (!vuetify_tag(model.element, {"v-switch", "v-checkbox"}, context)) return false;
  const bool is_taken = std::any_of(model.element->attributes.begin(), model.element->attributes.end(),
                                    [](const Attribute& each) { return each.event() == "update:model-value"; });
  // It waits for the other listeners to get their new names.
  fix.last().replace(model.span, R"(:model-value="$vuetify.theme.current.dark")");
  add_attribute(context, fix, *model.element,
                context.format(R"x(@update:{}="$vuetify.theme.change($event ? 'dark' : 'light')")x",
                               {is_taken ? "modelValue" : "model-value"}));
  return true;
}

static void check_access(const js::Member& access, const js::Node* user, const Attribute* attribute, Context& context) {
  const std::string_view name = js::member_name(&access);
  const bool is_rtl = name == "rtl" && is_service(access.object);
  const bool is_dark = (name == "dark" || name == "isDark") && js::member_name(access.object) == "theme" &&
                       is_service(js::owner_of(access.object));
  const std::optional<UsedLibrary> library = is_rtl || is_dark ? used_library("vuetify", context) : std::nullopt;
  if (!library) return;
  Draft& draft = context.report(access.span, "`$vuetify.{}{}` is gone from Vuetify 3", {is_rtl ? "" : "theme.", name});
  if (is_rtl) draft.advice("The direction follows the locale: set `$vuetify.locale.current`.");
  if (access.computed) return;

  FixDraft& fix = library_fix(context, *library);
  const auto* const assignment = js::is(user, js::Kind::assignment) ? js::as<js::Binary>(user) : nullptr;
  const bool is_assigned = assignment != nullptr && js::without_casts(assignment->left) == &access;
  const bool is_model = attribute != nullptr && attribute->value_syntax() == &access &&
                        (attribute->directive == Directive::model || attribute->modifier("sync") != nullptr);
  if (!is_assigned && !is_model) {
    draft.fix(fix.replace(access.property->span, is_rtl ? "locale.isRtl" : "current.dark"));
    return;
  }
  if (is_rtl || (is_model ? !rewrite_model(*attribute, fix, context) : assignment->op != js::Token::assign)) return;
  if (is_assigned && assignment->left != &access) return;
  if (is_assigned) rewrite_assignment(*assignment, access, attribute, fix, context);
  const bool is_statement = is_model || attribute != nullptr ||
                            js::is(context.script().scopes().parent(user), js::Kind::expression_statement);
  draft.fix(fix.assuming(is_statement ? "" : "nothing reads the value of the assignment"));
}

// `$vuetify.theme.themes[name].primary`, which no path of the catalogue can name.
static void check_colour(const js::Member& access, Context& context) {
  const js::Node* const themes = js::owner_of(access.object);
  const std::string_view name = js::member_name(&access);
  if (js::member_name(themes) != "themes" || !js::member_name(access.object).empty() || name == "colors" ||
      name == "dark" || !is_service(js::owner_of(js::owner_of(themes))))
    return;
  if (const std::optional<UsedLibrary> library = used_library("vuetify", context))
    context.report(access.property->span, "a theme's colours are in its `colors` in Vuetify 3")
        .fix(library_fix(context, *library)
                 .assuming("parts that had `dark` may keep the dark theme's colour; else set it in both themes")
                 .insert(access.object->span.end, ".colors"));
}

// Rewrites `framework.part.name`, which the instance holds in a ref. False if it has no one successor.
static bool rewrite_framework(const js::Member& part, FixDraft& fix, const Context& context) {
  const js::Scopes& scopes = context.script().scopes();
  const auto* const access = js::as<js::Member>(scopes.user(&part));
  if (access == nullptr || access->object != &part) return false;
  const std::string_view name = js::member_name(access);
  const std::string_view path = context.format("{}.{}", {js::member_name(&part), name});
  const js::Node* const user = scopes.user(access);
  const auto* const assignment = js::is(user, js::Kind::assignment) && js::as<js::Binary>(user)->left == access
                                     ? js::as<js::Binary>(user)
                                     : nullptr;
  const std::uint32_t start = js::as<js::Member>(part.object)->property->span.begin;
  if (path == "theme.dark" && assignment != nullptr) {
    if (assignment->op != js::Token::assign) return false;
    rewrite_assignment(*assignment, *access, nullptr, fix.remove({start, part.property->span.begin}), context);
    return true;
  }
  const bool is_size = path.starts_with("breakpoint.") && (name.size() == 2 || contains(name, "And") ||
                                                           name == "name" || name == "width" || name == "mobile");
  const js::Node* const colour = js::owner_of(user) == access ? scopes.user(user) : nullptr;
  const bool is_colour = path == "theme.themes" && js::owner_of(colour) == user;
  const std::string_view successor = path == "theme.dark"     ? "theme.current.value.dark"
                                     : path == "lang.current" ? "locale.current.value"
                                     : is_colour              ? "theme.themes.value"
                                     : is_size                ? context.format("display.{}.value", {name})
                                                              : "";
  if (successor.empty()) return false;
  fix.replace({start, access->span.end}, successor);
  if (is_colour) fix.insert(user->span.end, ".colors");
  return true;
}

// `vuetify.framework.theme`
static void check_framework(const js::Member& access, Context& context) {
  const std::string_view name = js::member_name(&access);
  const bool is_part = name == "theme" || name == "breakpoint" || name == "lang" || name == "goTo" || name == "rtl";
  const std::optional<UsedLibrary> library =
      is_part && js::member_name(access.object) == "framework" ? used_library("vuetify", context) : std::nullopt;
  if (!library) return;
  Draft& draft = context.report(access.span, "Vuetify 3's instance has no `framework`")
                     .behaviour("gives the service", "throws")
                     .advice(
                         "Use the instance's `theme`, `display` or `locale`. They hold refs, as in "
                         "`theme.themes.value.light.colors`.");
  FixDraft& fix = library_fix(context, *library).assuming("the object is Vuetify's instance");
  if (!access.computed && !js::as<js::Member>(access.object)->computed && rewrite_framework(access, fix, context))
    draft.fix(fix);
}

static void check_member(const js::Member& access, Context& context) {
  check_colour(access, context);
  check_framework(access, context);
  const std::string_view name = js::member_name(&access);
  if (name == "dark" || name == "isDark" || name == "rtl")
    check_access(access, context.script().scopes().user(&access), nullptr, context);
}

static void check_expression(const Expression& expression, Context& context) {
  if (expression.syntax == nullptr || !contains(expression.code, "$vuetify")) return;
  for (js::Walk walk(expression.syntax, context.arena()); const js::Node* node = walk.next();) {
    const auto* const access = js::as<js::Member>(node);
    if (access == nullptr) continue;
    check_colour(*access, context);
    check_access(*access, walk.parent(), expression.attribute, context);
  }
}

// The paths of watchers, as in `watch: { '$vuetify.theme.dark'() {} }` or `@Watch('$vuetify.breakpoint.xs')`.
static void check_watched_paths(const Script& script, Context& context) {
  const std::optional<UsedLibrary> library = used_library("vuetify", context);
  if (!library || !context.mentions("$vuetify.")) return;
  for (const js::Node* node : script.scopes().nodes()) {
    const std::string_view path = js::is(node, js::Kind::string) ? *js::string_of(node) : "";
    if (!path.starts_with("$vuetify.")) continue;
    constexpr std::string_view breakpoint = "$vuetify.breakpoint";
    const catalogue::Match member = (*library)->members.find(path, context.arena());
    std::string_view successor = member ? member.fill(member->to, context.arena()) : "";
    if (!member && path.starts_with(breakpoint))
      successor = context.format("$vuetify.display{}", {path.substr(breakpoint.size())});
    if (path == "$vuetify.theme.dark" || path == "$vuetify.theme.isDark") successor = "$vuetify.theme.current.dark";
    if (path == "$vuetify.rtl") successor = "$vuetify.locale.isRtl";
    if (path == "$vuetify.lang.current") successor = "$vuetify.locale.current";
    if (successor.empty()) continue;
    context.report(node->span, "`{}` is `{}` in Vuetify 3", {path, successor})
        .fix(library_fix(context, *library).replace({node->span.begin + 1, node->span.end - 1}, successor));
  }
}

// `var(--v-primary-base)` or `var(--v-primary-darken2)`.
static void check_variables(const Stylesheet& sheet, Context& context) {
  const std::optional<UsedLibrary> library = used_library("vuetify", context);
  if (!library) return;
  constexpr std::string_view opening = "var(--v-";
  const std::string_view text = sheet.source.substr(0, sheet.span.end);
  for (std::size_t at = text.find(opening, sheet.span.begin); at != std::string_view::npos;
       at = text.find(opening, at + 1)) {
    std::size_t end = at + opening.size();
    while (end < text.size() && (is_word(text[end]) || text[end] == '-')) ++end;
    const std::string_view name = text.substr(at + opening.size(), end - at - opening.size());
    const std::size_t dash = name.rfind('-');
    const std::string_view shade = dash != std::string_view::npos ? name.substr(dash + 1) : "";
    const std::string_view direction = shade.substr(0, shade.empty() ? 0 : shade.size() - 1);
    if (shade != "base" && direction != "lighten" && direction != "darken") continue;
    const std::string_view suffix =
        shade == "base" ? "" : context.format("-{}-{}", {direction, shade.substr(direction.size())});
    const std::string_view successor = context.format("rgb(var(--v-theme-{}{}))", {name.substr(0, dash), suffix});
    Draft& draft = context.report(make_span(at, end), "`--v-{}` is gone from Vuetify 3", {name})
                       .advice(context.format("Write `{}`.", {successor}));
    // A fallback goes too, unless it has brackets of its own.
    const std::size_t close = text.find_first_of("();\n", end);
    if (close == std::string_view::npos || text[close] != ')') continue;
    draft.fix(library_fix(context, *library)
                  .assuming(close == end ? "" : "the theme has the colour, so that the fallback is not needed")
                  .replace(make_span(at, close + 1), successor));
  }
}

extern constexpr Rule rule{
    .id = "vuetify-theme",
    .severity = Severity::error,
    .summary = "Vuetify's theme and direction are read and set in another way",
    .explanation =
        "A theme is now chosen by its name, and its CSS variables hold the three numbers of a colour. The rule also "
        "reads the paths under `$vuetify` that watchers name.",
    .vue2 = "reads or switches the theme",
    .vue3 = "reads undefined, and switches nothing",
    .advice = "Read `$vuetify.theme.current.dark`, and call `$vuetify.theme.change` with `'dark'` or `'light'`.",
    .example = {R"vue(<!-- src/App.vue -->
<template><v-app><button @click="$vuetify.theme.dark = true">Night</button></v-app></template>)vue",
                R"vue(<!-- src/App.vue -->
<template><v-app><button @click="$vuetify.theme.change('dark')">Night</button></v-app></template>)vue"},
    .on_expression = check_expression,
    .on_script = check_watched_paths,
    .on_member = check_member,
    .on_stylesheet = check_variables,
};

}  // namespace vtc::rules::vuetify_theme
