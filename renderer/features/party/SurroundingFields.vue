<script setup lang="ts">
import { Dices } from '@lucide/vue'
import { computed } from 'vue'
import type { Option } from '@shared/core/inputs'
import { capitalised } from '@shared/core/text'
import { DEGREES_RANGE } from '@shared/model/party/party'
import { surroundingsOf, surroundingWord, type Surroundings } from '@shared/model/party/surroundings'
import {
  CLIMATES,
  COVERS,
  LIGHTS,
  ROUTES,
  SEASONS,
  STORMS,
  SURFACES,
  TERRAIN_IDS,
  WEATHERS,
} from '@shared/model/party/terms'
import { setSurrounding } from '@shared/party/journey/surroundings'
import { rollWeather, setWeather } from '@shared/party/journey/weather'
import NumberField from '@/ui/NumberField.vue'
import PageSection from '@/ui/PageSection.vue'
import SelectField from '@/ui/SelectField.vue'
import TickField from '@/ui/TickField.vue'
import { newSeed, rolledOut } from '../checks/app-dice'
import { useParty } from './context'
import { optionsOf } from './options'

const { party, company, apply, announce } = useParty()
const around = computed(() => surroundingsOf(party.value))

const shown = computed(() => {
  const { patrols, regions } = company.value.travel
  const surroundings = around.value
  const field = (
    key: Exclude<keyof Surroundings, 'camped' | 'watered' | 'byDay' | 'byNight'>,
    options: Option[],
  ) => ({
    key,
    options,
    value: surroundings[key],
  })
  return [
    field('terrain', optionsOf(TERRAIN_IDS)),
    field('route', optionsOf(ROUTES)),
    field('light', optionsOf(LIGHTS)),
    field('surface', optionsOf(SURFACES)),
    ...(patrols ? [field('cover', optionsOf(COVERS))] : []),
    ...(regions
      ? [{ ...field('region', regions.options), value: surroundings.region ?? regions.usual }]
      : []),
    field('climate', optionsOf(CLIMATES)),
    field('season', [{ value: '', label: 'None: you set the weather' }, ...optionsOf(SEASONS)]),
    field('weather', optionsOf(WEATHERS)),
    field('storm', optionsOf(STORMS)),
  ]
})

async function rollToday() {
  const seed = await newSeed()
  announce(setWeather(party.value, rolledOut(rollWeather(around.value), seed)))
}
</script>

<template>
  <PageSection title="Surroundings and weather">
    <template #tools>
      <span class="muted small"
        >Every check inherits these. With a season, each day rolls the next day’s weather</span
      >
      <button class="button small" :disabled="!around.season" @click="rollToday">
        <Dices />Roll today’s weather
      </button>
    </template>
    <div class="card padded fields">
      <SelectField
        v-for="{ key, options, value } in shown"
        :key
        :label="capitalised(surroundingWord(key))"
        :options
        :model-value="value"
        @update:model-value="
          apply(setSurrounding(company, key, $event || undefined), `Change the ${surroundingWord(key)}`)
        "
      />
      <NumberField
        v-for="key in ['byDay', 'byNight'] as const"
        :key
        :label="surroundingWord(key)"
        v-bind="DEGREES_RANGE"
        lazy
        :model-value="around[key]"
        @update:model-value="
          apply(setSurrounding(company, key, $event), `Change the ${surroundingWord(key)}`)
        "
      />
      <TickField
        class="water"
        label="Water at hand"
        :model-value="around.watered"
        @update:model-value="apply(setSurrounding(company, 'watered', $event))"
      />
    </div>
  </PageSection>
</template>

<style scoped>
.fields {
  grid-template-columns: repeat(auto-fill, minmax(138px, 1fr));
}
.water {
  align-self: end;
}
</style>
