// A spell as one caster casts it: in which slot, at what level, and with what figures.
import { sum, type Explained } from '../../core/explained'
import { rememberedFor } from '../../core/remembered'
import { idFromName, nameFromId, thousands } from '../../core/text'
import type { SpellDefinition } from '../definitions/common'
import type { Content, Listed } from '../definitions/content'
import { usualEnding, type Ending } from '../ongoing'
import { changesNumbers } from '../sheet-parts'
import { asCastFrom, spellFigures, type SpellFigures } from '../spell-figures'
import type { Caster, Metamagic } from './caster'
import type { SpellForm } from './stored'

const letters = (name: string) => idFromName(name).replaceAll('-', '')

const indexes = new WeakMap<Content['spell'], Map<string, Listed<SpellDefinition>>>()

function byLetters(spells: Content['spell']) {
  const keyedBy = (field: 'id' | 'name') =>
    [...spells.values()].map((each) => [letters(each[field]), each] as const)
  return (
    indexes.get(spells) ?? indexes.set(spells, new Map([...keyedBy('id'), ...keyedBy('name')])).get(spells)!
  )
}

/** A spell that is only a name finds its entry by that name. */
export const entryOf = (
  { id, name }: { id?: string; name: string },
  content: Content,
): Listed<SpellDefinition> | undefined =>
  content.spell.get(id ?? '') ?? byLetters(content.spell).get(letters(name))

export interface SpellAsCast extends SpellFigures {
  /** Its name, with its form: "Fireball (Empower Spell)". */
  title: string
  /** The level of the slot that it takes. */
  slot: number
  casterLevel: number
  /** Null where there is no save, and in a game without DCs. */
  dc: Explained | null
  /** The few words that tell most at the table. */
  gist: string
  /** How long it stays on those whose numbers it changes. Null if it changes none. */
  ending: Ending | null
  /** It is meant for a foe. */
  hostile: boolean
  canFail: boolean
}

const metamagicIn = (caster: Caster, { metamagic = [] }: SpellForm): Metamagic[] =>
  metamagic.map(
    (id) =>
      caster.metamagic?.find((each) => each.id === id) ?? { id, name: nameFromId(id), levels: 0, traits: [] },
  )

const NOTHING = /^(none|no|0|personal|special|see text|instantaneous)?$/i
const hasSave = (save: string) => !/^(none|no)?$/i.test(save)

const isResisted = (save: string) => hasSave(save) && !/harmless/i.test(save)

const onlyHinders = ({ bonuses = [] }: SpellDefinition) =>
  bonuses.length > 0 && bonuses.every(({ amount, form }) => amount < (form === 'times' ? 1 : 0))

function gistOf({ effect, range, save, duration }: SpellFigures): string {
  const telling = (...all: string[]) => all.filter((each) => !NOTHING.test(each))
  if (isResisted(save)) return telling(effect || range, save).join(' · ')
  return effect || (telling(duration, range)[0] ?? '')
}

const extended = (spell: SpellDefinition): SpellDefinition => {
  const { duration, lasts } = spell
  return {
    ...spell,
    duration: duration && {
      ...duration,
      amount: 2 * duration.amount,
      perLevel: 2 * (duration.perLevel ?? 0),
    },
    lasts: lasts && /\d/.test(lasts) ? `${lasts}, doubled` : lasts,
  }
}

const enlarged = (range: string) =>
  range.replace(/^[\d,]+/, (feet) => thousands(2 * Number(feet.replaceAll(',', ''))))

const figuresKnown = rememberedFor<SpellDefinition, Map<string, SpellFigures>>(() => new Map())

/** Every edit of a sheet asks again for those of all its spells. */
function figuresAt(spell: SpellDefinition, casterLevel: number, roundSeconds: number): SpellFigures {
  const [known, key] = [figuresKnown(spell), `${casterLevel} ${roundSeconds}`]
  return known.get(key) ?? known.set(key, spellFigures(spell, casterLevel, roundSeconds)).get(key)!
}

/** With no entry, it has a name and a slot, and no figures. */
export function spellAsCast(
  caster: Caster,
  { name, level, ...form }: SpellForm & { name: string; level: number },
  entry: SpellDefinition | undefined,
  roundSeconds: number,
): SpellAsCast {
  const feats = metamagicIn(caster, form)
  const has = (trait: string) => feats.some(({ traits }) => traits.includes(trait))
  const raised = sum(feats.map(({ levels }) => levels))
  const slot = Math.max(form.slot ?? 0, level + raised)
  const plain = asCastFrom(entry ?? { id: '', name, levels: {} }, caster.list ?? undefined)
  const spell = has('extends-spell') ? extended(plain) : plain
  const casterLevel = caster.casterLevelFor?.(spell) ?? caster.casterLevel
  const worked = figuresAt(spell, casterLevel, roundSeconds)
  const figures = {
    ...worked,
    ...(has('enlarges-spell') &&
      /^(close|medium|long)$/i.test(spell.range ?? '') && { range: enlarged(worked.range) }),
    // The entry gives the effect of its usual form.
    ...(form.reversed && { effect: '' }),
  }
  const ways = [...(form.reversed ? ['reversed'] : []), ...feats.map((feat) => feat.name)]
  const gestures = !has('stills-spell') && /\bS\b/.test(spell.components ?? 'S')
  return {
    ...figures,
    title: (entry?.name ?? name) + (ways.length ? ` (${ways.join(', ')})` : ''),
    slot,
    casterLevel,
    dc: (hasSave(figures.save) && caster.dc?.(has('heightens-spell') ? slot - raised : level, spell)) || null,
    gist: gistOf(figures) || (form.reversed ? '' : (spell.text ?? '')),
    ending: !form.reversed && changesNumbers(spell) ? usualEnding(spell, casterLevel, roundSeconds) : null,
    hostile: isResisted(figures.save) || onlyHinders(spell),
    canFail: (caster.failure?.chance.value ?? 0) > 0 && (gestures || !caster.failure!.ofGestures),
  }
}
