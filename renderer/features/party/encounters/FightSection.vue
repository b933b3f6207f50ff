<script setup lang="ts">
import { Dices } from '@lucide/vue'
import { computed, ref } from 'vue'
import { plural, thousands } from '@shared/core/text'
import type { Fight } from '@shared/model/party/encounter'
import {
  addFoes,
  checkMorale,
  endFight,
  moraleOf,
  nextTurn,
  orderOf,
  rollInitiative,
  strike,
  xpWon,
  type Combatant,
} from '@shared/party/encounters/fight'
import { MANNERS, reactionTo, type Manner } from '@shared/party/encounters/meeting'
import ExplainedNumber from '@/ui/ExplainedNumber.vue'
import PageSection from '@/ui/PageSection.vue'
import SelectField from '@/ui/SelectField.vue'
import TextField from '@/ui/TextField.vue'
import { useParty } from '../context'
import { optionsOf } from '../options'
import { useRolling } from '../rolling'
import CombatantRow from './CombatantRow.vue'
import { useDice } from './use-dice'

defineProps<{ fight: Fight }>()
const { company, apply, attempt } = useParty()
const { open } = useRolling()
const { typed, roll } = useDice()

const order = computed(() => orderOf(company.value))
const morale = computed(() => (company.value.party.encounters?.fight ? moraleOf(company.value) : null))
const manner = ref<Manner>('indifferent')
const more = ref('')

const targetsOf = ({ foe }: Combatant) =>
  order.value.filter((each) =>
    foe ? !each.foe && each.who?.sheet.hitPoints.state !== 'dead' : each.foe && !each.out,
  )

function attack(each: Combatant, target: Combatant) {
  const { who } = each
  if (!who) return roll((now) => strike(now, each, target))
  const { attack: procedure } = company.value.travel.fighting
  const size = company.value.travel.creatures.find(({ id }) => id === target.foe!.creature)?.size
  open({
    characterId: who.id,
    procedure: procedure.id,
    foeId: target.id,
    with: { ac: target.foe!.ac, large: size === 'large' || size === 'huge' },
  })
}

async function reinforce() {
  if (await roll((now) => addFoes(now, more.value))) more.value = ''
}
</script>

<template>
  <PageSection :title="fight.name">
    <template #tools>
      <button class="button" @click="attempt(() => endFight(company))">
        End the encounter<template v-if="xpWon(fight)">, and share {{ thousands(xpWon(fight)) }} XP</template>
      </button>
    </template>
    <div class="row facts">
      <span v-if="fight.feet !== undefined">Met at {{ plural(fight.feet, 'foot', 'feet') }}.</span>
      <span v-if="fight.reaction !== undefined" class="row" role="group" aria-label="Reaction">
        <SelectField v-model="manner" label="If the party is" inline :options="optionsOf(MANNERS)" />
        they are <strong>{{ reactionTo(manner, fight.reaction) }}</strong>
        <span class="muted small">({{ fight.reaction }} on 2d10, with Charisma)</span>
      </span>
    </div>
    <div class="row bar">
      <button class="button" :class="{ primary: !fight.round }" @click="roll(rollInitiative)">
        <Dices />Roll initiative
      </button>
      <button class="button" :class="{ primary: fight.round }" data-repeats @click="apply(nextTurn(company))">
        Next turn
      </button>
      <strong v-if="fight.round" role="status">Round {{ fight.round }}</strong>
      <span class="grow" />
      <template v-if="morale">
        <span class="muted"
          >Their morale is <ExplainedNumber :number="morale" label="The foes’ morale"
        /></span>
        <button class="button" @click="roll(checkMorale)"><Dices />Morale</button>
      </template>
      <TextField
        v-model="typed"
        class="dice"
        label="Real dice for the next roll"
        hide-label
        placeholder="Real dice"
      />
    </div>
    <div class="card">
      <table class="grid" aria-label="Initiative">
        <thead>
          <tr>
            <th>Init.</th>
            <th>Name</th>
            <th>AC</th>
            <th>Hit points</th>
            <th>XP</th>
            <th>Attack</th>
          </tr>
        </thead>
        <tbody>
          <CombatantRow
            v-for="each in order"
            :key="each.id"
            :each
            :acting="each.id === fight.turn"
            :targets="targetsOf(each)"
            @attack="attack(each, $event)"
          />
        </tbody>
      </table>
    </div>
    <form class="row" aria-label="Add foes" @submit.prevent="reinforce">
      <TextField
        v-model="more"
        class="grow"
        label="More foes"
        hide-label
        placeholder="More foes: 2 bandits, hp 5, XP 15"
      />
      <button class="button" :disabled="!more.trim()">Add foes</button>
    </form>
  </PageSection>
</template>

<style scoped>
.facts {
  gap: 4px 16px;
}
.facts :deep(.field.inline > .label) {
  flex: none;
}
.dice {
  width: 96px;
}
</style>
