<script setup lang="ts">
import { ArrowDown, ArrowUp } from '@lucide/vue'
import { computed, ref } from 'vue'
import { rolledScores, scoreFromDice, setRolledScores, splitRoom } from '@shared/character/creation'
import { capitalised } from '@shared/core/text'
import { PARENT_ABILITIES, type ParentAbility } from '@shared/model/abilities'
import { host } from '@/host'
import NumberField from '@/ui/NumberField.vue'
import PageSection from '@/ui/PageSection.vue'
import SegmentedField from '@/ui/SegmentedField.vue'
import { useCharacter } from '../sheet/context'

const { character, rules, content, game, run } = useCharacter()

const MODES = [
  { value: 'plain', label: 'Six scores' },
  { value: 'split', label: 'Six, then split' },
  { value: 'twelve', label: 'Twelve scores' },
] as const
const MODE_NOTES = {
  plain:
    'The Player’s Handbook way. The sheet shows each ability as two halves, such as Stamina and Muscle, and both get its score.',
  split:
    'Skills & Powers style: move up to 2 points from one half of a score to the other. Only a warrior’s Strength may pass 18.',
  twelve: 'Each half is rolled alone. The ability is their mean, rounded up.',
}
const METHODS = [
  { value: '4', label: '4d6, best three' },
  { value: '3', label: '3d6' },
] as const

const rolled = computed(() => rolledScores(character.value, content.value))
const partsOf = game.creation.halvesOf
const hasHalves = partsOf('strength').length > 1
const valuesOf = (parent: ParentAbility) => partsOf(parent).map((part) => rolled.value[part]!)
const meanOf = (parent: ParentAbility) => Math.ceil((valuesOf(parent)[0]! + valuesOf(parent).at(-1)!) / 2)

const isUneven = (parent: ParentAbility) => new Set(valuesOf(parent)).size > 1
const couldBeSplit = (parent: ParentAbility) => {
  const [one = 0, other = one] = valuesOf(parent)
  return Math.abs(one - other) <= 4 && (one + other) % 2 === 0
}

const asked = ref<(typeof MODES)[number]['value']>('plain')
/** Halves that differ are never hidden, whether they come from Undo or from an earlier visit. */
const mode = computed({
  get() {
    if (asked.value !== 'plain' || !PARENT_ABILITIES.some(isUneven)) return asked.value
    return PARENT_ABILITIES.every(couldBeSplit) ? 'split' : 'twelve'
  },
  set(value) {
    asked.value = value
    const uneven = value === 'plain' ? PARENT_ABILITIES.filter(isUneven) : []
    const evened = uneven.flatMap((parent) => scoresFor(parent, [meanOf(parent)]))
    if (evened.length) store('Even out the halves', evened, false)
  },
})
const method = ref<'3' | '4'>('4')
const lastDice = ref('')

const scoresFor = (parent: ParentAbility, values: number[]) =>
  partsOf(parent).map((part, half) => [part, values[half] ?? values[0]!] as const)

function store(label: string, scores: (readonly [string, number])[], typed = true) {
  run(setRolledScores(label, Object.fromEntries(scores), { typed }))
}

const setParent = (parent: ParentAbility, score: number) =>
  store(`Set ${capitalised(parent)}`, scoresFor(parent, [score]))

function setHalf(parent: ParentAbility, part: string, score: number) {
  asked.value = mode.value
  const other = mode.value === 'split' ? scoresFor(parent, [2 * meanOf(parent) - score]) : []
  store(`Set ${capitalised(part)}`, [...other, [part, score]])
}

function rangeOf(parent: ParentAbility) {
  const room = splitRoom(meanOf(parent), parent === 'strength' ? 20 : 18)
  return mode.value === 'split'
    ? { min: meanOf(parent) - room, max: meanOf(parent) + room }
    : { min: 3, max: 18 }
}

