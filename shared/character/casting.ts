// What one casting comes to, before anything is spent: the window shows it, and the command carries it out.
import { refuse } from '../core/answer'
import { plural } from '../core/text'
import type { Editing } from '../model/command'
import type { SpellDefinition } from '../model/definitions/common'
import type { Listed } from '../model/definitions/content'
import { entryOf, spellAsCast, type SpellAsCast } from '../model/spells/as-cast'
import { conversionsOf, spellsToGiveUp } from '../model/spells/offers'
import { castingsLeft } from '../model/spells/spellcasting'
import { spellKey, type SpellForm } from '../model/spells/stored'
import { checkedForm, spellIn } from './spell-lookup'

/** The form is for a spell that was not prepared: one that is known, or cast `instead`. */
export interface CastRequest extends SpellForm {
  /** The stored spell that is cast, or given up. */
  uid: string
  /** The id of the spell that is cast in its place. */
  instead?: string
}

export interface CastPlan extends SpellAsCast {
  entry: Listed<SpellDefinition> | undefined
  /** What is spent of `usesSpent`. Null where a prepared copy is. */
  cost: { key: string; amount: number } | null
  /** The points that the energy lacks, which are taken as spell damage. */
  overdraft?: { key: string; amount: number }
  /** What stands against it or what it costs beyond that, in words. */
  warning: string
}

function converted(now: Editing, { uid, instead, ...asked }: CastRequest): CastPlan {
  const { row, casting, caster } = spellIn(now, uid)
  const { level } =
    conversionsOf(caster, now.content).find(({ spell }) => spell.id === instead) ??
    refuse('not-allowed', `A ${caster.name.toLowerCase()} must prepare that spell.`)
  const entry = now.content.spell.get(instead!)!
  const named = { name: entry.name, level }
  const form = checkedForm(caster, named, entry, asked)
  const { slot } = spellAsCast(caster, { ...named, ...form }, entry, now.game.roundSeconds)
  if (!spellsToGiveUp(casting, slot).includes(row))
    refuse('not-allowed', `That takes a ready spell of level ${slot} or more, and not a domain spell.`)
  const cast = spellAsCast(caster, { ...named, ...form, slot: row.slot }, entry, now.game.roundSeconds)
  return { ...cast, entry, cost: null, warning: '' }
}

function direct(now: Editing, request: CastRequest): CastPlan {
  const { stored, row, casting, caster } = spellIn(now, request.uid)
  const entry = entryOf(stored, now.content)
  if (casting.style !== 'known') {
    if (!row.left) refuse('not-allowed', `No ${row.title} is left to cast.`)
    return { ...row, entry, cost: null, warning: '' }
  }

  const { name, level } = stored
  const form = checkedForm(caster, stored, entry, request)
  const cast = spellAsCast(caster, { name, level, ...form }, entry, now.game.roundSeconds)
  const slots =
    casting.levels.find((each) => each.level === cast.slot) ??
    refuse('not-allowed', `Spells of level ${cast.slot} are out of reach.`)
  if (!slots.takesEnergy) {
    if (!castingsLeft(casting, slots)) refuse('not-allowed', `No slot of level ${cast.slot} is left.`)
    return { ...cast, entry, cost: { key: spellKey(caster.id, cast.slot), amount: 1 }, warning: '' }
  }
  const { total, spent } = casting.energy!
  const amount = Math.max(1, cast.slot - ((entry && caster.energy!.saving?.(entry)) ?? 0))
  const short = amount - Math.max(0, total.value - spent)
  const lacking = `The spell energy is ${plural(short, 'point')} short.`
  if (short > 0 && !caster.energy!.beyond) refuse('not-allowed', lacking)
  const key = spellKey(caster.id, 'energy')
  if (short <= 0) return { ...cast, entry, cost: { key, amount }, warning: '' }
  return {
    ...cast,
    entry,
    cost: { key, amount: amount - short },
    overdraft: { key: spellKey(caster.id, 'damage'), amount: short },
    warning: `${lacking} ${caster.energy!.beyond}`,
  }
}

/** Refuses if there is nothing left to cast it with. */
export function planCast(now: Editing, request: CastRequest): CastPlan {
  const plan = request.instead ? converted(now, request) : direct(now, request)
  const { hindrance = '' } = spellIn(now, request.uid).caster
  return { ...plan, warning: `${hindrance} ${plan.warning}`.trim() }
}
