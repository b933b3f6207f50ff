<script setup lang="ts">
import { ref } from 'vue'
import { HOUR } from '@shared/model/party/clock'
import { journeyOf } from '@shared/model/party/journey'
import { newQuarry, ownTrail, putTrail } from '@shared/party/trails/trails'
import { newId } from '@/storage/tables'
import NumberField from '@/ui/NumberField.vue'
import { vKeepFocus } from '@/ui/keep-focus'
import PageSection from '@/ui/PageSection.vue'
import TextField from '@/ui/TextField.vue'
import { useParty } from './context'
import TrailCard from './TrailCard.vue'

const { party, company, apply } = useParty()

const name = ref('')
const creatures = ref(1)
const hours = ref(0)

function add() {
  const trail = newQuarry(party.value, newId(), name.value.trim() || 'A trail')
  const madeAt = journeyOf(party.value).clock - hours.value * HOUR
  if (apply(putTrail(party.value, { ...trail, creatures: creatures.value, madeAt }, 'added'))) name.value = ''
}
</script>

<template>
  <PageSection v-keep-focus title="Trails">
    <template #tools>
      <button class="button" @click="apply(putTrail(party, ownTrail(company, newId()), 'added'))">
        Add the party’s own trail
      </button>
    </template>
    <form class="card padded row" aria-label="New trail" @submit.prevent="add">
      <TextField v-model="name" class="name" label="Whose trail" placeholder="Orc warband" />
      <NumberField v-model="creatures" label="Creatures" :min="1" :max="1000" />
      <NumberField v-model="hours" label="Hours old" :max="9999" />
      <button class="button primary">Add the trail</button>
    </form>
    <TrailCard v-for="trail in party.trails?.toReversed()" :key="trail.id" :trail />
    <p v-if="!party.trails?.length" class="card empty">
      No trails yet. A trail ages with the clock, is washed by the rain, and remembers who has lost it.
      Players never see this tab.
    </p>
  </PageSection>
</template>

<style scoped>
form {
  align-items: end;
}
.name {
  flex: 1 1 150px;
}
</style>
