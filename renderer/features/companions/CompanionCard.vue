<script setup lang="ts">
import { computed, ref } from 'vue'
import {
  bondCompanion,
  describeCompanion,
  dropCompanion,
  sendAway,
  typeFigures,
} from '@shared/character/commands/companions'
import { capitalised } from '@shared/core/text'
import type { Option } from '@shared/core/inputs'
import { figuresOf, type CompanionRow } from '@shared/model/companion-rows'
import RemoveButton from '@/ui/RemoveButton.vue'
import SelectField from '@/ui/SelectField.vue'
import TextField from '@/ui/TextField.vue'
import TickField from '@/ui/TickField.vue'
import FormFields from '../forms/FormFields.vue'
import { including } from '../forms/options'
import { joined } from '../paper/blocks'
import { useCharacter } from '../sheet/context'
import PlayFigure from '../sheet/PlayFigure.vue'
import { kindOf, numbersOf, speedsOf } from './figures'

const props = defineProps<{ row: CompanionRow; bonds: Option[] }>()
const { character, content, game, run } = useCharacter()

const stored = computed(() => character.value.companions!.find(({ uid }) => uid === props.row.uid)!)
const typing = ref(!props.row.kind && stored.value.name === 'Companion')

const lines = computed(() => {
  const { max, ac, movement, initiative, abilities, saves, skills, attacks } = numbersOf(props.row, game)
  const strikes = attacks.flatMap(({ hit: { roll, ...hit }, damage }) => [hit, damage])
  return [[max, ac, movement, ...(initiative ? [initiative] : []), ...saves], strikes, abilities, skills]
})

/** An emptied field stays empty, or its creature's figure would show through. */
const EMPTY: Record<string, unknown> = { hitDice: '', attacks: [], qualities: [] }
const type = (name: string, value: unknown) =>
  run(typeFigures(props.row.uid, { [name]: value ?? EMPTY[name] }))
</script>

<template>
  <div class="card padded stack" role="group" :aria-label="row.name">
    <div class="row head">
      <TextField
        label="Its name"
        :model-value="stored.name"
        @update:model-value="run(describeCompanion(row.uid, 'name', $event))"
      />
      <SelectField
        v-if="bonds.length || stored.feature"
        label="Grows with"
        :options="including([{ value: '', label: 'Nothing' }, ...bonds], stored.feature)"
        :model-value="stored.feature ?? ''"
        @update:model-value="run(bondCompanion(row.uid, $event || undefined))"
      />
      <TextField
        class="grow note-field"
        label="Tricks, gear and notes"
        :model-value="stored.note"
        @update:model-value="run(describeCompanion(row.uid, 'note', $event))"
      />
      <RemoveButton :what="row.name" @click="run(dropCompanion(row.uid))" />
    </div>
    <div class="block">
      <p class="muted">
        {{ capitalised(joined([row.size, kindOf(row), ...speedsOf(row), ...row.specials], ', ')) }}
      </p>
      <p v-for="(numbers, place) in lines" :key="place" class="row">
        <PlayFigure v-for="(each, index) in numbers" :key="index" :of="each" captioned />
      </p>
    </div>
    <div class="row spread">
      <TickField
        label="Left behind or dismissed"
        :model-value="Boolean(stored.away)"
        @update:model-value="run(sendAway(row.uid, $event))"
      />
      <span class="row">
        <button
          v-if="row.kind && stored.figures"
          type="button"
          class="button small"
          @click="run(typeFigures(row.uid))"
        >
          Use the book’s figures
        </button>
        <button type="button" class="button small" :aria-expanded="typing" @click="typing = !typing">
          Type its figures
        </button>
      </span>
    </div>
    <template v-if="typing">
      <p v-if="row.role" class="muted small">Type them as they are before it grows.</p>
      <FormFields
        :fields="game.companions.fields"
        :values="figuresOf(stored, game.companions)"
        :game
        :content
        @set="type"
      />
    </template>
  </div>
</template>

<style scoped>
.head {
  align-items: end;
}
.note-field {
  flex-basis: 160px;
}
.block .row {
  gap: 0 14px;
}
</style>
