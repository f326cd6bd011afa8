<template lang="pug">
main
  folding-card(:open.sync="isOpen")
    span(slot="title") High water
    ul.tides
      li(v-for="tide in tides" v-if="tide.height > 2" :key="tide.time") {{ tide.time }}: {{ tide.height | metres(2) }}
</template>

<script>
import FoldingCard from '../components/FoldingCard.vue';

export default {
  components: { FoldingCard },
  data: () => ({
    isOpen: true,
    tides: [
      { time: '04:10', height: 4.2 },
      { time: '10:25', height: 0.6 },
      { time: '16:40', height: 4.45 },
    ],
  }),
};
</script>
