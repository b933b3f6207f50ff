// Rolls made from the party's screens. Each is one command, with its time and supplies.
import { checkOf } from '@shared/checks/check'
import { checksOpenTo } from '@shared/checks/choices'
import { procedureById } from '@shared/checks/procedures'
import type { StatBlock } from '@shared/model/actor'
import { journeyOf } from '@shared/model/party/journey'
import type { Trail } from '@shared/model/party/party'
import { trailInHand } from '@shared/model/party/trail'
import { writesOf } from '@shared/party/event'
import type { Intent } from '@shared/party/rolls/circumstances'
import { groupCheck, groupWrites } from '@shared/party/rolls/group-check'
import { isOffered, partyLogbook } from '@shared/party/rolls/logbook'
import { reveal as revealing } from '@shared/party/rolls/secrets'
import type { GridRow } from '@shared/party/roster/grid'
import { afterPursuit, pursuitRequest } from '@shared/party/trails/pursuit'
import { host } from '@/host'
import { notify } from '@/ui/notices'
import { rollWhole } from '../checks/app-dice'
import { useCheckPanel } from '../checks/panel'
import { store, storedRecords } from '../checks/store'
import type { OfferedRoll } from '../navigation/offered-rolls'
import type { Entry } from '@shared/model/journal'
import { useParty } from './context'

export function useRolling({ party, company, apply } = useParty()) {
  const [records, panel] = [storedRecords(), useCheckPanel()]

  /** Opens the check panel, with the party's circumstances filled in. */
  function open(intent: Intent): void {
    const { characterId, procedure, with: inputs, trailId, foeId } = intent
    const occasion = [party.value.id, journeyOf(party.value).day, trailId, foeId].join()
    const logbook = partyLogbook(() => company.value, intent, records)
    panel.open({ characterId, procedure, with: inputs, occasion, logbook })
  }

  async function rollForAll(row: GridRow, dc: number): Promise<void> {
    const before = party.value
    const group = groupCheck(company.value, row, dc)
    if (!group.requests.length)
      return notify(group.refusals[0] ?? `Nobody present can roll ${row.label} here.`, { tone: 'warn' })
    const results = await Promise.all(group.requests.map(({ request }) => rollWhole(request)))
    // A second click, made while the dice were out, must not get round a daily limit.
    if (party.value === before && results.some(Boolean))
      store(() => groupWrites(company.value, row.label, group, results, records))
  }

  /** With no `face`, the app rolls. */
  async function pursue(trail: Trail, pursuer: StatBlock, face?: number): Promise<void> {
    const before = party.value
    const request = pursuitRequest(company.value, trail, pursuer)
    const { needs } = checkOf(request)
    const dice = !needs ? [] : face ? [face] : await host.rollDice([needs.sides])
    if (party.value !== before) return
    const result = checkOf({ ...request, dice })
    if (apply(afterPursuit(company.value, trail, request, result))) notify(result.summary)
  }

  const reveal = (entry: Entry) =>
    store(() => ({
      ...writesOf(company.value, revealing(company.value, entry), records.stamp),
      label: `Reveal ${entry.title}`,
      notice: `Revealed to the players: ${entry.title}.`,
    }))

  /** For the palette. Past a table's worth of members, it would open too slowly. */
  const listRolls = (): OfferedRoll[] =>
    company.value.present.slice(0, 12).flatMap((who) =>
      checksOpenTo(who.character, company.value.rules)
        .filter(({ procedure }) => isOffered(party.value, procedureById(procedure)!))
        .map(({ title, detail, ...check }) => ({
          title: `${who.name}: ${title}`,
          detail,
          run: () => open({ ...check, characterId: who.id, trailId: trailInHand(party.value)?.id }),
        })),
    )

  return { listRolls, open, rollForAll, pursue, reveal }
}
