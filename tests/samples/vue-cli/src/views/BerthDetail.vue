<template>
  <main class="detail">
    <folding-card :open.sync="isOpen">
      <template slot="title">Berth {{ code }}</template>
      <template slot-scope="{ close }">
        <night-stepper v-model="nights" />
        <p class="total">{{ (berth.price * nights) | euros }}</p>
        <input v-focus class="remark" @keyup.13="close" />
      </template>
    </folding-card>
    <button class="leave" @click="leave">Leave</button>
  </main>
</template>

<script>
import FoldingCard from '../components/FoldingCard.vue';
import NightStepper from '../components/NightStepper.vue';
import announces from '../mixins/announces';

export default {
  name: 'BerthDetail',
  components: { FoldingCard, NightStepper },
  mixins: [announces],
  props: { code: { type: String, required: true } },
  data: () => ({ isOpen: false, nights: 1 }),
  computed: {
    berth() {
      return this.$store.state.berths.all.find((berth) => berth.code === this.code);
    },
  },
  methods: {
    leave() {
      this.$store.commit('berths/leave', this.code);
      this.$router.push('/berths');
    },
  },
};
</script>

<style scoped>
.detail >>> output {
  color: rgb(0, 90, 160);
}
</style>
