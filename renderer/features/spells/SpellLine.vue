<script setup lang="ts">
import { settingOf } from '@shared/games'
import { Minus, Pencil, Plus, Undo2 } from '@lucide/vue'
import { computed, ref } from 'vue'
import { regainSpell } from '@shared/character/commands/casting'
import { dropSpell, prepareAs, prepareSpell, renameSpell } from '@shared/character/commands/spells'
import { casterIn } from '@shared/character/spell-lookup'
import { asCastFrom } from '@shared/model/spell-figures'
import type { Spellcasting, SpellRow } from '@shared/model/spells/spellcasting'
import type { SpellForm } from '@shared/model/spells/stored'
import ModalDialog from '@/ui/ModalDialog.vue'
import RemoveButton from '@/ui/RemoveButton.vue'
import TextField from '@/ui/TextField.vue'
import { useCharacter } from '../sheet/context'
import CastButton from './CastButton.vue'
import SpellFacts from './SpellFacts.vue'
import SpellFormFields from './SpellFormFields.vue'
import { useCasting } from './use-casting'

const props = defineProps<{ casting: Spellcasting; row: SpellRow }>()
defineEmits<{ edit: [] }>()
const { character, content, rules, game, run } = useCharacter()
const { now } = useCasting()

const caster = computed(() => casterIn(now.value, props.casting.class))
const entry = computed(() => {
  const found = content.value.spell.get(props.row.id ?? '')
  return found && asCastFrom(found, props.casting.list ?? undefined)
})
const prepares = computed(() => props.casting.style !== 'known')
const isOwn = computed(
  () =>
    entry.value &&
    !game.content(rules.value, undefined, settingOf(character.value)?.layer).spell.has(entry.value.id),
)
const hasForms = computed(
  () =>
    caster.value.metamagic?.length ||
    (caster.value.usesHigherSlots && props.row.level < caster.value.levels.at(-1)!.level),
)
const form = ref<SpellForm | null>(null)

function prepare() {
  const asked = form.value!
  form.value = null
  run(prepareAs(props.row.uid!, asked))
}
</script>

<template>
  <li class="row">
    <div class="grow about">
      <TextField
        v-if="!row.id"
        :model-value="row.name"
        label="Spell’s name"
        hide-label
        lazy
        @update:model-value="run(renameSpell(row.uid!, $event))"
      />
      <p v-else>
        <strong>{{ row.title }}</strong>
        <span v-if="row.reserved" class="tag">{{ caster.school ?? 'domain' }}</span>
        <span v-if="row.casterLevel !== casting.casterLevel" class="tag"
          >caster level {{ row.casterLevel }}</span
        >
        <span class="muted small">{{ row.text }}</span>
      </p>
      <SpellFacts :spell="row" />
      <p v-if="entry?.components" class="muted small">
        {{ entry.components
        }}<template v-if="entry.castingTime"> · Casting time {{ entry.castingTime }}</template>
      </p>
      <p v-if="row.objection ?? row.caution" class="small warning">{{ row.objection ?? row.caution }}</p>
    </div>
    <template v-if="prepares && row.plain">
      <button
        v-if="entry?.reversible"
        type="button"
        class="button quiet small"
        data-repeats
        :aria-label="`Prepare ${row.title} reversed`"
        @click="run(prepareAs(row.uid!, { reversed: true }))"
      >
        Reversed
      </button>
      <button
        v-if="hasForms"
        type="button"
        class="button quiet small"
        :aria-label="`Prepare ${row.title} higher`"
        title="With metamagic, or in a higher slot"
        @click="form = {}"
      >
        Higher…
      </button>
    </template>
    <button
      v-if="isOwn"
      type="button"
      class="button quiet small"
      :aria-label="`Change ${row.title}`"
      title="Change"
      @click="$emit('edit')"
    >
      <Pencil />
    </button>
    <span v-if="prepares" class="stepper">
      <button
        type="button"
        class="button quiet"
        data-repeats
        :aria-label="`Prepare one less ${row.title}`"
        @click="run(prepareSpell(row.uid!, -1))"
      >
        <Minus />
      </button>
      <span class="figure" aria-live="polite">{{ row.prepared }}</span>
      <button
        type="button"
        class="button quiet"
        data-repeats
        :aria-label="`Prepare one more ${row.title}`"
        @click="run(prepareSpell(row.uid!, 1))"
      >
        <Plus />
      </button>
    </span>
    <span v-if="!character.draft" class="row casting" :class="{ prepares }">
      <button
        v-if="row.cast"
        type="button"
        class="button quiet small"
        data-repeats
        :aria-label="`Regain ${row.title}`"
        title="Regain one"
        @click="run(regainSpell(row.uid!))"
      >
        <Undo2 />
      </button>
      <CastButton v-if="row.prepared || !prepares" :casting :row />
    </span>
    <RemoveButton :what="row.title" @click="run(dropSpell(row.uid!))" />

    <ModalDialog v-if="form" :title="`Prepare ${row.title}`" @close="form = null" @submit="prepare">
      <SpellFormFields v-model="form" :caster :level="row.level" />
      <template #actions>
        <button type="button" class="button" @click="form = null">Cancel</button>
        <button class="button primary">Prepare</button>
      </template>
    </ModalDialog>
  </li>
</template>

<style scoped>
li {
  justify-content: flex-end;
  gap: 4px 8px;
  padding: 7px 14px;
  border-top: 1px solid var(--rule);
}
.about {
  flex-basis: 280px;
}
.about > p > :is(strong, .tag) {
  margin-right: 8px;
}
.warning {
  color: var(--on-warn);
}
.stepper {
  display: flex;
  align-items: center;
  justify-content: space-between;
  min-width: 86px;
}
.casting {
  justify-content: flex-end;
}
.casting.prepares {
  min-width: 136px;
}
</style>
