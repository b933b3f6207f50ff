<script setup lang="ts">
import { computed } from 'vue'
import { sum } from '@shared/core/explained'
import { plural } from '@shared/core/text'
import type { Caster, Metamagic } from '@shared/model/spells/caster'
import type { SpellForm } from '@shared/model/spells/stored'
import SelectField from '@/ui/SelectField.vue'
import TickField from '@/ui/TickField.vue'

const props = defineProps<{ caster: Caster; level: number; fixedSlot?: boolean }>()
const form = defineModel<SpellForm>({ required: true })

const has = ({ id }: Metamagic) => form.value.metamagic?.includes(id)
const least = computed(
  () => props.level + sum(props.caster.metamagic?.filter(has).map(({ levels }) => levels) ?? []),
)
const slots = computed(() =>
  props.caster.levels
    .filter(({ level }) => level >= least.value)
    .map(({ level }) => ({ value: String(level), label: `Level ${level}` })),
)

function tick({ id }: Metamagic, ticked: boolean) {
  const others = form.value.metamagic?.filter((each) => each !== id) ?? []
  form.value = { ...form.value, metamagic: ticked ? [...others, id] : others }
}
</script>

<template>
  <fieldset v-if="caster.metamagic?.length">
    <legend class="muted small">Metamagic</legend>
    <div v-for="feat in caster.metamagic" :key="feat.id">
      <TickField
        :label="feat.levels ? `${feat.name}: ${plural(feat.levels, 'level')} higher` : feat.name"
        :model-value="has(feat)"
        @update:model-value="tick(feat, $event)"
      />
    </div>
  </fieldset>
  <SelectField
    v-if="caster.usesHigherSlots && !fixedSlot && slots.length"
    :label="caster.energy ? 'Cast at' : 'Slot'"
    :options="slots"
    :model-value="String(Math.max(least, form.slot ?? 0))"
    @update:model-value="form = { ...form, slot: Number($event) }"
  />
</template>
