#include "common/base/paths.h"
#include "migration/audit/start_up/plan.h"

namespace vtc::rules::mount_target {

struct Target {
  const js::Node* literal = nullptr;
  std::string_view id;
};

// The target's `id` attribute in the application's page.
struct PagePlace {
  const project::Module* page = nullptr;
  Span attribute;
  std::string_view start_tag;
};

static Target read_target(const js::Node* node, const Context& context) {
  const Value found = context.evaluator().trace(context.script().at(node));
  const auto* const lookup = js::as<js::Call>(found.node);
  const bool is_id = lookup != nullptr && js::member_name(lookup->callee) == "getElementById";
  const js::Node* const literal =
      lookup != nullptr && lookup->arguments.size() == 1 ? lookup->arguments.front() : found.node;
  const std::string_view text = js::string_of(literal).value_or("");
  if (found.module != &context.module() || (!is_id && !text.starts_with('#'))) return {};
  return {literal, text.substr(is_id ? 0 : 1)};
}

// The one place where the markup has that id; empty if there is none, or several.
static Span id_attribute(std::string_view markup, std::string_view id, const Context& context) {
  for (const std::string_view pattern : {"id=\"{}\"", "id='{}'"}) {
    const std::string_view attribute = context.format(pattern, {id});
    const std::size_t at = markup.find(attribute);
    if (at != std::string_view::npos && at > 0 && is_html_space(markup[at - 1]) && at == markup.rfind(attribute))
      return make_span(at, at + attribute.size());
  }
  return {};
}

static PagePlace find_in_page(std::string_view id, const Context& context) {
  const project::App& app = context.app();
  // Other entries may mount into the same page.
  const bool is_migrated = app.start_up().entries().empty() && file_stem(context.file()) == "main";
  if (!is_migrated && app.start_up().main_entry() != context.file()) return {};
  const std::string_view root = app.layout().root;
  for (const std::string& path :
       {join_path(root, "public/index.html"), join_path(root, "index.html"), join_path(root, "src/index.html"),
        join_path(root, "public/index.ejs"), join_path(root, "src/index.ejs")}) {
    const project::Module& page = context.module_at(path);
    const Span attribute = id_attribute(page.source, id, context);
    const std::size_t begin = page.source.rfind('<', attribute.begin);
    if (!attribute.empty() && begin != std::string_view::npos)
      return {&page, attribute, page.source.substr(begin, page.source.find('>', attribute.end) - begin)};
  }
  return {};
}

// The components that the entry imports, of which one is the root.
static List<const project::Module*> imported_components(const Context& context) {
  List<const project::Module*> components;
  for (const auto& [name, declaration] : context.script().scopes().top_level()) {
    const Value value =
        context.evaluator().locate(context.evaluator().follow(context.module(), project::binding_of(*declaration)));
    if (value.kind == Value::Kind::component_file)
      components.push_back(context.arena(), &context.module_at(value.file));
  }
  return components;
}

static const Attribute* id_of_root(const project::Module& component, std::string_view id) {
  for (const Element* element : component.document->markup().elements) {
    if (element->static_value("id") == id) return element->find("id");
  }
  return nullptr;
}

// With `display: contents` the root is laid out as a child of the target's parent, as it was.
static void step_aside(const Target& target, const PagePlace& place, bool is_renamed, FixDraft& fix,
                       const Context& context) {
  const std::string_view id = is_renamed ? context.format("{}-root", {target.id}) : target.id;
  const char quote = place.page->source[place.attribute.end - 1];
  const std::string_view style = contains(place.start_tag, "style=") ? "" : " style=\"display: contents\"";
  fix.replace_in(place.page->path, place.attribute,
                 (Buffer(context.arena()) << "id=" << quote << id << quote << style).view());
  if (is_renamed) fix.insert(target.literal->span.end - 1, "-root");
}

static void check_target(const js::Node* node, Context& context) {
  const Target target = read_target(node, context);
  if (target.id.empty()) return;
  const PagePlace place = find_in_page(target.id, context);
  const bool can_rename =
      place.page != nullptr && !contains(place.page->source, context.format("{}-root", {target.id}));
  const auto report_double = [&]() -> Draft& {
    Draft& draft =
        context.report(target.literal->span, "The page will have two elements with the id `{}`", {target.id});
    if (can_rename)
      step_aside(target, place, true,
                 draft.fix("Give the target another id")
                     .assuming("no other page, script or style needs the target's id before the application starts"),
                 context);
    return draft;
  };
  if (!id_attribute(context.source(), target.id, context).empty()) return void(report_double());

  bool needs_parent = false;
  for (const project::Module* component : imported_components(context)) {
    needs_parent = needs_parent || contains(component->source, "body >") || contains(component->source, "height: 100%");
    const Attribute* const id = id_of_root(*component, target.id);
    if (id == nullptr) continue;
    Draft& draft = report_double().related(component->path, id->span);
    // Without the page, the target can take the root's place as long as the root adds nothing to it.
    if (place.page == nullptr && id->element->parent == nullptr && id->element->attributes.size() == 1 &&
        !contains(component->source, " scoped")) {
      draft.fix("Leave the id to the target")
          .vue3_only()
          .assuming("no style of that id lays out the root's children")
          .replace_in(component->path, {id->space_begin, id->span.end}, "");
    }
    return;
  }
  if (place.page == nullptr || contains(place.start_tag, "display: contents")) return;
  if (contains(place.start_tag, "class=") || contains(place.start_tag, "style=")) {
    context.report(target.literal->span, "The target's own class and style stay in the page")
        .advice("Remove them from the target, unless they are meant to stay.");
  } else if (needs_parent) {
    Draft& draft =
        context
            .report(target.literal->span, "The target stays between the root and its parent, on which a style may rely")
            .possible();
    step_aside(target, place, false,
               draft.fix("Take the target out of the layout")
                   .assuming("no selector needs the root to be a child of the target's parent"),
               context);
  }
}

static void check_roots(const Script&, Context& context) {
  for (const Creation& root : find_roots(context)) {
    const bool renders_page = root.options != nullptr && js::find_property(root.options, "render") == nullptr &&
                              js::find_property(root.options, "template") == nullptr &&
                              rendered_component(root, context) == nullptr;
    if (!renders_page) check_target(root.target, context);
  }
}

// The difference outlasts the change to `createApp`.
static void check_mount(const js::Call& call, Context& context) {
  if (call.arguments.size() != 1 || context.is_on_vue3() || !context.mentions("createApp(")) return;
  check_target(call.arguments.front(), context);
}

extern constexpr Rule rule{
    .id = "mount-target",
    .severity = Severity::warning,
    .summary = "The root is mounted inside its target",
    .explanation =
        "Vue 2 replaces the target with the root's element. Vue 3 keeps the target, and puts the root into it. If both "
        "have the id `app`, its styles apply twice.",
    .vue2 = "replaces the target",
    .vue3 = "keeps the target around the root",
    .advice =
        "Give the target in the page another id, and `style=\"display: contents\"` so that it has no part in the "
        "layout.",
    .example = {R"vue(<!-- public/index.html -->
<body><div id="app"></div></body>
<!-- src/main.js -->
import Vue from 'vue'
import App from './App.vue'

new Vue({ render: h => h(App) }).$mount('#app')
<!-- src/App.vue -->
<template><div id="app">Open</div></template>)vue",
                R"vue(<!-- public/index.html -->
<body><div id="app-root" style="display: contents"></div></body>
<!-- src/main.js -->
import { createApp } from 'vue'
import App from './App.vue'

createApp(App).mount('#app-root')
<!-- src/App.vue -->
<template><div id="app">Open</div></template>)vue"},
    .on_script = check_roots,
    .on_method_call = {check_mount, {"mount"}},
};

}  // namespace vtc::rules::mount_target
