<script setup lang="ts">
import { computed, ref, useTemplateRef } from 'vue'
import { SOURCE, type Source } from '@shared/core/explained'
import { folded, matcher, plural } from '@shared/core/text'
import { offersFor } from '@shared/games/adnd2e/proficiencies/offers'
import PageSection from '@/ui/PageSection.vue'
import SearchField from '@/ui/SearchField.vue'
import SelectField from '@/ui/SelectField.vue'
import { useCharacter } from '../../../sheet/context'
import StickyBar from '../../../sheet/StickyBar.vue'
import OfferRow from './OfferRow.vue'

const { character, sheet, rules } = useCharacter<'adnd2e'>()
const query = ref('')
const list = ref<Source | 'all'>(SOURCE.list)
const filter = useTemplateRef('filter')

const LISTS = [
  { value: SOURCE.list, label: 'Survival list' },
  { value: SOURCE.handbook, label: 'Player’s Handbook' },
  { value: SOURCE.houseRule, label: 'House rules' },
  { value: 'all', label: 'Every list' },
] as const

const offers = computed(() =>
  offersFor(character.value, rules.value).sort((a, b) => a.definition.name.localeCompare(b.definition.name)),
)

/** A search looks through every list. The table's own proficiencies stand beside the survival list. */
const shown = computed(() => {
  const matches = matcher(query.value)
  return offers.value.filter(({ definition: { name, description, aliases = [], source } }) =>
    query.value
      ? matches(folded([name, description, ...aliases].join(' ')))
      : list.value === 'all' ||
        source === list.value ||
        (source === SOURCE.houseRule && list.value === SOURCE.list),
  )
})

const slotsLeft = computed(() => {
  const { left } = sheet.value.slots.nonweapon
  return `${plural(Math.abs(left), 'slot')} ${left < 0 ? 'over' : 'left'}`
})

/** The row that had the focus is gone once it is bought. */
const keepFocus = () =>
  requestAnimationFrame(
    () => document.activeElement === document.body && filter.value?.$el.focus({ preventScroll: true }),
  )
</script>

<template>
  <PageSection title="Learn">
    <StickyBar>
      <SearchField ref="filter" v-model="query" label="Filter by name or use" />
      <SelectField v-model="list" label="List" hide-label :options="LISTS" />
      <strong class="left" aria-hidden="true">{{ slotsLeft }}</strong>
    </StickyBar>
    <div class="card">
      <p v-if="!shown.length" class="empty">
        {{ query ? 'No proficiency matches.' : 'Nothing on this list. Make your own under House rules.' }}
      </p>
      <table v-else class="grid" aria-label="Proficiencies to learn">
        <thead>
          <tr>
            <th>Proficiency</th>
            <th class="wide-only">What it does</th>
            <th>Cost</th>
            <th>Your target</th>
            <th><span class="visually-hidden">Actions</span></th>
          </tr>
        </thead>
        <tbody>
          <OfferRow
            v-for="offer in shown"
            :key="offer.definition.id"
            v-memo="[JSON.stringify(offer)]"
            :offer
            @bought="keepFocus"
          />
        </tbody>
      </table>
    </div>
  </PageSection>
</template>

<style scoped>
.left {
  margin-left: auto;
}
</style>
