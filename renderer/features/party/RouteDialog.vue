<script setup lang="ts">
import { ArrowUp } from '@lucide/vue'
import { computed, nextTick, ref, useTemplateRef } from 'vue'
import { plural } from '@shared/core/text'
import { ROUTE_LIMITS, type Leg } from '@shared/model/party/party'
import { lengthOf, progressOf } from '@shared/model/party/route'
import { surroundingsOf } from '@shared/model/party/surroundings'
import { ROUTES, TERRAIN_IDS } from '@shared/model/party/terms'
import { answer } from '@shared/core/answer'
import { dropRoute, setRoute } from '@shared/party/journey/route'
import ModalDialog from '@/ui/ModalDialog.vue'
import NumberField from '@/ui/NumberField.vue'
import RemoveButton from '@/ui/RemoveButton.vue'
import SelectField from '@/ui/SelectField.vue'
import TextField from '@/ui/TextField.vue'
import TickField from '@/ui/TickField.vue'
import { useParty } from './context'
import { optionsOf } from './options'

/** With `afresh`, the route that has been walked gives way to an empty one. */
const props = defineProps<{ afresh?: boolean }>()
const emit = defineEmits<{ close: [] }>()
const { party, company, announce } = useParty()

const USUAL_MILES = 20
const regions = company.value.travel.regions
const here = surroundingsOf(party.value)
const legAfter = (last?: Leg): Leg => ({
  id: crypto.randomUUID(),
  name: '',
  miles: USUAL_MILES,
  terrain: last?.terrain ?? here.terrain,
  way: last?.way ?? here.route,
  watered: last?.watered ?? here.watered,
  ...(regions && { region: last?.region ?? here.region ?? regions.usual }),
})

const planned = props.afresh ? null : progressOf(party.value)
const route = ref(structuredClone(planned?.route) ?? { destination: '', legs: [legAfter()] })
const along = ref(planned?.along ?? 0)
const legs = computed(() => route.value.legs)
const fault = ref('')

const list = useTemplateRef('list')

/** The keyboard goes with the leg: to the control asked for if it can be used, or else to its name. */
async function focusLeg(place: number, control = 'input') {
  await nextTick()
  const leg = list.value?.children[Math.min(place, legs.value.length - 1)]
  ;(leg?.querySelector<HTMLElement>(`${control}:enabled`) ?? leg?.querySelector('input'))?.focus()
}

function addLeg() {
  legs.value.push(legAfter(legs.value.at(-1)))
  void focusLeg(legs.value.length - 1)
}

function moveUp(place: number) {
  legs.value.splice(place - 1, 2, legs.value[place]!, legs.value[place - 1]!)
  void focusLeg(place - 1, '.earlier')
}

function removeLeg(place: number) {
  legs.value.splice(place, 1)
  void focusLeg(place)
}

function save() {
  const saved = answer(() => setRoute(party.value, JSON.parse(JSON.stringify(route.value)), along.value))
  if (!saved.ok) fault.value = saved.error.message
  else if (announce(saved.value)) emit('close')
}

function remove() {
  if (announce(dropRoute(party.value))) emit('close')
}
</script>

<template>
  <ModalDialog
    title="The route"
    wide
    :class="{ 'with-regions': regions }"
    @close="emit('close')"
    @submit="save"
  >
    <div class="fields">
      <TextField v-model="route.destination" label="Destination" autofocus />
      <NumberField
        v-model="along"
        label="Miles already behind them"
        step="any"
        :max="ROUTE_LIMITS.legs * ROUTE_LIMITS.longestLeg"
        :unit="`of ${plural(lengthOf(route), 'mile')}`"
      />
    </div>
    <div ref="list" class="stack">
      <div
        v-for="(leg, place) in legs"
        :key="leg.id"
        class="leg"
        role="group"
        :aria-label="`Leg ${place + 1}`"
      >
        <TextField v-model="leg.name" class="grow" label="Name" :placeholder="`Leg ${place + 1}`" />
        <NumberField
          v-model="leg.miles"
          label="Miles"
          step="any"
          :min="ROUTE_LIMITS.shortestLeg"
          :max="ROUTE_LIMITS.longestLeg"
        />
        <SelectField v-model="leg.terrain" label="Terrain" :options="optionsOf(TERRAIN_IDS)" />
        <SelectField
          label="Way"
          :options="optionsOf(ROUTES)"
          :model-value="leg.way ?? 'trackless'"
          @update:model-value="leg.way = $event"
        />
        <SelectField
          v-if="regions"
          v-model="leg.region"
          class="region"
          label="Region"
          :options="regions.options"
        />
        <TickField v-model="leg.watered" label="Water" title="Streams or wells along the way" />
        <button
          type="button"
          class="button quiet small earlier"
          :aria-label="`Move leg ${place + 1} earlier`"
          :disabled="!place"
          @click="moveUp(place)"
        >
          <ArrowUp />
        </button>
        <RemoveButton :what="`leg ${place + 1}`" :disabled="legs.length === 1" @click="removeLeg(place)" />
      </div>
    </div>
    <div class="row">
      <button type="button" class="button" :disabled="legs.length >= ROUTE_LIMITS.legs" @click="addLeg">
        Add a leg
      </button>
      <span v-if="legs.length >= ROUTE_LIMITS.legs" class="muted">
        A route has at most {{ ROUTE_LIMITS.legs }} legs.
      </span>
    </div>
    <p v-if="fault" class="note bad" role="alert">{{ fault }}</p>
    <template #actions>
      <button v-if="planned" type="button" class="button danger" @click="remove">Remove the route</button>
      <button type="button" class="button" @click="emit('close')">Cancel</button>
      <button class="button primary">Save the route</button>
    </template>
  </ModalDialog>
</template>

<style scoped>
.leg {
  display: flex;
  flex-wrap: wrap;
  align-items: end;
  gap: 6px 8px;
}
.leg > .grow {
  flex-basis: 120px;
}
.region {
  max-width: 160px;
}
dialog.wide.with-regions {
  width: 900px;
}
</style>
