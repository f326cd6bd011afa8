<template>
  <section class="card">
    <h2 @click="$emit('update:open', !open)"><slot name="title" /></h2>
    <div v-if="open" class="card-body"><slot :close="close" /></div>
  </section>
</template>

<script>
export default {
  props: { open: Boolean },
  methods: {
    close() {
      this.$emit('update:open', false);
    },
  },
};
</script>
