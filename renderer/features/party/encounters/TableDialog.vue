<script setup lang="ts">
import { computed, ref } from 'vue'
import { answer } from '@shared/core/answer'
import { nameFromId, numeral } from '@shared/core/text'
import { TABLE_HOURS, type EncounterTable } from '@shared/model/party/encounter'
import { TERRAIN_IDS, type TerrainId } from '@shared/model/party/terms'
import { strikesInWords } from '@shared/party/encounters/fight'
import { diceFor, readTable } from '@shared/party/encounters/table'
import { putTable } from '@shared/party/encounters/tables'
import ModalDialog from '@/ui/ModalDialog.vue'
import SegmentedField from '@/ui/SegmentedField.vue'
import TextField from '@/ui/TextField.vue'
import TickField from '@/ui/TickField.vue'
import { useParty } from '../context'
import NameToggles from '../NameToggles.vue'
import { optionsOf } from '../options'

const props = defineProps<{ table: EncounterTable }>()
const emit = defineEmits<{ close: [] }>()
const { company, apply } = useParty()

const [name, text, patrol] = [ref(props.table.name), ref(props.table.text), ref(props.table.patrol ?? false)]
const hours = ref(props.table.hours ?? 'any')
const terrains = ref(props.table.terrains ?? [])
const lines = computed(() => answer(() => readTable(company.value, text.value)))
const fault = ref('')

function save() {
  const table = {
    ...props.table,
    name: name.value,
    text: text.value,
    hours: hours.value,
    terrains: [...terrains.value],
    patrol: patrol.value,
  }
  const saved = answer(() => putTable(company.value, table))
  if (!saved.ok) fault.value = saved.error.message
  else if (apply(saved.value)) emit('close')
}

const toggle = ({ id }: { id: string }, on: boolean) =>
  (terrains.value = on ? [...terrains.value, id as TerrainId] : terrains.value.filter((each) => each !== id))
</script>

<template>
  <ModalDialog title="An encounter table" wide @close="emit('close')" @submit="save">
    <TextField v-model="name" label="Name" autofocus />
    <TextField
      v-model="text"
      label="Lines"
      multiline
      hint="Type or paste one to a line: its faces, how many, and what. An animal’s name brings its figures. AC, hp or HD, attack or THAC0, damage, morale and XP set your own."
      :placeholder="`1-3 2d4 wolves\n4-5 1 black bear\n6 1d6 bandits, AC ${company.travel.fighting.usualFoe.ac}, hp 5, damage 1d6, XP 15`"
      @update:model-value="fault = ''"
    />
    <p v-if="fault || (!lines.ok && text.trim())" class="note bad" role="alert">
      {{ fault || (!lines.ok && lines.error.message) }}
    </p>
    <table v-else-if="lines.ok" class="grid small" aria-label="As it is read">
      <thead>
        <tr>
          <th>
            {{
              diceFor(lines.value)
                .map((sides) => `d${sides}`)
                .join(' + ')
            }}
          </th>
          <th>Foes</th>
          <th>AC</th>
          <th>Hit points</th>
          <th>Attacks</th>
          <th>XP each</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ from, to, foes } in lines.value" :key="from">
          <td>{{ from === to ? from : `${from}–${to}` }}</td>
          <template v-if="foes">
            <td>{{ foes.count }} × {{ foes.foe.name }}</td>
            <td>{{ numeral(foes.foe.ac) }}</td>
            <td>{{ foes.foe.hitPoints }}</td>
            <td>{{ strikesInWords(company, foes.foe.attacks) }}</td>
            <td>{{ foes.foe.xp }}</td>
          </template>
          <td v-else colspan="5" class="muted">Nothing</td>
        </tr>
      </tbody>
    </table>
    <TickField v-if="company.travel.patrols" v-model="patrol" label="It is the table of patrols" />
    <template v-if="!patrol">
      <SegmentedField v-model="hours" label="Time" :options="optionsOf(TABLE_HOURS)" />
      <NameToggles
        label="Terrains. With none, it serves anywhere"
        :among="TERRAIN_IDS.map((id) => ({ id, name: nameFromId(id) }))"
        :chosen="terrains"
        @toggle="toggle"
      />
    </template>
    <template #actions>
      <button type="button" class="button" @click="emit('close')">Cancel</button>
      <button class="button primary">Save the table</button>
    </template>
  </ModalDialog>
</template>

<style scoped>
.grid tbody tr {
  height: auto;
}
.grid td {
  padding-block: 2px;
}
</style>
