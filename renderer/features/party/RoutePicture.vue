<script setup lang="ts">
import { Flag, Footprints } from '@lucide/vue'
import { computed, onBeforeUnmount, onMounted, ref, useTemplateRef } from 'vue'
import { plural } from '@shared/core/text'
import { progressInWords, stretchesOf, type Progress } from '@shared/model/party/route'
import type { Weather } from '@shared/model/party/terms'
import type { Forecast } from '@shared/party/forecast/forecast'
import { groundInWords } from '@shared/party/journey/route'
import { sceneryOf } from './route-scenery'

/** `astray` and `forecast` are for the GM alone. */
const props = defineProps<{
  progress: Progress
  weather: Weather
  astray?: number
  forecast?: Forecast | null
}>()

const [MARGIN, GROUND, HEIGHT] = [26, 74, 92]
const frame = useTemplateRef('frame')
const width = ref(800)
const watcher = new ResizeObserver(([seen]) => (width.value = seen!.contentRect.width))
onMounted(() => watcher.observe(frame.value!))
onBeforeUnmount(() => watcher.disconnect())

const xOf = (miles: number) => MARGIN + (miles / props.progress.length) * (width.value - 2 * MARGIN)
const stretches = computed(() => stretchesOf(props.progress.route))
const marks = computed(() =>
  stretches.value.flatMap(({ leg, from, to }) => sceneryOf(leg.terrain, xOf(from), xOf(to))),
)
const here = computed(() => xOf(props.progress.along))
const end = computed(() => xOf(props.progress.length))

const DROPS = 36
/** Scattered by two irrational steps, so that they never line up. */
const drops = computed(() =>
  props.weather === 'snow' || props.weather === 'rain'
    ? Array.from({ length: DROPS }, (_, place) => ({
        x: here.value - 90 + ((place * 0.618) % 1) * 180,
        y: 4 + ((place * 0.414) % 1) * 44,
      }))
    : [],
)
const foodGone = computed(() => {
  const gone = props.forecast?.foodGone
  return gone && { x: xOf(gone.along), text: `Food likely gone, day ${gone.day}` }
})
</script>

<template>
  <div ref="frame" class="card route">
    <svg
      :viewBox="`0 0 ${width} ${HEIGHT}`"
      :height="HEIGHT"
      role="img"
      :aria-label="`${progressInWords(progress)}, of ${progress.length} in all`"
    >
      <path
        v-for="(mark, place) in marks"
        :key="place"
        :d="mark.path"
        :fill="mark.colour"
        :opacity="mark.x <= here ? 0.95 : 0.5"
        :transform="`translate(${mark.x} ${GROUND - 3}) scale(${mark.width} ${mark.height})`"
      />
      <path
        v-for="({ x, y }, place) in drops"
        :key="`drop ${place}`"
        class="drop"
        :class="weather"
        :d="`M${x} ${y}${weather === 'rain' ? 'l-2 6' : 'h0'}`"
      />
      <g v-if="foodGone" class="gone">
        <path :d="`M${foodGone.x} 8V${GROUND}`" />
        <text
          :x="foodGone.x + (foodGone.x > width - 190 ? -6 : 6)"
          y="17"
          :text-anchor="foodGone.x > width - 190 ? 'end' : 'start'"
        >
          {{ foodGone.text }}
        </text>
      </g>
      <path class="ahead" :d="`M${here} ${GROUND}H${end}`" />
      <path class="behind" :d="`M${MARGIN} ${GROUND}H${here}`" />
      <circle
        v-for="{ leg, from } in stretches"
        :key="leg.id"
        class="stop"
        :cx="xOf(from)"
        :cy="GROUND"
        r="4"
      />
      <Flag :x="end - 4" :y="GROUND - 25" class="flag" />
      <circle v-if="astray" class="truly" :cx="xOf(progress.along - astray)" :cy="GROUND" r="7" />
      <circle class="party" :cx="here" :cy="GROUND" r="12" />
      <Footprints :x="here - 7" :y="GROUND - 7" :size="14" class="feet" />
    </svg>
    <ol aria-label="Legs">
      <li
        v-for="{ leg } in stretches"
        :key="leg.id"
        :style="{ flexGrow: leg.miles }"
        :aria-current="leg === progress.stretch?.leg ? 'location' : undefined"
      >
        <strong>{{ leg.name }}</strong>
        <span class="muted small">{{ groundInWords(leg) }} · {{ plural(leg.miles, 'mile') }}</span>
      </li>
    </ol>
  </div>
</template>

<style scoped>
.route {
  overflow: hidden;
  background: linear-gradient(light-dark(#dfe6e9, #232f36), var(--card) 70px);
}
.route > svg {
  display: block;
  width: 100%;
}
.ahead,
.behind {
  stroke-width: 3;
  stroke-linecap: round;
}
.ahead {
  stroke: var(--edge);
  stroke-dasharray: 2 7;
}
.behind {
  stroke: var(--green);
}
circle {
  stroke-width: 2;
}
.stop {
  fill: var(--card);
  stroke: var(--green);
}
.party {
  fill: var(--green);
  stroke: var(--card);
}
.truly {
  fill: var(--secret);
  stroke: var(--on-secret);
}
.feet {
  color: var(--on-green);
}
ol {
  display: flex;
  flex-wrap: wrap;
  gap: 4px 0;
  margin: 0;
  padding: 0 22px 10px;
  list-style: none;
}
li {
  display: grid;
  flex-basis: 0;
  align-content: start;
  min-width: 96px;
  padding-right: 10px;
  overflow-wrap: anywhere;
}
.drop {
  stroke: light-dark(#7f9db0, #9db8c8);
  stroke-linecap: round;
}
.drop.snow {
  stroke: light-dark(#b4c6d2, #e8eef2);
  stroke-width: 3.5;
}
.gone path {
  stroke: var(--on-bad);
  stroke-dasharray: 3 3;
}
.gone text {
  fill: var(--on-bad);
  font-size: 12.5px;
}
li[aria-current] strong {
  color: var(--green);
}
</style>
