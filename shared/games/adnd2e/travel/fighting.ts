import { check, die, reach } from '../../../core/dice'
import { rollDice } from '../../../core/dice-expression'
import { explained, line, SOURCE } from '../../../core/explained'
import { nameFromId } from '../../../core/text'
import type { Traveller } from '../../../model/party/company'
import type { Fighting } from '../../../model/party/outdoors'
import { surroundingsOf, type Surroundings } from '../../../model/party/surroundings'
import { DANGERS } from '../../common/terrain-danger'
import { attack } from '../procedures/combat-attack'
import { SAVES } from '../saves'
import { ownSheet, rowsOf } from './traveller'

const SURPRISED_ON = 3
const SHORT_SAVES = {
  paralysis: 'Poison',
  rod: 'Wand',
  petrification: 'Stone',
  breath: 'Breath',
  spell: 'Spell',
}

/** What poor sight takes from the surprise die. */
const murk = ({ weather, light }: Surroundings) =>
  ({ daylight: 0, moonlight: 1, darkness: 4 })[light] + (weather === 'fog' ? 2 : weather === 'rain' ? 1 : 0)

function sightIn({ terrain, weather, cover }: Surroundings): [dice: string, feet: number] {
  if (weather === 'fog') return ['6d6', 1]
  if (cover === 'dense') return ['1d10', 10]
  if (cover === 'moderate') return ['2d6', 10]
  return [terrain === 'scrub' || terrain === 'moor' ? '2d12' : '5d10', 10]
}

export const FIGHTING: Fighting = {
  checks({ party }) {
    const { terrain } = surroundingsOf(party)
    const { danger, hours } = DANGERS[terrain]
    return { hours, sides: 10, chance: explained(line(nameFromId(terrain), danger, SOURCE.guide)) }
  },

  *meeting({ party }, awake) {
    const around = surroundingsOf(party)
    const surprised: Traveller[] = []
    for (const who of awake) {
      const alertness = rowsOf(who, 'alertness')[0]?.target
      const alert = alertness && (yield* check(alertness, `${who.name}’s Alertness`)).success
      const added = ownSheet(who).abilityBonuses.reaction.value + (alert ? 1 : 0) - murk(around)
      if ((yield* die(10, `${who.name}’s surprise`)) + added <= SURPRISED_ON) surprised.push(who)
    }
    const foesSurprised = (yield* die(10, 'The foes’ surprise')) - murk(around) <= SURPRISED_ON
    const sides = Number(foesSurprised) + Number(surprised.length === awake.length)
    const [dice, feet] = sides ? [sides === 2 ? '3d6' : '4d6', 1] : sightIn(around)
    return { surprised, foesSurprised, feet: feet * (yield* rollDice(dice, 'Distance')) }
  },

  charm: (who) => ownSheet(who).abilityBonuses.firstImpression.value,
  lowestFirst: true,
  byThac0: true,
  *initiative(_company, who) {
    return (
      (yield* die(10, `${who.name}’s initiative`)) +
      ('sheet' in who ? (who as Traveller).sheet.initiative.value : 0)
    )
  },
  attack,
  *strikes(thac0, ac, label) {
    const needed = explained(line('THAC0', thac0, SOURCE.gm), line('Armour Class', -ac, SOURCE.sheet))
    return (yield* reach(explained(), needed, label, { naturals: true })).success
  },
  usualFoe: { ac: 8, hitPoints: 4, attacks: [{ name: 'attack', toHit: 19, damage: '1d6' }] },

  glance(who) {
    const { weapons, thac0, saves } = ownSheet(who)
    const [best] = weapons.toSorted((a, b) => a.thac0.value - b.thac0.value)
    return {
      attack: best ? [`${best.name.split(',')[0]}, THAC0`, best.thac0] : ['THAC0', thac0],
      saves: SAVES.map((save) => [SHORT_SAVES[save], saves[save]]),
      signed: false,
    }
  },
}
