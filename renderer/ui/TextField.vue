<script setup lang="ts">
import { LIMITS } from '@shared/core/limits'
import { computed, ref } from 'vue'
import type { FieldProps } from './field'
import FieldFrame from './FieldFrame.vue'

const props = defineProps<
  FieldProps & {
    modelValue?: string | null
    placeholder?: string
    multiline?: boolean
    suggestions?: readonly string[]
    autofocus?: boolean
    /** Reports on leaving the field or on Enter, not on each keystroke. */
    lazy?: boolean
  }
>()
const emit = defineEmits<{ 'update:modelValue': [value: string] }>()

/** What is being typed, so that a redraw never wipes it. */
const draft = ref<string | null>(null)
const limit = computed(() => (props.multiline ? LIMITS.textLength : LIMITS.nameLength))
const fault = computed(() =>
  (draft.value?.length ?? 0) > limit.value
    ? `Not saved: this takes at most ${limit.value.toLocaleString('en')} letters.`
    : '',
)

function report() {
  if (draft.value === null || fault.value) return
  emit('update:modelValue', draft.value)
  draft.value = null
}

function onInput(event: Event) {
  draft.value = (event.target as HTMLInputElement).value
  if (!props.lazy) report()
}
</script>

<template>
  <FieldFrame v-slot="{ id, describedBy }" v-bind="{ label, hint, inline, hideLabel, fault }">
    <component
      :is="multiline ? 'textarea' : 'input'"
      :id
      :value="draft ?? modelValue ?? ''"
      :placeholder
      :autofocus
      :list="suggestions ? `${id}-list` : undefined"
      :aria-describedby="describedBy"
      :aria-invalid="Boolean(fault)"
      autocomplete="off"
      @input="onInput"
      @change="report"
    />
    <datalist v-if="suggestions" :id="`${id}-list`">
      <option v-for="each in suggestions" :key="each" :value="each" />
    </datalist>
  </FieldFrame>
</template>
