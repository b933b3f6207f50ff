<script setup lang="ts">
import { computed, ref } from 'vue'
import type { CheckInUse } from './use-check'

const props = defineProps<{ using: CheckInUse }>()
const { check, phase, nextDie: next, isChain, act, roll, enter } = props.using
const midway = computed(() => phase.value === 'rolling')

const face = ref<number | ''>('')
const fault = ref<string | null>(null)

function useTyped() {
  if (face.value === '') return
  fault.value = enter(face.value)
  if (!fault.value) face.value = ''
}
</script>

<template>
  <div class="stack controls">
    <p v-if="next && isChain && phase !== 'logged'" class="small">
      <span class="muted">Next:</span> {{ next.label }}
    </p>
    <form class="row" novalidate @submit.prevent="useTyped">
      <button type="button" class="button primary grow" data-roll @click="roll('next')">
        {{ next ? `Roll d${next.sides}` : 'Log the result' }}
      </button>
      <label v-if="next" class="row muted">
        or type yours
        <input
          v-model="face"
          type="number"
          min="1"
          :max="next.sides"
          :aria-invalid="Boolean(fault)"
          enterkeyhint="go"
          title="Type the face, then press Enter"
        />
      </label>
      <button v-if="face !== ''" class="button">Use</button>
    </form>
    <p v-if="fault" class="note bad small" role="alert">{{ fault }}</p>
    <div v-if="midway || (next && (isChain || check.procedure.takeTen))" class="row">
      <button v-if="next && isChain" class="button small" @click="roll('rest')">
        {{ midway || phase === 'correcting' ? 'Roll the rest' : 'Roll it all' }}
      </button>
      <button
        v-if="next && check.procedure.takeTen"
        class="button small"
        title="Only when not threatened or distracted"
        @click="enter(10)"
      >
        Take 10
      </button>
      <template v-if="midway"
        ><button class="button small quiet" @click="act({ kind: 'take-back' })">Take back a die</button>
        <button class="button small quiet" @click="act({ kind: 'restart' })">Start again</button></template
      >
    </div>
  </div>
</template>

<style scoped>
.controls {
  gap: 6px;
}
.primary {
  min-width: 84px;
}
form input[type='number'] {
  width: 48px;
}
</style>
