<script setup lang="ts">
import { percent } from '@shared/core/text'
import type { Forecast } from '@shared/party/forecast/forecast'
import { computed, ref } from 'vue'

type Day = Forecast['days'][number]
const props = defineProps<{ days: Day[]; today: number; series: { key: keyof Day; name: string }[] }>()

/** The long tail of unlucky journeys would squash the days that matter. */
const drawn = computed(() =>
  props.days.slice(0, props.days.findIndex(({ arrived }) => arrived > 0.99) + 1 || undefined),
)

const [LEFT, RIGHT, TOP, BOTTOM] = [48, 626, 10, 160]
const x = (day: number) => LEFT + (day / drawn.value.length) * (RIGHT - LEFT)
const y = (chance: number) => BOTTOM - chance * (BOTTOM - TOP)

const AT_THE_START: Day = { arrived: 0, hungry: 0, thirsty: 0, lost: 0, noticed: 0, falls: 0 }
const pointsOf = (key: keyof Day) =>
  [AT_THE_START, ...drawn.value].map((day, past) => `${x(past)},${y(day[key])}`).join(' ')

const ticks = computed(() => {
  const step = Math.ceil(drawn.value.length / 14)
  return drawn.value.map((_, past) => past + 1).filter((day) => day % step === 0)
})
const tableOpen = ref(false)
</script>

<template>
  <div class="stack">
    <svg
      viewBox="0 0 640 196"
      role="img"
      aria-label="The chances day by day. The table below has the figures."
    >
      <g v-for="chance in [0, 0.25, 0.5, 0.75, 1]" :key="chance">
        <line :x1="LEFT" :x2="RIGHT" :y1="y(chance)" :y2="y(chance)" class="rule" />
        <text :x="LEFT - 6" :y="y(chance) + 4" text-anchor="end">{{ percent(chance) }}</text>
      </g>
      <text v-for="day in ticks" :key="day" :x="x(day)" :y="BOTTOM + 16" text-anchor="middle">
        {{ today + day - 1 }}
      </text>
      <text :x="(LEFT + RIGHT) / 2" :y="BOTTOM + 32" text-anchor="middle">By the end of day</text>
      <polyline v-for="{ key } in series" :key :points="pointsOf(key)" class="series" :class="key" />
    </svg>
    <ul class="plain row small legend">
      <li v-for="{ key, name } in series" :key>
        <svg width="28" height="8" aria-hidden="true">
          <line x1="0" x2="28" y1="4" y2="4" class="series" :class="key" />
        </svg>
        {{ name }}
      </li>
    </ul>
    <details @toggle="tableOpen = ($event.target as HTMLDetailsElement).open">
      <summary class="muted small">Day by day, in figures</summary>
      <table v-if="tableOpen" class="grid">
        <thead>
          <tr>
            <th>Day</th>
            <th v-for="{ key, name } in series" :key class="end">{{ name }}</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="(day, past) in drawn" :key="past">
            <th scope="row">{{ today + past }}</th>
            <td v-for="{ key } in series" :key class="end">{{ percent(day[key]) }}</td>
          </tr>
        </tbody>
      </table>
    </details>
  </div>
</template>

<style scoped>
text {
  fill: var(--muted);
  font-size: 15px;
}
.rule {
  stroke: var(--rule);
}
.series {
  fill: none;
  stroke-width: 2.2;
  stroke-linejoin: round;
}
.arrived {
  stroke: var(--green);
  stroke-width: 3.4;
}
.hungry {
  stroke: var(--on-warn);
}
.thirsty {
  stroke: var(--on-secret);
  stroke-dasharray: 8 4;
}
.lost {
  stroke: var(--muted);
  stroke-dasharray: 2 3;
}
.noticed {
  stroke: var(--on-bad);
  stroke-dasharray: 9 3 2 3;
}
.falls {
  stroke: var(--ink);
  stroke-dasharray: 1 5;
  stroke-linecap: round;
}
.legend {
  gap: 4px 16px;
}
.grid tbody tr {
  height: auto;
}
</style>
