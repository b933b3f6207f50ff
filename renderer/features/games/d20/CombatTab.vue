<script setup lang="ts">
import { capitalised, plural } from '@shared/core/text'
import { attacksOn, fullAttack } from '@shared/games/d20/attacks'
import { D20_SAVES } from '@shared/model/d20/definitions'
import { describeSituational } from '@shared/model/situations'
import ExplainedNumber from '@/ui/ExplainedNumber.vue'
import PageSection from '@/ui/PageSection.vue'
import StatCard from '@/ui/StatCard.vue'
import HitPointsCard from '../../play/HitPointsCard.vue'
import { useCharacter } from '../../sheet/context'
import RollButton from '../../sheet/RollButton.vue'

const { sheet } = useCharacter<'d20'>()
</script>

<template>
  <PageSection title="At a glance">
    <div class="cards">
      <StatCard label="Armour Class"><ExplainedNumber :number="sheet.ac" label="Armour Class" /></StatCard>
      <StatCard label="Touch"><ExplainedNumber :number="sheet.touchAc" label="Touch AC" /></StatCard>
      <StatCard label="Flat-footed"
        ><ExplainedNumber :number="sheet.flatFootedAc" label="Flat-footed AC"
      /></StatCard>
      <StatCard label="Initiative"
        ><ExplainedNumber :number="sheet.initiative" label="Initiative" with-sign
      /></StatCard>
      <StatCard label="Grapple"
        ><ExplainedNumber :number="sheet.grapple" label="Grapple" with-sign
      /></StatCard>
    </div>
    <HitPointsCard />
  </PageSection>

  <PageSection title="Attacks">
    <template #tools>
      <span class="muted">
        Base attack <ExplainedNumber :number="sheet.baseAttack" label="Base attack" with-sign /> ·
        {{ plural(sheet.attacksARound, 'attack') }} a round
      </span>
    </template>
    <div class="card">
      <table class="grid">
        <thead>
          <tr>
            <th scope="col">Weapon</th>
            <th scope="col">Attack</th>
            <th scope="col">Damage</th>
            <th scope="col" class="wide-only">Critical</th>
            <th scope="col" class="wide-only">Range</th>
            <th scope="col"><span class="visually-hidden">Actions</span></th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="({ id, name, bonus, weapon }, place) in attacksOn(sheet)" :key="place">
            <th scope="row" class="name" :class="{ muted: !weapon }">
              {{ name }}
              <span
                v-if="weapon && weapon.ammunition !== null"
                class="tag"
                :class="{ warn: !weapon.ammunition }"
                >{{ weapon.ammunition || 'None' }} left</span
              >
            </th>
            <td class="nowrap">
              <span class="figure"
                ><ExplainedNumber :number="bonus" :label="weapon ? `Attack with ${name}` : name" with-sign
              /></span>
              <span v-if="sheet.attacksARound > 1" class="muted small full"
                >{{ fullAttack(bonus, sheet.attacksARound) }} in full</span
              >
            </td>
            <td class="nowrap">
              <template v-if="weapon">
                {{ weapon.dice }}
                <ExplainedNumber
                  :number="weapon.damageBonus"
                  :label="`Damage bonus with ${name}`"
                  with-sign
                />
              </template>
            </td>
            <td class="wide-only nowrap">{{ weapon?.critical }}</td>
            <td class="wide-only nowrap">{{ weapon?.range ? `${weapon.range} ft` : '' }}</td>
            <td class="end">
              <RollButton :what="name" procedure="d20.attack" :inputs="{ weapon: id }" />
            </td>
          </tr>
        </tbody>
      </table>
    </div>
    <p v-if="!sheet.weapons.length" class="muted small">Weapons that you add on the Gear tab appear here.</p>
  </PageSection>

  <PageSection title="Saving throws">
    <div class="card">
      <table class="grid">
        <thead>
          <tr>
            <th scope="col">Save</th>
            <th scope="col">Bonus</th>
            <th scope="col"><span class="visually-hidden">Roll</span></th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="save in D20_SAVES" :key="save">
            <th scope="row">
              {{ capitalised(save) }}
              <div class="muted small">
                {{ sheet.situationalSaves[save].map(describeSituational).join(' · ') }}
              </div>
            </th>
            <td class="figure">
              <ExplainedNumber :number="sheet.saves[save]" :label="`${capitalised(save)} save`" with-sign />
            </td>
            <td class="end">
              <RollButton :what="capitalised(save)" procedure="d20.save" :inputs="{ save }" />
            </td>
          </tr>
        </tbody>
      </table>
    </div>
  </PageSection>
</template>

<style scoped>
.name {
  overflow-wrap: anywhere;
}
.full {
  margin-left: 8px;
}
</style>
