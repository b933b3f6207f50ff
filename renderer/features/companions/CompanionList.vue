<script setup lang="ts">
import { computed } from 'vue'
import { addCompanion } from '@shared/character/commands/companions'
import { bondRows } from '@shared/model/bonds'
import type { FeatureRow } from '@shared/model/sheet'
import { vKeepFocus } from '@/ui/keep-focus'
import PageSection from '@/ui/PageSection.vue'
import SelectField from '@/ui/SelectField.vue'
import { useCharacter } from '../sheet/context'
import CompanionCard from './CompanionCard.vue'

const { character, sheet, content, game, run } = useCharacter()

const TYPED = 'typed in'
const { creatures } = game.companions
const ANY = [
  { value: TYPED, label: 'One to type in' },
  ...creatures
    .map(({ id, name, tame }) => ({ value: id, label: name, group: tame ? 'Tame' : 'Wild' }))
    .sort((a, b) => a.group.localeCompare(b.group, 'en') || a.label.localeCompare(b.label, 'en')),
]

const bondOf = ({ feature }: FeatureRow) => content.value.feature.get(feature)?.bond
const bonds = computed(() => bondRows(sheet.value, content.value))
const unclaimed = computed(() =>
  bonds.value.filter(({ id }) => !character.value.companions?.some(({ feature }) => feature === id)),
)

function kindsFor(row: FeatureRow) {
  const usual = (bondOf(row)!.kinds ?? []).flatMap(({ creature, behind = 0 }) => {
    const label = creatures.find(({ id }) => id === creature)?.name
    const group = behind ? `Growing ${behind} levels behind` : 'The usual kinds'
    return label && behind < row.level ? { value: creature, label, group } : []
  })
  return [ANY[0]!, ...usual]
}

const add = (creature: string, feature?: string) =>
  run(addCompanion(creature === TYPED ? undefined : creature, feature))
</script>

<template>
  <PageSection v-keep-focus title="Companions and mounts">
    <template #tools>
      <SelectField
        label="Add a companion"
        hide-label
        placeholder="Add a companion…"
        :options="ANY"
        @update:model-value="add"
      />
    </template>
    <SelectField
      v-for="row in unclaimed"
      :key="row.id"
      class="note good"
      inline
      :label="`${row.name}: choose its kind`"
      placeholder="Choose…"
      :options="kindsFor(row)"
      @update:model-value="add($event, row.id)"
    />
    <CompanionCard
      v-for="row in sheet.companions"
      :key="row.uid"
      :row
      :bonds="bonds.map(({ id, name }) => ({ value: id, label: name }))"
    />
    <p v-if="!sheet.companions.length && !unclaimed.length" class="muted">
      None yet. A companion travels with its owner, and eats from the party’s packs.
    </p>
  </PageSection>
</template>
