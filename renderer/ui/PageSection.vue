<script setup lang="ts">
import { useId } from 'vue'

defineProps<{ title: string }>()
const id = useId()
</script>

<template>
  <section class="stack" :aria-labelledby="id">
    <div class="row spread">
      <h2 :id>{{ title }}</h2>
      <div v-if="$slots.tools" class="row"><slot name="tools" /></div>
    </div>
    <slot />
  </section>
</template>
