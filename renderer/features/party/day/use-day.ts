// The day that has yet to be accepted: what the GM has said of it, and how it plays out.
import { computed, inject, provide, shallowRef, watch, type InjectionKey } from 'vue'
import { withFields } from '@shared/core/plain-data'
import { plural } from '@shared/core/text'
import { journeyOf } from '@shared/model/party/journey'
import { ownRollsOf } from '@shared/party/day/jobs'
import { acceptDay, playDay, travelOn as travellingOn } from '@shared/party/day/play'
import type { DayDraft } from '@shared/party/day/sitting'
import { useRecords } from '@/storage/records'
import { newId } from '@/storage/tables'
import { notify, notifyFailure } from '@/ui/notices'
import { useCheckPanel } from '../../checks/panel'
import { newSeed } from '../../checks/app-dice'
import type { OpenParty } from '../context'

/** Past a table's worth of members, reading every log would be slow. */
const MOST_LOGS = 24

function openDay({ id, party, company, entries, attempt }: OpenParty) {
  const [records, panel] = [useRecords(), useCheckPanel()]
  const stage = computed(() => {
    const { settled = {}, checkedUntil } = party.value.secrets ?? {}
    return [journeyOf(party.value).day, checkedUntil, Object.keys(settled).length].join()
  })
  // A draft outlasts closing the window, and comes back with the Undo of its day.
  const keptAs = `day-draft ${id}`
  const kept = shallowRef(
    JSON.parse(localStorage.getItem(keptAs) ?? 'null') as { stage: string; draft: DayDraft } | null,
  )
  function keep(draft: DayDraft, at = stage.value) {
    kept.value = { stage: at, draft }
    localStorage.setItem(keptAs, JSON.stringify(kept.value))
  }
  const fresh = computed<DayDraft>(() => (void stage.value, { id: newId() }))
  const draft = computed(() => (kept.value?.stage === stage.value ? kept.value.draft : fresh.value))
  const change = (fields: Partial<DayDraft>) => keep({ ...draft.value, ...fields })

  watch(
    () => party.value.members,
    (members = []) => {
      for (const { characterId } of members.slice(0, MOST_LOGS))
        records.loadEntries('characterId', characterId).catch(notifyFailure)
    },
    { immediate: true },
  )
  const ownRolls = computed(() => ownRollsOf(company.value, entries.value, records.entriesOf))
  const whole = computed(() => ({ ...draft.value, ownRolls: ownRolls.value }))
  const played = computed(() => playDay(company.value, whole.value))

  /** With no `key`, every row. */
  async function roll(key?: string) {
    const asked = stage.value
    const seed = await newSeed()
    if (asked !== stage.value) return
    const { rolled = [] } = draft.value
    change({ seed: draft.value.seed ?? seed, rolled: !key || rolled === 'all' ? 'all' : [...rolled, key] })
  }

  function accept(): boolean {
    // A roll that is half made belongs to the day that is ending.
    panel.task = null
    const [accepted, at] = [draft.value, stage.value]
    const { title, card } = played.value.notes.findLast((note) => note.card) ?? {}
    const done = attempt(() => acceptDay(company.value, played.value), { quietly: true })
    if (done) keep({ ...accepted, id: newId() }, at)
    if (done && card) notify(`${title}: ${card.headline}.`)
    return done
  }

  async function travelOn() {
    await roll()
    panel.task = null
    const { seed } = draft.value
    const { event, days, why, pending } = travellingOn(company.value, whole.value)
    if (event && !attempt(() => event, { quietly: true })) return
    if (event) keep({ id: newId(), ...(pending && { seed, rolled: 'all' }) })
    notify(
      `${days ? `${plural(days, 'day')} on. ` : ''}${why}.${pending ? ' Look the day over, and accept it.' : ''}`,
    )
  }

  return {
    draft,
    played,
    isRolled: computed(() => draft.value.rolled === 'all'),
    roll,
    accept,
    travelOn,
    startAgain: () => keep({ id: newId() }),
    /** New dice bring their own damage. */
    type: (key: string, faces: number[]) =>
      change({
        faces: { ...draft.value.faces, [key]: faces },
        points: withFields(draft.value.points ?? {}, { [key]: undefined }),
      }),
    setPoints: (key: string, points: number) => change({ points: { ...draft.value.points, [key]: points } }),
    strike(key: string, struck: boolean) {
      const others = draft.value.struck?.filter((each) => each !== key) ?? []
      change({ struck: struck ? [...others, key] : others })
    },
  }
}

const DAY: InjectionKey<ReturnType<typeof openDay>> = Symbol('day')

export function provideDay(party: OpenParty) {
  const day = openDay(party)
  provide(DAY, day)
  return day
}

export const useDay = () => inject(DAY)!
