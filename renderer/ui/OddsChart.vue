<script setup lang="ts">
import { percent } from '@shared/core/text'
import { computed } from 'vue'

const props = defineProps<{
  title: string
  points: readonly { value: number; chance: number }[]
  current?: unknown
  unit?: string
}>()

const MOST_LABELS = 11
const every = computed(() => Math.ceil(props.points.length / MOST_LABELS))
const describe = ({ value, chance }: (typeof props.points)[number]) =>
  `${value}${props.unit ? ` ${props.unit}` : ''}: ${percent(chance)}`
</script>

<template>
  <figure>
    <figcaption class="muted small">{{ title }}</figcaption>
    <div class="bars" role="img" :aria-label="points.map(describe).join(', ')">
      <div
        v-for="(point, index) in points"
        :key="point.value"
        :class="{ current: point.value === current }"
        :title="describe(point)"
      >
        <span v-if="index % every === 0">{{ Math.round(point.chance * 100) }}%</span>
        <i :style="{ height: `${point.chance * 44}px` }" />
        <span class="axis">{{ index % every === 0 ? point.value : '' }}</span>
      </div>
    </div>
  </figure>
</template>

<style scoped>
.bars {
  display: flex;
  align-items: flex-end;
  gap: 2px;
  margin-top: 4px;
  color: var(--muted);
  font-size: 10px;
  white-space: nowrap;
}
.bars > div {
  display: flex;
  flex: 1;
  flex-direction: column;
  align-items: center;
  min-width: 0;
}
i {
  width: 100%;
  max-width: 36px;
  min-height: 1px;
  border-radius: 2px 2px 0 0;
  background: var(--edge);
}
.axis {
  height: 15px;
}
.current {
  color: var(--ink);
  font-weight: 600;
}
.current i {
  background: var(--green);
}
</style>
