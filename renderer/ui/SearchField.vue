<script setup lang="ts">
defineProps<{ label: string }>()
const query = defineModel<string>({ required: true })
</script>

<template>
  <input
    v-model="query"
    type="search"
    :aria-label="label"
    :placeholder="label"
    autocomplete="off"
    maxlength="200"
  />
</template>
