<script setup lang="ts" generic="Row">
// A list in a form, whose rows can be added and removed.
import { Plus, X } from '@lucide/vue'
import { capitalised } from '@shared/core/text'
import { useTemplateRef } from 'vue'

defineProps<{ noun: string; blank: Row }>()
const rows = defineModel<Row[]>({ required: true })
const addButton = useTemplateRef('add')

function remove(index: number) {
  rows.value = rows.value.toSpliced(index, 1)
  addButton.value?.focus()
}
</script>

<template>
  <div class="stack list">
    <div
      v-for="(row, index) in rows"
      :key="index"
      class="item"
      role="group"
      :aria-label="`${capitalised(noun)} ${index + 1}`"
    >
      <div class="row grow"><slot :row :update="(next: Row) => (rows = rows.with(index, next))" /></div>
      <button
        type="button"
        class="button quiet"
        :aria-label="`Remove ${noun} ${index + 1}`"
        @click="remove(index)"
      >
        <X />
      </button>
    </div>
    <div class="row">
      <button ref="add" type="button" class="button small" @click="rows = [...rows, blank]">
        <Plus /> Add a {{ noun }}
      </button>
      <slot name="more" />
    </div>
  </div>
</template>

<style scoped>
.list {
  gap: 6px;
}
.item {
  display: flex;
  align-items: flex-start;
  gap: 4px;
}
</style>
