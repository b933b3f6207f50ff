<script setup lang="ts">
import { computed } from 'vue'
import { correctionOf } from '@shared/checks/correction'
import { answer } from '@shared/core/answer'
import type { CheckInUse } from './use-check'

const props = defineProps<{ using: CheckInUse }>()
defineEmits<{ cancel: []; save: [] }>()
const { view, book } = props.using

/** What saving would do, or why it cannot. */
const saving = computed(() => {
  const { phase } = view.value
  // It only looks ahead, so it must use up no id.
  const records = { ...book, stamp: () => ({ id: 'draft', at: 0 }) }
  return phase.name === 'correcting' ? answer(() => correctionOf(view.value, phase.amend, records)) : null
})
const remark = computed(() =>
  saving.value?.ok ? saving.value.value.warning : view.value.result && saving.value?.error.message,
)
</script>

<template>
  <p v-if="remark" class="note warn small" role="alert">{{ remark }}</p>
  <div class="row">
    <button class="button primary grow" :disabled="!saving?.ok" @click="$emit('save')">
      Save the correction
    </button>
    <button class="button" @click="$emit('cancel')">Cancel</button>
  </div>
</template>
