<script setup lang="ts">
import { capitalised } from '@shared/core/text'
import { SLOT_TABLES, type Pool } from '@shared/games/adnd2e/proficiencies/slots'
import { CLASS_GROUPS, type ClassGroup } from '@shared/model/adnd2e/definitions'
import type { HouseRules, SlotRow } from '@shared/model/house-rules'
import NumberField from '@/ui/NumberField.vue'
import PageSection from '@/ui/PageSection.vue'
import { withFigure, type RulesEvents } from './editor'

const props = defineProps<{ rules: HouseRules }>()
const emit = defineEmits<RulesEvents>()

const POOLS = ['nonweapon', 'weapon'] as const

const rowOf = (pool: Pool, group: ClassGroup) =>
  props.rules.slots?.[pool]?.[group] ?? SLOT_TABLES[pool][group]

function set(pool: Pool, group: ClassGroup, change: Partial<SlotRow>) {
  const [row, book] = [{ ...rowOf(pool, group), ...change }, SLOT_TABLES[pool][group]]
  const own = row.initial === book.initial && row.every === book.every ? undefined : row
  const slots = { ...props.rules.slots, [pool]: withFigure(props.rules.slots?.[pool], group, own) }
  emit('change', `Change ${group} ${pool} slots`, { ...props.rules, slots })
}
</script>

<template>
  <PageSection title="Slots">
    <div class="pools">
      <div v-for="pool in POOLS" :key="pool" class="card">
        <table class="grid">
          <thead>
            <tr>
              <th>{{ capitalised(pool) }} slots</th>
              <th>At first level</th>
              <th>One more every</th>
              <th class="reset"><span class="visually-hidden">Actions</span></th>
            </tr>
          </thead>
          <tbody>
            <tr v-for="group in CLASS_GROUPS" :key="group">
              <th scope="row">{{ capitalised(group) }}</th>
              <td>
                <NumberField
                  :label="`${capitalised(group)} ${pool} slots at first level`"
                  hide-label
                  lazy
                  :max="50"
                  :model-value="rowOf(pool, group).initial"
                  @update:model-value="set(pool, group, { initial: $event })"
                />
              </td>
              <td>
                <NumberField
                  :label="`Levels between ${group} ${pool} slots`"
                  hide-label
                  lazy
                  unit="levels"
                  :min="1"
                  :max="30"
                  :model-value="rowOf(pool, group).every"
                  @update:model-value="set(pool, group, { every: $event })"
                />
              </td>
              <td class="end">
                <button
                  v-if="rules.slots?.[pool]?.[group]"
                  class="button small quiet"
                  :aria-label="`Reset ${group} ${pool} slots`"
                  @click="set(pool, group, SLOT_TABLES[pool][group])"
                >
                  Reset
                </button>
              </td>
            </tr>
          </tbody>
        </table>
      </div>
    </div>
  </PageSection>
</template>

<style scoped>
.pools {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 410px), 1fr));
  gap: 10px;
}
.reset {
  width: 74px;
}
</style>
