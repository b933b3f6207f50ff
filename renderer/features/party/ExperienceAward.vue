<script setup lang="ts">
import NumberField from '@/ui/NumberField.vue'
import PageSection from '@/ui/PageSection.vue'
import SegmentedField from '@/ui/SegmentedField.vue'
import TextField from '@/ui/TextField.vue'
import { awardExperience } from '@shared/party/roster/experience'
import { ref } from 'vue'
import { useParty } from './context'
import { optionsOf } from './options'

const { company, announce } = useParty()
const xp = ref<number | null>(null)
const split = ref<'each' | 'shared'>('each')
const reason = ref('')

function award() {
  if (!xp.value) return
  if (!announce(awardExperience(company.value, xp.value, split.value === 'each', reason.value))) return
  xp.value = null
  reason.value = ''
}
</script>

<template>
  <PageSection title="Experience">
    <form class="row" @submit.prevent="award">
      <NumberField v-model="xp" label="XP" optional :min="1" :max="10_000_000" @clear="xp = null" />
      <SegmentedField v-model="split" label="For those present" :options="optionsOf(['each', 'shared'])" />
      <TextField v-model="reason" class="reason" label="What for" />
      <button class="button" :disabled="!xp">Award</button>
    </form>
  </PageSection>
</template>

<style scoped>
form {
  align-items: end;
}
.reason {
  flex: 1 1 140px;
}
</style>
