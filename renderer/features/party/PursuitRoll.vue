<script setup lang="ts">
import ExplainedNumber from '@/ui/ExplainedNumber.vue'
import NumberField from '@/ui/NumberField.vue'
import { Dices } from '@lucide/vue'
import { checkOf } from '@shared/checks/check'
import { percent } from '@shared/core/text'
import { pursuitRequest } from '@shared/party/pursuit'
import type { Trail } from '@shared/model/party/party'
import { computed, ref } from 'vue'
import { useParty } from './context'
import { useRolling } from './rolling'

const props = defineProps<{ trail: Trail }>()
const { company } = useParty()
const { pursue } = useRolling()

const d20 = company.value.system === 'd20'
const skill = ref(d20 ? 5 : 12)
const face = ref<number>()
const preview = computed(() => checkOf(pursuitRequest(company.value, props.trail, skill.value)))

async function roll() {
  await pursue(props.trail, skill.value, preview.value.needs ? face.value : undefined)
  face.value = undefined
}
</script>

<template>
  <form class="row" @submit.prevent="roll">
    <NumberField
      v-model="skill"
      :label="d20 ? 'Pursuer’s Survival' : 'Pursuer’s Tracking'"
      :min="d20 ? -10 : 1"
      :max="d20 ? 60 : 25"
    />
    <NumberField v-model="face" label="Your own d20" optional :min="1" :max="20" @clear="face = undefined" />
    <button class="button"><Dices />Roll for the pursuers</button>
    <p>
      {{ d20 ? 'DC' : 'Target' }}
      <ExplainedNumber :number="(preview.dc ?? preview.target)!" :label="d20 ? 'DC' : 'Target'" />
      <span class="muted"> · {{ percent(preview.chance ?? 0) }}</span>
    </p>
  </form>
</template>

<style scoped>
form {
  align-items: end;
  gap: 8px 14px;
}
p {
  padding-bottom: 5px;
}
</style>
