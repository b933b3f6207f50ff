<script setup lang="ts">
import { Dices } from '@lucide/vue'
import { computed, ref, useId } from 'vue'
import { nameFromId, plural } from '@shared/core/text'
import { namesOf } from '@shared/model/party/company'
import type { Trail } from '@shared/model/party/party'
import { hoursOfRain, hoursOld, stateOf } from '@shared/model/party/trail'
import { putTrail, removeTrail, rollsOn, stateInWords, trailName } from '@shared/party/trails/trails'
import RemoveButton from '@/ui/RemoveButton.vue'
import { useParty } from './context'
import PursuitRoll from './PursuitRoll.vue'
import { useRolling } from './rolling'
import TrailFields from './TrailFields.vue'

const props = defineProps<{ trail: Trail }>()
const { party, company, apply, announce } = useParty()
const { open } = useRolling()
const headingId = useId()
const editing = ref(false)

const TONES = { unfound: '', missed: 'warn', found: 'good', followed: 'good', retry: 'warn', lost: 'bad' }
const state = computed(() => stateOf(props.trail))

const facts = computed(() => {
  const { trail } = props
  const lostTo = company.value.everyone.filter(({ id }) => trail.lostTo?.includes(id))
  return [
    `${plural(hoursOld(party.value, trail), 'hour')} old`,
    hoursOfRain(trail) > 0 && `${plural(hoursOfRain(trail), 'hour')} of rain`,
    trail.snowedOn && 'under fresh snow',
    trail.kind !== 'marked' && plural(trail.creatures ?? 1, 'creature'),
    `${nameFromId(trail.surface ?? 'firm').toLowerCase()} ground`,
    trail.counterTracking === undefined
      ? trail.hidden && 'hidden'
      : `counter-tracked, +${trail.counterTracking} to the DC`,
    trail.miles && `${plural(trail.miles, 'mile')} ${trail.kind === 'marked' ? 'marked' : 'followed'}`,
    lostTo.length > 0 && `lost to ${namesOf(lostTo)}`,
  ].filter(Boolean)
})

const rolls = computed(() => rollsOn(company.value, props.trail))
</script>

<template>
  <article class="card padded stack" :aria-labelledby="headingId">
    <div class="row">
      <h3 :id="headingId">{{ trailName(trail) }}</h3>
      <span class="tag" :class="TONES[state]">{{ stateInWords(company, trail) }}</span>
      <span class="grow" />
      <button class="button quiet small" :aria-expanded="editing" @click="editing = !editing">Edit</button>
      <RemoveButton :what="trailName(trail)" @click="announce(removeTrail(party, trail))" />
    </div>
    <p class="muted">{{ facts.join(' · ') }}</p>
    <TrailFields v-if="editing" :trail />
    <div v-if="state === 'missed'" class="row">
      <button
        class="button small"
        @click="apply(putTrail(party, { ...trail, state: 'unfound' }, 'open to a new search'))"
      >
        The circumstances have changed
      </button>
      <span class="muted small">Until they do, nobody can search again.</span>
    </div>
    <template v-else-if="state !== 'lost'">
      <PursuitRoll v-if="trail.kind === 'own'" :trail />
      <div v-else-if="rolls.length" class="row">
        <button
          v-for="({ who, procedure, label }, place) in rolls"
          :key="place"
          class="button small"
          @click="open({ characterId: who.id, procedure, trailId: trail.id })"
        >
          <Dices />{{ who.name }}: {{ label }}
        </button>
      </div>
      <p v-else class="muted small">Nobody present can track it.</p>
    </template>
  </article>
</template>
