<script setup lang="ts">
import { computed, onMounted, ref, useTemplateRef } from 'vue'
import { addSpell, tryToLearn } from '@shared/character/commands/spells'
import { casterIn } from '@shared/character/spell-lookup'
import type { SpellDefinition } from '@shared/model/definitions/common'
import { spellAsCast } from '@shared/model/spells/as-cast'
import { levelOn } from '@shared/model/spells/caster'
import { offersTo } from '@shared/model/spells/offers'
import type { Spellcasting, SpellLevel } from '@shared/model/spells/spellcasting'
import { host } from '@/host'
import ExplainedNumber from '@/ui/ExplainedNumber.vue'
import { vKeepFocus } from '@/ui/keep-focus'
import NumberField from '@/ui/NumberField.vue'
import SearchField from '@/ui/SearchField.vue'
import TickField from '@/ui/TickField.vue'
import { useCharacter } from '../sheet/context'
import { searchSpells } from './spell-search'
import { useCasting } from './use-casting'

const props = defineProps<{ casting: Spellcasting; slots: SpellLevel }>()
defineEmits<{ close: [] }>()
const { character, content, game, run } = useCharacter()
const { now } = useCasting()

const SPELL_LEVELS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]

const query = ref('')
const withBarred = ref(false)
/** A real d100, for the next try. */
const face = ref<number | null>(null)
const search = useTemplateRef('search')
onMounted(() => search.value?.$el.focus())

const caster = computed(() => casterIn(now.value, props.casting.class))
const isHeld = (spell: SpellDefinition) =>
  props.slots.spells.some(({ id, plain }) => plain && id === spell.id)
const offers = computed(() =>
  offersTo(caster.value, props.slots.level, content.value)
    .filter(({ spell }) => !isHeld(spell))
    .map((offer) => {
      const { spell, level } = offer
      const kinds = (caster.value.style === 'prepared' && spell.spheres) || spell.schools || []
      return {
        ...offer,
        kinds: [...kinds, ...(levelOn(spell, caster.value.list) === level ? [] : ['domain'])]
          .join(', ')
          .replaceAll('-', ' '),
        gist: spellAsCast(caster.value, { name: spell.name, level }, spell, game.roundSeconds).gist,
        chance: caster.value.chanceToLearn?.(spell),
      }
    }),
)
const others = computed(() =>
  SPELL_LEVELS.flatMap((level) =>
    offersTo(caster.value, level, content.value).filter(
      ({ spell }) => level !== props.slots.level || isHeld(spell),
    ),
  ),
)
const found = computed(() =>
  searchSpells(query.value, {
    offers: offers.value,
    others: query.value ? others.value : [],
    level: props.slots.level,
    withBarred: withBarred.value,
  }),
)

const wasMissed = ({ id }: SpellDefinition) =>
  character.value.spellsMissed?.some(
    (each) => each.id === id && each.class === caster.value.id && each.at >= caster.value.casterLevel,
  )

function add(spell: { id?: string; name: string }) {
  if (run(addSpell(caster.value.id, props.slots.level, spell))) query.value = ''
}

function addFirst() {
  const { shown, elsewhere } = found.value
  if (query.value.trim() && !elsewhere) add(shown[0]?.spell ?? { name: query.value })
}

async function learn({ id }: SpellDefinition) {
  const rolled = face.value ?? (await host.rollDice([100]))[0]!
  face.value = null
  run(tryToLearn(caster.value.id, props.slots.level, id, rolled))
}
</script>

<template>
  <div v-keep-focus class="picker stack" @keydown.esc.stop="$emit('close')">
    <div class="row">
      <SearchField
        ref="search"
        v-model="query"
        class="grow"
        :label="`Find a level ${slots.level} spell`"
        @keydown.enter.prevent="addFirst"
      />
      <NumberField
        v-if="caster.chanceToLearn"
        v-model="face"
        label="Your own d100"
        :min="1"
        :max="100"
        optional
        inline
      />
      <TickField
        v-if="offers.some(({ objection }) => objection)"
        v-model="withBarred"
        label="Show barred spells"
      />
    </div>
    <p v-if="found.elsewhere" class="muted" role="status">{{ found.elsewhere }}</p>
    <ul v-if="found.shown.length" class="plain" :aria-label="`Level ${slots.level} spells to add`">
      <li v-for="{ spell, kinds, gist, chance, objection } in found.shown" :key="spell.id" class="row">
        <p class="grow">
          <span class="name">{{ spell.name }}</span>
          <span class="small name">{{ gist }}</span>
          <span v-if="kinds" class="tag">{{ kinds }}</span>
          <span class="small text" :class="objection ? 'barred' : 'muted'">{{
            objection ?? spell.text
          }}</span>
        </p>
        <span v-if="wasMissed(spell)" class="tag warn">Missed at this level</span>
        <template v-else-if="chance && !objection">
          <ExplainedNumber :number="chance" :label="`Chance to learn ${spell.name}`" suffix="%" />
          <button
            type="button"
            class="button small"
            :aria-label="`Roll to learn ${spell.name}`"
            @click="learn(spell)"
          >
            Roll to learn
          </button>
        </template>
        <button type="button" class="button small" :aria-label="`Add ${spell.name}`" @click="add(spell)">
          Add
        </button>
      </li>
    </ul>
    <p v-else-if="query.trim()" class="row">
      <span class="muted grow">{{ found.elsewhere ? '' : 'No spell here matches.' }}</span>
      <button type="button" class="button small" @click="add({ name: query })">
        Add “{{ query.trim() }}” by name
      </button>
    </p>
  </div>
</template>

<style scoped>
.picker {
  padding: 10px 14px;
  border-top: 1px solid var(--rule);
  background: var(--paper);
}
input.grow {
  flex-basis: 180px;
}
ul {
  position: relative;
  max-height: 320px;
  overflow-y: auto;
}
li {
  padding: 4px 4px 4px 0;
  border-top: 1px solid var(--rule);
}
li > .grow {
  flex-basis: 200px;
}
.name {
  margin-right: 8px;
}
.barred {
  color: var(--on-warn);
}
.text {
  display: block;
}
</style>
