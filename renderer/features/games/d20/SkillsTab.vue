<script setup lang="ts">
import FeatList from './FeatList.vue'
import LanguageList from './LanguageList.vue'
import SkillList from './SkillList.vue'
</script>

<template>
  <SkillList />
  <FeatList />
  <LanguageList />
</template>
