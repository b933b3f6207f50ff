<script setup lang="ts">
import FeatList from './FeatList.vue'
import SkillList from './SkillList.vue'
import SurvivalUses from './SurvivalUses.vue'
</script>

<template>
  <SkillList />
  <FeatList />
  <SurvivalUses />
</template>
