import type { CheckRequest } from '../checks/check'
import { checkForProficiency, type CheckChoice } from '../checks/choices'
import { fitted, tryCheck } from './circumstances'
import { rowsOf, type Company, type Traveller } from './company'
import type { GridRow } from './grid'
import type { Intent } from './roll'
import { currentQuarry, nextTrackingRoll } from './trails'

type Row = Pick<GridRow, 'id' | 'specialty'>

/** What a click on the grid opens. Null for a proficiency that is never rolled. */
export function checkForCell(
  company: Company,
  who: Traveller,
  { id, specialty }: Row,
): (CheckChoice & Pick<Intent, 'trailId'>) | null {
  const named = { id, ...(specialty && { specialty }) }
  const trail = currentQuarry(company.party)
  if (company.system === 'd20') {
    const everyday = company.party.setting === 'midnight' ? 'midnight.forage' : 'd20.get-along'
    return { procedure: id === 'survival' ? everyday : 'd20.skill', with: named, trailId: trail?.id }
  }
  if (id === 'tracking')
    return { procedure: nextTrackingRoll(company, trail), with: named, trailId: trail?.id }
  if (id === 'swimming') return { procedure: 'swim', with: named }
  const held = rowsOf(who, id)[0]
  const choice = held && checkForProficiency({ ...held, specialty })
  if (!choice) return null
  // Survival is rolled for the country that the party is in.
  const { terrain, ...inputs } = choice.with
  return { procedure: choice.procedure, with: inputs }
}

export interface GroupCheck {
  requests: { who: Traveller; request: CheckRequest }[]
  /** Why a member who has what it takes may not roll. */
  refusals: string[]
}

/** Everyone present who can, rolls. A rule that needs more facts, or has no die, gives way to the plain check. */
export function groupCheck(company: Company, row: Row, dc: number): GroupCheck {
  const named = { id: row.id, ...(row.specialty && { specialty: row.specialty }) }
  const plain = { procedure: company.system === 'd20' ? 'd20.skill' : 'proficiency', with: { ...named, dc } }
  const holder = company.present.find((who) => rowsOf(who, row.id).length)
  const own = (holder && row.id !== 'tracking' && checkForCell(company, holder, row)) || plain
  const group: GroupCheck = { requests: [], refusals: [] }
  for (const who of company.present) {
    const attempt = ({ procedure, with: inputs }: CheckChoice) => ({
      procedure,
      tried: tryCheck(company, who, { procedure, with: fitted(procedure, inputs) }),
    })
    const first = attempt(own)
    const unfit = first.tried.ok
      ? !first.tried.value.result.needs && first.procedure !== 'swim'
      : first.tried.error.code === 'bad-input'
    const { procedure, tried } = unfit ? attempt(plain) : first
    if (tried.ok) {
      const request = {
        character: who.character,
        procedure,
        with: tried.value.with,
        houseRules: company.rules,
      }
      group.requests.push({ who, request })
    } else if (tried.error.code === 'not-allowed') group.refusals.push(tried.error.message)
  }
  return group
}
