<script setup lang="ts">
type Named = { id: string; name: string }
defineProps<{ label: string; among: Named[]; chosen: string[] }>()
defineEmits<{ toggle: [who: Named, on: boolean] }>()
const SHOWN = 40
</script>

<template>
  <div class="field" role="group" :aria-label="label">
    <span class="label">{{ label }}</span>
    <div class="row">
      <button
        v-for="who in among.slice(0, SHOWN)"
        :key="who.id"
        type="button"
        class="toggle"
        :aria-pressed="chosen.includes(who.id)"
        @click="$emit('toggle', who, !chosen.includes(who.id))"
      >
        {{ who.name }}
      </button>
      <slot />
    </div>
  </div>
</template>

<style scoped>
.row {
  gap: 6px;
}
</style>
