<script setup lang="ts">
import { computed } from 'vue'
import ChanceBar from '@/ui/ChanceBar.vue'
import { useCharacter } from '../sheet/context'
import type { PlaySection } from '../sheet/play-figures'
import RollButton from '../sheet/RollButton.vue'
import PlayBlock from './PlayBlock.vue'
import PlayFigure from '../sheet/PlayFigure.vue'

const props = defineProps<{ section: PlaySection; crowded: boolean }>()
const { roll } = useCharacter()

/** On a crowded tab the bars go, and then a chance is short too. */
const short = computed(
  () => props.section.short || (props.crowded && props.section.rows.some(({ chance }) => chance != null)),
)
</script>

<template>
  <PlayBlock :title="section.title" :aside="section.aside">
    <ul v-if="section.rows.length" class="plain" :class="{ short }">
      <li v-for="(row, place) in section.rows" :key="place" class="entry">
        <span class="grow words" :title="row.hint">
          <span>{{ row.name }}</span>
          <span v-for="{ text, tone } in row.tags" :key="text" class="tag" :class="tone">{{ text }}</span>
          <PlayFigure v-if="row.lesser" :of="row.lesser" captioned class="lesser" />
          <span v-if="row.note" class="muted small">{{ row.note }}</span>
        </span>
        <ChanceBar
          v-if="row.chance != null && !short"
          :chance="row.chance"
          :bare="row.main?.suffix === '%'"
        />
        <span v-if="row.main" class="main nowrap" :class="{ percent: row.main.suffix === '%' }">
          <PlayFigure :of="row.main" /><span v-if="row.after" class="muted small">{{ row.after }}</span>
        </span>
        <PlayFigure
          v-if="row.damage"
          :of="row.damage"
          captioned
          class="damage"
          :class="{ long: (row.damage.caption?.length ?? 0) > 5 }"
        />
        <RollButton
          v-if="row.roll"
          :what="row.name"
          :procedure="row.roll.procedure"
          :inputs="row.roll.with"
        />
      </li>
    </ul>
    <div v-if="section.also?.length || section.checks?.length" class="entry foot small">
      <PlayFigure v-for="each in section.also" :key="each.label" :of="each" captioned class="lesser" />
      <button
        v-for="check in section.checks"
        :key="check.label"
        type="button"
        class="link"
        @click="roll(check.procedure, check.with)"
      >
        {{ check.label }}
      </button>
    </div>
  </PlayBlock>
</template>

<style scoped>
.words {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0 6px;
}
.main {
  min-width: 22px;
  text-align: right;
}
.main.percent {
  min-width: 42px;
}
.damage {
  min-width: 60px;
  text-align: right;
}
ul:has(.long) .damage {
  min-width: 100px;
}
.damage,
.lesser {
  --figure-size: 16px;
}
.damage :deep(.caption) {
  margin-right: 1px;
  color: var(--ink);
}
.short {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(150px, 1fr));
  column-gap: 18px;
  /* The first line's rule is cut off, however many stand on it. */
  clip-path: inset(1px -8px -8px);
}
.short .entry {
  gap: 4px;
  border-top: 1px solid var(--rule);
}
.short .main.percent {
  min-width: 0;
}
.foot.entry {
  flex-wrap: wrap;
  gap: 0 14px;
}
.link {
  min-height: 24px;
}
</style>
