// Rolls made from the party's screens. Each is one command, with its time and supplies.
import { host } from '@/host'
import { useRecords } from '@/storage/records'
import { put, type Change as Write, type StoredCharacter } from '@/storage/tables'
import { notify } from '@/ui/notices'
import { withEffects } from '@shared/character/effects'
import type { CheckRequest } from '@shared/checks/check'
import { checksOpenTo } from '@shared/checks/choices'
import type { Values } from '@shared/model/procedure'
import type { CheckResult } from '@shared/checks/run-procedure'
import type { Entry } from '@shared/model/journal'
import { sentences } from '@shared/party/change'
import { circumstancesOf } from '@shared/party/circumstances'
import { namesOf } from '@shared/party/company'
import { consequencesOf } from '@shared/party/consequences'
import type { GridRow } from '@shared/party/grid'
import { groupCheck } from '@shared/party/group-check'
import { afterPursuit, pursuitRequest } from '@shared/party/pursuit'
import type { Intent } from '@shared/party/roll'
import type { Trail } from '@shared/model/party/party'
import { afterRevealing, buildsOnASecret } from '@shared/party/secrets'
import { currentQuarry } from '@shared/party/trails'
import { procedureById } from '@shared/checks/procedures'
import { entryOf } from '../checks/entry'
import { useCheckPanel } from '../checks/panel'
import type { OfferedRoll } from '../navigation/offered-rolls'
import { entryIn, useParty } from './context'

type Rolled = { entry: Entry; result: CheckResult } & Pick<Intent, 'trailId' | 'guiding'>

/** Null, with a message, if the roll is refused. */
async function rollWhole(request: CheckRequest): Promise<CheckResult | null> {
  const rolled = await host.roll(request, 'rest')
  if (!rolled.ok) notify(rolled.error.message, { tone: 'bad' })
  return rolled.ok ? rolled.value : null
}

const entryFor = (request: CheckRequest, result: CheckResult) =>
  entryOf(request as Parameters<typeof entryOf>[0], result, procedureById(request.procedure)?.secret)

export function useRolling({ party, company, storing, apply } = useParty()) {
  const [records, panel] = [useRecords(), useCheckPanel()]

  function settle(rolled: Rolled[]): { writes: Write[]; texts: string[] } {
    const rolls = rolled.map(({ entry, ...rest }) => {
      const { procedure, with: inputs } = entry.check!
      const roll = { ...rest, entryId: entry.id, characterId: entry.characterId!, procedure, with: inputs }
      return { ...roll, secret: entry.secret === true || buildsOnASecret(party.value, roll) }
    })
    const { party: next, notes } = consequencesOf(company.value, rolls)
    const entries = rolled.map(({ entry }, place) => {
      const [{ text, gmText }, { secret }] = [notes[place]!, rolls[place]!]
      const more = { text: sentences(entry.text, text), ...(gmText && { gmText }), ...(secret && { secret }) }
      return entryIn(party.value, { ...entry, ...more })
    })
    const texts = notes.map(({ text, gmText }, place) =>
      sentences(
        text,
        gmText,
        rolls[place]!.secret &&
          !rolled[place]!.entry.secret &&
          'Kept secret, since it builds on a secret roll.',
      ),
    )
    return { writes: [...storing(next), ...entries.map((entry) => put('journal', entry))], texts }
  }

  /** Opens the check panel, with the party's circumstances filled in. */
  function open({
    characterId,
    procedure,
    trailId,
    guiding,
    with: inputs,
  }: Intent & { with?: Values }): void {
    const about = (procedure: string) => circumstancesOf(company.value, { characterId, procedure, trailId })
    const circumstances = {
      get houseRules() {
        return company.value.rules
      },
      midnight: party.value.setting === 'midnight',
      inputsFor: (id: string) => about(id).inputs,
      refusalFor: (id: string) => about(id).refusal,
      record(entry: Entry, result: CheckResult) {
        const { writes, texts } = settle([{ entry, result, trailId, guiding }])
        if (texts[0]) notify(texts[0])
        return writes
      },
    }
    panel.open({ characterId, procedure, with: inputs, circumstances })
  }

  async function rollForAll(row: GridRow, dc: number): Promise<void> {
    const before = party.value
    const { requests, refusals } = groupCheck(company.value, row, dc)
    if (!requests.length)
      return notify(refusals[0] ?? `Nobody present can roll ${row.label} here.`, { tone: 'warn' })
    const results = await Promise.all(requests.map(({ request }) => rollWhole(request)))
    // A second click, made while the dice were out, must not get round a daily limit.
    if (party.value !== before) return
    const done = requests.flatMap((each, place) =>
      results[place] ? { ...each, result: results[place] } : [],
    )
    const { writes } = settle(
      done.map(({ request, result }) => ({ entry: entryFor(request, result), result })),
    )
    const affected = done
      .filter(({ result }) => result.effects.length)
      .map(({ who, result }) =>
        put('characters', withEffects(who.character as StoredCharacter, result.effects)),
      )
    records.commit(`Group check: ${row.label}`, [...writes, ...affected])
    const those = (success: boolean) =>
      namesOf(done.filter(({ result }) => result.success === success).map(({ who }) => who))
    notify(
      sentences(
        `${row.label}.`,
        those(true) && `Passed: ${those(true)}.`,
        those(false) && `Failed: ${those(false)}.`,
        refusals[0],
      ),
    )
  }

  /** With no `face`, the app rolls. */
  async function pursue(trail: Trail, skill: number, face?: number): Promise<void> {
    const before = party.value
    const request = pursuitRequest(company.value, trail, skill)
    const result = await rollWhole({ ...request, dice: face ? [face] : [] })
    if (!result || party.value !== before) return
    const change = afterPursuit(company.value, trail, request, result)
    notify(result.summary)
    apply({ ...change, note: { ...change.note, check: entryFor(request, result).check } })
  }

  function reveal(entry: Entry): void {
    const writes = [
      ...storing(afterRevealing(party.value, entry.id)),
      put('journal', { ...entry, secret: false }),
    ]
    records.commit(`Reveal ${entry.title}`, writes)
    notify(`Revealed to the players: ${entry.title}.`)
  }

  /** For the palette. Past a table's worth of members, it would open too slowly. */
  const listRolls = (): OfferedRoll[] =>
    company.value.present.slice(0, 12).flatMap((who) =>
      checksOpenTo(who.character, who.sheet)
        .filter(({ procedure }) => party.value.setting || !procedureById(procedure)?.setting)
        .map(({ title, detail, ...check }) => ({
          title: `${who.name}: ${title}`,
          detail,
          run: () => open({ ...check, characterId: who.id, trailId: currentQuarry(party.value)?.id }),
        })),
    )

  return { listRolls, open, rollForAll, pursue, reveal }
}
