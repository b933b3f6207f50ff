<script setup lang="ts">
import { useParty } from '../context'
import GivingSection from './GivingSection.vue'
import StashSection from './StashSection.vue'
import SupplySection from './SupplySection.vue'

const { company } = useParty()
</script>

<template>
  <SupplySection />
  <StashSection />
  <GivingSection v-if="company.present.length" />
</template>
