import { bonus } from '../../../../model/bonus'
import type { FeatureDefinition } from '../../../../model/definitions/common'
import { feature } from '../../../../model/definitions/entries'
import { DOMAIN_CHOICE, domainId, NAMED } from '../../../../model/features'
import { giving, ids, onePick, picks } from '../shorthand'
import { skillNames } from '../skills'

const WAY_LEVELS = [4, 10, 16]

const way = (id: string, name: string, text: string, feats: string) =>
  feature(id, name, `At levels 4, 10 and 16, one of ${text}`, {
    bonusFeats: [{ levels: WAY_LEVELS, from: ids(feats) }],
  })

const pointsFrom = (level: number) =>
  feature(
    `skill-points-from-${level}`,
    `Skill points from level ${level}`,
    'One more at that fighter level, and at each after it',
    {
      prerequisite: { class: 'fighter', atLeast: level },
      ...giving(bonus('skill-points', 0, { growth: { every: 1, after: level - 1 } })),
    },
  )

export const LEGATE_DOMAINS = ids('death destruction evil magic war')

const ASTIRAX_GIFTS = [
  '',
  'telepathy',
  'senses-magic-5-miles-farther',
  'evasion',
  'senses-magic-10-miles-farther',
  'empathy',
]

// prettier-ignore
export const FIGHTER_AND_LEGATE_FEATURES: FeatureDefinition[] = [
  feature('warriors-way', 'Warrior’s way', 'Chosen once, it brings something at levels 4, 10 and 16', onePick('adapter', 'improviser', 'leader-of-men', 'survivor')),
  feature('adapter', 'Adapter', 'At levels 4, 10 and 16, a new class skill or one more skill point a level', picks(WAY_LEVELS, ['adopted-skill', ...WAY_LEVELS.map((level) => pointsFrom(level).id)])),
  feature('adopted-skill', 'New class skill', 'Its ranks cost one point each', { specialty: { label: 'Skill', among: skillNames() }, classSkills: [NAMED] }),
  ...WAY_LEVELS.map(pointsFrom),
  way('improviser', 'Improviser', 'Improved Grapple, Improved Unarmed Strike, Improvised Weapon and Stunning Fist', 'improved-grapple improved-unarmed-strike improvised-weapon stunning-fist'),
  way('leader-of-men', 'Leader of men', 'Iron Will, Leadership and Skill Focus in Diplomacy or soldiering', 'iron-will leadership skill-focus'),
  way('survivor', 'Survivor', 'Combat Expertise, Dodge and Endurance', 'combat-expertise dodge endurance'),

  feature(DOMAIN_CHOICE, 'Domains', 'Each grants a power, and spells for one more slot of each level', { choice: { count: { amount: 2 }, from: LEGATE_DOMAINS.map(domainId) } }),
  feature('temple-dependency', 'Temple rites', 'Spells return only through the rites of a temple. After a rest without them, mark them as cast again'),
  feature('astirax', 'Astirax', 'A spirit that scents magic, in a beast’s body. From level 6, every third level adds 2 Hit Dice, and 1 to its Intelligence and Charisma', {
    bond: { steps: ASTIRAX_GIFTS.map((gift, step) => ({ level: 3 * (step + 1), hitDice: 2 * step, gives: gift ? [gift] : [] })) } }),
]