function swap(index: number, by: number) {
  const [one, other] = [
    PARENT_ABILITIES[index]!,
    PARENT_ABILITIES.at((index + by) % PARENT_ABILITIES.length)!,
  ]
  store('Swap two scores', [...scoresFor(one, valuesOf(other)), ...scoresFor(other, valuesOf(one))], false)
}

async function rollAll() {
  asked.value = mode.value
  const [perScore, perAbility] = [Number(method.value), mode.value === 'twelve' ? 2 : 1]
  const faces = await host.rollDice(Array.from({ length: 6 * perAbility * perScore }, () => 6))
  const throws = Array.from({ length: 6 * perAbility }, () => faces.splice(0, perScore))
  lastDice.value = throws.map((dice) => `${scoreFromDice(dice)} (${dice.join(' ')})`).join(', ')
  store(
    'Roll the scores',
    PARENT_ABILITIES.flatMap((parent) => scoresFor(parent, throws.splice(0, perAbility).map(scoreFromDice))),
    false,
  )
}
</script>

<template>
  <PageSection title="Ability scores">
    <p class="muted">
      Let Trailmark roll, or type what your own dice gave. The race’s adjustments come next.
    </p>
    <div class="row ways">
      <SegmentedField v-if="hasHalves" v-model="mode" label="Scores to roll" :options="MODES" />
      <SegmentedField v-model="method" label="Dice for each" :options="METHODS" />
      <button class="button" @click="rollAll">Roll the scores</button>
    </div>
    <p v-if="hasHalves" class="muted small">{{ MODE_NOTES[mode] }}</p>
    <div class="card">
      <table class="grid" aria-label="Ability scores">
        <tbody>
          <tr
            v-for="(parent, index) in PARENT_ABILITIES"
            :key="parent"
            @keydown.alt.up.prevent="swap(index, -1)"
            @keydown.alt.down.prevent="swap(index, 1)"
          >
            <th scope="row" class="figure">{{ capitalised(parent) }}</th>
            <td>
              <span v-if="mode === 'twelve'" class="figure">{{ meanOf(parent) }}</span>
              <NumberField
                v-else
                :label="capitalised(parent)"
                hide-label
                :min="3"
                :max="18"
                :model-value="meanOf(parent)"
                @update:model-value="setParent(parent, $event)"
              />
            </td>
            <td v-for="part in mode === 'plain' ? [] : partsOf(parent)" :key="part" class="half">
              <NumberField
                :label="capitalised(part)"
                inline
                v-bind="rangeOf(parent)"
                :model-value="rolled[part]"
                @update:model-value="setHalf(parent, part, $event)"
              />
            </td>
            <td class="muted small wide-only gives">{{ game.creation.gives(character, rules, parent) }}</td>
            <!-- Tab goes from score to score, as they are typed. -->
            <td class="end">
              <button
                class="button quiet small"
                :aria-label="`Swap ${parent} with the score above`"
                title="Swap with the score above (Alt+↑)"
                aria-keyshortcuts="Alt+ArrowUp"
                tabindex="-1"
                @click="swap(index, -1)"
              >
                <ArrowUp />
              </button>
              <button
                class="button quiet small"
                :aria-label="`Swap ${parent} with the score below`"
                title="Swap with the score below (Alt+↓)"
                aria-keyshortcuts="Alt+ArrowDown"
                tabindex="-1"
                @click="swap(index, 1)"
              >
                <ArrowDown />
              </button>
            </td>
          </tr>
        </tbody>
      </table>
    </div>
    <p class="muted small" role="status">{{ lastDice && `Rolled: ${lastDice}` }}</p>
  </PageSection>
</template>

<style scoped>
.ways {
  align-items: flex-end;
  gap: 8px 16px;
}
.grid th.figure {
  width: 130px;
  font-weight: 700;
}
.half :deep(.label) {
  text-align: right;
}
.half {
  width: 190px;
}
.gives {
  width: 45%;
}
.half ~ .gives {
  width: auto;
}
</style>
