<template>
  <span class="stepper">
    <button class="more" @click="$emit('input', value + 1)">+</button>
    <output>{{ value }}</output>
  </span>
</template>

<script>
export default {
  props: { value: { type: Number, required: true } },
};
</script>
