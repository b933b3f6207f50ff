<script setup lang="ts">
import { computed } from 'vue'
import { changeItem, changeSecret, revealSecret, setTrueQuality } from '@shared/character/commands/gear'
import { COMMON_TAGS } from '@shared/games/common/magic-items'
import { BONUSES, ITEM_KIND_NAMES } from '@shared/model/definitions/forms'
import { ask, optionsFor, optionsIn, optionsNamed, type FormField } from '@shared/model/form'
import { withPowers } from '@shared/model/gear/carrying'
import { BODY_SLOTS, type Item } from '@shared/model/gear/item'
import SelectField from '@/ui/SelectField.vue'
import TextField from '@/ui/TextField.vue'
import TickField from '@/ui/TickField.vue'
import BonusList from '../forms/BonusList.vue'
import FormFields from '../forms/FormFields.vue'
import { useCharacter } from '../sheet/context'
import { QUALITY_NAMES } from './describe-item'

const props = defineProps<{ item: Item }>()
const { content, game, run } = useCharacter()

const set = (change: Partial<Item>) => run(changeItem(props.item.uid!, change))
const setSecret = (change: NonNullable<Item['secret']>) => run(changeSecret(props.item.uid!, change))

const kind = computed(() => props.item.kind ?? 'gear')
const powers = computed(() => withPowers(props.item, content.value))
const protection = computed(() => game.gear.protection(kind.value))
const optional = { optional: true }

const fields = computed((): FormField[] => {
  const fights = kind.value === 'weapon' || kind.value === 'ammunition'
  const models = optionsIn(content.value, 'item').filter(
    ({ value }) => content.value.item.get(value)!.kind === kind.value,
  )
  const weakened = protection.value.length > 0 && ['flawed', 'broken'].includes(props.item.quality ?? '')
  return [
    ask.choice('kind', 'Kind', optionsNamed(ITEM_KIND_NAMES)),
    ask.choice('quality', 'Quality', optionsNamed(QUALITY_NAMES), {
      hint: weakened ? 'Give its protection as it now is.' : undefined,
    }),
    ask.number('weight', 'Weight of one', 0, 100_000, { ...optional, step: 'any', unit: 'lb' }),
    ...(fights
      ? [
          ask.choice('id', 'Is used as', models, { none: 'None of these' }),
          ask.plain('text', 'damage', 'Its own damage', { hint: game.gear.damageHint }),
        ]
      : []),
    ...protection.value,
    ...(fights || protection.value.length
      ? [ask.number('plus', 'Magic bonus', -10, 10, optional)]
      : [
          ask.choice(
            'slot',
            'Worn on',
            optionsFor(BODY_SLOTS),
            content.value.item.get(props.item.id ?? '')?.slot ? {} : { none: 'No particular place' },
          ),
        ]),
    ...(game.gear.particulars?.(props.item, content.value) ?? []),
    ask.number('charges', 'Charges left', 0, 10_000, optional),
    ask.plain('flag', 'metal', 'Made of metal', { when: ['kind', 'armor'] }),
    ask.choices(
      'tags',
      'Counts as',
      optionsNamed({ ...COMMON_TAGS, ...(kind.value === 'weapon' && game.gear.tags) }),
    ),
    { ...BONUSES, label: 'Bonuses while worn' },
  ]
})

/** Of the armour's or shield's fields, the one that says how well it protects. */
const trueProtection = computed(() =>
  protection.value
    .slice(0, 1)
    .map((field) => ({ ...field, label: `True ${field.label.replace('Bonus', 'bonus')}`, hint: undefined })),
)
</script>

<template>
  <div class="stack editor" role="group" :aria-label="`Details of ${item.name}`">
    <div class="fields">
      <TextField :model-value="item.name" label="Name" @update:model-value="set({ name: $event })" />
      <TextField
        class="wide"
        :model-value="item.note"
        label="Note"
        @update:model-value="set({ note: $event })"
      />
    </div>
    <FormFields
      :fields
      :values="{ ...powers, kind, quality: item.quality ?? 'sound' }"
      :game
      :content
      @set="(name, value) => set({ [name]: value })"
    />

    <div class="note secret stack" role="group" aria-label="GM’s secret">
      <div class="row spread">
        <span><strong>GM’s secret.</strong> It counts in play, and copies for players leave it out.</span>
        <button v-if="item.secret" type="button" class="button small" @click="run(revealSecret(item.uid!))">
          Reveal
        </button>
      </div>
      <div class="fields">
        <SelectField
          :model-value="item.secret?.quality ?? ''"
          label="True quality"
          :options="optionsNamed({ '': 'As it seems', ...QUALITY_NAMES })"
          @update:model-value="run(setTrueQuality(item.uid!, ($event || undefined) as Item['quality']))"
        />
        <FormFields
          v-if="trueProtection.length"
          :fields="trueProtection"
          :values="item.secret ?? {}"
          :game
          :content
          @set="(name, value) => setSecret({ [name]: value })"
        />
        <TextField
          :model-value="item.secret?.note"
          label="Secret note"
          @update:model-value="setSecret({ note: $event })"
        />
      </div>
      <TickField
        label="Its true bonuses are other than they seem"
        :model-value="Boolean(item.secret?.bonuses)"
        @update:model-value="setSecret({ bonuses: $event ? (powers.bonuses ?? []) : undefined })"
      />
      <BonusList
        v-if="item.secret?.bonuses"
        :game
        :content
        :model-value="item.secret.bonuses"
        @update:model-value="setSecret({ bonuses: $event })"
      />
    </div>
  </div>
</template>

<style scoped>
.editor {
  padding-block: 6px;
}
.wide {
  grid-column: 2 / -1;
}
</style>
