// Learning and preparing spells.
import { contentFor } from '../../games'
import { refuse } from '../../core/answer'
import { same, withoutUndefined } from '../../core/plain-data'
import { idFromName } from '../../core/text'
import { changing, PICK, REMOVAL, withEntry, type Command } from '../../model/command'
import type { SpellDefinition } from '../../model/definitions/common'
import { withStored } from '../../model/definitions/content'
import { entryOf, spellAsCast } from '../../model/spells/as-cast'
import { levelOn } from '../../model/spells/caster'
import { rowsOf, spellIdentity } from '../../model/spells/spellcasting'
import { isPlain, type SpellForm, type StoredSpell } from '../../model/spells/stored'
import { casterIn, castingIn, checkedForm, spellIn } from '../spell-lookup'

const MOST_PREPARED = 99

/** It is prepared at once if a slot is free for it. `id` may be left out of one that is only a name. */
export const addSpell =
  (casterId: string, level: number, { id, name }: { id?: string; name: string }): Command =>
  (now) => {
    const { character, content, game, rules } = now
    const entry = entryOf({ id, name }, content)
    if (id && !entry) refuse('bad-input', `There is no spell called ${name}.`)
    if (!name.trim()) refuse('bad-input', 'A spell needs a name.')
    const spell = { name: entry?.name ?? name.trim(), ...(entry && { id: entry.id }), class: casterId, level }
    const caster = casterIn(now, casterId)
    const held = castingIn(now, casterId)?.levels.find((each) => each.level === level)?.spells
    if (held?.some((row) => row.plain && spellIdentity(row) === spellIdentity(spell)))
      refuse('not-allowed', `${spell.name} is on the sheet already.`)

    const adding = (added: StoredSpell) =>
      changing(character, `Add ${spell.name}`, { spells: [...(character.spells ?? []), added] }, PICK)
    if (caster.style === 'known') return adding(spell)
    const [ready, unready] = [adding({ ...spell, prepared: 1 }), adding({ ...spell, prepared: 0 })]
    const [withIt, without] = [ready, unready].map(({ character }) => {
      const { problems, waived } = game.sheet(character, rules)
      return [...problems, ...waived].map(({ key, extent }) => [key, extent])
    })
    return same(withIt, without) ? ready : unready
  }

/** Rolls d100 against the chance to learn. One that is missed can be tried again at the next level. */
export const tryToLearn =
  (casterId: string, level: number, id: string, face: number): Command =>
  (now) => {
    const { character, content } = now
    const caster = casterIn(now, casterId)
    const spell = content.spell.get(id) ?? refuse('bad-input', `There is no spell called ${id}.`)
    const chance = caster.chanceToLearn?.(spell).value ?? refuse('not-allowed', 'It takes no roll to learn.')
    if (!Number.isInteger(face) || face < 1 || face > 100) refuse('bad-input', 'A d100 shows 1 to 100.')
    const missed = character.spellsMissed?.find((each) => each.id === id && each.class === casterId)
    if (missed && missed.at >= caster.casterLevel)
      refuse('not-allowed', `${spell.name} was missed at this level. Try again at the next.`)

    const others = character.spellsMissed?.filter((each) => each !== missed) ?? []
    const roll = `Rolled ${face} against ${chance}%`
    if (face > chance)
      return changing(
        character,
        `Fail to learn ${spell.name}`,
        { spellsMissed: [...others, { id, class: casterId, at: caster.casterLevel }] },
        { told: `${roll}: ${spell.name} must wait for the next level.` },
      )
    const added = addSpell(casterId, level, spell)(now)
    return changing(
      added.character,
      `Learn ${spell.name}`,
      { spellsMissed: others.length ? others : undefined },
      { ...PICK, told: `${roll}: ${spell.name} is in the book.` },
    )
  }

