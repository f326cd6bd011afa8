#include <algorithm>

#include "analysis/project/app.h"
#include "common/js/query.h"
#include "migration/audit/facts/style_imports.h"
#include "migration/audit/library/packages.h"
#include "migration/audit/library/report.h"
#include "migration/audit/library/shapes.h"
#include "migration/audit/rewriting/markup.h"
#include "migration/audit/rewriting/script_editor.h"

namespace vtc::rules::library_import {

// Rewrites one import of a library: its request, and the names that it takes.
class ImportRewriter {
 public:
  ImportRewriter(const Import& import, const ImportChange& change, Context& context)
      : import_(import),
        change_(change),
        context_(context),
        scopes_(context.script().scopes()),
        fix_(import_fix(change, context)),
        editor_(context, fix_) {}

  void run() {
    const std::string_view target = change_.successor.empty() ? import_.request : change_.successor;
    if (is_package_of(change_.library->new_release, target)) check_names();
    if (!change_.match) return report_names();

    Draft& draft = report_import(change_, import_.request, import_.literal->span, context_);
    if (lost_ != nullptr) draft.advice(lost_->advice).related(context_.file(), first_.span);
    if (lost_ != nullptr || !may_fix(change_.library, *change_.match.change)) return;
    if (!change_.successor.empty()) {
      draft.fix(fix_.replace(inside_quotes(*import_.literal), change_.successor));
    } else if (change_.match->drops && is_only_for_effect()) {
      editor_.remove_statement(*scopes_.statement_around(import_.node));
      draft.fix(fix_);
    }
  }

 private:
  struct Name {
    std::string_view exported;
    Span span;
    catalogue::Match match;
  };

  struct MemberUse {
    Span span;
    std::string_view exported;
  };

  bool is_only_for_effect() const {
    const auto* const statement = js::as<js::ModuleDeclaration>(import_.node);
    return statement != nullptr ? statement->specifiers.empty()
                                : js::is(scopes_.parent(import_.node), js::Kind::expression_statement);
  }

  void report_names() {
    if (!first_.match) return;
    const std::string_view subject = context_.format("`{}` of {}", {first_.exported, import_.request});
    const std::string_view successor = first_.match.fill(first_.match->to, context_.arena());
    Draft& draft = report_change(context_, change_.library, *first_.match.change, first_.span,
                                 change_message(context_, change_.library, *first_.match.change, subject, successor));
    for (const Span other : others_) draft.related(context_.file(), other);
    if (!fix_.fix().edits.empty() && !successor.empty()) draft.fix(fix_);
  }

  // The export's new name; empty if it stays or has no successor.
  std::string_view successor_of(std::string_view exported, Span span, bool is_type = false) {
    const catalogue::Table& exports = change_.library->exports;
    catalogue::Match match =
        is_type ? exports.find(context_.format("type:{}", {exported}), context_.arena()) : catalogue::Match{};
    if (!match) match = exports.find(exported, context_.arena());
    if (!match || !match->ends_name() || !may_fix(change_.library, *match.change)) return {};
    // A name without a successor holds up a request that changes. Elsewhere the other names are mended first.
    const bool decides = change_.match ? match->to.empty() : !match->to.empty();
    const bool leads = !first_.match || (decides && first_.match->to.empty() != match->to.empty());
    if (first_.match) others_.push_back(context_.arena(), leads ? first_.span : span);
    if (leads) first_ = {exported, span, match};
    if (match->to.empty()) lost_ = match.change;
    fix_.assuming(match->assuming);
    return match.fill(match->to, context_.arena());
  }

  void check_names() {
    const bool is_old = is_package_of(change_.library->old_release, project::package_of(import_.request));
    const auto* const statement = js::as<js::ModuleDeclaration>(import_.node);
    for (const js::Specifier& specifier : statement != nullptr ? statement->specifiers : List<js::Specifier>()) {
      const bool is_import = statement->kind == js::Kind::import_declaration;
      const js::Declaration* const* const local = is_import ? scopes_.top_level().find(specifier.alias) : nullptr;
      if (specifier.name == "default" || specifier.name == "*") {
        if (local != nullptr) check_members(**local, specifier.name == "default");
      } else if (is_old) {
        rename_specifier(specifier, local != nullptr ? *local : nullptr);
      }
    }
    const auto* const declarator = is_old ? js::as<js::Declarator>(scopes_.user(import_.node)) : nullptr;
    for (const js::Node* item : js::items_of(declarator != nullptr ? declarator->target : nullptr)) {
      const auto* const property = js::as<js::Property>(item);
      const std::string_view successor =
          property != nullptr ? successor_of(js::key_of(*property), property->key->span) : "";
      if (!successor.empty()) rename_key(fix_, context_.file(), *property, successor, context_);
    }
  }

