<script setup lang="ts">
import ProficienciesTab from './proficiencies/ProficienciesTab.vue'
import WeaponProficiencies from './WeaponProficiencies.vue'
</script>

<template>
  <ProficienciesTab />
  <WeaponProficiencies />
</template>
