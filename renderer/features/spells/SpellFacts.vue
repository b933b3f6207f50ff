<script setup lang="ts">
// A spell's figures for one caster, on one line.
import type { SpellAsCast } from '@shared/model/spells/as-cast'
import ExplainedNumber from '@/ui/ExplainedNumber.vue'

defineProps<{ spell: SpellAsCast }>()
const FACTS = { range: 'Range', duration: 'Lasts', area: 'Affects', save: 'Save' } as const
</script>

<template>
  <p class="facts small">
    <strong v-if="spell.effect">{{ spell.effect }}</strong>
    <template v-for="(label, fact) in FACTS" :key="fact">
      <span v-if="spell[fact] && spell[fact] !== 'None'">
        <span class="muted">{{ label }}</span> {{ spell[fact] }}
        <template v-if="fact === 'save' && spell.dc">
          <span class="muted">DC </span>
          <ExplainedNumber :number="spell.dc" :label="`DC of ${spell.title}`" />
        </template>
      </span>
    </template>
  </p>
</template>

<style scoped>
.facts {
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  gap: 0 14px;
}
.facts :deep(.figure) {
  font-size: 15px;
}
</style>
