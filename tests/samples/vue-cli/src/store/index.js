import Vue from 'vue';
import Vuex from 'vuex';
import berths from './berths';

Vue.use(Vuex);

export default new Vuex.Store({ modules: { berths } });
