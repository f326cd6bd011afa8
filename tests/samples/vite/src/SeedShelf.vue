<template>
  <main>
    <seed-field v-model="name" @keyup.enter.native="add" />
    <ul class="shelf">
      <li v-for="(weight, seed) in stock" :key="seed" @click="$delete(stock, seed)">{{ seed }}: {{ weight | grams }}</li>
    </ul>
  </main>
</template>

<script>
import SeedField from '@/SeedField.vue';

export default {
  components: { SeedField },
  data: () => ({ name: '', stock: { kale: 15 } }),
  methods: {
    add() {
      this.$set(this.stock, this.name, 10 * this.name.length);
      this.name = '';
    },
  },
};
</script>
