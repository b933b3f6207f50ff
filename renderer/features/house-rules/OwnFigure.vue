<script setup lang="ts">
// A figure that the table may set. Left empty, it shows the default in grey.
import NumberField from '@/ui/NumberField.vue'

defineProps<{ label: string; usual: number; min?: number; max: number }>()
const own = defineModel<number | undefined>()
</script>

<template>
  <NumberField
    v-model="own"
    :class="{ own: own !== undefined }"
    :label
    :min
    :max
    inline
    lazy
    optional
    :placeholder="String(usual)"
    @clear="own = undefined"
  />
</template>

<style scoped>
.own :deep(input) {
  border-color: var(--green);
  background-color: var(--good);
  font-weight: 600;
}
</style>
