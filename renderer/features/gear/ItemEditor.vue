<script setup lang="ts">
import NumberField from '@/ui/NumberField.vue'
import SelectField from '@/ui/SelectField.vue'
import TextField from '@/ui/TextField.vue'
import TickField from '@/ui/TickField.vue'
import { catalogueFor, entryFor } from '@shared/character/shopping'
import type { Item } from '@shared/model/gear/item'
import { computed } from 'vue'
import { KIND_NAMES, QUALITY_NAMES } from './describe-item'
import { useItem } from './edit-item'

const props = defineProps<{ item: Item; index: number }>()
const { character, rename, set, setSecret, revealSecret } = useItem(() => props.index)

const optionsOf = <V extends string>(names: Record<V, string>) =>
  (Object.keys(names) as V[]).map((value) => ({ value, label: names[value] }))

const BULKS = optionsOf({ light: 'Light', medium: 'Medium', heavy: 'Heavy' })

const d20 = computed(() => character.value.system === 'd20')
const kind = computed(() => props.item.kind ?? 'gear')
const fights = computed(() => kind.value === 'weapon' || kind.value === 'ammunition')
const protects = computed(() => kind.value === 'armor' || kind.value === 'shield')

const models = computed(() => [
  { value: '', label: 'None of these' },
  ...catalogueFor(character.value.system)
    .filter((each) => each.kind === kind.value)
    .map(({ id, name }) => ({ value: id, label: name })),
])

/** 2e armour gives an Armour Class. Shields, and d20 armour, give a bonus to it. */
const protection = computed(() =>
  kind.value === 'armor' && !d20.value
    ? ({ field: 'ac', label: 'Armour Class', min: -10, max: 10 } as const)
    : ({ field: 'armorBonus', label: 'Bonus to AC', min: 0, max: 20 } as const),
)

/** A hidden flaw has its usual effect, which the GM can then change: 2 worse for armour, all for a shield. */
function setTrueQuality(quality: Item['quality']) {
  const { ac = 10, armorBonus = 0 } = props.item
  const { field } = protection.value
  const flawed =
    field === 'ac' ? Math.min(10, ac + 2) : kind.value === 'shield' ? 0 : Math.max(0, armorBonus - 2)
  setSecret('quality', {
    quality,
    ...(protects.value && { [field]: quality === 'flawed' ? flawed : undefined }),
  })
}

interface Figure {
  field: 'ac' | 'armorBonus' | 'maxDexterity' | 'checkPenalty' | 'plus'
  label: string
  min: number
  max: number
}

const figures = computed(() => {
  const all: (Figure | false)[] = [
    protects.value && protection.value,
    protects.value &&
      d20.value && { field: 'maxDexterity', label: 'Highest Dexterity bonus', min: 0, max: 20 },
    protects.value && d20.value && { field: 'checkPenalty', label: 'Check penalty', min: 0, max: 20 },
    (protects.value || fights.value) && { field: 'plus', label: 'Magic bonus', min: -10, max: 10 },
  ]
  return all.filter((figure) => figure !== false)
})
</script>

<template>
  <div class="stack editor" role="group" :aria-label="`Details of ${item.name}`">
    <div class="fields">
      <TextField :model-value="item.name" label="Name" @update:model-value="rename" />
      <SelectField
        :model-value="kind"
        label="Kind"
        :options="optionsOf(KIND_NAMES)"
        @update:model-value="set('kind', { kind: $event })"
      />
      <SelectField
        :model-value="item.quality ?? 'sound'"
        label="Quality"
        :hint="
          protects && ['flawed', 'broken'].includes(item.quality ?? '')
            ? 'Give its protection as it now is.'
            : undefined
        "
        :options="optionsOf(QUALITY_NAMES)"
        @update:model-value="set('quality', { quality: $event })"
      />
      <NumberField
        :model-value="item.weight"
        label="Weight of one"
        unit="lb"
        step="any"
        :max="100_000"
        optional
        @update:model-value="set('weight', { weight: $event })"
        @clear="set('weight', { weight: undefined })"
      />
      <template v-if="fights">
        <SelectField
          :model-value="entryFor(item.id, character.system)?.id"
          label="Counts as"
          :options="models"
          @update:model-value="set('model', { id: $event })"
        />
        <TextField
          :model-value="item.damage"
          label="Its own damage"
          :placeholder="d20 ? 'Such as 1d8' : 'Such as 1d8 / 1d12'"
          @update:model-value="set('damage', { damage: $event })"
        />
      </template>
      <NumberField
        v-for="{ field, label, min, max } in figures"
        :key="field"
        :model-value="item[field]"
        :label
        :min
        :max
        optional
        @update:model-value="set(label, { [field]: $event })"
        @clear="set(label, { [field]: undefined })"
      />
      <SelectField
        v-if="kind === 'armor' && d20"
        :model-value="item.bulk ?? 'light'"
        label="Bulk"
        :options="BULKS"
        @update:model-value="set('bulk', { bulk: $event })"
      />
    </div>
    <TickField
      v-if="kind === 'armor'"
      :model-value="item.metal"
      label="Made of metal"
      @update:model-value="set('material', { metal: $event })"
    />
    <TextField :model-value="item.note" label="Note" @update:model-value="set('note', { note: $event })" />
    <div class="note secret stack" role="group" aria-label="GM’s secret">
      <div class="row spread">
        <span><strong>GM’s secret.</strong> It counts in play, and copies for players leave it out.</span>
        <button v-if="item.secret" type="button" class="button small" @click="revealSecret">Reveal</button>
      </div>
      <div class="fields">
        <SelectField
          :model-value="item.secret?.quality ?? ''"
          label="True quality"
          :options="optionsOf({ '': 'As it seems', ...QUALITY_NAMES })"
          @update:model-value="setTrueQuality($event || undefined)"
        />
        <NumberField
          v-if="protects"
          :model-value="item.secret?.[protection.field]"
          :label="`True ${protection.label.replace('Bonus', 'bonus')}`"
          :min="protection.min"
          :max="protection.max"
          optional
          @update:model-value="setSecret('protection', { [protection.field]: $event })"
          @clear="setSecret('protection', { [protection.field]: undefined })"
        />
        <TextField
          :model-value="item.secret?.note"
          label="Secret note"
          @update:model-value="setSecret('note', { note: $event })"
        />
      </div>
    </div>
  </div>
</template>

<style scoped>
.editor {
  padding-block: 6px;
}
</style>
