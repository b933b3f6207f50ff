<script setup lang="ts">
import { computed, ref } from 'vue'
import { numeral, plural, thousands } from '@shared/core/text'
import { hasFallen, type Company, type Following, type Traveller } from '@shared/model/party/company'
import { bearersOf } from '@shared/model/party/kit'
import { carriedBy, loadOf } from '@shared/party/packs/load'
import { followerName } from '@shared/party/roster/followers'
import { glanceAt, wantMarks } from '@shared/party/roster/glance'
import { healthOf } from '@shared/party/roster/wounds'
import ExplainedNumber from '@/ui/ExplainedNumber.vue'
import HealthBar from '@/ui/HealthBar.vue'
import HitPointField from './HitPointField.vue'
import MemberPages from './MemberPages.vue'

/** With `full`, each row adds the saves and the experience. */
const props = defineProps<{ company: Company; readonly?: boolean; full?: boolean }>()
defineEmits<{ member: [who: Traveller, by: number]; follower: [who: Following, by: number] }>()

const ROWS = 12
const first = ref(0)
const here = computed(() => bearersOf(props.company))
const members = computed(() =>
  here.value.slice(first.value, first.value + ROWS).map((who) => ({ who, ...glanceAt(props.company, who) })),
)
/** The packs are spread over the carriers by what each can take. */
const laden = computed(() => {
  const { weight, room } = loadOf(props.company)
  return Math.min(1, weight.value / room)
})
const followers = computed(() =>
  props.company.followers.slice(0, ROWS).map((each) => {
    const pounds = hasFallen(props.company, each) ? 0 : carriedBy(props.company, each) * (each.count ?? 1)
    const owner = props.company.everyone.find(({ id }) => id === each.owner?.id)
    const about = owner
      ? `${owner.name}’s companion`
      : pounds
        ? `Carries ${thousands(Math.round(pounds * laden.value))} of ${thousands(pounds)} lb`
        : ''
    const health = healthOf(props.company, each)
    const down = health && health.current <= 0 ? [{ text: 'Down', tone: 'bad' }] : []
    return {
      each,
      name: followerName(each),
      about,
      health,
      marks: [...down, ...wantMarks(each)],
    }
  }),
)
</script>

<template>
  <MemberPages v-model="first" :total="here.length" :size="ROWS" />
  <ul class="plain card running" aria-label="How everyone is">
    <li
      v-for="{ who, attack, saves, signed, spellsLeft, xp, marks } in members"
      :key="who.id"
      :aria-label="who.name"
    >
      <div class="name">
        <strong>{{ who.name }}</strong>
        <p class="muted small">
          AC <ExplainedNumber :number="who.sheet.ac" :label="`${who.name}’s AC`" />
          <template v-if="full || spellsLeft === null">
            · {{ attack[0] }}
            <ExplainedNumber :number="attack[1]" :label="`${who.name}’s attack`" :with-sign="signed" />
          </template>
          <template v-if="spellsLeft !== null">
            · <span class="nowrap">{{ spellsLeft }}</span></template
          >
        </p>
      </div>
      <div v-if="full" class="more muted small">
        <p>
          <span v-for="[label, number] in saves" :key="label" class="save">
            {{ label }}
            <ExplainedNumber :number :label="`${who.name}’s save, ${label}`" :with-sign="signed" />
          </span>
        </p>
        <p>{{ xp }}</p>
      </div>
      <HealthBar
        class="health"
        :current="who.sheet.hitPoints.current"
        :max="who.sheet.hitPoints.max.value"
        :nonlethal="who.sheet.hitPoints.nonlethal"
      />
      <span class="points">
        <strong v-if="readonly">{{ numeral(who.sheet.hitPoints.current) }}</strong>
        <HitPointField
          v-else
          :name="who.name"
          :current="who.sheet.hitPoints.current"
          @change="$emit('member', who, $event)"
        />
        <span class="muted"> / {{ who.sheet.hitPoints.max.value }}</span>
      </span>
      <div class="row marks">
        <span v-for="{ text, tone } in marks" :key="text" class="tag" :class="tone">{{ text }}</span>
      </div>
    </li>
    <li v-for="{ each, name, about, health, marks } in followers" :key="each.id" :aria-label="name">
      <div class="name">
        <strong>{{ name }}</strong>
        <p class="muted small">{{ about }}</p>
      </div>
      <div v-if="full" class="more" />
      <template v-if="health">
        <HealthBar class="health" v-bind="health" />
        <span class="points">
          <strong v-if="readonly">{{ numeral(health.current) }}</strong>
          <HitPointField v-else :name :current="health.current" @change="$emit('follower', each, $event)" />
          <span class="muted"> / {{ health.max }}</span>
        </span>
      </template>
      <div class="row marks">
        <span v-for="{ text, tone } in marks" :key="text" class="tag" :class="tone">{{ text }}</span>
      </div>
    </li>
    <li v-if="company.followers.length > ROWS" class="muted">
      and {{ plural(company.followers.length - ROWS, 'more row') }} of hirelings and animals
    </li>
  </ul>
</template>

<style scoped>
ul.card {
  padding: 3px 12px;
}
li {
  display: flex;
  align-items: center;
  gap: 8px;
  min-height: 46px;
  padding: 4px 0;
  line-height: 1.35;
}
li + li {
  border-top: 1px solid var(--rule);
}
.name {
  flex: 0 1 190px;
  min-width: 110px;
  overflow-wrap: anywhere;
}
.name:has(+ .more) {
  flex-basis: 220px;
}
.more {
  flex: 0 1 330px;
}
.save {
  display: inline-block;
  margin-right: 5px;
}
.health {
  flex: 0 1 84px;
  min-width: 30px;
}
.points {
  flex: 0 0 86px;
  white-space: nowrap;
}
.marks {
  flex: 1 1 0;
  justify-content: end;
  min-width: 74px;
  gap: 3px;
}
</style>
