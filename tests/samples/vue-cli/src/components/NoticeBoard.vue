<template>
  <ol class="notices">
    <template v-for="(notice, index) in notices">
      <li :key="index">{{ notice | shout }}</li>
    </template>
  </ol>
</template>

<script>
import bus from '../bus';

export default {
  filters: {
    shout: (text) => text.toUpperCase(),
  },
  data: () => ({ notices: [] }),
  created() {
    bus.$on('notice', this.pin);
  },
  beforeDestroy() {
    bus.$off('notice', this.pin);
  },
  methods: {
    pin(sender, text) {
      this.notices.push(`${sender}: ${text}`);
    },
  },
};
</script>
