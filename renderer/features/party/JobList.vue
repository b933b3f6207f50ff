<script setup lang="ts">
import { Dices, Star } from '@lucide/vue'
import { computed } from 'vue'
import { numeral, signed } from '@shared/core/text'
import { gameOf } from '@shared/games'
import { withJob, type Traveller } from '@shared/model/party/company'
import { bestOf, candidatesFor, JOB_NAMES, rollsFor, setJob, type Candidate } from '@shared/party/roster/jobs'
import PageSection from '@/ui/PageSection.vue'
import { useParty } from './context'
import { useRolling } from './rolling'

const { party, roster, company, apply } = useParty()
const { open } = useRolling()

/** A large party is offered its best few, and whoever has the job. */
const MOST_OFFERED = 12
function offered(candidates: Candidate[], holders: Traveller[]): Candidate[] {
  const best = candidates.toSorted((a, b) => (b.merit ?? -99) - (a.merit ?? -99)).slice(0, MOST_OFFERED)
  return candidates.filter((each) => best.includes(each) || holders.includes(each.who))
}

/** Who is good at what does not change with a roll. The rolls on offer do. */
const people = computed(() =>
  roster.value.travel.jobs(roster.value).map((job) => {
    const [candidates, holders] = [candidatesFor(roster.value, job), withJob(roster.value, job.id)]
    return {
      name: JOB_NAMES[job.id],
      candidates: offered(candidates, holders),
      holders,
      best: bestOf(candidates),
    }
  }),
)
const jobs = computed(() =>
  company.value.travel.jobs(company.value).map((job, place) => {
    const those = people.value[place]!
    const rolls = those.holders.flatMap((who) =>
      rollsFor(company.value, job, who).map((roll) => ({ who, roll })),
    )
    return { ...job, ...those, rolls }
  }),
)
const meritText = (merit: number | null) =>
  merit === null ? '' : (gameOf(roster.value).talents.signed ? signed : numeral)(merit)
</script>

<template>
  <PageSection title="Jobs">
    <template #tools
      ><span class="muted row key"><Star /> is the best choice</span></template
    >
    <div v-if="roster.present.length" class="card">
      <div v-for="job in jobs" :key="job.id" class="job" role="group" :aria-label="job.name">
        <div>
          <strong>{{ job.name }}</strong>
          <p class="muted small">{{ job.effect }}</p>
        </div>
        <div class="stack">
          <div class="row">
            <button
              v-for="{ who, merit } in job.candidates"
              :key="who.id"
              class="toggle"
              :aria-pressed="job.holders.includes(who)"
              :aria-label="
                `${who.name} ${meritText(merit)}`.trim() + (who === job.best ? ', the best choice' : '')
              "
              @click="apply(setJob(party, who, job.id, !job.holders.includes(who)))"
            >
              <Star v-if="who === job.best" />{{ who.name }}
              <b v-if="merit !== null">{{ meritText(merit) }}</b>
            </button>
            <span v-if="!job.candidates.length" class="muted">Nobody present has the proficiency.</span>
          </div>
          <div v-if="job.rolls.length" class="row">
            <!-- Keyed by place, so that the keyboard stays put when Find becomes Follow. -->
            <button
              v-for="({ who, roll }, place) in job.rolls"
              :key="place"
              class="button small"
              @click="open({ ...roll, characterId: who.id })"
            >
              <Dices />{{ job.holders.length > 1 ? `${who.name}: ` : '' }}{{ roll.label }}
            </button>
          </div>
        </div>
      </div>
    </div>
    <p v-else class="card empty">Jobs are for members who are present. Add some on the Roster tab.</p>
  </PageSection>
</template>

<style scoped>
.job {
  display: grid;
  grid-template-columns: 170px 1fr;
  align-items: center;
  gap: 6px 14px;
  padding: 9px 14px;
}
.job + .job {
  border-top: 1px solid var(--rule);
}
.job :is(.row, .stack),
.key {
  gap: 6px;
}
@container pane (width < 560px) {
  .job {
    grid-template-columns: 1fr;
  }
}
:is(.toggle, .key) .lucide {
  width: 12px;
  height: 12px;
  fill: currentColor;
}
</style>
