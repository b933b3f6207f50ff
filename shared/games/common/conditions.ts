// The SRD's conditions, which both games name alike. Where 2e has no figure, it takes the nearest as a ruling.
import { bonus, type Bonus } from '../../model/bonus'
import type { ConditionDefinition } from '../../model/definitions/common'
import { condition, lasting } from '../../model/definitions/entries'

const HALF_SPEED = bonus('movement', 0.5, { form: 'times' })
const STILL = bonus('movement', 0, { form: 'times' })
const OFF_GUARD = ['no-dexterity']
const HELPLESS = [bonus('ability.dexterity', 0, { form: 'set' })]

interface Particulars {
  /** The target for all of the game's trained checks. */
  checks: string
  /** What poor sight takes from checks. */
  blinded: Bonus[]
  dazzled: Bonus[]
  fatigued: Pick<ConditionDefinition, 'text' | 'bonuses'>
  exhausted: Pick<ConditionDefinition, 'text' | 'bonuses'>
}

export function conditionsFor({
  checks,
  blinded,
  dazzled,
  fatigued,
  exhausted,
}: Particulars): ConditionDefinition[] {
  const off = (points: number, ...targets: string[]) => targets.map((to) => bonus(to, -points))
  const rolls = ['save', checks, 'ability-check']
  // prettier-ignore
  return [
    condition('ability-damaged', 'Ability damaged', 'Has lost points of a score for now. Enter them under ability damage'),
    condition('ability-drained', 'Ability drained', 'Has lost points of a score until magic restores them. Lower the score itself'),
    condition('blinded', 'Blinded', '−2 AC, no Dexterity bonus to it, and half speed. Attacks miss half the time', { bonuses: [...off(2, 'ac'), HALF_SPEED, ...blinded], traits: OFF_GUARD, replaces: ['dazzled'] }),
    condition('blown-away', 'Blown away', 'Thrown down and rolled along by the wind', { duration: lasting('round', 1) }),
    condition('checked', 'Checked', 'Cannot make headway against the wind or another force'),
    condition('confused', 'Confused', 'The dice decide each round what the character does'),
    condition('cowering', 'Cowering', 'Too afraid to act. −2 AC, and no Dexterity bonus to it', { bonuses: off(2, 'ac'), traits: OFF_GUARD }),
    condition('dazed', 'Dazed', 'Cannot act, but defends as usual', { duration: lasting('round', 1) }),
    condition('dazzled', 'Dazzled', '−1 to attack, and to notice things by sight', { bonuses: [...off(1, 'attack'), ...dazzled] }),
    condition('dead', 'Dead', 'Killed outright. Rest heals nothing'),
    condition('deafened', 'Deafened', '−4 to initiative. Hears nothing, and one spoken spell in five fails', { bonuses: off(4, 'initiative') }),
    condition('disabled', 'Disabled', 'One action a round, at half speed. Effort costs a hit point', { bonuses: [HALF_SPEED] }),
    condition('dying', 'Dying', 'Unconscious, and losing a hit point each round'),
    condition('energy-drained', 'Energy drained', 'Each negative level: −1 to attacks, saves and checks, and 5 fewer hit points. Add it again for another', { stacks: true, bonuses: [...off(1, 'attack', ...rolls), ...off(5, 'hit-points')] }),
    condition('entangled', 'Entangled', '−2 to attack, −4 Dexterity and half speed. Cannot run or charge', { bonuses: [...off(2, 'attack'), ...off(4, 'ability.dexterity'), HALF_SPEED] }),
    condition('exhausted', 'Exhausted', exhausted.text!, { bonuses: [...exhausted.bonuses!, HALF_SPEED], replaces: ['fatigued'], untilRest: true, easesTo: 'fatigued' }),
    condition('fascinated', 'Fascinated', 'Does nothing but watch. −4 on checks made as a reaction', { bonuses: [bonus(checks, -4, { when: 'as a reaction' })] }),
    condition('fatigued', 'Fatigued', fatigued.text!, { bonuses: fatigued.bonuses, untilRest: true }),
    condition('flat-footed', 'Flat-footed', 'Has not yet acted: no Dexterity bonus to AC', { traits: ['caught-out'], duration: lasting('round', 1) }),
    condition('frightened', 'Frightened', 'Flees if it can. −2 to attacks, saves and checks', { bonuses: off(2, 'attack', ...rolls), replaces: ['shaken'] }),
    condition('grappling', 'Grappling', 'No Dexterity bonus to AC, except against those in the grapple', { traits: OFF_GUARD }),
    condition('helpless', 'Helpless', 'Bound, asleep or held: no Dexterity at all, and melee attacks on it gain 4', { bonuses: HELPLESS, traits: OFF_GUARD }),
    condition('incorporeal', 'Incorporeal', 'Has no body, so only magic can harm it'),
    condition('invisible', 'Invisible', '+2 to attack a foe who cannot see it', { bonuses: [bonus('attack', 2, { when: 'against a foe who cannot see you' })] }),
    condition('knocked-down', 'Knocked down', 'Blown off its feet, and so prone', { bonuses: off(4, 'attack.melee') }),
    condition('nauseated', 'Nauseated', 'Can move, and do nothing else'),
    condition('panicked', 'Panicked', 'Drops everything and runs. −2 to saves and checks', { bonuses: off(2, ...rolls), replaces: ['frightened', 'shaken'] }),
    condition('paralyzed', 'Paralysed', 'Can only think: no Strength and no Dexterity', { bonuses: [...HELPLESS, bonus('ability.strength', 0, { form: 'set' }), STILL], traits: OFF_GUARD, replaces: ['helpless'] }),
    condition('petrified', 'Petrified', 'Turned to stone, and aware of nothing', { bonuses: [...HELPLESS, STILL], traits: OFF_GUARD, replaces: ['helpless'] }),
    condition('pinned', 'Pinned', 'Held still in a grapple, though not helpless', { bonuses: [STILL], traits: OFF_GUARD }),
    condition('prone', 'Prone', '−4 on melee attacks. AC is 4 worse in melee, and 4 better against missiles', { bonuses: [...off(4, 'attack.melee'), bonus('ac', -4, { when: 'against melee attacks' }), bonus('ac', 4, { when: 'against ranged attacks' })], replaces: ['knocked-down'] }),
    condition('shaken', 'Shaken', '−2 to attacks, saves and checks', { bonuses: off(2, 'attack', ...rolls) }),
    condition('sickened', 'Sickened', '−2 to attacks, weapon damage, saves and checks', { bonuses: off(2, 'attack', 'damage', ...rolls) }),
    condition('stable', 'Stable', 'No longer losing hit points, but still unconscious', { replaces: ['dying'] }),
    condition('staggered', 'Staggered', 'One action a round'),
    condition('stunned', 'Stunned', 'Drops what it holds and cannot act. −2 AC, and no Dexterity bonus to it', { bonuses: off(2, 'ac'), traits: OFF_GUARD, duration: lasting('round', 1) }),
    condition('turned', 'Turned', 'An undead creature that flees from a holy symbol', { duration: lasting('round', 10) }),
    condition('unconscious', 'Unconscious', 'Knocked out, and so helpless', { bonuses: [...HELPLESS, STILL], traits: OFF_GUARD, replaces: ['helpless'] }),
  ]
}

export const GUARD_TRAITS = {
  'no-dexterity': 'Loses its Dexterity bonus to AC',
  'caught-out': 'Is flat-footed',
}

export const WEATHER_TRAITS = { weatherproof: 'Takes no harm from cold or hot weather' }
