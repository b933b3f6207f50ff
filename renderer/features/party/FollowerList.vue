<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { computed } from 'vue'
import { withFields } from '@shared/core/plain-data'
import type { Follower } from '@shared/model/party/party'
import { SUPPLIES } from '@shared/model/party/supplies'
import { SIZES } from '@shared/model/size'
import { carriedBy } from '@shared/party/packs/load'
import {
  addFollower,
  editFollower,
  newFollower,
  removeFollower,
  statBlockOf,
  statsInWords,
} from '@shared/party/roster/followers'
import { newId } from '@/storage/tables'
import NumberField from '@/ui/NumberField.vue'
import { vKeepFocus } from '@/ui/keep-focus'
import PageSection from '@/ui/PageSection.vue'
import RemoveButton from '@/ui/RemoveButton.vue'
import SelectField from '@/ui/SelectField.vue'
import TextField from '@/ui/TextField.vue'
import { useParty } from './context'
import { optionsOf } from './options'

const { party, company, apply, announce } = useParty()

const tame = computed(() => company.value.travel.creatures.filter(({ tame }) => tame))
const rows = computed(() =>
  (party.value.followers ?? []).map((each) => ({ each, block: statBlockOf(company.value, each) })),
)

let editing = { id: '', label: '' }
function edit(follower: Follower, change: Partial<Follower>) {
  // The label holds still while a name is typed, so the keystrokes make one step.
  if (editing.id !== follower.id) editing = { id: follower.id, label: `Change ${follower.name}` }
  apply(editFollower(party.value, withFields(follower, change)), editing.label)
}
</script>

<template>
  <PageSection v-keep-focus title="Hirelings and animals">
    <div v-if="rows.length" class="card">
      <table class="grid">
        <thead>
          <tr>
            <th>Name</th>
            <th>How many</th>
            <th>Size</th>
            <th>{{ company.travel.movementName }}</th>
            <th>Rations each</th>
            <th>Gallons each</th>
            <th>Carries, lb</th>
            <th><span class="visually-hidden">Remove</span></th>
          </tr>
        </thead>
        <tbody v-for="{ each, block } in rows" :key="each.id">
          <tr>
            <td class="name">
              <TextField
                label="Name of the hireling or animal"
                hide-label
                :model-value="each.name"
                @update:model-value="edit(each, { name: $event })"
              />
            </td>
            <td>
              <NumberField
                :label="`${each.name}, how many`"
                hide-label
                :min="1"
                :max="1000"
                :model-value="each.count ?? 1"
                @update:model-value="edit(each, { count: $event })"
              />
            </td>
            <td class="size">
              <SelectField
                :label="`${each.name}, size`"
                hide-label
                :options="optionsOf(SIZES)"
                :model-value="each.size ?? 'medium'"
                @update:model-value="edit(each, { size: $event })"
              />
            </td>
            <td>
              <NumberField
                :label="`${each.name}, movement`"
                hide-label
                optional
                :min="1"
                :max="200"
                :model-value="each.movement"
                @update:model-value="edit(each, { movement: $event })"
                @clear="edit(each, { movement: undefined })"
              />
            </td>
            <td v-for="supply in SUPPLIES" :key="supply">
              <NumberField
                :label="`${each.name}, ${supply} a day`"
                hide-label
                :step="0.25"
                :max="100"
                :model-value="each[supply] ?? 1"
                @update:model-value="edit(each, { [supply]: $event })"
              />
            </td>
            <td>
              <NumberField
                :label="`${each.name}, pounds carried`"
                hide-label
                :max="10_000"
                :model-value="carriedBy(company, each)"
                @update:model-value="edit(each, { carries: $event })"
              />
            </td>
            <td class="end">
              <RemoveButton :what="each.name" @click="announce(removeFollower(party, each))" />
            </td>
          </tr>
          <tr v-if="block" class="stats">
            <td colspan="8" class="muted small">{{ statsInWords(company, block) }} · {{ block.source }}</td>
          </tr>
        </tbody>
      </table>
    </div>
    <p v-else class="muted">They eat, drink and leave tracks, and the slowest sets the pace.</p>
    <div class="row">
      <button
        v-for="creature in tame"
        :key="creature.id"
        :title="creature.text"
        class="button small"
        :aria-label="`Add a ${creature.name.toLowerCase()}`"
        @click="apply(addFollower(party, newFollower(creature, newId())))"
      >
        <Plus />{{ creature.name }}
      </button>
    </div>
  </PageSection>
</template>

<style scoped>
.name :deep(input) {
  width: 100%;
  min-width: 90px;
}
.size {
  min-width: 104px;
}
.grid .stats {
  height: auto;
  border-top: 0;
}
.grid .stats td {
  padding-top: 0;
  border-top: 0;
}
</style>
