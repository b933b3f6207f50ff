<script setup lang="ts">
import { numeral } from '@shared/core/text'
import { ref, watch } from 'vue'
import type { FieldProps } from './field'
import FieldFrame from './FieldFrame.vue'

const props = withDefaults(
  defineProps<
    FieldProps & {
      modelValue?: number | null
      min?: number
      max: number
      step?: number | 'any'
      unit?: string
      placeholder?: string
      autofocus?: boolean
      /** May be left empty, which emits `clear`. */
      optional?: boolean
      /** Reports on leaving the field, on Enter and on the arrow keys, not on each digit. */
      lazy?: boolean
    }
  >(),
  { min: 0, step: 1 },
)
const emit = defineEmits<{ 'update:modelValue': [value: number]; clear: [] }>()

/** What is being typed. It may be no number yet. */
const draft = ref<string | null>(null)
const fault = ref('')
/** The value before this round of typing. */
let settled = props.modelValue

watch(
  () => props.modelValue,
  (value) => {
    if (fault.value && value === settled) return
    if (Number(draft.value) !== value) draft.value = null
    fault.value = ''
  },
)

/** Returns whether the text is acceptable. */
function report(input: HTMLInputElement): boolean {
  if (!input.validity.valid || (input.value === '' && !props.optional)) return false
  if (input.value === '') {
    if (props.modelValue != null) emit('clear')
  } else if (input.valueAsNumber !== props.modelValue) emit('update:modelValue', input.valueAsNumber)
  return true
}

function onInput(event: Event) {
  const input = event.target as HTMLInputElement
  if (draft.value === null) settled = props.modelValue
  draft.value = input.value
  fault.value = ''
  if (!props.lazy) report(input)
}

function onChange(event: Event) {
  if (report(event.target as HTMLInputElement)) {
    draft.value = null
    return
  }
  // The 4 of a refused 45 was reported on the way, and must not stand.
  if (settled == null) emit('clear')
  else if (settled !== props.modelValue) emit('update:modelValue', settled)
  fault.value = `Enter ${props.step === 1 ? 'a whole number' : 'a number'} from ${numeral(props.min)} to ${props.max.toLocaleString('en')}.`
}
</script>

<template>
  <FieldFrame v-slot="{ id, describedBy }" v-bind="{ label, hint, inline, hideLabel, fault }">
    <span class="number">
      <input
        :id
        type="number"
        :class="{ long: max > 99_999 }"
        :value="draft ?? modelValue ?? ''"
        v-bind="{ min, max, step, placeholder, autofocus }"
        :aria-describedby="describedBy"
        :aria-invalid="Boolean(fault)"
        @input="onInput"
        @change="onChange"
        @focus="($event.target as HTMLInputElement).select()"
      />
      <span v-if="unit" class="muted small">{{ unit }}</span>
    </span>
  </FieldFrame>
</template>

<style scoped>
.number {
  display: inline-flex;
  align-items: center;
  gap: 6px;
}
.inline > .number {
  flex-direction: row-reverse;
}
input.long {
  width: 96px;
}
</style>
