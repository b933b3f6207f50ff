// Gaining, hurting, healing and parting with companions.
import { refuse } from '../../core/answer'
import { withFields } from '../../core/plain-data'
import { plural } from '../../core/text'
import type { Character } from '../../model/character'
import { changing, PICK, REMOVAL, withEntry, type Command, type Editing } from '../../model/command'
import { companionKeyStem, type Companion, type CompanionFigures } from '../../model/companion'
import type { SheetBase } from '../../model/sheet'

const rowOf = ({ sheet }: Editing, uid: string) =>
  sheet.companions.find((each) => each.uid === uid) ??
  refuse('bad-input', 'That companion is no longer on the sheet.')

const changed = (companions: Companion[] | undefined, uid: string, change: Partial<Companion>) => ({
  companions: withEntry(companions, (each) => each.uid === uid, change),
})

/** A feature has one companion, so the one that had it goes back to being a plain animal. */
const freedFrom = ({ companions = [] }: Character, feature?: string): Companion[] =>
  companions.map((each) =>
    feature && each.feature === feature ? withFields(each, { feature: undefined }) : each,
  )

/** With no `creature`, its figures are to be typed in. */
export const addCompanion =
  (creature?: string, feature?: string): Command =>
  ({ character, game }) => {
    const kind = game.companions.creatures.find(({ id }) => id === creature)
    if (creature && !kind) refuse('bad-input', `There is no creature called ${creature}.`)
    const name = kind?.name ?? 'Companion'
    const added = {
      name,
      ...(kind ? { creature } : { figures: game.companions.blank }),
      ...(feature && { feature }),
    }
    return changing(character, `Add ${name}`, { companions: [...freedFrom(character, feature), added] }, PICK)
  }

export const dropCompanion =
  (uid: string): Command =>
  (now) => {
    const { companions, adjustments } = now.character
    const fields = {
      companions: companions?.filter((each) => each.uid !== uid),
      adjustments: adjustments?.filter(({ on }) => !on.startsWith(companionKeyStem(uid))),
    }
    return changing(now.character, `Remove ${rowOf(now, uid).name}`, fields, REMOVAL)
  }

export const describeCompanion =
  (uid: string, field: 'name' | 'note', text: string): Command =>
  ({ character }) =>
    changing(
      character,
      `Change a companion’s ${field}`,
      changed(character.companions, uid, { [field]: text }),
      {
        field: `companion ${uid} ${field}`,
      },
    )

export const sendAway =
  (uid: string, away: boolean): Command =>
  (now) =>
    changing(
      now.character,
      `${away ? 'Leave behind' : 'Bring along'} ${rowOf(now, uid).name}`,
      changed(now.character.companions, uid, { away: away || undefined }),
    )

export const bondCompanion =
  (uid: string, feature: string | undefined): Command =>
  (now) =>
    changing(
      now.character,
      `Change what ${rowOf(now, uid).name} grows with`,
      changed(freedFrom(now.character, feature), uid, { feature }),
      PICK,
    )

/** With no change, it goes back to its creature's figures. */
export const typeFigures =
  (uid: string, change?: Partial<CompanionFigures>): Command =>
  (now) => {
    const { name, kind } = rowOf(now, uid)
    const typed = now.character.companions!.find((each) => each.uid === uid)!.figures
    const attacks = change?.attacks?.map((each) => ({
      ...each,
      name: each.name ?? '',
      damage: each.damage ?? '',
    }))
    const figures = change
      ? withFields(typed ?? {}, { ...change, ...(attacks && { attacks }) })
      : kind
        ? undefined
        : typed
    return changing(
      now.character,
      `Change the figures of ${name}`,
      changed(now.character.companions, uid, { figures }),
      {
        ...(change && { field: `companion ${uid} ${Object.keys(change)}` }),
      },
    )
  }

const wounding =
  (uid: string, amount: number, label: (name: string) => string): Command =>
  (now) => {
    const { name, hitPoints } = rowOf(now, uid)
    const damage = Math.max(0, hitPoints.max.value - hitPoints.current + amount) || undefined
    const stays = amount > 0 && hitPoints.state === 'dead'
    const dead = stays || now.game.companions.stateAt(hitPoints.current - amount) === 'dead' || undefined
    return changing(now.character, label(name), changed(now.character.companions, uid, { damage, dead }))
  }

export const hurtCompanion = (uid: string, amount: number): Command =>
  wounding(uid, amount, (name) => `${name} takes ${amount} damage`)

export const healCompanion = (uid: string, amount: number): Command =>
  wounding(uid, -amount, (name) => `Heal ${name} by ${amount}`)

/** A night's sleep for those that are neither dead nor dying, and what to tell of it. */
export function withCompanionsRested(character: Character, sheet: SheetBase) {
  const told: string[] = []
  const companions = character.companions?.map((companion, place) => {
    const { name, healing, hitPoints } = sheet.companions[place]!
    const { damage = 0 } = companion
    if (!damage || hitPoints.state === 'dead' || hitPoints.state === 'dying') return companion
    told.push(`${name} heals ${plural(Math.min(damage, healing), 'hit point')}.`)
    return withFields(companion, { damage: Math.max(0, damage - healing) || undefined })
  })
  return { character: told.length ? { ...character, companions } : character, told }
}
