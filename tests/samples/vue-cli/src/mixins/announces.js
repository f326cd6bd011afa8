import bus from '../bus';

export default {
  methods: {
    announce(text) {
      bus.$emit('notice', this.$harbour.name, text);
    },
  },
  beforeDestroy() {
    this.announce(`left ${this.$options.name}`);
  },
};
