<script setup lang="ts">
import { computed, ref } from 'vue'
import { planCast, type CastRequest } from '@shared/character/casting'
import { casterIn, castingIn, spellIn } from '@shared/character/spell-lookup'
import { answer } from '@shared/core/answer'
import { displayName } from '@shared/model/describe'
import { levelOn } from '@shared/model/spells/caster'
import { spellsToGiveUp } from '@shared/model/spells/offers'
import { castingsLeft } from '@shared/model/spells/spellcasting'
import type { SpellForm } from '@shared/model/spells/stored'
import { host } from '@/host'
import ExplainedNumber from '@/ui/ExplainedNumber.vue'
import ModalDialog from '@/ui/ModalDialog.vue'
import SelectField from '@/ui/SelectField.vue'
import TickField from '@/ui/TickField.vue'
import DieField from '../checks/DieField.vue'
import { useCharacter } from '../sheet/context'
import { useFellows } from '../sheet/fellows'
import SpellFacts from './SpellFacts.vue'
import SpellFormFields from './SpellFormFields.vue'
import { useCasting, type Asked } from './use-casting'

const props = defineProps<{ asked: Asked }>()
const emit = defineEmits<{ close: [] }>()
const { character, content } = useCharacter()
const { now, cast } = useCasting()

// What is asked for is read once: the plan below says so if it has gone since.
const { asked } = props
const held = 'uid' in asked ? spellIn(now.value, asked.uid) : null
const instead = 'instead' in asked ? content.value.spell.get(asked.instead) : undefined
const caster = held?.caster ?? casterIn(now.value, 'caster' in asked ? asked.caster : '')
const casting = castingIn(now.value, caster.id)!
const level = held?.row.level ?? levelOn(instead!, caster.list)!
const isUnprepared = casting.style === 'known' || Boolean(instead)

const toGiveUp = instead ? spellsToGiveUp(casting, level) : []
const uid = ref(held?.row.uid ?? toGiveUp[0]?.uid ?? '')
const openSlot = casting.levels.find((slots) => slots.level >= level && castingsLeft(casting, slots) > 0)
const form = ref<SpellForm>(casting.style === 'known' && openSlot ? { slot: openSlot.level } : {})
const request = computed((): CastRequest => ({ uid: uid.value, instead: instead?.id, ...form.value }))
const planned = computed(() => answer(() => planCast(now.value, request.value)))
const plan = computed(() => (planned.value.ok ? planned.value.value : null))

const { id } = character.value
const fellows = useFellows()
const candidates = computed(() =>
  fellows.value.slice(0, /^personal$/i.test(plan.value?.range ?? '') ? 1 : undefined),
)
const on = ref(new Set(plan.value?.hostile ? [] : [id]))

const face = ref<number | null>(null)

async function submit() {
  if (!plan.value) return
  const { canFail, ending } = plan.value
  const rolled = canFail ? (face.value ?? (await host.rollDice([100]))[0]!) : Infinity
  const targets = ending ? candidates.value.map((each) => each.id).filter((each) => on.value.has(each)) : []
  if (cast(request.value, { on: targets, lost: rolled <= (casting.failure?.chance.value ?? 0) }))
    emit('close')
}
</script>

<template>
  <ModalDialog :title="`Cast ${held?.row.title ?? instead!.name}`" @close="emit('close')" @submit="submit">
    <SpellFacts v-if="plan" :spell="plan" />
    <SelectField
      v-if="instead"
      v-model="uid"
      label="In place of"
      :options="
        toGiveUp.map(({ uid, title, slot }) => ({ value: uid!, label: title, group: `Level ${slot}` }))
      "
    />
    <SpellFormFields v-if="isUnprepared" v-model="form" :caster :level :fixed-slot="Boolean(instead)" />
    <fieldset v-if="plan?.ending">
      <legend class="muted small">Put it on</legend>
      <div v-for="each in candidates" :key="each.id">
        <TickField
          :label="displayName(each)"
          :model-value="on.has(each.id)"
          @update:model-value="$event ? on.add(each.id) : on.delete(each.id)"
        />
      </div>
    </fieldset>
    <template v-if="plan?.canFail && casting.failure">
      <p>
        {{ casting.failure.label }}
        <ExplainedNumber :number="casting.failure.chance" :label="casting.failure.label" suffix="%" />
      </p>
      <DieField
        v-model="face"
        label="Failure roll"
        :sides="100"
        hint="Left empty, it is rolled as you cast."
      />
    </template>
    <p v-if="plan?.warning" class="note warn">{{ plan.warning }}</p>
    <p v-if="!planned.ok" class="note bad" role="alert">{{ planned.error.message }}</p>
    <template #actions>
      <button type="button" class="button" @click="emit('close')">Cancel</button>
      <button class="button primary" :disabled="!plan" autofocus>Cast</button>
    </template>
  </ModalDialog>
</template>
