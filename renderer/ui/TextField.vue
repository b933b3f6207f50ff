<script setup lang="ts">
import { LIMITS } from '@shared/core/limits'
import { computed, nextTick, ref, useTemplateRef, watch } from 'vue'
import { useDraft } from './drafts'
import type { FieldProps } from './field'
import FieldFrame from './FieldFrame.vue'

const props = defineProps<
  FieldProps & {
    modelValue?: string | null
    placeholder?: string
    multiline?: boolean
    suggestions?: readonly string[]
    autofocus?: boolean
    /** Reports after a pause, on leaving the field or on Enter, not on each keystroke. */
    lazy?: boolean
    /** With `lazy`: not after a pause either, where half a word would do harm. */
    untilLeft?: boolean
    /** Says what is wrong with the text, if anything. It is not reported until that is mended. */
    check?(text: string): string
  }
>()
const emit = defineEmits<{ 'update:modelValue': [value: string] }>()

/** What is being typed, so that a redraw never wipes it. */
const draft = ref<string | null>(null)
const limit = computed(() => (props.multiline ? LIMITS.textLength : LIMITS.nameLength))
const fault = computed(() =>
  (draft.value?.length ?? 0) > limit.value
    ? `Not saved: this takes at most ${limit.value.toLocaleString('en')} letters.`
    : draft.value === null
      ? ''
      : (props.check?.(draft.value) ?? ''),
)

const control = useTemplateRef<HTMLInputElement>('control')
const { unreported, afterPause } = useDraft({ control: () => control.value, settle })
/** The owner may tidy what it is given, as "Common, " to "Common". That must not disturb the typing. */
let awaitingEcho = false

watch(
  () => props.modelValue,
  () => {
    if (awaitingEcho) return
    draft.value = null
    unreported.value = false
  },
)

function report() {
  if (!unreported.value || fault.value) return
  unreported.value = false
  awaitingEcho = true
  emit('update:modelValue', draft.value!)
  void nextTick(() => (awaitingEcho = false))
}

function settle() {
  report()
  if (!fault.value) draft.value = null
}

function onInput() {
  draft.value = control.value!.value
  unreported.value = true
  if (!props.lazy) settle()
  else if (!props.untilLeft) afterPause(report)
}
</script>

<template>
  <FieldFrame v-slot="{ id, describedBy }" v-bind="{ label, hint, inline, hideLabel, fault }">
    <component
      :is="multiline ? 'textarea' : 'input'"
      :id
      ref="control"
      :value="draft ?? modelValue ?? ''"
      :placeholder
      :autofocus
      :list="suggestions ? `${id}-list` : undefined"
      :aria-describedby="describedBy"
      :aria-invalid="Boolean(fault)"
      autocomplete="off"
      @input="onInput"
      @change="settle"
      @blur="settle"
    />
    <datalist v-if="suggestions" :id="`${id}-list`">
      <option v-for="each in suggestions" :key="each" :value="each" />
    </datalist>
  </FieldFrame>
</template>
