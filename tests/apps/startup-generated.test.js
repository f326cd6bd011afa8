// Generated graphs of modules that register on Vue. Each registration extends a trail, so the order shows.
import { Random } from '../../tools/generator/random.js';
import { testCases, withDefaultFiles } from '../support/app-cases.js';

const COUNT = Number(process.env.STARTUP_APPLICATIONS ?? 8);

const extend = (mark) => `Vue.prototype.$trail = (Vue.prototype.$trail || '') + ' ${mark}'`;

/** Each gives the statements of one registration. */
const REGISTRATIONS = [
  (mark) => [extend(mark)],
  (mark) => [`// About ${mark}.\n${extend(mark)}`],
  (mark) => [`const ${mark} = true`, `if (${mark}) {\n  ${extend(mark)}\n}`],
  (mark) => [`['a', 'b'].forEach(() => { ${extend(mark)} })`],
  (mark) => [`function ${mark}() {\n  ${extend(mark)}\n}`, `${mark}()`],
  (mark) => [`Vue.use({\n  install(Vue) { ${extend(mark)} },\n})`],
  (mark) => [`const ${mark} = Vue.prototype.$trail`, `Vue.prototype.$trail = ${mark} + ' ${mark}'`],
  (mark) => [`Vue.mixin({ created() { log('${mark}') } })`],
  (mark) => [`setTimeout(() => log('${mark}', Vue.prototype.$trail))`],
  (mark) => [`window.${mark} = true`],
  () => ['Vue.config.productionTip = false'],
];

const ROOTS = [
  [`new Vue({ render: h => h(App) }).$mount('#app')`],
  [`new Vue({\n  el: '#app',\n  created() { log(this.$trail) },\n  render: h => h(App)\n})`],
  [`const vm = new Vue({ ...App })`, `vm.$mount('#app')`],
  [
    `const Shell = { extends: App }`,
    `window.vm = new Vue({ el: '#app', components: { Shell }, template: '<Shell/>' })`,
  ],
  [`Promise.resolve().then(() => new Vue(App).$mount('#app'))`],
];

function moduleOf(random, index, count, isCommonJs) {
  const load = (name, request) => {
    if (!isCommonJs) return name ? `import ${name} from '${request}'` : `import '${request}'`;
    return name ? `const ${name} = require('${request}')${name === 'App' ? '.default' : ''}` : `require('${request}')`;
  };
  const statements = [load('Vue', 'vue'), ...(index === 0 ? [load('App', './App.vue')] : [])];
  for (let other = count - 1; other > index; other--) {
    if (other === index + 1 || random.chance(0.3)) statements.push(load(null, `./part${other}`));
  }
  for (let step = random.between(0, 3); step > 0; step--) {
    statements.push(...random.pick(REGISTRATIONS)(`m${index}s${step}`));
  }
  if (index === 0) statements.push(...random.pick(ROOTS));
  else if (random.chance(0.4)) statements.push(isCommonJs ? 'module.exports = {}' : 'export default {}');

  const hasSemicolons = random.chance(0.5);
  const finished = (code) => (hasSemicolons ? `${code};` : code.replace(/^\[/, ';['));
  return statements.map((code) => finished(code) + random.pick(['\n', '\n\n'])).join('');
}

function applicationOf(seed) {
  const random = new Random(seed);
  const [count, isCommonJs] = [random.between(1, 5), random.chance(0.3)];
  const files = { 'src/App.vue': '<template><p>{{ $trail }}</p></template>\n' };
  for (let index = 0; index < count; index++) {
    files[index === 0 ? 'src/main.js' : `src/part${index}.js`] = moduleOf(random, index, count, isCommonJs);
  }
  return { id: `application ${seed}`, expect: 'restored', files: withDefaultFiles(files) };
}

testCases(
  Array.from({ length: COUNT }, (_, seed) => applicationOf(seed)),
  { standInEntry: false },
);
