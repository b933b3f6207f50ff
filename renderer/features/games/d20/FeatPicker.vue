<script setup lang="ts">
import { computed, nextTick, ref, useTemplateRef } from 'vue'
import { finderOf, matching } from '@shared/core/search'
import { idFromName } from '@shared/core/text'
import { basisOf } from '@shared/games/d20/basis'
import { addFeat } from '@shared/games/d20/commands'
import { featOffers, openListsInWords, specialtiesFor } from '@shared/games/d20/feat-offers'
import type { FeatDefinition } from '@shared/model/d20/definitions'
import { findNamed } from '@shared/model/definitions/content'
import SearchField from '@/ui/SearchField.vue'
import SelectField from '@/ui/SelectField.vue'
import { useCharacter } from '../../sheet/context'

const { character, sheet, rules, content, run } = useCharacter<'d20'>()

const basis = computed(() => basisOf(character.value, rules.value))
const finder = computed(() =>
  finderOf(
    featOffers(basis.value, sheet.value),
    ({ feat }) => feat.name,
    ({ feat }) => [feat.text, ...(feat.tags ?? [])].join(' '),
  ),
)
const query = ref('')
const isSearching = computed(() => Boolean(query.value.trim()))
const shown = computed(() =>
  isSearching.value || sheet.value.featSlots.left > 0 ? matching(finder.value, query.value) : [],
)
const isUnlisted = computed(() => idFromName(query.value) && !findNamed(content.value, 'feat', query.value))

/** A feat waits here until its weapon, skill or school is named. */
const naming = ref<string>()
const specialty = ref<string>()
const picker = useTemplateRef('picker')

async function take(feat: Pick<FeatDefinition, 'id' | 'name' | 'specialty'>) {
  if (feat.specialty && (naming.value !== feat.id || !specialty.value)) {
    naming.value = feat.id
    specialty.value = undefined
    await nextTick()
    return picker.value?.querySelector('select')?.focus()
  }
  run(addFeat(feat.name, feat.specialty && specialty.value))
  naming.value = undefined
  query.value = ''
  picker.value?.querySelector('input')?.focus()
}

/** Enter takes a feat only when the search leaves no doubt which. */
function takeFound() {
  const named = findNamed(content.value, 'feat', query.value)
  const offer = shown.value.find(({ feat }) => (named ? feat.id === named.id : shown.value.length === 1))
  if (offer && isSearching.value) take(offer.feat)
}
</script>

<template>
  <div ref="picker" class="stack" role="group" aria-label="Add a feat">
    <p v-for="words in openListsInWords(basis, sheet)" :key="words" class="note small">
      Still to choose. {{ words }}.
    </p>
    <div class="row">
      <SearchField v-model="query" label="Find a feat" class="grow" @keydown.enter.prevent="takeFound" />
      <button
        v-if="isUnlisted"
        type="button"
        class="button"
        title="It is listed by name. To give it bonuses, make it in the house rules."
        @click="take({ id: '', name: query })"
      >
        Add it as typed
      </button>
    </div>
    <ul v-if="shown.length" class="plain card offers" aria-label="Feats to take">
      <li v-for="{ feat, needs, lack, bonusOf } in shown" :key="feat.id" class="row">
        <div class="grow">
          <strong>{{ feat.name }}</strong> <span v-if="bonusOf" class="tag good">{{ bonusOf }}</span>
          <span v-if="lack" class="tag warn lack">Lacks {{ lack }}</span>
          <div class="muted small">
            {{ feat.text }}<template v-if="needs && !lack">. Needs {{ needs }}</template>
          </div>
        </div>
        <SelectField
          v-if="naming === feat.id"
          v-model="specialty"
          :label="`For which ${feat.specialty}`"
          hide-label
          :placeholder="`For which ${feat.specialty}…`"
          :options="specialtiesFor(feat, basis, sheet).map((value) => ({ value, label: value }))"
        />
        <button type="button" class="button small" :aria-label="`Take ${feat.name}`" @click="take(feat)">
          Take
        </button>
      </li>
    </ul>
    <p v-else-if="isSearching" class="muted" role="status">No feat that is left to take matches that.</p>
  </div>
</template>

<style scoped>
.offers {
  max-height: 340px;
  overflow-y: auto;
}
li {
  flex-wrap: nowrap;
  padding: 6px 12px;
}
li + li {
  border-top: 1px solid var(--rule);
}
.tag {
  margin-left: 4px;
}
.lack {
  white-space: normal;
}
</style>
