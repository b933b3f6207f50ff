import { die, reach } from '../../../core/dice'
import { rollDice } from '../../../core/dice-expression'
import { explained, line, SOURCE } from '../../../core/explained'
import { capitalised, nameFromId } from '../../../core/text'
import { D20_SAVES } from '../../../model/d20/definitions'
import { figure } from '../../../model/figures'
import type { Company, Traveller } from '../../../model/party/company'
import type { Foe } from '../../../model/party/encounter'
import type { Fighting } from '../../../model/party/outdoors'
import { surroundingsOf } from '../../../model/party/surroundings'
import type { TerrainId } from '../../../model/party/terms'
import { DANGERS } from '../../common/terrain-danger'
import { attack } from '../procedures/attack'
import { ownSheet, skillBonus } from './traveller'

type Sight = [dice: string, feet: number]

// prettier-ignore
const { plains, sparse, medium, dense, moor, gentle, peaks, desert } = {
  plains: ['6d6', 40], sparse: ['3d6', 10], medium: ['2d8', 10], dense: ['2d6', 10], moor: ['6d6', 10],
  gentle: ['2d10', 10], peaks: ['4d10', 10], desert: ['6d6', 20],
} satisfies Record<string, Sight>

/** How far off others can be spotted. */
// prettier-ignore
const SIGHT: Record<TerrainId, Sight> = {
  farmland: plains, plains, scrub: moor, moor, coast: moor, 'rolling-hills': gentle, 'steep-hills': dense,
  'light-forest': sparse, 'medium-forest': medium, 'heavy-forest': dense, jungle: dense, 'heavy-jungle': dense, swamp: medium,
  'low-mountains': peaks, mountains: peaks, 'high-mountains': peaks, 'rocky-desert': desert, 'sand-desert': moor,
  tundra: plains, glacier: plains, caves: dense, 'open-sea': plains,
}

const [NOON, MIDNIGHT] = [12, 24]

const kindOf = ({ travel }: Company, foe: Pick<Foe, 'creature'>) =>
  travel.creatures.find(({ id }) => id === foe.creature)
const keenness = (who: Traveller) => Math.max(skillBonus(who, 'spot'), skillBonus(who, 'listen'))
const plain = (label: string, amount: number) => explained(line(label, amount, SOURCE.ruling))

export const FIGHTING: Fighting = {
  checks({ party, rules }) {
    const { terrain } = surroundingsOf(party)
    const step = figure(rules, 'encounterStep')
    const chance = explained(line(nameFromId(terrain), DANGERS[terrain].danger * step.value, step.source))
    return { hours: chance.value ? [NOON, MIDNIGHT] : [], sides: 100, chance }
  },

  *meeting(company, awake, foe) {
    const { skills = {} } = kindOf(company, foe) ?? {}
    const stealth = plain('10, and the foes’ Hide', 10 + (skills.hide ?? 0))
    const surprised: Traveller[] = []
    for (const who of awake)
      if (!(yield* reach(plain('Spot or Listen', keenness(who)), stealth, `${who.name} notices`)).success)
        surprised.push(who)
    const worst = Math.min(...company.present.map((who) => skillBonus(who, 'hide')), 20)
    const { success } = yield* reach(
      plain('Spot or Listen', Math.max(skills.spot ?? 0, skills.listen ?? 0)),
      plain('10, and the party’s worst Hide', 10 + worst),
      'The foes notice',
    )
    const [dice, feet] = SIGHT[surroundingsOf(company.party).terrain]
    return { surprised, foesSurprised: !success, feet: feet * (yield* rollDice(dice, 'Distance')) }
  },

  charm: (who) => ownSheet(who).abilityChecks.charisma.value,
  lowestFirst: false,
  *initiative(company, who) {
    const bonus =
      'sheet' in who ? (who as Traveller).sheet.initiative.value : kindOf(company, who)?.initiative
    return (yield* die(20, `${who.name}’s initiative`)) + (bonus ?? 0)
  },
  attack,
  *strikes(toHit, ac, label) {
    return (yield* reach(plain('Attack', toHit), plain('AC', ac), label, { naturals: true })).success
  },
  usualFoe: { ac: 12, hitPoints: 5, attacks: [{ name: 'attack', toHit: 1, damage: '1d6' }] },

  glance(who) {
    const { weapons, melee, saves } = ownSheet(who)
    const [best] = weapons.toSorted((a, b) => b.bonus.value - a.bonus.value)
    return {
      attack: best ? [best.name, best.bonus] : ['Melee', melee],
      saves: D20_SAVES.map((save) => [capitalised(save), saves[save]]),
      signed: true,
    }
  },
}
