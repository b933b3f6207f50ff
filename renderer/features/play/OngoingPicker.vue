<script setup lang="ts">
import { computed, onMounted, ref, useTemplateRef } from 'vue'
import { putOn } from '@shared/character/commands/ongoing'
import { SOURCE } from '@shared/core/explained'
import { finderOf } from '@shared/core/search'
import { folded, matcher } from '@shared/core/text'
import type { ConditionDefinition, SpellDefinition } from '@shared/model/definitions/common'
import type { Listed } from '@shared/model/definitions/content'
import type { Ending, Ongoing } from '@shared/model/ongoing'
import NumberField from '@/ui/NumberField.vue'
import SearchField from '@/ui/SearchField.vue'
import { useCharacter } from '../sheet/context'
import EndingField from './EndingField.vue'

const emit = defineEmits<{ done: [] }>()
const { sheet, content, run } = useCharacter()

const query = ref('')
const ending = ref<Ending>()
const level = ref(Math.min(60, sheet.value.level))
const search = useTemplateRef('search')
onMounted(() => search.value?.$el.focus())

const MOST_SHOWN = 48

type Offer = Listed<ConditionDefinition & Partial<SpellDefinition>>
const byName = (a: Offer, b: Offer) => a.name.localeCompare(b.name, 'en')
const rankOf = ({ source, levels = {} }: Offer) =>
  source === SOURCE.houseRule ? -1 : Math.min(9, ...Object.values(levels))

const lists = computed(() =>
  (['condition', 'spell'] as const).map((kind) => {
    const all: Offer[] = [...content.value[kind].values()].sort(byName)
    // Until there is a search, the spells offered are the table's own and the lowest that change something.
    const usual = all
      .filter((each) => kind === 'condition' || each.bonuses || each.traits || rankOf(each) < 0)
      .sort((a, b) => rankOf(a) - rankOf(b))
    const finder = finderOf(
      all,
      ({ name }) => name,
      ({ id }) => id,
    )
    return { kind, usual: (kind === 'spell' ? usual.slice(0, MOST_SHOWN) : usual).sort(byName), finder }
  }),
)

const groups = computed(() => {
  const typed = query.value.trim()
  const matches = matcher(typed)
  const fromAllies = [...content.value.feature.values()].filter(
    ({ name, affects }) => affects && matches(folded(name)),
  )
  return [
    ...lists.value.map(({ kind, usual, finder }) => ({
      kind,
      title: kind === 'condition' ? 'Conditions' : typed ? 'Spells' : 'Spells (search for any other)',
      all: typed ? finder.exact(typed).slice(0, MOST_SHOWN) : usual,
    })),
    { kind: 'feature' as const, title: 'From an ally', all: fromAllies },
  ].filter(({ all }) => all.length)
})

function choose(kind: Ongoing['kind'], id: string) {
  run(putOn(kind, id, { level: level.value, ending: ending.value && { ...ending.value } }))
  emit('done')
}

function chooseFirst() {
  const [first] = groups.value
  if (first && query.value.trim()) choose(first.kind, first.all[0]!.id)
}
</script>

<template>
  <form
    class="card padded stack"
    aria-label="Add a condition or spell"
    @submit.prevent="chooseFirst"
    @keydown.esc="emit('done')"
  >
    <div class="row spread">
      <SearchField
        ref="search"
        v-model="query"
        label="Find a condition or spell"
        @keydown.enter.prevent="search?.$el.form.requestSubmit()"
      />
      <EndingField v-model="ending" usual />
      <NumberField v-model="level" label="Caster’s level" inline :min="1" :max="60" />
    </div>
    <fieldset v-for="{ kind, title, all } in groups" :key="kind">
      <legend class="muted small">{{ title }}</legend>
      <div class="row choices">
        <button
          v-for="{ id, name, text } in all"
          :key="id"
          type="button"
          class="button small"
          :title="text"
          @click="choose(kind, id)"
        >
          {{ name }}
        </button>
      </div>
    </fieldset>
    <p v-if="!groups.length" class="muted" role="status">
      Nothing is called that. House rules can add your own.
    </p>
  </form>
</template>

<style scoped>
:deep(.field.inline > .label) {
  flex: none;
}
.choices {
  gap: 5px;
}
</style>
