<script setup lang="ts">
import { ref } from 'vue';

const props = defineProps<{ cities?: string[] }>();
const query = ref('');
</script>

<template>
  <label>
    <input :value="query" @input="(event: Event) => (query = (event.target as HTMLInputElement).value)">
    <span v-for="city in props.cities!.filter((name) => name.startsWith(query))" :key="city">{{ city }}</span>
  </label>
</template>
