<script setup lang="ts">
import { useCharacter } from '@/features/sheet/context'
import { notify } from '@/ui/notices'
import { vKeepFocus } from '@/ui/keep-focus'
import PageSection from '@/ui/PageSection.vue'
import { nameFromId } from '@shared/core/text'
import SpellLevelCard from './SpellLevelCard.vue'

const { sheet, edit } = useCharacter<'adnd2e'>()

function rest(classId: string) {
  edit('Regain spells', ({ spells = [] }) => {
    for (const spell of spells) if (spell.class === classId) delete spell.cast
  })
  notify(`The prepared ${classId} spells are ready again.`)
}
</script>

<template>
  <PageSection
    v-for="casting in sheet.spellcasting"
    :key="casting.class"
    v-keep-focus
    :title="`${nameFromId(casting.class)} spells`"
  >
    <template #tools>
      <span v-if="casting.casterLevel" class="muted">Casts as level {{ casting.casterLevel }}</span>
      <button type="button" class="button" @click="rest(casting.class)">Rest and regain</button>
    </template>
    <p v-for="note in casting.notes" :key="note" class="note small">{{ note }}</p>
    <SpellLevelCard v-for="slots in casting.levels" :key="slots.level" :class-id="casting.class" :slots />
  </PageSection>
  <PageSection v-if="!sheet.spellcasting.length" title="Spells">
    <p class="card empty">
      No spells. Wizards and priests cast from level 1, bards from 2, rangers from 8 and paladins from 9.
    </p>
  </PageSection>
</template>
