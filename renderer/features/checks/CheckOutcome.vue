<script setup lang="ts">
import { computed } from 'vue'
import { sequelOf } from '@shared/checks/open-check'
import ApplyButton from './ApplyButton.vue'
import RollChips from './RollChips.vue'
import type { CheckInUse } from './use-check'

const props = defineProps<{ using: CheckInUse }>()
const { check, view, phase, act } = props.using

/** A logged roll is shown as it is stored. Any other result is yet to be. */
const shown = computed(() => {
  const { entry, result } = view.value
  if (phase.value === 'logged') return { ...entry!.check!, summary: entry!.text }
  return result?.needs ? null : result
})
const sequel = computed(() => sequelOf(check.value, view.value))
</script>

<template>
  <div
    v-if="shown"
    class="note stack"
    :class="view.entry?.secret ? 'secret' : shown.success ? 'good' : 'bad'"
  >
    <p>
      <strong>{{ shown.success ? 'Success.' : 'Failure.' }}</strong> {{ shown.summary }}
    </p>
    <RollChips :rolls="shown.rolls" />
    <div v-if="phase === 'logged'" class="row">
      <ApplyButton :entry="view.entry!" />
      <button v-if="sequel" class="button small" @click="act({ kind: 'switch', ...sequel })">
        {{ sequel.label }}
      </button>
      <button class="button small" title="Change an input or a die" @click="act({ kind: 'correct' })">
        Correct
      </button>
    </div>
  </div>
  <p v-else-if="!view.outcome.ok" class="note bad">{{ view.outcome.error.message }}</p>
  <RollChips v-else :rolls="view.outcome.value.rolls" />
</template>

<style scoped>
.stack {
  gap: 7px;
}
</style>
