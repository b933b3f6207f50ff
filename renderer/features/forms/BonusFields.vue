<script setup lang="ts">
import { computed, ref } from 'vue'
import { typeInWords } from '@shared/core/explained'
import { withFields } from '@shared/core/plain-data'
import { capitalised } from '@shared/core/text'
import { bonusesInWords } from '@shared/house-rules/describe'
import { faultInBonus, type Bonus } from '@shared/model/bonus'
import type { Content } from '@shared/model/definitions/content'
import { optionsIn, optionsNamed } from '@shared/model/form'
import type { Game } from '@shared/model/game'
import { SITUATIONS, situationWords } from '@shared/model/situations'
import NumberField from '@/ui/NumberField.vue'
import SelectField from '@/ui/SelectField.vue'
import TextField from '@/ui/TextField.vue'
import TickField from '@/ui/TickField.vue'
import ChoicesField from './ChoicesField.vue'
import { including } from './options'

const props = defineProps<{ game: Game; content: Content; forChoice?: boolean }>()
const given = defineModel<Bonus>({ required: true })

const { vocabulary } = props.game
const target = computed(() => vocabulary.targetOf(given.value.to, props.content))
const targets = computed(() => {
  const all = [...new Set([...vocabulary.targets(props.content), ...(target.value ? [target.value] : [])])]
  return including(
    all.map(({ id, name, group }) => ({ value: id, label: name, group })),
    given.value.to,
  )
})
const types = computed(() => {
  const named = [...new Set([...vocabulary.types, given.value.type || ''])].filter(Boolean)
  return [
    { value: '', label: 'of no type' },
    ...named.map((value) => ({ value, label: `as ${typeInWords(value)}` })),
  ]
})

const FORMS = { '': 'added', set: 'in its place', times: 'multiplying it' }
const forms = computed(() =>
  (['', ...(target.value?.forms ?? [])] as const).map((value) => ({ value, label: FORMS[value] })),
)

const more = ref(false)
const fault = computed(() => faultInBonus(given.value, vocabulary, props.content))
const isAllInRow = computed(() =>
  Object.keys(given.value).every((field) => ['to', 'amount', 'type'].includes(field)),
)
const takesPercentile = ({ to, form, amount }: Bonus) =>
  form === 'set' && amount === 18 && vocabulary.takesPercentile?.includes(to)

function change(fields: Partial<Bonus>) {
  const next = withFields(given.value, fields)
  given.value = takesPercentile(next) ? next : withFields(next, { percentile: undefined })
}

function setForm(form: Bonus['form'], fields: Partial<Bonus> = {}) {
  const amount = form === 'times' ? Math.abs(given.value.amount) : Math.round(given.value.amount)
  change({ ...fields, form, amount, ...(form && { when: undefined, type: undefined }) })
}

/** What the new target cannot take is let go. */
function setTarget(to: string) {
  const next = vocabulary.targetOf(to, props.content)
  const { form, when } = given.value
  const ofWeapons = /^(attack|damage)\b/.test(to)
  setForm(form && next?.forms?.includes(form) ? form : undefined, {
    to,
    label: undefined,
    when: next?.situational ? when : undefined,
    ...(!ofWeapons && { weapons: undefined }),
  })
}

const setWhen = (words: string) =>
  change({
    when:
      Object.entries(SITUATIONS).find(([, known]) => known === words.trim())?.[0] ??
      (words.trim() || undefined),
  })

const setGrowth = (every?: number) => change({ growth: every ? { ...given.value.growth, every } : undefined })

const hindrances = optionsNamed(vocabulary.hindrances).map(({ value, label }) => ({
  value,
  label: capitalised(label),
}))
const weapons = computed(() => [
  ...optionsNamed(props.game.gear.weaponKinds),
  ...optionsIn(props.content, 'item').filter(({ value }) => props.content.item.get(value)!.kind === 'weapon'),
])
</script>

<template>
  <div class="stack grow bonus">
    <div class="row">
      <NumberField
        label="Amount"
        hide-label
        :min="given.form ? 0 : -1000"
        :max="1000"
        :step="given.form === 'times' ? 'any' : 1"
        :model-value="given.amount"
        @update:model-value="change({ amount: $event })"
      />
      <NumberField
        v-if="takesPercentile(given)"
        label="Exceptional Strength"
        hide-label
        placeholder="1–100"
        optional
        :min="1"
        :max="100"
        :model-value="given.percentile"
        @update:model-value="change({ percentile: $event })"
        @clear="change({ percentile: undefined })"
      />
      <span aria-hidden="true">{{ given.form ? 'for' : 'to' }}</span>
      <SelectField
        class="target"
        label="Bonus to"
        hide-label
        :options="targets"
        :model-value="given.to"
        @update:model-value="setTarget"
      />
      <SelectField
        v-if="forms.length > 1"
        label="What it does"
        hide-label
        :options="forms"
        :model-value="given.form ?? ''"
        @update:model-value="setForm($event || undefined)"
      />
      <SelectField
        v-if="!given.form"
        class="type"
        label="Type"
        hide-label
        :options="types"
        :model-value="given.type ?? ''"
        @update:model-value="change({ type: $event || undefined })"
      />
      <button type="button" class="button quiet small" :aria-expanded="more" @click="more = !more">
        Only when…
      </button>
    </div>
    <div v-if="more" class="stack limits">
      <TextField
        v-if="target?.situational && !given.form"
        label="Only in this situation"
        hint="The check offers it as a tick."
        placeholder="against giants"
        lazy
        :suggestions="Object.values(SITUATIONS)"
        :model-value="given.when && situationWords(given.when)"
        @update:model-value="setWhen"
      />
      <TickField
        v-if="forChoice"
        label="Only for the weapon or skill chosen"
        :model-value="given.chosen"
        @update:model-value="change({ chosen: $event || undefined })"
      />
      <ChoicesField
        v-if="/^(attack|damage)\b/.test(given.to)"
        label="Only with"
        :options="weapons"
        :model-value="given.weapons ?? []"
        @update:model-value="change({ weapons: $event })"
      />
      <ChoicesField
        label="It does not count"
        :options="hindrances"
        :model-value="given.unless ?? []"
        @update:model-value="change({ unless: $event })"
      />
      <div v-if="!given.form" class="row growth">
        <NumberField
          label="Levels between its steps up"
          inline
          optional
          :min="1"
          :max="30"
          :model-value="given.growth?.every"
          @update:model-value="setGrowth"
          @clear="setGrowth()"
        />
        <NumberField
          v-if="given.growth"
          label="Each step adds"
          inline
          :min="-100"
          :max="100"
          :model-value="given.growth.amount ?? 1"
          @update:model-value="change({ growth: { ...given.growth, amount: $event } })"
        />
      </div>
    </div>
    <p v-if="fault" class="small note warn">It {{ fault }}.</p>
    <p v-else-if="!isAllInRow" class="small muted">
      {{ capitalised(bonusesInWords([given], game, content)) }}
    </p>
  </div>
</template>

<style scoped>
.bonus {
  gap: 4px;
}
.target {
  max-width: 200px;
}
.type {
  max-width: 150px;
}
.growth :deep(.field.inline > .label) {
  flex: none;
}
.limits {
  padding: 6px 0 6px 14px;
  border-left: 2px solid var(--rule);
}
</style>
