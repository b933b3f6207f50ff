// The day that has yet to be accepted: what the GM has said of it, and how it plays out.
import { computed, inject, provide, shallowReactive, watch, type InjectionKey } from 'vue'
import { plural } from '@shared/core/text'
import { journeyOf } from '@shared/model/party/journey'
import { ownRollsOf } from '@shared/party/day/jobs'
import { acceptDay, playDay, travelOn as travellingOn } from '@shared/party/day/play'
import type { DayDraft } from '@shared/party/day/sitting'
import { useRecords } from '@/storage/records'
import { newId } from '@/storage/tables'
import { notify, notifyFailure } from '@/ui/notices'
import { useCheckPanel } from '../../checks/panel'
import { newSeed } from '../app-dice'
import type { OpenParty } from '../context'

/** By party. A draft outlasts a look at a sheet, and comes back with the Undo of its day. */
const drafts = shallowReactive(new Map<string, { stage: string; draft: DayDraft }>())

/** Past a table's worth of members, reading every log would be slow. */
const MOST_LOGS = 24

function openDay({ id, party, company, entries, attempt }: OpenParty) {
  const [records, panel] = [useRecords(), useCheckPanel()]
  const stage = computed(() => {
    const { settled = {}, checkedUntil } = party.value.secrets ?? {}
    return [journeyOf(party.value).day, checkedUntil, Object.keys(settled).length].join()
  })
  const fresh = computed<DayDraft>(() => (void stage.value, { id: newId() }))
  const draft = computed(() => (drafts.get(id)?.stage === stage.value ? drafts.get(id)!.draft : fresh.value))
  const change = (fields: Partial<DayDraft>) =>
    drafts.set(id, { stage: stage.value, draft: { ...draft.value, ...fields } })

  watch(
    () => party.value.members,
    (members = []) => {
      for (const { characterId } of members.slice(0, MOST_LOGS))
        records.loadEntries('characterId', characterId).catch(notifyFailure)
    },
    { immediate: true },
  )
  const whole = computed(() => ({
    ...draft.value,
    ownRolls: ownRollsOf(company.value, entries.value, records.entriesOf),
  }))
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
    const kept = { stage: stage.value, draft: { ...draft.value, id: newId() } }
    const { title, card } = played.value.notes.findLast((note) => note.card) ?? {}
    const done = attempt(() => acceptDay(company.value, played.value), { quietly: true })
    if (done) drafts.set(id, kept)
    if (done && card) notify(`${title}: ${card.headline}.`)
    return done
  }

  async function travelOn() {
    await roll()
    panel.task = null
    const { seed } = draft.value
    const { event, days, why, pending } = travellingOn(company.value, whole.value)
    if (event && !attempt(() => event, { quietly: true })) return
    if (event)
      drafts.set(id, { stage: stage.value, draft: { id: newId(), ...(pending && { seed, rolled: 'all' }) } })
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
    startAgain: () => drafts.set(id, { stage: stage.value, draft: { id: newId() } }),
    type: (key: string, faces: number[]) => change({ faces: { ...draft.value.faces, [key]: faces } }),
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
