<template>
  <label>Seed <input :value="value" @input="$emit('input', $event.target.value)" /></label>
</template>

<script>
export default {
  props: { value: { type: String, default: '' } },
};
</script>
