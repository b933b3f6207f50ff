<script setup lang="ts">
import { X } from '@lucide/vue'

defineProps<{ what: string }>()
</script>

<template>
  <button type="button" class="button quiet small" :aria-label="`Remove ${what}`" title="Remove">
    <X />
  </button>
</template>
