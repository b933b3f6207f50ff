<script setup lang="ts">
import { describeEffect } from '@shared/character/effects'
import { isOpenTo } from '@shared/checks/choices'
import { procedureById } from '@shared/checks/procedures'
import { computed } from 'vue'
import type { Attempt } from './attempt'
import RollChips from './RollChips.vue'

const props = defineProps<{ attempt: Attempt }>()
const {
  result,
  request,
  procedure,
  finished,
  correcting,
  stored,
  reopened,
  applied,
  applyEffects,
  switchTo,
} = props.attempt

const followUp = computed(() => {
  const next = result.value?.success === false && procedureById(procedure.value.onFailure ?? '')
  return next && isOpenTo(next, request.value.character) ? next : null
})
</script>

<template>
  <div
    v-if="result && !result.needs"
    class="note stack"
    :class="stored?.secret ? 'secret' : result.success ? 'good' : 'bad'"
  >
    <p>
      <strong>{{ result.success ? 'Success.' : 'Failure.' }}</strong> {{ result.summary }}
    </p>
    <RollChips :rolls="result.rolls" />
    <div v-if="finished" class="row">
      <template v-if="result.effects.length && !reopened">
        <span v-if="applied" class="tag">Applied to the sheet</span>
        <button v-else class="button small primary effect" @click="applyEffects">
          {{ result.effects.map(describeEffect).join('; ') }}
        </button>
      </template>
      <button v-if="followUp" class="button small" @click="switchTo(followUp.id)">
        Try {{ followUp.family }}
      </button>
      <button
        v-if="!correcting"
        class="button small"
        title="Change an input and keep the dice"
        @click="correcting = true"
      >
        Correct
      </button>
    </div>
  </div>
  <RollChips v-else-if="result" :rolls="result.rolls" />
</template>

<style scoped>
.stack {
  gap: 7px;
}
.effect {
  white-space: normal;
}
</style>
