import Vue from 'vue';
import ElementUI from 'element-ui';
import 'element-ui/lib/theme-chalk/index.css';
import App from './App.vue';
import * as filters from './filters';
import i18n from './i18n';
import router from './router';
import store from './store';

Vue.config.productionTip = false;
Vue.use(ElementUI, { size: 'small' });
Vue.prototype.$harbour = { name: 'Kestrel Quay' };

Vue.filter('euros', filters.euros);
Vue.filter('metres', filters.metres);

Vue.directive('focus', {
  inserted(element) {
    element.focus();
  },
});

new Vue({
  router,
  store,
  i18n,
  render: (h) => h(App),
}).$mount('#app');
