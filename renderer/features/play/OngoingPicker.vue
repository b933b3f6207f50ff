<script setup lang="ts">
import { computed, onMounted, ref, useTemplateRef } from 'vue'
import { putOn } from '@shared/character/commands/ongoing'
import { SOURCE } from '@shared/core/explained'
import { folded, matcher } from '@shared/core/text'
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

const MOST_SHOWN = 60

/** Until there is a search, only the spells that change something are offered. */
const groups = computed(() => {
  const matches = matcher(query.value)
  const offered = (kind: 'condition' | 'spell') =>
    [...content.value[kind].values()]
      .filter(({ name, bonuses, traits, source }) =>
        query.value.trim()
          ? matches(folded(name))
          : kind === 'condition' || bonuses || traits || source === SOURCE.houseRule,
      )
      .sort((a, b) => a.name.localeCompare(b.name, 'en'))
      .slice(0, MOST_SHOWN)
  return [
    { kind: 'condition' as const, title: 'Conditions', all: offered('condition') },
    { kind: 'spell' as const, title: 'Spells', all: offered('spell') },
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
