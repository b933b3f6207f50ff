<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { computed, ref, shallowRef, watch } from 'vue'
import { answer } from '@shared/core/answer'
import type { Fields } from '@shared/core/plain-data'
import { capitalised } from '@shared/core/text'
import { GAMES } from '@shared/games'
import { asEdited, detailsOf, formOf } from '@shared/house-rules/describe'
import { copiedFrom, heldElsewhere, withoutDefinition } from '@shared/house-rules/editing'
import type { System } from '@shared/model/character'
import { madeFor } from '@shared/model/d20/made-for'
import { idOf, kindsIn, storedIn, textOf, type Kind } from '@shared/model/definitions/content'
import { SYSTEM_NAMES } from '@shared/model/describe'
import { optionsFor, optionsIn } from '@shared/model/form'
import type { HouseRules } from '@shared/model/house-rules'
import type { Setting } from '@shared/model/setting'
import { vKeepFocus } from '@/ui/keep-focus'
import { notify } from '@/ui/notices'
import PageSection from '@/ui/PageSection.vue'
import SegmentedField from '@/ui/SegmentedField.vue'
import SelectField from '@/ui/SelectField.vue'
import DefinitionDialog from './DefinitionDialog.vue'
import type { RulesEvents } from './editor'

const props = defineProps<{ rules: HouseRules; system: System; setting?: Setting }>()
const emit = defineEmits<RulesEvents>()

const game = GAMES[props.system]
const kinds = kindsIn(props.system)
const layer = props.setting?.layer
const content = computed(() => game.content(props.rules, undefined, layer))
const isBuiltIn = (kind: Kind, id: string) => game.content(undefined, undefined, layer)[kind].has(id)

const rows = computed(() =>
  kinds.flatMap((kind) =>
    storedIn(props.rules, props.system, kind)
      .filter((each) => madeFor(each) === props.setting?.id)
      .map((definition) => {
        const details = detailsOf(game, kind, definition, content.value)
          .slice(2)
          .filter(({ text }) => text)
        const summary = details
          .map(({ label, text }) => (text === 'Yes' ? label : `${label}: ${text}`))
          .join(' · ')
        return { kind, id: idOf(kind, definition), name: definition.name, text: textOf(definition), summary }
      }),
  ),
)

const kind = ref<Kind>(kinds[0]!)
const model = ref('')
watch(kind, () => (model.value = ''))
/** A setting's entry may have the name of one of its game's. */
const models = computed(() =>
  optionsIn(content.value, kind.value).map(({ value, label }, place, all) => {
    const isShared = [all[place - 1], all[place + 1]].some((other) => other?.label === label)
    return { value, label: isShared ? `${label} (${content.value[kind.value].get(value)!.source})` : label }
  }),
)
const elsewhere = computed(() =>
  heldElsewhere(props.rules, props.system, kind.value, model.value, props.setting),
)

const editing = shallowRef<{ kind: Kind; start: Fields; oldId?: string } | null>(null)

const startBlank = () =>
  (editing.value = { kind: kind.value, start: formOf(game, kind.value, content.value).blank })
const change = (its: Kind, id: string) =>
  (editing.value = { kind: its, start: asEdited(its, content.value[its].get(id)!), oldId: id })

const copy = () =>
  (editing.value = {
    kind: kind.value,
    start: copiedFrom(kind.value, content.value[kind.value].get(model.value)!),
  })

function save(label: string, rules: HouseRules) {
  editing.value = null
  emit('change', label, rules)
}

function remove({ kind: its, id, name }: (typeof rows.value)[number]) {
  const result = answer(() => withoutDefinition(props.rules, props.system, its, id))
  if (!result.ok) return notify(result.error.message, { tone: 'bad' })
  emit('change', `${isBuiltIn(its, id) ? 'Reset' : 'Remove'} ${name}`, result.value)
  notify(
    `${name} is ${isBuiltIn(its, id) ? 'as in the book again' : 'removed'}. Characters who have it keep their own copy.`,
  )
}
</script>

<template>
  <PageSection v-keep-focus :title="`Your own for ${setting?.name ?? SYSTEM_NAMES[system]}`">
    <p v-if="setting" class="muted">
      These are for {{ setting.name }} characters alone. What you add under {{ SYSTEM_NAMES[system] }} is open
      to them too.
    </p>
    <SegmentedField
      v-model="kind"
      class="kinds"
      label="What to make"
      hide-label
      :options="optionsFor(kinds)"
    />
    <div class="row">
      <button class="button primary" @click="startBlank"><Plus /> New {{ kind }}</button>
      <template v-if="models.length">
        <SelectField
          v-model="model"
          :label="`${capitalised(kind)} to start from`"
          hide-label
          :options="models"
          placeholder="Or start from…"
        />
        <button class="button" :disabled="!content[kind].has(model)" @click="copy">Copy it</button>
        <button
          class="button"
          :disabled="!content[kind].has(model) || !!elsewhere"
          @click="change(kind, model)"
        >
          Change it
        </button>
        <span v-if="elsewhere" class="muted small" role="status">{{ elsewhere }}</span>
      </template>
    </div>
    <div class="card">
      <table v-if="rows.length" class="grid">
        <thead>
          <tr>
            <th>Name</th>
            <th>Kind</th>
            <th><span class="visually-hidden">Actions</span></th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="(row, place) in rows" :key="place">
            <th scope="row">
              <strong>{{ row.name }}</strong>
              <span v-if="isBuiltIn(row.kind, row.id)" class="tag">Built-in, changed</span> {{ row.text }}
              <div class="muted small summary">{{ row.summary }}</div>
            </th>
            <td>{{ capitalised(row.kind) }}</td>
            <td class="end">
              <button class="button small" :aria-label="`Edit ${row.name}`" @click="change(row.kind, row.id)">
                Edit
              </button>
              <button class="button small quiet" @click="remove(row)">
                {{ isBuiltIn(row.kind, row.id) ? 'Reset' : 'Remove'
                }}<span class="visually-hidden">{{ ` ${row.name}` }}</span>
              </button>
            </td>
          </tr>
        </tbody>
      </table>
      <p v-else class="empty">
        None yet. What you make here is chosen, counted and printed like what is built in.
      </p>
    </div>
    <DefinitionDialog
      v-if="editing"
      :rules
      :system
      :setting
      v-bind="editing"
      @change="save"
      @close="editing = null"
    />
  </PageSection>
</template>

<style scoped>
/* Its form has the rest. */
.summary {
  display: -webkit-box;
  overflow: hidden;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
}
strong {
  margin-right: 4px;
}
.kinds {
  align-self: flex-start;
  max-width: 100%;
}
</style>
