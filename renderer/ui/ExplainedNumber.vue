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
  /** With this a click rolls it. Its sum then stays open on a right click, a tap or the down arrow. */
  roll?: () => void
  /** What it is with no condition or spell on it. */
  usually?: number
  lowerIsBetter?: boolean
}>()
const adjust = inject(ADJUST, null)
const id = useId()
const [sum, trigger] = [useTemplateRef('sum'), useTemplateRef('trigger')]

/** Hover and focus peek at the sum. A click keeps it open, with its Adjust button. */
const state = ref<'shut' | 'peeking' | 'pinned'>('shut')
const written = (value: number) => (props.withSign ? signed : numeral)(value) + (props.suffix ?? '')
const text = computed(() => props.shown ?? written(props.number.value))

const change = computed(() => {
  const { usually, number, lowerIsBetter } = props
  if (usually === undefined || usually === number.value) return null
  const isUp = number.value > usually
  return { isUp, tone: isUp === lowerIsBetter ? 'worse' : 'better', words: `usually ${written(usually)}` }
})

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

function startRolling() {
  shut()
  props.roll?.()
}

function onClick({ pointerType }: PointerEvent) {
  if (props.roll && pointerType !== 'touch') startRolling()
  else state.value = state.value === 'pinned' ? 'shut' : 'pinned'
}

function pin(event: Event) {
  if (!props.roll) return
  event.preventDefault()
  trigger.value?.focus()
  state.value = 'pinned'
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
      :class="[change?.tone, { rolls: roll, up: change?.isUp }]"
      :aria-label="`${roll ? 'Roll ' : ''}${label}: ${text}${change ? `, ${change.words}` : ''}`"
      :aria-expanded="roll ? undefined : state === 'pinned'"
      :aria-describedby="state === 'shut' ? undefined : id"
      @focus="peek"
      @click="onClick"
      @contextmenu="pin"
      @keydown.down="pin"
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
      <span v-if="change" class="usually">Changed just now: {{ change.words }}.</span>
      <span v-if="state === 'pinned'" class="row">
        <button v-if="roll" type="button" class="button small" @click="startRolling">Roll</button>
        <button v-if="adjust && number.key" type="button" class="button small" @click="startAdjusting">
          Adjust by hand…
        </button>
      </span>
      <span v-else-if="roll" class="muted small"
        >Click to roll it.{{ adjust && number.key ? ' Right-click or press ↓ to adjust it.' : '' }}</span
      >
      <span v-else-if="adjust && number.key" class="muted small">Click the number to adjust it.</span>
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
  font-size: var(--figure-size, max(1em, 18px));
  font-weight: 700;
  font-variant-numeric: lining-nums;
  line-height: 1.15;
  text-decoration: underline dotted var(--muted) 1.5px;
  text-underline-offset: 3px;
  white-space: nowrap;
  cursor: help;
}
.rolls {
  border-radius: 6px;
  text-decoration-style: solid;
  text-decoration-color: var(--green-soft);
  cursor: pointer;
}
.rolls:hover {
  background: var(--chip);
}
.better {
  color: var(--green);
}
.worse {
  color: var(--on-bad);
}
/* A triangle points the way that it has moved. */
:is(.better, .worse)::after {
  content: '';
  display: inline-block;
  width: max(7px, 0.34em);
  aspect-ratio: 1.15;
  margin-left: 2px;
  background: currentcolor;
  clip-path: polygon(0 0, 100% 0, 50% 100%);
  vertical-align: 0.15em;
}
.up::after {
  rotate: 180deg;
}
.usually {
  display: block;
  margin-bottom: 4px;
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
