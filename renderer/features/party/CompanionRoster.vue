<script setup lang="ts">
import { computed } from 'vue'
import { capitalised, numeral } from '@shared/core/text'
import ExplainedNumber from '@/ui/ExplainedNumber.vue'
import PageSection from '@/ui/PageSection.vue'
import { kindOf } from '../companions/figures'
import { useNavigation } from '../navigation/navigation'
import { useParty } from './context'

const { roster } = useParty()
const navigation = useNavigation()
const rows = computed(() =>
  roster.value.present.flatMap((owner) => owner.sheet.companions.map((row) => ({ owner, row }))),
)
</script>

<template>
  <PageSection v-if="rows.length" title="Companions">
    <template #tools><span class="muted">They come and go with their owners</span></template>
    <div class="card">
      <table class="grid">
        <thead>
          <tr>
            <th>Name</th>
            <th>Owner</th>
            <th>Hit points</th>
            <th>AC</th>
            <th>{{ roster.travel.movementName }}</th>
            <th class="wide-only">Rations</th>
            <th class="wide-only">Gallons</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="{ owner, row } in rows" :key="`${owner.id} ${row.uid}`">
            <th scope="row">
              {{ row.name }} <span class="muted small">{{ kindOf(row) }}&ensp;</span>
              <span v-if="row.hitPoints.state" class="tag bad">{{ capitalised(row.hitPoints.state) }}</span>
              <span v-else-if="!row.travels" class="tag">Not with the party</span>
            </th>
            <td>
              <button
                class="link"
                :aria-label="`${owner.name}, owner of ${row.name}`"
                @click="navigation.go({ kind: 'character', id: owner.id })"
              >
                {{ owner.name }}
              </button>
            </td>
            <td class="nowrap">
              {{ numeral(row.hitPoints.current) }} of
              <ExplainedNumber :number="row.hitPoints.max" :label="`${row.name}’s hit points`" />
            </td>
            <td><ExplainedNumber :number="row.ac" :label="`${row.name}’s AC`" /></td>
            <td><ExplainedNumber :number="row.movement" :label="`${row.name}’s movement`" /></td>
            <td class="wide-only">{{ row.food }}</td>
            <td class="wide-only">{{ row.water }}</td>
          </tr>
        </tbody>
      </table>
    </div>
  </PageSection>
</template>
