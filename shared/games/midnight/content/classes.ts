import { SOURCE } from '../../../core/explained'
import { bonus } from '../../../model/bonus'
import type { D20Class } from '../../../model/d20/definitions'
import { from, type Listed } from '../../../model/definitions/content'
import { features } from '../../../model/definitions/entries'
import type { D20Content } from '../../d20/content'
import { EACH_LEVEL } from '../../d20/content/features/shorthand'
import { ids } from './shorthand'

export const CHANNELER = 'channeler'

const skills = (list: string) => ids(`craft profession speak-language ${list}`)

const MEDIUM_ARMOR = ids('armor-proficiency-light armor-proficiency-medium shield-proficiency')

// prettier-ignore
const OWN: D20Class[] = [
  { id: CHANNELER, name: 'Channeler', text: 'Works magic from a pool of spell energy, in one of three traditions', hitDie: 6, attack: 'average', goodSaves: ['will'], skillPoints: 4,
    weaponProficiencies: ['simple'],
    bonuses: [bonus('spell-energy', 0, { ...EACH_LEVEL, label: 'Channeler levels' }),
      bonus('spells-known', 0, { growth: { every: 1, after: 1, amount: 2 }, label: 'Two for each later channeler level' })],
    features: features('tradition', 'art-of-magic', 'summon-familiar 2', 'school-feats 2'),
    classSkills: skills('concentration decipher-script handle-animal heal ride search spellcraft knowledge-arcana knowledge-spirits') },
  { id: 'defender', name: 'Defender', text: 'Guards the common folk with bare hands and farm tools', hitDie: 8, attack: 'good', goodSaves: ['reflex'], skillPoints: 4,
    weaponProficiencies: ids('club dagger dart farmers-rope great-sling hand-axe inutek light-hammer light-pick quarterstaff sap sickle sling throwing-axe'),
    traits: ['wears-padded'],
    grantedFeats: features('improved-unarmed-strike', 'improved-grapple 3'),
    features: features('defender-ac-bonus', 'masterful-strike', 'defender-stunning-fist 2', 'defender-ability 2', 'precise-strike 4', 'incredible-body 6'),
    classSkills: skills('balance bluff climb escape-artist handle-animal hide jump listen move-silently ride sense-motive swim tumble knowledge-local knowledge-shadow') },
  { id: 'wildlander', name: 'Wildlander', text: 'A scout and hunter, who picks from the traits of the wild', hitDie: 8, attack: 'good', goodSaves: ['fortitude'], skillPoints: 6,
    weaponProficiencies: ['simple', 'martial'], traits: MEDIUM_ARMOR,
    grantedFeats: features('track'),
    features: features('track', 'wildlander-trait', 'danger-sense 3', 'hunters-strike 4'),
    classSkills: skills('balance climb handle-animal heal hide jump listen move-silently ride search spot survival swim use-rope knowledge-geography knowledge-nature') },
  { id: 'legate', name: 'Legate', text: 'An NPC class: a priest of the Shadow', hitDie: 8, attack: 'average', goodSaves: ['fortitude', 'will'], skillPoints: 4, domains: true,
    weaponProficiencies: ['simple'], traits: [...MEDIUM_ARMOR, 'armor-proficiency-heavy'],
    casting: { list: 'cleric', table: 'cleric', style: 'prepared', ability: 'wisdom', aligned: true, converts: ['inflict'] },
    features: [...features('domains', 'temple-dependency'), { id: 'turn-undead', called: 'Rebuke undead' }, ...features('astirax 3')],
    classSkills: skills('concentration diplomacy handle-animal heal intimidate spellcraft knowledge-arcana knowledge-shadow knowledge-spirits') },
]

/** Three of the SRD's classes remain, with a few changes. */
export function classesOver(game: D20Content): Listed<D20Class>[] {
  function kept(
    id: string,
    moreSkills: string,
    change: (usual: D20Class) => Partial<Listed<D20Class>> = () => ({}),
  ) {
    const usual = game.class.get(id)!
    return {
      ...usual,
      classSkills: [...new Set([...usual.classSkills, ...skills(moreSkills)])],
      ...change(usual),
    }
  }
  return [
    ...from(SOURCE.fanGenerators, OWN),
    // Everyone here starts illiterate.
    kept('barbarian', '', (usual) => ({
      features: usual.features!.filter(({ id }) => id !== 'illiteracy'),
    })),
    kept('fighter', 'knowledge-shadow', (usual) => ({
      source: SOURCE.fanGenerators,
      text: 'Has many feats, and a warrior’s way from level 4',
      skillPoints: 4,
      features: [...usual.features!, ...features('warriors-way 4')],
    })),
    kept('rogue', 'knowledge-shadow'),
  ].sort((a, b) => a.name.localeCompare(b.name, 'en'))
}

/** Whom a class takes, beyond what its definition can say. */
export const CLASS_LIMITS = [
  {
    id: 'legate',
    races: { ids: ['human', 'orc', 'dworg'], must: 'be a human, an orc or a dworg' },
    alignments: {
      ids: ids('lawful-neutral true-neutral lawful-evil neutral-evil chaotic-evil'),
      must: 'be evil, lawful neutral or true neutral',
    },
  },
]
