<script setup lang="ts">
import { computed } from 'vue'
import { GAMES } from '@shared/games'
import type { System } from '@shared/model/character'
import type { HouseRules } from '@shared/model/house-rules'
import { SWITCHES } from '@shared/model/switches'
import PageSection from '@/ui/PageSection.vue'
import TickField from '@/ui/TickField.vue'
import { ticked } from '../forms/options'
import type { RulesEvents } from './editor'

const props = defineProps<{ rules: HouseRules; system: System }>()
const emit = defineEmits<RulesEvents>()

const switches = computed(() => SWITCHES.filter(({ system }) => system === props.system))

const turn = ({ id, label }: (typeof SWITCHES)[number], on: boolean) =>
  emit('change', `Turn ${on ? 'on' : 'off'} “${label}”`, { ...props.rules, [id]: on })

function exempt(id: string, on: boolean) {
  const survivalListClasses = ticked(props.rules.survivalListClasses ?? [], id, on)
  emit('change', 'Change who pays the surcharge', { ...props.rules, survivalListClasses })
}
</script>

<template>
  <PageSection title="Switches">
    <div class="card padded stack">
      <template v-for="each in switches" :key="each.id">
        <TickField
          :label="each.label"
          :hint="each.effect"
          :model-value="rules[each.id]"
          @update:model-value="turn(each, $event)"
        />
        <fieldset v-if="each.id === 'groupSurcharge' && rules.groupSurcharge">
          <legend class="muted small">Classes that pay no surcharge on the survival list</legend>
          <div class="row">
            <TickField
              v-for="{ id, name } in GAMES[system].content(rules).class.values()"
              :key="id"
              :label="name"
              :model-value="rules.survivalListClasses?.includes(id)"
              @update:model-value="exempt(id, $event)"
            />
          </div>
        </fieldset>
      </template>
    </div>
  </PageSection>
</template>

<style scoped>
fieldset {
  margin-left: 25px;
}
fieldset .row {
  gap: 2px 16px;
}
</style>
