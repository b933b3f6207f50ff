<script setup lang="ts">
import type { Explained } from '@shared/core/explained'
import { numeral, signed } from '@shared/core/text'
import { computed, inject, ref, useId, useTemplateRef, watch } from 'vue'
import { ADJUST } from './adjusting'
import LineList from './LineList.vue'

const props = defineProps<{
  number: Explained
  label: string
  withSign?: boolean
  suffix?: string
  /** As the book writes it, where that is no plain number. */
  shown?: string
}>()
const adjust = inject(ADJUST, null)
const id = useId()
const [sum, trigger] = [useTemplateRef('sum'), useTemplateRef('trigger')]

/** Hover and focus peek at the sum. A click keeps it open, with its Adjust button. */
const state = ref<'shut' | 'peeking' | 'pinned'>('shut')
const text = computed(
  () => props.shown ?? (props.withSign ? signed : numeral)(props.number.value) + (props.suffix ?? ''),
)

watch(sum, (element) => element?.showPopover(), { flush: 'post' })

const peek = () => state.value === 'shut' && (state.value = 'peeking')
const stopPeeking = () => state.value === 'peeking' && (state.value = 'shut')

function onFocusOut({ currentTarget, relatedTarget }: FocusEvent) {
  if (!(currentTarget as Element).contains(relatedTarget as Node)) state.value = 'shut'
}

function shut(event?: Event) {
  if (state.value === 'shut') return
  event?.preventDefault()
  event?.stopPropagation()
  trigger.value?.focus()
  state.value = 'shut'
}

function startAdjusting() {
  shut()
  adjust?.(props.number, props.label)
}
</script>

<template>
  <span @pointerenter="peek" @pointerleave="stopPeeking" @focusout="onFocusOut" @keydown.esc="shut">
    <button
      ref="trigger"
      type="button"
      class="value"
      :style="{ anchorName: `--${id}` }"
      :aria-label="`${label}: ${text}`"
      :aria-expanded="state === 'pinned'"
      :aria-describedby="state === 'shut' ? undefined : id"
      @focus="peek"
      @click="state = state === 'pinned' ? 'shut' : 'pinned'"
    >
      {{ text }}
    </button>
    <span
      v-if="state !== 'shut'"
      :id
      ref="sum"
      popover="manual"
      class="sum"
      :class="state"
      tabindex="-1"
      :style="{ positionAnchor: `--${id}` }"
    >
      <LineList
        :lines="number.lines"
        :ignored="number.ignored"
        :situational="number.situational"
        :sign-first="withSign"
      />
      <strong class="result"
        ><span>{{ label }}</span
        ><span>{{ text }}</span></strong
      >
      <template v-if="adjust && number.key">
        <button v-if="state === 'pinned'" type="button" class="button small" @click="startAdjusting">
          Adjust by hand…
        </button>
        <span v-else class="muted small">Click the number to adjust it.</span>
      </template>
    </span>
  </span>
</template>

<style scoped>
.value {
  /* Wider to the pointer than to the eye. */
  margin-inline: -6px;
  padding-inline: 6px;
  min-height: 24px;
  font-family: var(--serif);
  font-size: max(1em, 18px);
  font-weight: 700;
  font-variant-numeric: lining-nums;
  line-height: 1.15;
  text-decoration: underline dotted var(--muted) 1.5px;
  text-underline-offset: 3px;
  white-space: nowrap;
  cursor: help;
}
.sum {
  width: 330px;
  max-width: 92vw;
  padding: 12px 14px;
  border: 1px solid var(--edge);
  border-radius: 10px;
  background: var(--card);
  color: var(--ink);
  box-shadow: var(--shadow);
  font: 13.5px/1.45 var(--sans);
  text-align: left;
  white-space: normal;
}
/* A peek never stands between the pointer and the next row. */
.sum.peeking {
  pointer-events: none;
}
@supports (position-area: bottom) {
  .sum {
    inset: auto;
    margin: 4px;
    position-area: bottom;
    position-try-fallbacks: top, right, left;
  }
}
.result {
  display: flex;
  justify-content: space-between;
  gap: 12px;
  margin: 6px 0 4px;
  padding-top: 6px;
  border-top: 1px solid var(--rule);
}
</style>
