<script setup lang="ts">
import { Dices } from '@lucide/vue'
import { computed, ref, shallowRef } from 'vue'
import { checkOf } from '@shared/checks/check'
import { percent } from '@shared/core/text'
import type { Trail } from '@shared/model/party/party'
import { pursuersOf, pursuitRequest } from '@shared/party/trails/pursuit'
import ExplainedNumber from '@/ui/ExplainedNumber.vue'
import NumberField from '@/ui/NumberField.vue'
import SelectField from '@/ui/SelectField.vue'
import { useParty } from './context'
import { useRolling } from './rolling'

const props = defineProps<{ trail: Trail }>()
const { company } = useParty()
const { pursue } = useRolling()

const kinds = computed(() => pursuersOf(company.value))
const kind = shallowRef(kinds.value[0]!)
const tracking = ref(kind.value.tracking!)
const pursuer = computed(() => ({ ...kind.value, tracking: tracking.value }))
const face = ref<number>()
const preview = computed(() => checkOf(pursuitRequest(company.value, props.trail, pursuer.value)))

function choose(id: string) {
  kind.value = kinds.value.find((each) => each.id === id)!
  tracking.value = kind.value.tracking!
}

async function roll() {
  await pursue(props.trail, pursuer.value, face.value)
  face.value = undefined
}
</script>

<template>
  <form class="row" @submit.prevent="roll">
    <SelectField
      v-if="kinds.length > 1"
      label="Pursuer"
      :options="kinds.map(({ id, name }) => ({ value: id, label: name }))"
      :model-value="kind.id"
      @update:model-value="choose"
    />
    <NumberField v-model="tracking" v-bind="company.travel.tracking.pursuer" />
    <NumberField v-model="face" label="Your own d20" optional :min="1" :max="20" @clear="face = undefined" />
    <button class="button"><Dices />Roll for the pursuers</button>
    <p>
      {{ preview.dc ? 'DC' : 'Target' }}
      <ExplainedNumber :number="(preview.dc ?? preview.target)!" :label="preview.dc ? 'DC' : 'Target'" />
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
