<script setup lang="ts">
import { Swords } from '@lucide/vue'
import { computed, ref } from 'vue'
import { marksOf } from '@shared/character/standing'
import type { Foe } from '@shared/model/party/encounter'
import {
  changeCombatant,
  changeHealth,
  setFoesXp,
  strikesInWords,
  type Combatant,
} from '@shared/party/encounters/fight'
import { healthOf } from '@shared/party/roster/wounds'
import ExplainedNumber from '@/ui/ExplainedNumber.vue'
import NumberField from '@/ui/NumberField.vue'
import SelectField from '@/ui/SelectField.vue'
import { useParty } from '../context'
import HitPointField from '../HitPointField.vue'

const props = defineProps<{ each: Combatant; acting: boolean; targets: Combatant[] }>()
defineEmits<{ attack: [target: Combatant] }>()
const { party, company, apply, attempt } = useParty()

const chosen = ref('')
const target = computed(
  () => props.targets.find(({ id }) => id === chosen.value) ?? props.targets.find(({ out }) => !out),
)
const health = computed(() => {
  const { who, foe, follower } = props.each
  if (follower) return healthOf(company.value, follower)!
  if (who) return { current: who.sheet.hitPoints.current, max: who.sheet.hitPoints.max.value }
  return { current: foe!.hitPoints - (foe!.damage ?? 0), max: foe!.hitPoints }
})

const change = (fields: Partial<Foe>) => apply(changeCombatant(party.value, props.each, fields))

const wound = (by: number) => attempt(() => changeHealth(company.value, props.each, by), { quietly: true })
</script>

<template>
  <tr :class="{ chosen: acting, out: each.out }" :aria-current="acting || undefined" :aria-label="each.name">
    <td>
      <NumberField
        :label="`${each.name}’s initiative`"
        hide-label
        optional
        lazy
        until-left
        :min="-100"
        :max="200"
        :model-value="each.initiative"
        @update:model-value="change({ initiative: $event })"
        @clear="change({ initiative: undefined })"
      />
    </td>
    <th scope="row">
      <strong>{{ each.name }}</strong>
      <span v-if="each.surprised" class="tag warn">Surprised</span>
      <template v-if="each.who">
        <span
          v-for="{ text, tone } in marksOf(each.who.character, each.who.sheet)"
          :key="text"
          class="tag"
          :class="tone"
          >{{ text }}</span
        >
      </template>
      <button
        v-else-if="each.foe?.fled"
        class="tag"
        title="Bring it back"
        @click="change({ fled: undefined })"
      >
        Fled
      </button>
      <span v-else-if="each.out" class="tag bad">Down</span>
      <p v-if="each.attacks.length" class="muted small">{{ strikesInWords(company, each.attacks) }}</p>
    </th>
    <td>
      <ExplainedNumber v-if="each.who" :number="each.who.sheet.ac" :label="`${each.name}’s AC`" />
      <template v-else-if="each.follower">{{ each.ac }}</template>
      <NumberField
        v-else
        :label="`${each.name}’s AC`"
        hide-label
        lazy
        :min="-10"
        :max="100"
        :model-value="each.ac"
        @update:model-value="change({ ac: $event })"
      />
    </td>
    <td class="nowrap">
      <HitPointField :name="each.name" :current="health.current" @change="wound" />
      <span class="muted"> / {{ health.max }}</span>
    </td>
    <td>
      <NumberField
        v-if="each.foe"
        class="xp"
        :label="`${each.name}’s XP`"
        hide-label
        optional
        :max="99_999"
        :model-value="each.foe.xp"
        @update:model-value="apply(setFoesXp(party, each.foe, $event), 'Change the XP')"
        @clear="apply(setFoesXp(party, each.foe, undefined), 'Change the XP')"
      />
    </td>
    <td>
      <div v-if="target && !each.out" class="row aim">
        <SelectField
          :label="`${each.name}’s target`"
          hide-label
          :options="targets.map(({ id, name }) => ({ value: id, label: name }))"
          :model-value="target.id"
          @update:model-value="chosen = $event"
        />
        <button
          class="button small"
          :aria-label="`${each.name} attacks`"
          title="Attack"
          @click="$emit('attack', target)"
        >
          <Swords />
        </button>
      </div>
    </td>
  </tr>
</template>

<style scoped>
.out strong {
  text-decoration: line-through;
}
.tag {
  margin-left: 4px;
}
td :deep(input[type='number']) {
  width: 44px;
}
td .xp :deep(input[type='number']) {
  width: 58px;
}
.aim {
  flex-wrap: nowrap;
  gap: 4px;
}
.aim :deep(select) {
  width: 126px;
}
</style>
