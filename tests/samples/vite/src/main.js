import Vue from 'vue';
import VueRouter from 'vue-router';
import App from '@/App.vue';
import SeedShelf from '@/SeedShelf.vue';

Vue.config.ignoredElements = ['plant-icon'];
Vue.use(VueRouter);
Vue.filter('grams', (weight) => `${weight} g`);

const router = new VueRouter({
  routes: [
    { path: '/', component: SeedShelf },
    { path: '/about', component: { template: '<main class="about">We have swapped {{ 1200 | grams }}</main>' } },
  ],
});

new Vue({ router, render: (h) => h(App) }).$mount('#app');
