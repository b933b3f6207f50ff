<script setup lang="ts">
import { regainSpells } from '@shared/games/adnd2e/commands'
import { vKeepFocus } from '@/ui/keep-focus'
import PageSection from '@/ui/PageSection.vue'
import { useCharacter } from '../../sheet/context'
import SpellLevelCard from './SpellLevelCard.vue'

const { sheet, run } = useCharacter<'adnd2e'>()
</script>

<template>
  <PageSection
    v-for="casting in sheet.spellcasting"
    :key="casting.class"
    v-keep-focus
    :title="`${casting.name} spells`"
  >
    <template #tools>
      <span v-if="casting.casterLevel" class="muted">Casts as level {{ casting.casterLevel }}</span>
      <button type="button" class="button" @click="run(regainSpells(casting.class))">Regain all</button>
    </template>
    <p v-for="note in casting.notes" :key="note" class="note small">{{ note }}</p>
    <SpellLevelCard
      v-for="slots in casting.levels"
      :key="slots.level"
      :class-id="casting.class"
      :list="casting.list"
      :slots
    />
  </PageSection>
  <PageSection v-if="!sheet.spellcasting.length" title="Spells">
    <p class="card empty">
      No spells. Wizards and priests cast from level 1, bards from 2, rangers from 8 and paladins from 9.
    </p>
  </PageSection>
</template>
