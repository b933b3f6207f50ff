// How the spell commands find what they are about.
import { refuse } from '../core/answer'
import { sum } from '../core/explained'
import { withoutUndefined } from '../core/plain-data'
import { nameFromId } from '../core/text'
import type { Editing } from '../model/command'
import type { SpellDefinition } from '../model/definitions/common'
import { asCastFrom } from '../model/spell-figures'
import type { Caster } from '../model/spells/caster'
import { rowsOf, type Spellcasting } from '../model/spells/spellcasting'
import type { SpellForm } from '../model/spells/stored'

export const TOP_SPELL_LEVEL = 9

export const casterIn = ({ character, game, rules }: Editing, id: string): Caster =>
  game.casters(character, rules).find((each) => each.id === id) ??
  refuse('bad-input', `The character casts no ${nameFromId(id).toLowerCase()} spells.`)

export const castingIn = ({ sheet }: Editing, id: string): Spellcasting | undefined =>
  sheet.spellcasting.find((each) => each.class === id)

export function spellIn(now: Editing, uid: string) {
  const index = now.character.spells?.findIndex((each) => each.uid === uid) ?? -1
  const stored = now.character.spells?.[index] ?? refuse('bad-input', 'That spell is no longer on the sheet.')
  const casting = castingIn(now, stored.class)!
  const row = rowsOf(casting).find((each) => each.index === index)!
  return { stored, row, casting, caster: casterIn(now, stored.class) }
}

/** The form with nothing needless in it. Refuses one that the caster or the spell does not have. */
export function checkedForm(
  caster: Caster,
  { name, level }: { name: string; level: number },
  entry: SpellDefinition | undefined,
  { reversed, metamagic = [], slot = 0 }: SpellForm,
): SpellForm {
  if (reversed && entry && !asCastFrom(entry, caster.list ?? undefined).reversible)
    refuse('not-allowed', `${name} has no reverse.`)
  const feats = [...new Set(metamagic)]
    .sort()
    .map(
      (id) =>
        caster.metamagic?.find((each) => each.id === id) ??
        refuse('not-allowed', `That takes the feat ${nameFromId(id)}.`),
    )
  const least = level + sum(feats.map(({ levels }) => levels))
  if (Math.max(least, slot) > TOP_SPELL_LEVEL)
    refuse('not-allowed', `${name} would need a slot above level ${TOP_SPELL_LEVEL}.`)
  if (slot > least && !caster.usesHigherSlots) refuse('not-allowed', `${name} takes a slot of its own level.`)
  return withoutUndefined({
    reversed: reversed || undefined,
    metamagic: feats.length ? feats.map(({ id }) => id) : undefined,
    slot: slot > least ? slot : undefined,
  })
}
