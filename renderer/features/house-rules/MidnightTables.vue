<script setup lang="ts">
import { MIDNIGHT_TABLES, type MidnightTable } from '@shared/games/midnight/tables'
import type { HouseRules } from '@shared/model/house-rules'
import PageSection from '@/ui/PageSection.vue'
import { withFigure, type RulesEvents } from './editor'
import OwnFigure from './OwnFigure.vue'

const props = defineProps<{ rules: HouseRules }>()
const emit = defineEmits<RulesEvents>()

const REGIONS = MIDNIGHT_TABLES.forage.rows.toSorted((a, b) => a.name.localeCompare(b.name))

const ownDc = (table: MidnightTable, id: string) => props.rules.midnight?.[table]?.[id]
const isFilledIn = (table: MidnightTable) =>
  MIDNIGHT_TABLES[table].rows.every(({ id }) => ownDc(table, id) !== undefined)

function set(table: MidnightTable, id: string, dc: number | undefined) {
  const midnight = { ...props.rules.midnight, [table]: withFigure(props.rules.midnight?.[table], id, dc) }
  emit('change', 'Change a MIDNIGHT DC', { ...props.rules, midnight })
}
</script>

<template>
  <PageSection title="MIDNIGHT">
    <p class="muted">
      Copy the DCs for evading and counter-tracking from the book’s Table 5–4, and check those for foraging. A
      roll against a DC in grey says that it is in doubt.
    </p>
    <div class="tables">
      <div
        v-for="({ name, source, rows }, table) in MIDNIGHT_TABLES"
        :key="table"
        class="card padded stack"
        :class="table"
        role="group"
        :aria-label="name"
      >
        <div class="row spread">
          <h3>{{ name }}</h3>
          <span v-if="!isFilledIn(table)" class="tag warn">{{ source }}</span>
        </div>
        <div class="dcs">
          <OwnFigure
            v-for="row in table === 'forage' ? REGIONS : rows"
            :key="row.id"
            :label="row.name"
            :usual="row.difficulty"
            :max="100"
            :model-value="ownDc(table, row.id)"
            @update:model-value="set(table, row.id, $event)"
          />
        </div>
      </div>
    </div>
  </PageSection>
</template>

<style scoped>
.tables {
  display: flex;
  flex-wrap: wrap;
  gap: 10px;
}
.card {
  flex: 1 1 300px;
}
.forage {
  flex-basis: 100%;
}
.dcs {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 230px), 1fr));
  gap: 8px 40px;
}
</style>
