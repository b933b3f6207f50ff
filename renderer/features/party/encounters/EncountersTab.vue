<script setup lang="ts">
import { Dices } from '@lucide/vue'
import { computed, ref, shallowRef, useTemplateRef, watch } from 'vue'
import { nameFromId, plural } from '@shared/core/text'
import type { Company } from '@shared/model/party/company'
import type { EncounterTable } from '@shared/model/party/encounter'
import { surroundingsOf } from '@shared/model/party/surroundings'
import { meet, rollOnTable, startFight } from '@shared/party/encounters/meeting'
import { readFoes } from '@shared/party/encounters/foes'
import {
  checksForEncounters,
  dropTable,
  patrolTable,
  setChecking,
  starterTable,
} from '@shared/party/encounters/tables'
import { newId } from '@/storage/tables'
import { vKeepFocus } from '@/ui/keep-focus'
import PageSection from '@/ui/PageSection.vue'
import RemoveButton from '@/ui/RemoveButton.vue'
import TextField from '@/ui/TextField.vue'
import TickField from '@/ui/TickField.vue'
import { useParty } from '../context'
import FightSection from './FightSection.vue'
import TableDialog from './TableDialog.vue'
import { useDice } from './use-dice'

const { party, company, apply, announce } = useParty()
const { typed, roll } = useDice()

const fight = computed(() => party.value.encounters?.fight)
const own = computed(() => party.value.encounters?.tables ?? [])
const tables = computed(() => {
  const patrols = patrolTable(company.value)
  return [
    ...new Set([
      ...own.value,
      starterTable(company.value, surroundingsOf(party.value).terrain),
      ...(patrols ? [patrols] : []),
    ]),
  ]
})
const checks = computed(() => company.value.travel.fighting.checks(company.value))
const editing = shallowRef<EncounterTable | null>(null)
const foes = ref('')

const useOf = ({ patrol, terrains, hours = 'any' }: EncounterTable) =>
  patrol
    ? 'When a patrol notices the party'
    : `${terrains?.map(nameFromId).join(', ') || 'Anywhere'}${hours === 'any' ? '' : `, by ${hours}`}`

// The control that starts an encounter goes with it, and the next in line would end it.
const encounter = useTemplateRef('encounter')
watch(
  () => Boolean(fight.value),
  (isOn) =>
    isOn &&
    document.activeElement === document.body &&
    encounter.value?.querySelector<HTMLElement>('.primary')?.focus(),
  { flush: 'post' },
)

const rollOn = (table: EncounterTable) => roll((now) => rollOnTable(now, table))

async function startWith() {
  const started = await roll(function* (now: Company) {
    return startFight(now, yield* meet(now, readFoes(now, foes.value)))
  })
  if (started) foes.value = ''
}
</script>

<template>
  <div ref="encounter" v-keep-focus>
    <FightSection v-if="fight" :fight />
    <PageSection v-else title="Start an encounter">
      <p v-if="party.secrets?.noticed && patrolTable(company)" class="note secret row spread">
        A patrol has noticed the party.
        <button class="button small" @click="rollOn(patrolTable(company)!)">The patrol comes</button>
      </p>
      <form class="card padded row" aria-label="Start an encounter" @submit.prevent="startWith">
        <TextField v-model="foes" class="grow foes" label="Foes" placeholder="1d4+1 wolves, XP 65" />
        <TextField v-model="typed" class="dice" label="Real dice" placeholder="14 3" />
        <button class="button primary" :disabled="!foes.trim()">Start</button>
      </form>
    </PageSection>
  </div>
  <PageSection v-keep-focus title="Tables">
    <template #tools>
      <button class="button" @click="editing = { id: newId(), name: '', text: '' }">Write a table</button>
    </template>
    <TickField
      label="Each day checks for encounters"
      :hint="`Here: ${plural(checks.hours.length, 'check')} a day, each ${checks.chance.value} in ${checks.sides}. Your own tables come before the starter tables.`"
      :model-value="checksForEncounters(party)"
      @update:model-value="apply(setChecking(party, $event))"
    />
    <article v-for="table in tables" :key="table.id" class="card padded stack" :aria-label="table.name">
      <div class="row">
        <h3>{{ table.name }}</h3>
        <span class="muted small grow">{{ useOf(table) }}</span>
        <button
          v-if="!fight"
          class="button small"
          :aria-label="`Roll on ${table.name}`"
          @click="rollOn(table)"
        >
          <Dices />Roll
        </button>
        <template v-if="own.includes(table)">
          <button class="button small" :aria-label="`Edit ${table.name}`" @click="editing = table">
            Edit
          </button>
          <RemoveButton :what="table.name" @click="announce(dropTable(party, table))" />
        </template>
        <button
          v-else
          class="button small"
          :aria-label="`Copy ${table.name}`"
          @click="editing = { ...table, id: newId() }"
        >
          Copy and edit
        </button>
      </div>
      <p class="prose muted small">{{ table.text.split('\n').slice(0, 12).join('\n') }}</p>
    </article>
  </PageSection>
  <TableDialog v-if="editing" :table="editing" @close="editing = null" />
</template>

<style scoped>
form {
  align-items: end;
}
.foes {
  flex-basis: 200px;
}
.dice {
  width: 110px;
}
</style>
