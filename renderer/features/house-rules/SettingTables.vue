<script setup lang="ts">
import { SETTINGS } from '@shared/games'
import type { HouseRules } from '@shared/model/house-rules'
import type { DcTable, Setting } from '@shared/model/setting'
import PageSection from '@/ui/PageSection.vue'
import { withFigure, type RulesEvents } from './editor'
import OwnFigure from './OwnFigure.vue'

const props = defineProps<{ rules: HouseRules }>()
const emit = defineEmits<RulesEvents>()

/** A longer table takes the whole width, and is in the order of its names. */
const MOST_IN_A_CARD = 6
const isLong = ({ rows }: DcTable) => rows.length > MOST_IN_A_CARD
const rowsOf = (table: DcTable) =>
  isLong(table) ? table.rows.toSorted((a, b) => a.name.localeCompare(b.name)) : table.rows

const ownDcs = ({ id }: Setting, table: DcTable) =>
  props.rules[id]?.[table.id] as Record<string, number> | undefined
const isFilledIn = (setting: Setting, table: DcTable) =>
  table.rows.every(({ id }) => ownDcs(setting, table)?.[id] !== undefined)

function set(setting: Setting, table: DcTable, id: string, dc: number | undefined) {
  const tables = { ...props.rules[setting.id], [table.id]: withFigure(ownDcs(setting, table), id, dc) }
  emit('change', `Change a ${setting.name} DC`, { ...props.rules, [setting.id]: tables })
}
</script>

<template>
  <PageSection v-for="setting in SETTINGS" :key="setting.id" :title="setting.name">
    <p class="muted">{{ setting.aboutTables }} A roll against a DC in grey says that it is in doubt.</p>
    <div class="tables">
      <div
        v-for="table in setting.tables"
        :key="table.id"
        class="card padded stack"
        :class="{ long: isLong(table) }"
        role="group"
        :aria-label="table.name"
      >
        <div class="row spread">
          <h3>{{ table.name }}</h3>
          <span v-if="!isFilledIn(setting, table)" class="tag warn">{{ table.source }}</span>
        </div>
        <div class="dcs">
          <OwnFigure
            v-for="row in rowsOf(table)"
            :key="row.id"
            :label="row.name"
            :usual="row.difficulty"
            :max="100"
            :model-value="ownDcs(setting, table)?.[row.id]"
            @update:model-value="set(setting, table, row.id, $event)"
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
.long {
  flex-basis: 100%;
}
.dcs {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 230px), 1fr));
  gap: 8px 40px;
}
</style>
