<script setup lang="ts">
import { useCharacter } from '@/features/sheet/context'
import RollButton from '@/features/sheet/RollButton.vue'
import ExplainedNumber from '@/ui/ExplainedNumber.vue'
import PageSection from '@/ui/PageSection.vue'

const { sheet, roll } = useCharacter<'adnd2e'>()

const TRAINING = { specialist: 'Specialist', related: 'Related weapon', untrained: 'Not proficient' }
</script>

<template>
  <PageSection title="Weapons">
    <template #tools>
      <span v-if="sheet.backstab" class="nowrap">
        <span class="muted" aria-hidden="true">Backstab&nbsp;</span>
        <ExplainedNumber :number="sheet.backstab" label="Backstab damage" suffix="×" />
      </span>
      <button type="button" class="button small" @click="roll('attack', { weapon: 'none' })">
        Attack with no weapon
      </button>
    </template>
    <div class="card">
      <table v-if="sheet.weapons.length" class="grid">
        <thead>
          <tr>
            <th scope="col">Weapon</th>
            <th scope="col">THAC0</th>
            <th scope="col">Damage: man size / large</th>
            <th scope="col">Attacks</th>
            <th scope="col" class="wide-only">Yards</th>
            <th scope="col" class="wide-only">Speed</th>
            <th scope="col"><span class="visually-hidden">Roll</span></th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="weapon in sheet.weapons" :key="weapon.key">
            <th scope="row">
              <span class="row tags">
                {{ weapon.name }}
                <span
                  v-if="weapon.training !== 'proficient'"
                  class="tag"
                  :class="weapon.training === 'specialist' ? 'good' : 'warn'"
                  >{{ TRAINING[weapon.training] }}</span
                >
                <span v-if="weapon.ammunition !== null" class="tag" :class="{ warn: !weapon.ammunition }"
                  >{{ weapon.ammunition || 'None' }} left</span
                >
              </span>
              <span v-if="weapon.notes.length" class="muted small">{{ weapon.notes.join(' ') }}</span>
            </th>
            <td><ExplainedNumber :number="weapon.thac0" :label="`THAC0 with ${weapon.name}`" /></td>
            <td class="nowrap">
              <template v-if="weapon.dice">
                <span>{{ weapon.dice.medium }} / {{ weapon.dice.large }}&ensp;</span>
                <ExplainedNumber
                  :number="weapon.damageBonus"
                  :label="`Damage bonus with ${weapon.name}`"
                  with-sign
                />
              </template>
              <span v-else class="muted">None</span>
            </td>
            <td>
              <ExplainedNumber
                :number="weapon.attacks"
                :shown="weapon.rate"
                :label="`Attacks a round with ${weapon.name}`"
              />
            </td>
            <td class="wide-only muted small nowrap">{{ weapon.ranges?.join('/') }}</td>
            <td class="wide-only">{{ weapon.speed }}</td>
            <td class="end">
              <RollButton
                :what="`attack: ${weapon.name}`"
                procedure="attack"
                :inputs="{ weapon: weapon.key }"
              />
            </td>
          </tr>
        </tbody>
      </table>
      <p v-else class="empty">No weapon is carried. Add one on the Gear tab.</p>
    </div>
  </PageSection>
</template>

<style scoped>
.tags {
  gap: 2px 6px;
}
</style>
