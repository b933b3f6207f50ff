<script setup lang="ts">
import { useId } from 'vue'
import type { FieldProps } from './field'

defineProps<FieldProps & { fault?: string }>()
const id = useId()
</script>

<template>
  <div class="field" :class="{ inline }">
    <label :for="id" :class="hideLabel ? 'visually-hidden' : 'label'">{{ label }}</label>
    <slot :id="id" :described-by="hint || fault ? `${id}-hint` : undefined" />
    <span v-if="fault" :id="`${id}-hint`" class="hint fault" role="alert">{{ fault }}</span>
    <span v-else-if="hint" :id="`${id}-hint`" class="hint">{{ hint }}</span>
  </div>
</template>
