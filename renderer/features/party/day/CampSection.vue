<script setup lang="ts">
import { computed } from 'vue'
import type { Traveller } from '@shared/model/party/company'
import { campOf, careOf, MOST_PATIENTS, setCamp, setWatch, watchersOf } from '@shared/party/journey/camp'
import { setForcedMarch, setHardship } from '@shared/party/journey/surroundings'
import NumberField from '@/ui/NumberField.vue'
import PageSection from '@/ui/PageSection.vue'
import SelectField from '@/ui/SelectField.vue'
import TickField from '@/ui/TickField.vue'
import { useParty } from '../context'
import NameToggles from '../NameToggles.vue'

const { party, company, apply } = useParty()

const camp = computed(() => campOf(party.value))
const care = computed(() => careOf(company.value))
const healers = computed(() =>
  company.value.present.filter((who) => company.value.travel.outdoors.healerSkill(who) !== null),
)
const patients = computed(() => camp.value.patients ?? care.value.patients.map(({ id }) => id))
const winded = computed(() => company.value.present.find(({ member }) => member.winded))

function tend({ id, name }: Pick<Traveller, 'id' | 'name'>, tended: boolean) {
  const others = patients.value.filter((each) => each !== id)
  apply(
    setCamp(
      party.value,
      { patients: tended ? [...others, id] : others },
      `${name} is ${tended ? '' : 'not '}tended`,
    ),
  )
}

function watch({ id }: Pick<Traveller, 'id'>, watches: boolean) {
  apply(
    setWatch(
      party.value,
      company.value.present.find((who) => who.id === id)!,
      watches,
    ),
  )
}
</script>

<template>
  <PageSection title="March and camp">
    <div class="card padded stack">
      <TickField
        label="Hardship"
        hint="Hunger, thirst, cold, heat and forced marches do harm. Weather and heavy packs slow the party."
        :model-value="party.hardship"
        @update:model-value="apply(setHardship(party, $event))"
      />
      <template v-if="party.hardship">
        <NumberField
          label="Forced march"
          unit="more hours a day"
          :hint="winded && `${winded.name} can be driven no more until rested.`"
          :step="0.5"
          :max="company.travel.outdoors.mostForcedHours"
          :model-value="party.journey?.forcedHours ?? 0"
          @update:model-value="apply(setForcedMarch(party, $event), 'Change the forced march')"
        />
        <TickField
          label="Light a fire at night"
          :model-value="!camp.noFire"
          @update:model-value="
            apply(
              setCamp(
                party,
                { noFire: !$event || undefined },
                $event ? 'The camp has a fire' : 'The camp has no fire',
              ),
            )
          "
        />
      </template>
      <NameToggles
        label="Watches"
        :among="company.present"
        :chosen="watchersOf(company).map(({ id }) => id)"
        @toggle="watch"
      />
      <template v-if="care.healer">
        <SelectField
          v-if="healers.length > 1"
          label="Healer"
          :options="healers.map(({ id, name }) => ({ value: id, label: name }))"
          :model-value="care.healer.id"
          @update:model-value="apply(setCamp(party, { healer: $event }, 'Another healer takes over'))"
        />
        <NameToggles
          :label="`${care.healer.name}’s patients, up to ${MOST_PATIENTS}`"
          :among="company.present.filter(({ id }) => id !== care.healer!.id)"
          :chosen="patients"
          @toggle="tend"
        >
          <button
            v-if="camp.patients"
            class="link small"
            @click="apply(setCamp(party, { patients: undefined }, 'The worst hurt are tended'))"
          >
            Tend the worst hurt
          </button>
        </NameToggles>
      </template>
      <p v-else class="muted small">Nobody present is a healer.</p>
    </div>
  </PageSection>
</template>
