<script setup lang="ts">
import { numeral } from '@shared/core/text'
import { ref, useTemplateRef, watch } from 'vue'
import { useDraft } from './drafts'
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
      /** Reports after a pause, on leaving the field, on Enter and on the arrow keys, not on each digit. */
      lazy?: boolean
      /** With `lazy`: not after a pause either, where the 1 of a slowly typed 14 would do harm. */
      untilLeft?: boolean
    }
  >(),
  { min: 0, step: 1 },
)
const emit = defineEmits<{ 'update:modelValue': [value: number]; clear: [] }>()

/** What is being typed. It may be no number yet. */
const draft = ref<string | null>(null)
const fault = ref('')
const input = useTemplateRef('input')
const { unreported, afterPause } = useDraft({ control: () => input.value, settle })
/** The value before this round of typing. */
let settled = props.modelValue

function dropDraft() {
  draft.value = null
  fault.value = ''
  unreported.value = false
}

watch(
  () => props.modelValue,
  (value) => {
    if (fault.value ? value !== settled : Number(draft.value) !== value) dropDraft()
  },
)

// Leaving one field may change the next. What is typed there must still replace its value.
watch(
  () => props.modelValue,
  () => draft.value === null && document.activeElement === input.value && input.value?.select(),
  { flush: 'post' },
)

function hand(value: number | null | undefined) {
  if (value == null) {
    if (props.modelValue != null) emit('clear')
  } else if (value !== props.modelValue) emit('update:modelValue', value)
}

function report() {
  const { validity, value, valueAsNumber } = input.value!
  if (!unreported.value || !validity.valid || (value === '' && !props.optional)) return
  unreported.value = false
  hand(value === '' ? null : valueAsNumber)
}

function onInput() {
  if (draft.value === null) settled = props.modelValue
  draft.value = input.value!.value
  fault.value = ''
  unreported.value = true
  if (!props.lazy) report()
  else if (!props.untilLeft) afterPause(report)
}

function settle() {
  if (fault.value || !input.value) return
  report()
  if (!unreported.value) return dropDraft()
  fault.value = `Enter ${props.step === 1 ? 'a whole number' : 'a number'} from ${numeral(props.min)} to ${props.max.toLocaleString('en')}.`
  // The 4 of a refused 45 was reported on the way, and must not stand.
  hand(settled)
}
</script>

<template>
  <FieldFrame v-slot="{ id, describedBy }" v-bind="{ label, hint, inline, hideLabel, fault }">
    <span class="number">
      <input
        :id
        ref="input"
        type="number"
        :class="{ long: max > 99_999 }"
        :value="draft ?? modelValue ?? ''"
        v-bind="{ min, max, step, placeholder, autofocus }"
        :aria-describedby="describedBy"
        :aria-invalid="Boolean(fault)"
        @input="onInput"
        @change="settle"
        @blur="settle"
        @keydown.esc="fault && dropDraft()"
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
