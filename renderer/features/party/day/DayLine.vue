<script setup lang="ts">
import {
  Bed,
  CloudSun,
  Compass,
  Flame,
  Footprints,
  HeartPulse,
  Moon,
  Snowflake,
  Sparkles,
  Sun,
  Swords,
  Undo2,
  Utensils,
  UtensilsCrossed,
  Wheat,
  X,
} from '@lucide/vue'
import { computed, nextTick, useTemplateRef } from 'vue'
import { wanted } from '@shared/checks/run-procedure'
import { percent } from '@shared/core/text'
import { readFaces } from '@shared/core/throwing'
import type { DayRow } from '@shared/party/day/sitting'
import ExplainedNumber from '@/ui/ExplainedNumber.vue'
import NumberField from '@/ui/NumberField.vue'
import TextField from '@/ui/TextField.vue'
import { useDay } from './use-day'

const props = defineProps<{ row: DayRow }>()
const day = useDay()

// prettier-ignore
const ICONS = {
  way: Compass, work: Wheat, march: Footprints, encounter: Swords, cold: Snowflake, heat: Sun, spell: Sparkles,
  camp: Flame, watch: Moon, meal: Utensils, want: UtensilsCrossed, care: HeartPulse, rest: Bed, weather: CloudSun,
}
const STATES: Partial<Record<DayRow['state'], string>> = {
  struck: 'Struck out',
  skipped: 'Skipped',
  done: 'Done',
}

const name = computed(() => [props.row.title, props.row.who].filter(Boolean).join(', '))
const firstTest = computed(() => {
  const { thrown, needs } = props.row
  const step = thrown[0]?.step ?? needs
  return step?.test && wanted(step)
})
const numbers = computed(() =>
  Object.entries({
    Target: firstTest.value?.target,
    Bonus: firstTest.value?.bonus,
    'To reach': firstTest.value?.dc,
  }).flatMap(([label, number]) =>
    number ? { label, number: { value: number.value, lines: number.lines } } : [],
  ),
)
const faces = computed(() => {
  const { fault, thrown, key } = props.row
  return (fault ? day.draft.value.faces![key]! : thrown.map(({ face }) => face)).join(' ')
})
const canStrike = computed(() => ['due', 'rolled', 'struck'].includes(props.row.state))

const line = useTemplateRef('line')

/** The button goes once it is pressed, so the keyboard passes to the dice that it rolled. */
async function roll() {
  await day.roll(props.row.key)
  await nextTick()
  if (document.activeElement === document.body) line.value?.querySelector<HTMLElement>('.dice input')?.focus()
}

const faultInFaces = (text: string) => (readFaces(text) ? '' : 'Type the faces, as 14 3.')
</script>

<template>
  <li ref="line" :class="row.state" :aria-label="name">
    <span class="icon"><component :is="ICONS[row.kind]" /></span>
    <div class="words running">
      <p>
        <strong>{{ row.title }}</strong><template v-if="row.who"> · {{ row.who }}</template>
        <span v-if="row.secret" class="muted small"> · secret</span>
      </p>
      <p class="muted small">
        <template v-if="row.state === 'due' && firstTest?.chance != null"
          >{{ percent(firstTest.chance) }} ·
        </template>
        <span v-for="{ label, number } in numbers" :key="label"
          >{{ label }}
          <ExplainedNumber :number :label="`${name}: ${label}`" :with-sign="label === 'Bonus'" /> ·
        </span>
        {{ row.detail || (row.needs && `${row.needs.label}, on a d${row.needs.sides}`) }}
      </p>
      <p v-if="row.fault" class="small fault" role="alert">{{ row.fault }}</p>
    </div>
    <div class="row outcome">
      <span v-if="STATES[row.state]" class="tag">{{ STATES[row.state] }}</span>
      <span v-for="{ text, tone } in row.marks" :key="text" class="tag" :class="tone">{{ text }}</span>
    </div>
    <div v-if="canStrike" class="row controls">
      <NumberField
        v-if="row.points !== undefined && (row.points || day.draft.value.points?.[row.key] === 0)"
        :label="`${name}: damage`"
        title="Damage"
        hide-label
        :max="999"
        :model-value="row.points"
        @update:model-value="day.setPoints(row.key, $event)"
      />
      <TextField
        v-if="row.needs || row.thrown.length"
        class="dice"
        :label="`${name}: dice`"
        :title="
          row.needs
            ? `Next: ${row.needs.label}, on a d${row.needs.sides}`
            : row.thrown.map(({ step, face }) => `${step.label}: ${face} on a d${step.sides}`).join('\n')
        "
        hide-label
        lazy
        until-left
        :placeholder="row.needs && `d${row.needs.sides}`"
        :check="faultInFaces"
        :model-value="faces"
        @update:model-value="day.type(row.key, readFaces($event)!)"
      />
      <button v-if="row.needs && !row.fault" class="button small" :aria-label="`Roll ${name}`" @click="roll">
        Roll<template v-if="row.thrown.length"> d{{ row.needs.sides }}</template>
      </button>
      <button
        class="button quiet small"
        data-backs-out
        :aria-label="`${row.state === 'struck' ? 'Put back' : 'Strike out'} ${name}`"
        :title="row.state === 'struck' ? 'Put it back' : 'Strike it out'"
        @click="day.strike(row.key, row.state !== 'struck')"
      >
        <component :is="row.state === 'struck' ? Undo2 : X" />
      </button>
    </div>
  </li>
</template>

<style scoped>
li {
  display: flex;
  align-items: center;
  gap: 4px 9px;
  padding: 5px 0;
  line-height: 1.35;
}
li + li {
  border-top: 1px solid var(--rule);
}
.icon {
  display: grid;
  flex: none;
  place-content: center;
  width: 29px;
  height: 29px;
  border-radius: 50%;
  background: var(--chip);
}
.words {
  flex: 1 1 150px;
  min-width: 0;
}
.struck strong {
  text-decoration: line-through;
}
.outcome {
  flex: 0 1 auto;
  justify-content: end;
  max-width: 32%;
  gap: 3px;
}
.controls {
  flex: none;
  flex-wrap: nowrap;
  gap: 4px;
}
.controls :deep(input) {
  width: 46px;
  padding-block: 0;
  font-size: 12.5px;
}
.controls .dice {
  max-width: 110px;
}
.controls .dice :deep(input) {
  width: auto;
  min-width: 52px;
  field-sizing: content;
}
.fault {
  color: var(--on-bad);
}
</style>
