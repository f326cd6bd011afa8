#include "common/base/name_table.h"
#include "migration/audit/companions/companions.h"

namespace vtc::rules::i18n_global {

static bool has_moved(std::string_view name) {
  static constexpr NameTable moved{{"t",
                                    "tc",
                                    "te",
                                    "tm",
                                    "d",
                                    "n",
                                    "locale",
                                    "fallbackLocale",
                                    "messages",
                                    "availableLocales",
                                    "numberFormats",
                                    "dateTimeFormats",
                                    "missing",
                                    "silentTranslationWarn",
                                    "silentFallbackWarn",
                                    "pluralizationRules",
                                    "postTranslation",
                                    "getLocaleMessage",
                                    "setLocaleMessage",
                                    "mergeLocaleMessage",
                                    "getDateTimeFormat",
                                    "setDateTimeFormat",
                                    "mergeDateTimeFormat",
                                    "getNumberFormat",
                                    "setNumberFormat",
                                    "mergeNumberFormat"}};
  return moved.contains(name);
}

static Draft& report(Evidence evidence, Span span, std::string_view name, Context& context) {
  return report_use(context, evidence, span, "`{}` is now a member of the i18n object's `global`", {name})
      .once_per_file();
}

// The name alone says little: `useI18n` gives one too, and a component's option or prop holds messages under it.
static Evidence evidence_for(const js::Node* node, std::string_view member, const Context& context) {
  const Evidence evidence = stands_for(node, vue_i18n, context);
  if (evidence != Evidence::name) return evidence;
  const js::Node* const owner = js::owner_of(node);
  const bool is_of_component = js::member_name(owner) == "$options" || context.script().instance(owner);
  const bool is_of_options = member == "messages" || member.ends_with("Formats");
  const bool is_other = context.is_on_vue3() || context.app().layout().is_nuxt;
  return is_of_component || is_of_options || is_other ? Evidence::none : evidence;
}

static void check_member(const js::Member& access, Context& context) {
  const std::string_view name = js::member_name(&access);
  if (!has_moved(name) || js::member_name(access.object) == "global") return;
  const Evidence evidence = evidence_for(access.object, name, context);
  if (evidence == Evidence::none) return;
  Draft& draft = report(evidence, access.property->span, name, context);
  if (access.computed) return;
  fix_use(draft, "Go through `global`", *access.object, vue_i18n, context)
      .replace(access.property->span,
               context.format("global.{}", {name == "dateTimeFormats" ? "datetimeFormats" : name}));
}

static void check_destructuring(const Script& script, Context& context) {
  if (!context.mentions("18n")) return;
  for (const js::Node* node : script.scopes().nodes_of<js::Kind::declarator>()) {
    const auto* const declarator = js::as<js::Declarator>(node);
    const js::Nodes items = js::items_of(declarator->target);
    const auto* const first = items.empty() ? nullptr : js::as<js::Property>(items.front());
    if (first == nullptr || !has_moved(js::key_of(*first)) || !js::is_path(declarator->value)) continue;
    const Evidence evidence = evidence_for(declarator->value, js::key_of(*first), context);
    if (evidence == Evidence::none) continue;
    fix_use(report(evidence, first->span, js::key_of(*first), context), "Go through `global`", *declarator->value,
            vue_i18n, context)
        .insert(js::without_casts(declarator->value)->span.end, ".global");
  }
}

extern constexpr Rule rule{
    .id = "i18n-global",
    .severity = Severity::error,
    .summary = "`t`, `locale` and the rest have moved to `i18n.global`",
    .explanation = "What `createI18n` gives is only the plugin. A component's `$i18n` keeps these members.",
    .vue2 = "has the member",
    .vue3 = "gives undefined, and setting `locale` has no effect",
    .advice = "Write `i18n.global.t(...)` or `i18n.global.locale`.",
    .example = {R"(<!-- src/setup.js -->
import i18n from './i18n'
log(i18n.t('hello')))",
                R"(<!-- src/setup.js -->
import i18n from './i18n'
log(i18n.global.t('hello')))"},
    .on_script = check_destructuring,
    .on_member = check_member,
};

}  // namespace vtc::rules::i18n_global
