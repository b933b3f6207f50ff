<script setup lang="ts">
import { ref } from 'vue'
import { regainSpells } from '@shared/character/commands/casting'
import { plural } from '@shared/core/text'
import { spellsToPick, type Spellcasting } from '@shared/model/spells/spellcasting'
import ExplainedNumber from '@/ui/ExplainedNumber.vue'
import { vKeepFocus } from '@/ui/keep-focus'
import PageSection from '@/ui/PageSection.vue'
import { useCharacter } from '../sheet/context'
import OwnSpellDialog from './OwnSpellDialog.vue'
import SlotsLeft from './SlotsLeft.vue'
import SpellLevelCard from './SpellLevelCard.vue'

const { character, sheet, run } = useCharacter()
/** The caster that is being given a spell of its own, and the spell if it is not new. */
const own = ref<{ caster: string; id?: string } | null>(null)

const HOW = {
  prepared: 'Prepares any spell of the list.',
  spellbook: 'Prepares spells from the book.',
  known: 'Casts any spell known, without preparing it.',
}

/** A hindrance is said once, and not here if it stands above as a rule problem. */
const notesOf = ({ style, notes, hindrance }: Spellcasting) =>
  [HOW[style], ...notes.filter((note) => note !== hindrance)].join(' ')
const isFlagged = (text: string) => sheet.value.problems.some(({ message }) => message === text)
</script>

<template>
  <PageSection
    v-for="casting in sheet.spellcasting"
    :key="casting.class"
    v-keep-focus
    :title="`${casting.name} spells`"
  >
    <template #tools>
      <SlotsLeft v-if="casting.energy" :casting />
      <span v-if="casting.casterLevel" class="muted">Caster level {{ casting.casterLevel }}</span>
      <button v-if="casting.list" type="button" class="button" @click="own = { caster: casting.class }">
        Spell of your own
      </button>
      <button v-if="!character.draft" type="button" class="button" @click="run(regainSpells(casting.class))">
        Regain all
      </button>
    </template>
    <div v-if="casting.list" class="note small row">
      <span class="grow">{{ notesOf(casting) }}</span>
      <span v-if="casting.failure">
        {{ casting.failure.label }}
        <ExplainedNumber :number="casting.failure.chance" :label="casting.failure.label" suffix="%" />
      </span>
      <span v-if="casting.penetration">
        Against spell resistance
        <ExplainedNumber :number="casting.penetration" label="Against spell resistance" with-sign />
      </span>
      <span v-if="casting.picks">
        {{ casting.picks.isLimit ? 'May know' : 'Free spells' }}
        <ExplainedNumber :number="casting.picks.total" label="Spells that come with the levels" />
      </span>
      <span v-if="spellsToPick(casting)" class="tag good"
        >{{ plural(spellsToPick(casting), 'spell') }} to pick</span
      >
    </div>
    <p v-if="casting.hindrance && !isFlagged(casting.hindrance)" class="note warn small">
      {{ casting.hindrance }}
    </p>
    <SpellLevelCard
      v-for="slots in casting.levels"
      :key="slots.level"
      :casting
      :slots
      @edit="own = { caster: casting.class, id: $event }"
    />
  </PageSection>
  <OwnSpellDialog v-if="own" v-bind="own" @close="own = null" />
</template>

<style scoped>
.note {
  gap: 4px 16px;
}
.note > .grow {
  flex-basis: 260px;
}
</style>
