<script setup lang="ts">
import { computed, ref } from 'vue'
import { plural } from '@shared/core/text'
import { milesOffRoute, progressInWords, progressOf } from '@shared/model/party/route'
import { surroundingsOf } from '@shared/model/party/surroundings'
import type { Forecast } from '@shared/party/forecast/forecast'
import { findTheWay } from '@shared/party/journey/route'
import PageSection from '@/ui/PageSection.vue'
import { useParty } from './context'
import RouteDialog from './RouteDialog.vue'
import RoutePicture from './RoutePicture.vue'

const props = defineProps<{ forecast: Forecast | null }>()
const { party, announce } = useParty()
const progress = computed(() => progressOf(party.value))
const astray = computed(() => milesOffRoute(party.value))
const arrival = computed(() => {
  const { early, late } = props.forecast?.arrival ?? {}
  return (
    early && (!late ? `day ${early} at best` : early === late ? `day ${early}` : `day ${early} to ${late}`)
  )
})
const editing = ref<{ afresh?: boolean } | null>(null)
</script>

<template>
  <PageSection :title="progress ? progressInWords(progress) : 'Route'">
    <template #tools>
      <span v-if="arrival" class="muted">Arrives {{ arrival }}</span>
      <span v-if="!progress" class="muted">Legs set the terrain as the party reaches them</span>
      <button v-if="progress?.left === 0" class="button small" @click="editing = { afresh: true }">
        Plan the next route
      </button>
      <button class="button small" @click="editing = {}">
        {{ progress ? 'Change the route' : 'Plan a route' }}
      </button>
    </template>
    <RoutePicture v-if="progress" :progress :astray :forecast :weather="surroundingsOf(party).weather" />
    <p v-if="astray" class="note secret row spread">
      <span
        >Known only to the GM: the party is {{ plural(astray, 'mile') }} behind where it believes it is.</span
      >
      <button class="button small" @click="announce(findTheWay(party))">Tell the players</button>
    </p>
  </PageSection>
  <RouteDialog v-if="editing" v-bind="editing" @close="editing = null" />
</template>
