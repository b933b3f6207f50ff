<script setup lang="ts">
import { useCharacter } from './context'

const { sheet } = useCharacter()
</script>

<template>
  <dl v-if="sheet.perks.length" class="card padded">
    <div v-for="(perk, index) in sheet.perks" :key="index">
      <dt class="muted small">{{ perk.name }}</dt>
      <dd>{{ perk.text }}</dd>
    </div>
  </dl>
</template>

<style scoped>
dl {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(220px, 1fr));
  gap: 8px 18px;
}
</style>
