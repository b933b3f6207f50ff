<script setup lang="ts">
import CoinPurse from './CoinPurse.vue'
import GearCatalogue from './GearCatalogue.vue'
import GearList from './GearList.vue'
import LoadSummary from './LoadSummary.vue'
</script>

<template>
  <LoadSummary />
  <GearList />
  <CoinPurse />
  <GearCatalogue />
</template>
