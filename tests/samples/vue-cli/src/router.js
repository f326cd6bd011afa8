import Vue from 'vue';
import VueRouter from 'vue-router';
import BerthList from './views/BerthList.vue';

Vue.use(VueRouter);

const router = new VueRouter({
  mode: 'history',
  routes: [
    { path: '/', redirect: '/berths' },
    { path: '/berths', component: BerthList, meta: { title: 'Berths' } },
    {
      path: '/berths/:code',
      component: () => import('./views/BerthDetail.vue'),
      props: true,
      meta: { title: 'Berth' },
    },
    { path: '/tides', component: () => import('./views/TideTable.vue'), meta: { title: 'Tides' } },
    { path: '*', component: () => import('./views/NotFound.vue'), meta: { title: 'Lost' } },
  ],
});

router.afterEach((to) => {
  document.title = `${to.meta.title} - Harbour desk`;
});

export default router;
