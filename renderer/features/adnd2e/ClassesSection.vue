<script setup lang="ts">
import ClassLevels from '@/features/character/ClassLevels.vue'
import { useCharacter } from '@/features/character/context'
import { notify } from '@/ui/notices'
import NumberField from '@/ui/NumberField.vue'
import { vKeepFocus } from '@/ui/keep-focus'
import PageSection from '@/ui/PageSection.vue'
import SelectField from '@/ui/SelectField.vue'
import TickField from '@/ui/TickField.vue'
import { CLASSES, levelIn } from '@shared/adnd2e/classes'
import { MOST_XP, withXpAward, xpOf } from '@shared/adnd2e/experience'
import { nameFromId } from '@shared/core/text'
import { computed, ref } from 'vue'
import HitDice from './HitDice.vue'

const { character, sheet, edit, pick } = useCharacter<'adnd2e'>()
const classIds = CLASSES.map(({ id }) => id)
const points = (xp: number) => xp.toLocaleString('en-GB')

function progress(id: string): string | undefined {
  const { level = 0, next, ready } = sheet.value.experience.find((each) => each.class === id) ?? {}
  if (!next) return undefined
  return ready ? `Ready for level ${level + 1}` : `Level ${level + 1} at ${points(next)}`
}

const setXp = (index: number, xp: number) =>
  edit(`Change ${character.value.classes[index]!.id} XP`, (draft) => void (draft.classes[index]!.xp = xp), {
    typing: true,
  })

const setFormer = (index: number, former: boolean) =>
  edit('Change dual class', (draft) => void (draft.classes[index]!.former = former || undefined))

const notHeld = computed(() =>
  classIds
    .filter((id) => !levelIn(character.value, id))
    .map((value) => ({ value, label: nameFromId(value) })),
)

const dualClass = (id: string) =>
  pick(`Dual-class to ${id}`, (draft) => {
    for (const held of draft.classes) held.former = true
    draft.classes.push({ id, level: 1 })
  })

const award = ref<number>()

function giveAward() {
  const amount = award.value
  if (!amount) return
  const { classes } = withXpAward(character.value, amount)
  edit(`Award ${points(amount)} XP`, (draft) => void (draft.classes = classes))
  award.value = undefined
  const ready = sheet.value.experience.some(({ ready }) => ready)
  notify(`${points(amount)} XP awarded.${ready ? ' That is enough to level up.' : ''}`)
}
</script>

<template>
  <PageSection v-keep-focus title="Classes and experience">
    <template #tools>
      <form class="row" @submit.prevent="giveAward">
        <NumberField
          v-model="award"
          label="XP to award"
          placeholder="XP"
          :min="1"
          :max="MOST_XP"
          hide-label
          optional
          @clear="award = undefined"
        />
        <button class="button">Award XP</button>
      </form>
    </template>
    <ClassLevels v-slot="{ entry, index }" :classes="classIds">
      <NumberField
        :model-value="xpOf(entry)"
        :label="`${nameFromId(entry.id)} XP`"
        :max="MOST_XP"
        @update:model-value="setXp(index, $event)"
      />
      <span class="muted small grow progress">{{ progress(entry.id) }}</span>
      <TickField
        v-if="character.classes.length > 1 || entry.former"
        :model-value="entry.former"
        :label="`Former ${entry.id}`"
        @update:model-value="setFormer(index, $event)"
      />
    </ClassLevels>
    <div v-if="character.race === 'human'" class="row">
      <SelectField
        label="Dual-class to"
        placeholder="Dual-class to…"
        :options="notHeld"
        hide-label
        @update:model-value="dualClass"
      />
    </div>
    <p v-if="character.classes.length > 1" class="muted small">
      A multi-class character shares each award among the classes. For a dual class, tick the one that was
      left.
    </p>
    <HitDice />
  </PageSection>
</template>

<style scoped>
.progress {
  flex-basis: 100px;
  padding-bottom: 6px;
}
</style>
