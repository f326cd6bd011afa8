#include "migration/audit/library/packages.h"
#include "migration/audit/library/report.h"
#include "migration/audit/rewriting/script_helpers.h"
#include "migration/audit/rewriting/support_files.h"

namespace vtc::rules::viser_charts {

constexpr std::string_view chart_tags_code =
    R"js(// It offers the tags of viser-vue on top of the core of Viser, which does not depend on Vue.
import draw from 'viser';
import { camelize, h, inject, onBeforeUnmount, onBeforeUpdate, onMounted, provide, ref, shallowReactive, watch } from 'vue';

export { Global, registerAnimation, registerShape } from 'viser';

const shapes = [
  'area bar box candle contour dash-line dodge-bar dodge-interval edge error-bar funnel heatmap interval jitter-point',
  'line path pie point polygon pyramid sankey schema sector smooth-area smooth-line stack-area stack-bar',
  'stack-interval stack-line venn'~
].flatMap((names) => names.split(' '));
const holders = ['view', 'facet', 'facet-view'];
const settings = ['axis', 'brush', 'coord', 'guide', 'legend', 'series', 'tooltip'];
const holderKey = Symbol('chart');
let lastId = 0;

function optionsOf(attrs) {
  const given = Object.entries(attrs).filter(([name, value]) => value !== undefined && !/^(class|style)$/.test(name));
  return Object.fromEntries(given.map(([name, value]) => [camelize(name).replace(/^vStyle$/, 'style'), value]));
}

// Each tag is a node in a tree, from which its chart reads one configuration.
function useNode(kind, attrs) {
  const node = shallowReactive({ kind, id: ++lastId, options: optionsOf(attrs), children: [] });
  onBeforeUpdate(() => {
    node.options = optionsOf(attrs);
  });
  const holder = inject(holderKey, null);
  provide(holderKey, node);
  if (holder) {
    holder.children = [...holder.children, node];
    onBeforeUnmount(() => {
      holder.children = holder.children.filter((child) => child !== node);
    });
  }
  return node;
}

function entryOf(node) {
  const { kind, id, options } = node;
  if (shapes.includes(kind)) return ['series', { quickType: camelize(kind), ...options }];
  if (settings.includes(kind)) return [kind, Object.keys(options).length === 0 || { ...options, componentId: id }];
  return [kind === 'facet' ? kind : 'views', { ...options, ...contentOf(node), ...(kind === 'view' && { viewId: id }) }];
}

function contentOf(node) {
  const content = {};
  for (const [key, value] of node.children.map(entryOf)) {
    const earlier = content[key];
    content[key] = typeof earlier === 'object' && value !== true ? [earlier, value].flat() : value;
  }
  return content;
}

const chartTag = {
  inheritAttrs: false,
  setup(_, { attrs, slots, expose }) {
    const node = useNode('chart', attrs);
    const container = ref();
    const exposed = { chart: undefined };
    const configuration = () => {
      const { data, scale, filter, ...chart } = node.options;
      return { data, scale, filter, chart: { container: container.value, ...chart }, ...contentOf(node) };
    };
    // Viser draws nothing until there is data.
    const paint = (latest) => {
      if (exposed.chart) exposed.chart.repaint(latest);
      else exposed.chart = draw(latest);
    };
    onMounted(() => watch(configuration, paint, { deep: true, immediate: true, flush: 'post' }));
    onBeforeUnmount(() => exposed.chart?.chartInstance.destroy());
    expose(exposed);
    return () => h('div', { ref: container, class: attrs.class, style: attrs.style }, slots.default?.());
  }~
};

const partTag = (kind) => ({
  inheritAttrs: false,
  setup(_, { attrs, slots }) {
    useNode(kind, attrs);
    return () => slots.default?.();
  }~
});

export default {
  install(app) {
    app.component('VChart', chartTag);
    for (const kind of [...shapes, ...holders, ...settings]) app.component('v-' + kind, partTag(kind));
  }~
};
)js";

static void check(const Import& import, Context& context) {
  const std::optional<UsedLibrary> library =
      import.request == "viser-vue" ? used_library("viser-vue", context) : std::nullopt;
  if (!library) return;
  Draft& draft = context.report(import.literal->span, "viser-vue has no release for Vue 3");
  FixDraft& fix = library_fix(context, *library);
  const ScriptEditor editor(context, fix);
  const std::string_view path =
      add_support_file("viserCharts.js", in_style_of_file(chart_tags_code, "@", editor, context), fix, context);
  if (path.empty()) return;
  if (!context.app().layout().depends_on("viser")) fix.needs_package("viser");
  draft.fix(fix.replace(import.literal->span, editor.string(editor.request_for(path)))
                .assuming("a chart may be drawn again whenever its data or options change"));
}

extern constexpr Rule rule{
    .id = "viser-charts",
    .severity = Severity::error,
    .summary = "The chart components of viser-vue are for Vue 2 alone",
    .explanation =
        "Viser's core does not depend on Vue. The fix adds `viserCharts.js`, a plugin that offers the same tags on top "
        "of it, so the templates stay as they are.",
    .vue2 = "draws the chart",
    .vue3 = "fails in each chart's render function",
    .advice = "Draw each chart in `mounted`, with the default export of `viser` or with `@antv/g2`.",
    .example = {R"vue(<!-- src/App.vue -->
<template><p>{{ width }}</p></template>
<script>
import { Global } from 'viser-vue'
export default { data: () => ({ width: Global.width }) }
</script>)vue",
                R"vue(<!-- src/App.vue -->
<template><p>{{ width }}</p></template>
<script>
import { Global } from 'viser'
export default { data: () => ({ width: Global.width }) }
</script>)vue"},
    .on_import = check,
};

}  // namespace vtc::rules::viser_charts
