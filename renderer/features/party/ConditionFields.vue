<script setup lang="ts">
import NumberField from '@/ui/NumberField.vue'
import PageSection from '@/ui/PageSection.vue'
import SelectField from '@/ui/SelectField.vue'
import { capitalised } from '@shared/core/text'
import { MIDNIGHT_TABLES } from '@shared/games/midnight/tables'
import { setCondition, setSupply } from '@shared/party/edits'
import { conditionsOf, journeyOf } from '@shared/party/journey'
import { SUPPLIES } from '@shared/party/supplies'
import { COVERS, LIGHTS, ROUTES, SURFACES, TERRAIN_IDS, WEATHERS } from '@shared/model/party/terms'
import { computed } from 'vue'
import { useParty } from './context'
import { optionsOf } from './options'

const { party, apply } = useParty()
const conditions = computed(() => conditionsOf(party.value))

const OPTIONS = {
  terrain: optionsOf(TERRAIN_IDS),
  route: optionsOf(ROUTES),
  weather: optionsOf(WEATHERS),
  light: optionsOf(LIGHTS),
  surface: optionsOf(SURFACES),
  cover: optionsOf(COVERS),
  region: MIDNIGHT_TABLES.forage.rows.map(({ id, name }) => ({ value: id, label: name })),
}
const EVERYWHERE = ['terrain', 'route', 'weather', 'light', 'surface'] as const
const shown = computed(() =>
  party.value.setting === 'midnight' ? ([...EVERYWHERE, 'cover', 'region'] as const) : EVERYWHERE,
)
</script>

<template>
  <PageSection title="Conditions and supplies">
    <template #tools><span class="muted">Every check inherits these</span></template>
    <div class="card padded fields">
      <SelectField
        v-for="key in shown"
        :key
        :label="capitalised(key)"
        :options="OPTIONS[key]"
        :model-value="conditions[key]"
        @update:model-value="apply(setCondition(party, key, $event), `Change the ${key}`)"
      />
      <NumberField
        v-for="supply in SUPPLIES"
        :key="supply"
        :label="`${capitalised(supply)} in the packs`"
        unit="rations"
        step="any"
        :max="99_999"
        :model-value="journeyOf(party)[supply]"
        @update:model-value="apply(setSupply(party, supply, $event), `Change the ${supply}`)"
      />
    </div>
  </PageSection>
</template>

<style scoped>
.fields {
  grid-template-columns: repeat(auto-fill, minmax(138px, 1fr));
}
</style>
