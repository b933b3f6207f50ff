<script setup lang="ts">
import FeatList from './FeatList.vue'
import SkillList from './SkillList.vue'
</script>

<template>
  <SkillList />
  <FeatList />
</template>
