<template>
  <section class="basket">
    <h2>Your basket</h2>
    <ul v-if="lines.length">
      <li v-for="line in lines" :key="line.sku">
        {{ line.name }}
        <input v-model.number="line.count" type="number" min="1">
        <button @click="$emit('remove', line.sku)">Remove</button>
      </li>
    </ul>
    <p v-else>It is empty.</p>
  </section>
</template>

<script>
export default {
  props: { lines: { type: Array, required: true } },
};
</script>

<style scoped>
.basket li { display: flex; gap: 1em; }
</style>
