<script setup lang="ts">
import { sum } from '@shared/core/explained'
import { plural } from '@shared/core/text'
import { canCast } from '@shared/model/spells/offers'
import ExplainedNumber from '@/ui/ExplainedNumber.vue'
import { vKeepFocus } from '@/ui/keep-focus'
import PageSection from '@/ui/PageSection.vue'
import { steady } from '@/ui/steady'
import { useCharacter } from '../sheet/context'
import CastButton from './CastButton.vue'
import ConvertButton from './ConvertButton.vue'
import SlotsLeft from './SlotsLeft.vue'

const { sheet } = useCharacter()

/** A longer list would not fit one column of the screen, so it may run on into the next. */
const MOST_IN_A_COLUMN = 18

const casters = steady(() =>
  sheet.value.spellcasting
    .map((casting) => ({
      casting,
      empty:
        casting.style === 'known'
          ? 0
          : sum(casting.levels.map(({ room, prepared }) => Math.max(0, room - prepared))),
      levels: casting.levels
        .map((slots) => ({
          slots,
          rows: slots.spells.filter(({ prepared }) => prepared || casting.style === 'known'),
        }))
        .filter(({ rows }) => rows.length),
    }))
    .filter(({ casting, levels }) => levels.length || casting.levels.some(({ room }) => room)),
)
</script>

<template>
  <PageSection
    v-for="{ casting, levels, empty } in casters"
    :key="casting.class"
    v-keep-focus
    class="spells"
    :class="{ whole: levels.flatMap(({ rows }) => rows).length <= MOST_IN_A_COLUMN }"
    :title="casters.length > 1 ? `${casting.name} spells` : 'Spells'"
  >
    <template #tools>
      <SlotsLeft v-if="casting.energy" :casting />
      <span v-if="casting.hindrance" class="tag warn" :title="casting.hindrance">Cannot cast</span>
      <span v-if="casting.failure" class="tag warn" :title="casting.failure.label">
        {{ casting.failure.chance.value }}% fail
      </span>
      <span v-if="empty && levels.length" class="tag" title="Prepare more on the Spells tab.">{{
        plural(empty, 'empty slot')
      }}</span>
      <span class="muted small">Caster level {{ casting.casterLevel }}</span>
      <span
        v-if="casting.penetration && casting.penetration.value !== casting.casterLevel"
        class="muted small"
      >
        SR <ExplainedNumber :number="casting.penetration" label="Against spell resistance" with-sign />
      </span>
    </template>
    <div
      v-for="{ slots, rows } in levels"
      :key="slots.level"
      class="card"
      role="group"
      :aria-label="`Level ${slots.level} spells`"
    >
      <div class="line heading">
        <strong class="grow small">
          Level {{ slots.level }}
          <template v-if="slots.dc">
            · DC <ExplainedNumber :number="slots.dc" :label="`DC at level ${slots.level}`" />
          </template>
        </strong>
        <SlotsLeft v-if="casting.style === 'known' && !slots.takesEnergy" :casting :slots />
        <ConvertButton :casting :level="slots.level" />
      </div>
      <div v-for="row in rows" :key="row.uid" class="line">
        <span
          class="grow words"
          :title="
            [row.title, row.text, row.range, row.duration, row.area, row.save].filter(Boolean).join(' · ')
          "
        >
          <component :is="canCast(casting, row) ? 'span' : 's'" class="name">{{ row.title }}</component>
          <span class="muted small">
            <template v-if="row.dc && row.dc.value !== slots.dc?.value">DC {{ row.dc.value }} · </template>
            {{ row.gist }}
          </span>
        </span>
        <CastButton :casting :row />
      </div>
    </div>
    <p v-if="!levels.length" class="card empty">
      None {{ casting.style === 'known' ? 'known' : 'prepared' }} yet. Choose them on the Spells tab.
    </p>
  </PageSection>
</template>

<style scoped>
.spells {
  gap: 6px;
}
.spells :deep(h2) {
  font-size: 19px;
}
.whole,
.card {
  break-inside: avoid;
}
.card:not(.empty) {
  padding: 1px 12px;
}
.line {
  display: flex;
  align-items: center;
  gap: 8px;
  min-height: 26px;
}
.line + .line {
  border-top: 1px solid var(--rule);
}
.heading :deep(.figure) {
  font-size: 15px;
}
.words {
  overflow: hidden;
  color: var(--muted);
  white-space: nowrap;
  text-overflow: ellipsis;
}
.name {
  margin-right: 7px;
}
span.name {
  color: var(--ink);
}
@media (pointer: fine), (pointer: none) {
  .line :deep(.button) {
    min-height: 22px;
  }
}
</style>
