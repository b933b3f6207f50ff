<script setup lang="ts">
import { computed } from 'vue'
import { withFields } from '@shared/core/plain-data'
import { HOUR } from '@shared/model/party/clock'
import { journeyOf } from '@shared/model/party/journey'
import type { Trail } from '@shared/model/party/party'
import { SURFACES, TRAIL_STATES } from '@shared/model/party/terms'
import { hoursOfRain, hoursOld, stateOf } from '@shared/model/party/trail'
import type { Tracking } from '@shared/model/party/travel'
import { SIZES } from '@shared/model/size'
import { putTrail, stateInWords } from '@shared/party/trails/trails'
import NumberField from '@/ui/NumberField.vue'
import SelectField from '@/ui/SelectField.vue'
import TextField from '@/ui/TextField.vue'
import TickField from '@/ui/TickField.vue'
import { useParty } from './context'
import { optionsOf } from './options'

const props = defineProps<{ trail: Trail }>()
const { party, company, apply } = useParty()

const label = `Change the trail: ${props.trail.name}`
const edit = (change: Partial<Trail>) =>
  apply(putTrail(party.value, withFields(props.trail, change), 'changed'), label)

const asks = (fact: Tracking['facts'][number]) => company.value.travel.tracking.facts.includes(fact)
const states = computed(() =>
  TRAIL_STATES.map((state) => ({
    value: state,
    label: stateInWords(company.value, { ...props.trail, state }),
  })),
)
</script>

<template>
  <div class="fields">
    <TextField label="Name" :model-value="trail.name" @update:model-value="edit({ name: $event })" />
    <SelectField
      label="State"
      :options="states"
      :model-value="stateOf(trail)"
      @update:model-value="edit({ state: $event })"
    />
    <SelectField
      label="Ground"
      :options="optionsOf(SURFACES)"
      :model-value="trail.surface ?? 'firm'"
      @update:model-value="edit({ surface: $event })"
    />
    <SelectField
      v-if="asks('size')"
      label="Size of the largest"
      :options="optionsOf(SIZES)"
      :model-value="trail.size ?? 'medium'"
      @update:model-value="edit({ size: $event })"
    />
    <NumberField
      label="Creatures"
      :min="1"
      :max="1000"
      :model-value="trail.creatures ?? 1"
      @update:model-value="edit({ creatures: $event })"
    />
    <NumberField
      label="Age"
      unit="hours"
      :max="99_999"
      :model-value="hoursOld(party, trail)"
      @update:model-value="edit({ madeAt: journeyOf(party).clock - $event * HOUR })"
    />
    <NumberField
      :label="asks('snowedOn') ? 'Rain since' : 'Rain or snow since'"
      unit="hours"
      :max="99_999"
      :model-value="hoursOfRain(trail)"
      @update:model-value="edit({ rainMinutes: $event * HOUR })"
    />
    <NumberField
      v-if="asks('counterTracking')"
      label="Counter-tracking’s result"
      unit="to the DC"
      optional
      :max="100"
      :model-value="trail.counterTracking"
      @update:model-value="edit({ counterTracking: $event })"
      @clear="edit({ counterTracking: undefined })"
    />
  </div>
  <div class="row ticks">
    <TickField
      label="They hide it"
      :model-value="trail.hidden"
      @update:model-value="edit({ hidden: $event })"
    />
    <TickField
      v-if="asks('snowedOn')"
      label="Under fresh snow"
      :model-value="trail.snowedOn"
      @update:model-value="edit({ snowedOn: $event })"
    />
    <TickField
      v-if="asks('brush')"
      label="Thick brush"
      :model-value="trail.brush"
      @update:model-value="edit({ brush: $event })"
    />
    <TickField
      v-if="asks('signs')"
      label="Signs of passage"
      :model-value="trail.signs"
      @update:model-value="edit({ signs: $event })"
    />
  </div>
</template>

<style scoped>
.ticks {
  gap: 6px 18px;
}
</style>