/** Stores a spell that this character alone has, and adds it. With the `id` of such a spell, it changes that one. */
export const saveOwnSpell =
  (casterId: string, own: Omit<SpellDefinition, 'id'> & { id?: string }): Command =>
  (now) => {
    const { character, content, game, rules } = now
    const caster = casterIn(now, casterId)
    const definition = { ...own, name: own.name.trim(), id: own.id ?? idFromName(own.name) }
    const { id, name } = definition
    if (!id) refuse('bad-input', 'A spell needs a name.')
    if (!own.id && entryOf({ name }, content)) refuse('bad-input', `There is a spell called ${name} already.`)
    const level =
      levelOn(definition, caster.list) ??
      refuse('bad-input', `Give ${name} a level on the ${caster.name.toLowerCase()}’s list.`)

    const isIt = (spell: StoredSpell) => spell.class === casterId && spellIdentity(spell) === id
    const { character: next } = changing(character, '', {
      definitions: withStored(character.definitions ?? {}, character.system, 'spell', id, definition),
      spells: character.spells?.map((spell) => (isIt(spell) ? { ...spell, id, name, level } : spell)),
    })
    if (character.spells?.some(isIt)) return { label: `Change ${name}`, character: next }
    const after = { sheet: game.sheet(next, rules), content: contentFor(next, rules) }
    return addSpell(casterId, level, definition)({ ...now, ...after, character: next })
  }

/** For one that is only a name. */
export const renameSpell =
  (uid: string, name: string): Command =>
  ({ character }) =>
    changing(
      character,
      'Rename a spell',
      { spells: withEntry(character.spells, (each) => each.uid === uid, { name }) },
      { field: `spell ${uid}` },
    )

/** A special form is forgotten with its last copy. */
export const prepareSpell =
  (uid: string, more: 1 | -1): Command =>
  (now) => {
    const { character } = now
    const { stored, row, casting } = spellIn(now, uid)
    if (casting.style === 'known')
      refuse('not-allowed', `A ${casting.name.toLowerCase()} prepares no spells.`)
    const prepared = Math.min(MOST_PREPARED, Math.max(0, row.prepared + more))
    const cast = stored.cast && Math.min(stored.cast, prepared)
    const spells =
      prepared || row.plain
        ? withEntry(character.spells, (each) => each === stored, { prepared, cast })
        : character.spells!.filter((each) => each !== stored)
    return changing(character, `${more > 0 ? 'Prepare' : 'Put aside'} ${row.title}`, { spells }, PICK)
  }

/** Prepares one more of a spell: reversed, with metamagic, or in a higher slot. */
export const prepareAs =
  (uid: string, asked: SpellForm): Command =>
  (now) => {
    const { character, content, game } = now
    const { stored, row, casting, caster } = spellIn(now, uid)
    if (casting.style === 'known')
      refuse('not-allowed', `A ${casting.name.toLowerCase()} prepares no spells.`)
    const entry = entryOf(stored, content)
    const form = checkedForm(caster, stored, entry, asked)
    const twin = rowsOf(casting).find((each) => {
      const { reversed, metamagic, slot } = character.spells![each.index]!
      const alike = same(withoutUndefined({ reversed, metamagic, slot }), form)
      return alike && each.level === row.level && spellIdentity(each) === spellIdentity(row)
    })
    if (twin) return prepareSpell(twin.uid!, 1)(now)
    const { name, id, level } = stored
    const added = withoutUndefined({ name, id, class: caster.id, level, prepared: 1, ...form })
    const { title } = spellAsCast(caster, added, entry, game.roundSeconds)
    return changing(character, `Prepare ${title}`, { spells: [...character.spells!, added] }, PICK)
  }

/** A spell that leaves the book takes its other forms with it. */
export const dropSpell =
  (uid: string): Command =>
  (now) => {
    const { stored, row, casting } = spellIn(now, uid)
    const leavesBook = casting.style === 'spellbook' && isPlain(stored)
    const going = rowsOf(casting).filter(
      (each) => each === row || (leavesBook && !each.plain && spellIdentity(each) === spellIdentity(row)),
    )
    const spells = now.character.spells!.filter((_, place) => !going.some(({ index }) => index === place))
    return changing(now.character, `Remove ${row.title}`, { spells }, REMOVAL)
  }
