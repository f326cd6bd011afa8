#include "migration/plan/framework_apis.h"

namespace vtc::plan {
namespace {

using Form = FrameworkApi::Form;

constexpr std::string_view page_meta_advice = "Move it into `definePageMeta()`.";

constexpr FrameworkApi nuxt_apis[] = {
    {Form::option, "asyncData", "Load the data with `useAsyncData()` in `setup`."},
    {Form::option, "fetch", "Load the data with `useFetch()` or `useAsyncData()` in `setup`."},
    {Form::option, "fetchOnServer", "Pass `server: false` to `useAsyncData()`."},
    {Form::option, "head", "Call `useHead()` in `setup`."},
    {Form::option, "layout", page_meta_advice},
    {Form::option, "middleware", page_meta_advice},
    {Form::option, "validate", page_meta_advice},
    {Form::option, "scrollToTop", page_meta_advice},
    {Form::option, "transition", "Move it into `definePageMeta()`, as `pageTransition`."},
    {Form::option, "watchQuery", "Watch `route.query`, and refresh the data."},
    {Form::key, "nuxtServerInit", "Fill the store in a server plugin."},
    {Form::member, "$nuxt", "Take what it gave from `useNuxtApp()`, `useRoute()` or `useRouter()`."},
    {Form::member, "$fetch", "Call the `refresh` that `useAsyncData()` returns: `$fetch` now makes requests."},
    {Form::member, "$fetchState", "Read the `status` and `error` that `useAsyncData()` returns."},
    {Form::member, "$config", "Call `useRuntimeConfig()`; what the browser sees is under `public`."},
    {Form::member, "$axios", "Its module is for Nuxt 2: call `$fetch`, or provide axios from a plugin."},
    {Form::member, "$auth", "Its module is for Nuxt 2: choose another."},
    {Form::member, "$content", "Query through the composables of the content module's later releases."},
    {Form::process, "client", "Write `import.meta.client`."},
    {Form::process, "browser", "Write `import.meta.client`."},
    {Form::process, "server", "Write `import.meta.server`."},
    {Form::tag, "nuxt", "A layout shows its page through `<slot />`."},
    {Form::tag, "nuxt-child", "Write `<NuxtPage>`."},
    {Form::tag, "nuxt-link", "It stays, without `tag`, `event`, `exact` and `append`."},
    {Form::tag, "n-link", "Write `<NuxtLink>`."},
    {Form::tag, "no-ssr", "Write `<ClientOnly>`."},
    {Form::request, "@nuxtjs/composition-api", "Use the composables that Nuxt imports by itself."},
    {Form::path, "nuxt.config.", "Rewrite it with `defineNuxtConfig()`, and check each module for a later release."},
    {Form::path, "plugins/", "Export `defineNuxtPlugin()`, which gets the application and returns `provide`."},
    {Form::path, "middleware/", "Export `defineNuxtRouteMiddleware()`, which gets `to` and `from`."},
    {Form::path, "store/", "Nuxt no longer builds a store from this folder: create it in a plugin, or move to Pinia."},
};

constexpr std::string_view quasar_check_advice = "Check it against Quasar's own upgrade guide.";

constexpr FrameworkApi quasar_apis[] = {
    {Form::tag, "q-", "Check each tag's props and events: `value` and `@input` follow Vue 3's `v-model`."},
    {Form::member, "$q", "It stays on the instance; in `setup`, call `useQuasar()`."},
    {Form::option, "meta", "Call `useMeta()`, or mix in `createMetaMixin()`."},
    {Form::option, "preFetch", quasar_check_advice},
    {Form::directive, "go-back", "It is gone: call `$router.back()`."},
    {Form::request, "quasar", quasar_check_advice},
    {Form::path, "quasar.conf.", "Compare it with that of a new Quasar 2 project."},
    {Form::path, "boot/", "A boot file gets `app` in place of `Vue`."},
};

constexpr std::string_view gridsome_data_advice = "Load this data the way the next generator does.";

constexpr FrameworkApi gridsome_apis[] = {
    {Form::block, "page-query", gridsome_data_advice},
    {Form::block, "static-query", gridsome_data_advice},
    {Form::member, "$page", gridsome_data_advice},
    {Form::member, "$static", gridsome_data_advice},
    {Form::member, "$context", gridsome_data_advice},
    {Form::member, "$fetch", gridsome_data_advice},
    {Form::option, "metaInfo", "Set the page's head the way the next generator does."},
    {Form::tag, "g-link", "Write the router's link."},
    {Form::tag, "g-image", "Write `<img>`, or the next generator's image component."},
    {Form::tag, "client-only", "Use the next generator's component for it."},
    {Form::request, "gridsome", "Replace what it imports."},
    {Form::path, "gridsome.config.", "Move its plugins, routes and metadata to the next generator."},
    {Form::path, "gridsome.server.", gridsome_data_advice},
};

}  // namespace

std::span<const FrameworkApi> framework_apis(const project::AppLayout& app) {
  if (app.toolchain == project::Toolchain::nuxt) return nuxt_apis;
  if (app.toolchain == project::Toolchain::gridsome) return gridsome_apis;
  return quasar_apis;
}

}  // namespace vtc::plan
