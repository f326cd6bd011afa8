import Vue from 'vue';

export default {
  namespaced: true,
  state: () => ({
    all: [
      { code: 'A1', length: 9.5, price: 2150 },
      { code: 'A2', length: 12, price: 2800 },
      { code: 'B1', length: 18.25, price: 4625 },
    ],
    boats: { A2: 'Petrel' },
  }),
  getters: {
    free: (state) => state.all.filter((berth) => !state.boats[berth.code]),
  },
  mutations: {
    moor(state, { code, boat }) {
      Vue.set(state.boats, code, boat);
    },
    leave(state, code) {
      Vue.delete(state.boats, code);
    },
  },
};
