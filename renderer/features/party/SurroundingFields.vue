<script setup lang="ts">
import { computed } from 'vue'
import type { Option } from '@shared/core/inputs'
import { capitalised } from '@shared/core/text'
import { journeyOf } from '@shared/model/party/journey'
import { SUPPLIES, UNITS } from '@shared/model/party/supplies'
import { surroundingsOf, surroundingWord, type Surroundings } from '@shared/model/party/surroundings'
import { COVERS, LIGHTS, ROUTES, SURFACES, TERRAIN_IDS, WEATHERS } from '@shared/model/party/terms'
import { setSupply } from '@shared/party/journey/supplies'
import { setSurrounding } from '@shared/party/journey/surroundings'
import NumberField from '@/ui/NumberField.vue'
import PageSection from '@/ui/PageSection.vue'
import SelectField from '@/ui/SelectField.vue'
import { useParty } from './context'
import { optionsOf } from './options'

const { party, company, apply } = useParty()

const shown = computed(() => {
  const { patrols, regions } = company.value.travel
  const surroundings = surroundingsOf(party.value)
  const field = (key: Exclude<keyof Surroundings, 'camped'>, options: Option[]) => ({
    key,
    options,
    value: surroundings[key],
  })
  return [
    field('terrain', optionsOf(TERRAIN_IDS)),
    field('route', optionsOf(ROUTES)),
    field('weather', optionsOf(WEATHERS)),
    field('light', optionsOf(LIGHTS)),
    field('surface', optionsOf(SURFACES)),
    ...(patrols ? [field('cover', optionsOf(COVERS))] : []),
    ...(regions
      ? [{ ...field('region', regions.options), value: surroundings.region ?? regions.usual }]
      : []),
  ]
})
</script>

<template>
  <PageSection title="Surroundings and supplies">
    <template #tools><span class="muted">Every check inherits these</span></template>
    <div class="card padded fields">
      <SelectField
        v-for="{ key, options, value } in shown"
        :key
        :label="capitalised(surroundingWord(key))"
        :options
        :model-value="value"
        @update:model-value="
          apply(setSurrounding(company, key, $event), `Change the ${surroundingWord(key)}`)
        "
      />
      <NumberField
        v-for="supply in SUPPLIES"
        :key="supply"
        :label="`${capitalised(supply)} in the packs`"
        :unit="`${UNITS[supply]}s`"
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
