// One playing of a day: its rows so far, and the company as they leave it.
import type { Rolling, Step } from '../../core/dice'
import { seededDice } from '../../core/seeded'
import { throwing, type Thrown } from '../../core/throwing'
import type { Entry } from '../../model/journal'
import { withParty, type Company, type Traveller } from '../../model/party/company'
import { journeyOf } from '../../model/party/journey'
import type { Party } from '../../model/party/party'
import type { DayMark, Note } from '../event'

/** All that the GM has said about a day that is not yet accepted. The day is played afresh from it at each change. */
export interface DayDraft {
  /** Begins the ids of its entries. It tells nothing of the seed. */
  id: string
  /** The app's dice, for the rows that are `rolled`. */
  seed?: number
  rolled?: 'all' | string[]
  /** By row: real dice, which come before the app's. */
  faces?: Record<string, number[]>
  struck?: string[]
  /** By row: the GM's own figure for its damage. */
  points?: Record<string, number>
  /** Rolls that members have made on their own sheets. */
  ownRolls?: Entry[]
  /** Encounters are counted, and do not stop the day. */
  unfought?: boolean
}

// prettier-ignore
export type RowKind = 'way' | 'work' | 'march' | 'encounter' | 'cold' | 'heat' | 'spell' | 'camp' | 'watch' | 'meal' | 'want' | 'care' | 'rest' | 'weather'

export interface RowHead {
  key: string
  kind: RowKind
  title: string
  who?: string
  detail: string
  secret?: boolean
  /** It can hurt someone. */
  harms?: boolean
}

export interface DayRow extends RowHead {
  /** `done` was settled earlier today, `skipped` cannot be made, and `told` has no dice and cannot be struck out. */
  state: 'due' | 'rolled' | 'struck' | 'done' | 'skipped' | 'told'
  marks: DayMark[]
  thrown: Thrown<unknown>['thrown']
  needs?: Step
  fault?: string
  /** Its damage, which the GM can change. */
  points?: number
}

export class Sitting {
  readonly rows: DayRow[] = []
  readonly notes: Note[] = []
  /** For the day's card. */
  readonly marks: DayMark[] = []
  /** Why the GM should see this day before it is accepted. */
  readonly alerts: string[] = []
  readonly settled: Record<string, boolean>
  readonly day: number
  readonly tally = { encounters: 0, harm: 0, lost: false, noticed: false, hungry: false, thirsty: false }

  constructor(
    public company: Company,
    readonly draft: DayDraft,
  ) {
    this.settled = { ...company.party.secrets?.settled }
    this.day = journeyOf(company.party).day
  }

  get party(): Party {
    return this.company.party
  }

  set party(party: Party) {
    this.company = withParty(this.company, party)
  }

  /** The member as the day has left them so far. */
  now({ id }: Pick<Traveller, 'id'>): Traveller {
    return this.company.everyone.find((who) => who.id === id)!
  }

  /** A row's key for one member or follower. It ends the id of an entry, so must be short. */
  keyOf(what: string, { id }: Pick<Traveller, 'id'>): string {
    return `${what} ${id.slice(-60)}`
  }

  entryId(key: string): string {
    return `${this.draft.id} ${this.day} ${key}`
  }

  tell(head: RowHead, state: DayRow['state'] = 'told', marks: DayMark[] = []): DayRow {
    const row = { ...head, state, marks, thrown: [] }
    this.rows.push(row)
    return row
  }

  /** Null unless it is rolled through to its end. A row that is not counts for nothing. */
  roll<T>(head: RowHead, rolling: Rolling<T>): { row: DayRow; value: T } | null {
    const { key } = head
    const { seed, rolled, faces, struck } = this.draft
    if (Object.hasOwn(this.settled, key)) return (this.tell(head, 'done'), null)
    this.settled[key] = false
    if (struck?.includes(key)) return (this.tell(head, 'struck'), null)
    const isRolled = seed !== undefined && (rolled === 'all' || rolled?.includes(key))
    const { thrown, needs, fault, value } = throwing(
      rolling,
      faces?.[key],
      isRolled ? seededDice(seed, `${this.day} ${key}`) : undefined,
    )
    const row: DayRow = { ...head, state: needs ? 'due' : 'rolled', marks: [], thrown, needs, fault }
    this.rows.push(row)
    return needs ? null : { row, value: value as T }
  }

  /** A line of the journal that the day's card speaks for. */
  note(note: Note): void {
    this.notes.push({ clock: journeyOf(this.party).clock, ...note, inCard: true })
  }

  pass({ company, notes }: { company: Company; notes: Note[] }): void {
    this.company = company
    this.notes.push(...notes)
  }
}

export const verdict = (success: boolean, passed = 'Success', failed = 'Failed'): DayMark =>
  success ? { text: passed, tone: 'good' } : { text: failed, tone: 'warn' }

/** "Rolled 14, 3." */
export const facesInWords = ({ thrown }: DayRow): string =>
  thrown.length ? `Rolled ${thrown.map(({ face }) => face).join(', ')}.` : ''

/** For a row that can be struck out, and has nothing to roll. */
export function* withNoDice(): Rolling<void> {}