  // Types and the template of a <script setup> may use a name where the scopes show nothing, so there it stays.
  void rename_specifier(const js::Specifier& specifier, const js::Declaration* local) {
    const source::Scripts& scripts = context_.document().scripts();
    const bool is_type =
        local != nullptr && local->references.empty() && scripts.is_typescript() && scripts.setup() == nullptr;
    const std::string_view successor = successor_of(specifier.name, specifier.span, is_type);
    if (successor.empty()) return;
    const auto is_plain_use = [&](const js::Node* use) {
      const auto* const property = js::as<js::Property>(scopes_.parent(use));
      return use->kind == js::Kind::identifier && (property == nullptr || !property->shorthand);
    };
    const bool may_rename = local != nullptr && specifier.alias == specifier.name && !local->is_exported &&
                            !scripts.is_typescript() && scripts.setup() == nullptr && !scripts.uses_name(successor) &&
                            std::all_of(local->references.begin(), local->references.end(), is_plain_use);
    fix_.replace(specifier.span, may_rename || specifier.alias == successor
                                     ? successor
                                     : context_.format("{} as {}", {successor, specifier.alias}));
    for (const js::Node* use : may_rename ? local->references : List<const js::Node*>())
      fix_.replace(use->span, successor);
  }

  // `Element.Message`. The successor's default export is only the plugin, so such a name is imported by itself, once
  // the request is the new one.
  void check_members(const js::Declaration& whole, bool is_default) {
    if (is_default && change_.match) return;
    NameMap<std::string_view> names;
    List<MemberUse> uses;
    for (const js::Node* use : whole.references) {
      const auto* const access = js::as<js::Member>(scopes_.user(use));
      if (access == nullptr || access->computed || js::without_casts(access->object) != use) continue;
      const std::string_view successor = successor_of(js::member_name(access), access->property->span);
      if (successor.empty()) continue;
      if (is_default) {
        names.at(context_.arena(), successor) = successor;
        uses.push_back(context_.arena(), {access->span, successor});
      } else {
        fix_.replace(access->property->span, successor);
      }
    }
    if (uses.empty() || !editor_.import_names(import_.request, names)) return;
    for (const MemberUse& use : uses) fix_.replace(use.span, *names.find(use.exported));
  }

  const Import& import_;
  const ImportChange& change_;
  Context& context_;
  const js::Scopes& scopes_;
  FixDraft& fix_;
  ScriptEditor editor_;
  Name first_;
  List<Span> others_;
  const catalogue::Change* lost_ = nullptr;  // Of a name that has no successor.
};

static void check_import(const Import& import, Context& context) {
  if (const std::optional<ImportChange> change = import_change(import.request, context))
    ImportRewriter(import, *change, context).run();
}

static void check_stylesheet(const Stylesheet& sheet, Context& context) {
  if (used_libraries(context).empty()) return;
  for (const StyleImport& import : style_imports(sheet, context.arena())) {
    const std::string_view request = import.request.in(sheet.source);
    // `@import 'element-ui'` is the project's own partial of that name.
    if (!contains(request, '/')) continue;
    const std::optional<ImportChange> change = import_change(request, context);
    if (!change || !change->match) continue;
    Draft& draft = report_import(*change, request, import.request, context);
    if (!may_fix(change->library, *change->match.change)) continue;
    if (!change->successor.empty()) draft.fix(import_fix(*change, context).replace(import.request, change->successor));
    if (change->match->drops && import.has_semicolon())
      draft.fix(import_fix(*change, context).remove(with_its_line(context, import.statement)));
  }
}

extern constexpr Rule rule{
    .id = "library-import",
    .severity = Severity::error,
    .summary = "A UI library's module, stylesheet or export has another name, or is gone",
    .explanation =
        "The rule reads the imports of scripts and of stylesheets. The fix changes the request, and the names that "
        "are taken from it.",
    .vue2 = "loads the library",
    .vue3 = "does not build, or imports nothing",
    .advice = "Import what the successor has in its place.",
    .example = {R"vue(<!-- src/App.vue -->
<template><button @click="save">Save</button></template>
<script>
import { Message } from 'element-ui'
export default { methods: { save: () => Message.success('Saved') } }
</script>)vue",
                R"vue(<!-- src/App.vue -->
<template><button @click="save">Save</button></template>
<script>
import { ElMessage } from 'element-plus'
export default { methods: { save: () => ElMessage.success('Saved') } }
</script>)vue"},
    .on_import = check_import,
    .on_stylesheet = check_stylesheet,
};

}  // namespace vtc::rules::library_import
