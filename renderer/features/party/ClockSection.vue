<script setup lang="ts">
import { computed, ref } from 'vue'
import { plural } from '@shared/core/text'
import { DAY, dayOf, duration, HOUR } from '@shared/model/party/clock'
import { journeyOf } from '@shared/model/party/journey'
import { isWet, surroundingsOf } from '@shared/model/party/surroundings'
import { refuseIfHarmIsDue } from '@shared/party/day/play'
import type { PartyEvent } from '@shared/party/event'
import { setSecrets, setSurrounding } from '@shared/party/journey/surroundings'
import { endDay, halt, march, marchLeft, setClock } from '@shared/party/journey/time'
import { dayInWords, standingToday } from '@shared/party/journey/today'
import { stopCrafting } from '@shared/party/roster/members'
import NumberField from '@/ui/NumberField.vue'
import PageSection from '@/ui/PageSection.vue'
import TickField from '@/ui/TickField.vue'
import { useCheckPanel } from '../checks/panel'
import { useParty } from './context'

const { party, company, apply, announce, attempt } = useParty()
const panel = useCheckPanel()

const journey = computed(() => journeyOf(party.value))
const surroundings = computed(() => surroundingsOf(party.value))
const left = computed(() => marchLeft(company.value))
const standing = computed(() => standingToday(company.value))
const crafters = computed(() => company.value.everyone.filter(({ member }) => member.craftingDays))

const pass = (event: PartyEvent) => attempt(() => refuseIfHarmIsDue(company.value, event))

function endTheDay() {
  // A roll that is half made belongs to the day that is ending.
  if (pass(endDay(company.value))) panel.task = null
}

const hours = ref(1)
const minutes = computed(() => Math.round(hours.value * HOUR))

const time = computed(() => {
  const { clock } = journey.value
  return { day: dayOf(clock), hour: Math.floor((clock % DAY) / HOUR), minute: clock % HOUR }
})
function setTime(change: Partial<typeof time.value>) {
  const { day, hour, minute } = { ...time.value, ...change }
  const event = setClock(company.value, (day - 1) * DAY + hour * HOUR + minute)
  if (event.notes.some(({ card }) => card)) pass(event)
  else apply(event, 'Set the clock')
}
</script>

<template>
  <PageSection :title="dayInWords(party)">
    <template #tools>
      <span class="muted"
        >{{ plural(journey.milesToday, 'mile') }} today · {{ left ? `${duration(left)} of` : 'no' }} marching
        left</span
      >
    </template>
    <div class="card padded stack">
      <div class="row spread clock">
        <div class="row clock">
          <NumberField v-model="hours" label="Hours" :min="0.25" :step="0.25" :max="24" />
          <button class="button" :disabled="surroundings.camped" @click="pass(march(company, minutes))">
            March
          </button>
          <button class="button" @click="pass(halt(company, minutes))">Halt</button>
          <button
            class="button"
            title="Marches what is left, eats and sleeps, and makes no roll"
            @click="endTheDay"
          >
            End the day
          </button>
        </div>
        <div class="row" role="group" aria-label="Set the clock">
          <NumberField
            label="Day"
            lazy
            until-left
            :min="1"
            :max="99_999"
            :model-value="time.day"
            @update:model-value="setTime({ day: $event })"
          />
          <NumberField
            label="Hour"
            lazy
            until-left
            :max="23"
            :model-value="time.hour"
            @update:model-value="setTime({ hour: $event })"
          />
          <NumberField
            label="Minute"
            lazy
            until-left
            :max="59"
            :model-value="time.minute"
            @update:model-value="setTime({ minute: $event })"
          />
        </div>
      </div>
      <TickField
        label="Stay in camp"
        :model-value="surroundings.camped"
        @update:model-value="apply(setSurrounding(company, 'camped', $event))"
      />
      <ul v-if="standing.length || crafters.length" class="standing" aria-label="So far today">
        <li v-for="{ id, text, secret } in standing" :key="id">
          {{ text }} <span v-if="secret" class="tag secret">secret</span>
        </li>
        <li v-for="who in crafters" :key="who.id">
          {{ who.name }} has {{ plural(who.member.craftingDays!, 'day') }} of crafting left.
          <button
            class="link"
            :aria-label="`Skip ${who.name}’s crafting days`"
            @click="announce(stopCrafting(party, who))"
          >
            Skip
          </button>
        </li>
      </ul>
      <p v-if="isWet(surroundings) && party.trails?.length" class="muted small">
        The {{ surroundings.weather }} will fall on the trails all night.
      </p>
      <div class="note secret row truth" role="group" aria-label="Known only to the GM">
        <strong>Known only to the GM</strong>
        <TickField
          label="Lost"
          :model-value="party.secrets?.lost"
          @update:model-value="apply(setSecrets(party, { lost: $event }))"
        />
        <TickField
          v-if="company.travel.patrols"
          label="Noticed by a patrol"
          :model-value="party.secrets?.noticed"
          @update:model-value="apply(setSecrets(party, { noticed: $event }))"
        />
        <span v-if="party.secrets?.milesAstray"
          >{{ plural(party.secrets.milesAstray, 'mile') }} of {{ journey.miles }} led nowhere</span
        >
      </div>
    </div>
  </PageSection>
</template>

<style scoped>
.clock {
  align-items: end;
}
.standing {
  padding-left: 18px;
}
.truth {
  gap: 6px 18px;
}
</style>
