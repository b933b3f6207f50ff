<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Attempt } from './attempt'

const props = defineProps<{ attempt: Attempt }>()
const { result, finished, isChain, procedure, roll, enter, startAfresh } = props.attempt

/** After a result, the first die again. */
const next = computed(() => (finished.value ? result.value?.rolls[0] : result.value?.needs))
const midway = computed(() => !finished.value && Boolean(result.value?.rolls.length))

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
    <p v-if="next && isChain && !finished" class="small"><span class="muted">Next:</span> {{ next.label }}</p>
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
    <div v-if="next && (isChain || procedure.takeTen)" class="row">
      <button v-if="isChain" class="button small" @click="roll('rest')">
        {{ midway ? 'Roll the rest' : 'Roll it all' }}
      </button>
      <button
        v-if="procedure.takeTen"
        class="button small"
        title="Only when not threatened or distracted"
        @click="enter(10)"
      >
        Take 10
      </button>
      <button v-if="midway" class="button small quiet" @click="startAfresh">Start again</button>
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
