// What a character stores of its spells.
import { z } from 'zod'
import { identifier, listOf, shortText, whole } from '../../core/parse'
import { withFields, withoutUndefined } from '../../core/plain-data'

/** Each is known, in the book or prepared. A spell that is prepared in two forms has two entries. */
export const storedSpells = (lowestLevel: number) =>
  listOf(
    z.looseObject({
      uid: identifier.optional(),
      name: shortText,
      /** Its entry. Without one, that is found by the name. */
      id: identifier.optional(),
      /** Its caster: a class, or whatever else lets the character cast. */
      class: identifier,
      level: whole(lowestLevel, 9),
      prepared: whole(0, 99).optional(),
      /** How many of those prepared have been cast. */
      cast: whole(0, 99).optional(),
      reversed: z.boolean().optional(),
      /** The ids of feats. */
      metamagic: listOf(identifier).optional(),
      /** The level of its slot, where that is higher than it need be. */
      slot: whole(1, 9).optional(),
    }),
  ).optional()

export type StoredSpell = NonNullable<z.infer<ReturnType<typeof storedSpells>>>[number]

/** What sets one casting of a spell apart from the plain one. */
export interface SpellForm {
  reversed?: boolean
  metamagic?: string[]
  slot?: number
}

export const isPlain = ({ reversed, metamagic, slot }: SpellForm): boolean =>
  !reversed && !metamagic?.length && !slot

/** Spells that a wizard failed to learn, each with the caster level at which that was. */
export const missedSpells = listOf(
  z.looseObject({ id: identifier, class: identifier, at: whole(0, 60) }),
).optional()

/** The key of a level's slots, a pool of energy, the damage from casting past it or the free picks, for adjustments and in `usesSpent`. */
export const spellKey = (caster: string, pool: number | 'energy' | 'damage' | 'picks'): string =>
  `spells.${caster}.${pool}`

/** With its prepared spells ready again: every caster's, unless one is named. */
export const withSpellsReady = <C extends { spells?: StoredSpell[] }>(character: C, caster?: string): C =>
  withoutUndefined({
    ...character,
    spells: character.spells?.map((each) =>
      each.class === (caster ?? each.class) ? withFields(each, { cast: undefined }) : each,
    ),
  })
