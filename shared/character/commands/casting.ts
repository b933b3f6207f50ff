// Casting spells, and getting them back.
import { refuse } from '../../core/answer'
import { withFields } from '../../core/plain-data'
import { contentFor } from '../../games'
import type { Character } from '../../model/character'
import { changing, withEntry, type Command } from '../../model/command'
import { withStored } from '../../model/definitions/content'
import { refuseIfDown } from '../../model/downed'
import { spentOf } from '../../model/spells/spellcasting'
import { spellKey, withSpellsReady } from '../../model/spells/stored'
import { planCast, type CastPlan, type CastRequest } from '../casting'
import { casterIn, castingIn, spellIn } from '../spell-lookup'
import { putOn } from './ongoing'

const withSpent = (character: Character, key: string, spent: number): Character => ({
  ...character,
  usesSpent: withFields(character.usesSpent ?? {}, { [key]: spent > 0 ? spent : undefined }),
})

const withCast = (character: Character, uid: string, cast: number): Character => ({
  ...character,
  spells: withEntry(character.spells, (each) => each.uid === uid, { cast }),
})

/** Puts a spell that anyone has cast on this character. A spell that its lists lack brings its entry with it. */
export const receiveSpell =
  ({ entry, casterLevel, ending, title }: CastPlan): Command =>
  (now) => {
    if (!entry || !ending) refuse('not-allowed', `${title} changes no number of a sheet.`)
    const { character, content, rules } = now
    const isNew = !content.spell.has(entry.id)
    const definitions = isNew
      ? withStored(character.definitions ?? {}, character.system, 'spell', entry.id, entry)
      : character.definitions
    return putOn('spell', entry.id, { level: casterLevel, ending })({
      ...now,
      character: withFields(character, { definitions }),
      content: contentFor(withFields(character, { definitions }), rules),
    })
  }

/** Spends the slot, whether or not the spell is `lost` in the casting. */
export const castSpell =
  (request: CastRequest, { onSelf = false, lost = false } = {}): Command =>
  (now) => {
    refuseIfDown(now.character, now.sheet)
    const plan = planCast(now, request)
    const { cost, overdraft, title } = plan
    const character = cost
      ? [cost, ...(overdraft ? [overdraft] : [])].reduce(
          (who, { key, amount }) => withSpent(who, key, spentOf(who, key) + amount),
          now.character,
        )
      : withCast(now.character, request.uid, spellIn(now, request.uid).row.cast + 1)
    return {
      label: `${lost ? 'Lose' : 'Cast'} ${title}`,
      character: onSelf && !lost ? receiveSpell(plan)({ ...now, character }).character : character,
    }
  }

export const regainSpell =
  (uid: string): Command =>
  (now) => {
    const { title, cast } = spellIn(now, uid).row
    return { label: `Regain ${title}`, character: withCast(now.character, uid, Math.max(0, cast - 1)) }
  }

/** One slot or one point, for a caster who prepares nothing. */
export const regainSlot =
  (casterId: string, pool: number | 'energy'): Command =>
  (now) => {
    const casting = castingIn(now, casterId)
    const room = casting?.levels.find(({ level }) => level === pool)?.room ?? Infinity
    const key = spellKey(casterId, pool)
    return {
      label: pool === 'energy' ? 'Regain a point of spell energy' : `Regain a slot of level ${pool}`,
      character: withSpent(now.character, key, Math.min(room, spentOf(now.character, key)) - 1),
    }
  }

export const regainSpells =
  (casterId: string): Command =>
  (now) => {
    const { character } = now
    const spent = Object.entries(character.usesSpent ?? {}).filter(
      ([key]) => !key.startsWith(`spells.${casterId}.`),
    )
    return changing(
      withSpellsReady(character, casterId),
      'Regain spells',
      { usesSpent: character.usesSpent && Object.fromEntries(spent) },
      { told: `The ${casterIn(now, casterId).name.toLowerCase()} spells are ready again.` },
    )
  }
