<script setup lang="ts">
import { computed } from 'vue'
import { capitalised, numeral } from '@shared/core/text'
import { hasFallen } from '@shared/model/party/company'
import { journeyOf } from '@shared/model/party/journey'
import { SUPPLIES, UNITS } from '@shared/model/party/supplies'
import { isHalved, setHalved, setServedLast, setSupply, setWaterRoom } from '@shared/party/journey/supplies'
import { loadOf } from '@shared/party/packs/load'
import { refill, stockOf, waterRoomOf } from '@shared/party/packs/stores'
import ExplainedNumber from '@/ui/ExplainedNumber.vue'
import NumberField from '@/ui/NumberField.vue'
import PageSection from '@/ui/PageSection.vue'
import TickField from '@/ui/TickField.vue'
import { useParty } from '../context'
import NameToggles from '../NameToggles.vue'

const { party, company, apply, attempt } = useParty()

const load = computed(() => loadOf(company.value))
const mouths = computed(() => [
  ...company.value.present.map(({ id, name, member }) => ({ ...member, id, name })),
  ...(party.value.followers ?? []).filter((each) => !hasFallen(company.value, each)),
])
const elsewhere = (supply: (typeof SUPPLIES)[number]) =>
  stockOf(company.value, supply)
    .lines.slice(1, 13)
    .map(({ label, amount }) => `${label} ${numeral(amount)}`)
    .join(', ')
</script>

<template>
  <PageSection title="Food and water">
    <template #tools
      ><button class="button" @click="attempt(() => refill(company))">Refill the water</button></template
    >
    <div class="supplies">
      <div
        v-for="supply in SUPPLIES"
        :key="supply"
        class="card padded stack"
        role="group"
        :aria-label="capitalised(supply)"
      >
        <h3 class="running">
          <ExplainedNumber :number="stockOf(company, supply)" :label="`${capitalised(supply)} in all`" />
          {{ UNITS[supply] }}s of {{ supply }}
        </h3>
        <p class="muted small">
          In gear: {{ elsewhere(supply) || `no ${supply}` }}. What is held in common goes first.
        </p>
        <div class="fields">
          <NumberField
            :label="`${capitalised(supply)} held in common`"
            step="any"
            :max="99_999"
            :model-value="journeyOf(party)[supply]"
            @update:model-value="apply(setSupply(party, supply, $event), `Change the ${supply}`)"
          />
          <NumberField
            v-if="supply === 'water'"
            label="Its vessels hold"
            step="any"
            lazy
            until-left
            :min="journeyOf(party).water"
            :max="99_999"
            :model-value="waterRoomOf(company)"
            @update:model-value="apply(setWaterRoom(party, $event), 'Change the vessels')"
          />
        </div>
        <TickField
          :label="`Half shares of ${supply}`"
          :model-value="isHalved(party, supply)"
          @update:model-value="apply(setHalved(party, supply, $event))"
        />
      </div>
    </div>
    <NameToggles
      v-if="mouths.length"
      label="Who goes short first. Otherwise animals do, then hirelings, then members"
      :among="mouths"
      :chosen="mouths.filter(({ servedLast }) => servedLast).map(({ id }) => id)"
      @toggle="(who, last) => apply(setServedLast(party, who, last))"
    />
    <p class="note running" :class="{ warn: load.over && party.hardship }" role="group" aria-label="The load">
      The party’s own packs weigh
      <ExplainedNumber :number="load.weight" label="The party’s packs" suffix=" lb" />.
      {{
        load.room
          ? `Animals and hirelings can carry ${numeral(load.room)} lb.`
          : 'No animal or hireling carries any.'
      }}
      <template v-if="load.over">
        Each member takes {{ numeral(load.each) }} lb more{{
          party.hardship ? ', which counts for the pace' : ''
        }}.
      </template>
    </p>
  </PageSection>
</template>

<style scoped>
.supplies {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(250px, 1fr));
  gap: 10px;
}
</style>
