import type { D20Class } from '../../../model/d20/definitions'
import { features } from '../../../model/definitions/entries'

const ids = (list: string) => list.split(/\s+/)
const pick = (level: number, feats: string) => ({ levels: [level], from: ids(feats), noPrerequisites: true })

// prettier-ignore
export const CLASSES: D20Class[] = [
  { id: 'barbarian', name: 'Barbarian', hitDie: 12, attack: 'good', goodSaves: ['fortitude'], skillPoints: 4, alignment: 'not-lawful',
    features: features('fast-movement', 'rage'),
    classSkills: ids('climb craft handle-animal intimidate jump listen ride survival swim') },
  { id: 'bard', name: 'Bard', hitDie: 6, attack: 'average', goodSaves: ['reflex', 'will'], skillPoints: 6, alignment: 'not-lawful',
    features: features('bardic-knowledge'),
    classSkills: ids(`appraise balance bluff climb concentration craft decipher-script diplomacy disguise escape-artist
      gather-information hide jump knowledge listen move-silently perform profession sense-motive sleight-of-hand
      speak-language spellcraft swim tumble use-magic-device`) },
  { id: 'cleric', name: 'Cleric', hitDie: 8, attack: 'average', goodSaves: ['fortitude', 'will'], skillPoints: 2, domains: true,
    features: features('turn-undead'),
    classSkills: ids(`concentration craft diplomacy heal profession spellcraft
      knowledge-arcana knowledge-history knowledge-religion knowledge-the-planes`) },
  { id: 'druid', name: 'Druid', hitDie: 8, attack: 'average', goodSaves: ['fortitude', 'will'], skillPoints: 4, alignment: 'partly-neutral',
    features: features('nature-sense', 'wild-empathy', 'trackless-step 3'),
    classSkills: ids(`concentration craft diplomacy handle-animal heal listen profession ride spellcraft spot survival swim
      knowledge-nature`) },
  { id: 'fighter', name: 'Fighter', hitDie: 10, attack: 'good', goodSaves: ['fortitude'], skillPoints: 2,
    bonusFeats: [{ levels: [1, ...Array.from({ length: 15 }, (_, index) => 2 * (index + 1))] }],
    classSkills: ids('climb craft handle-animal intimidate jump ride swim') },
  { id: 'monk', name: 'Monk', hitDie: 8, attack: 'average', goodSaves: ['fortitude', 'reflex', 'will'], skillPoints: 4, alignment: 'lawful',
    features: features('monk-ac-bonus', 'monk-speed 3'), grantedFeats: features('improved-unarmed-strike'),
    bonusFeats: [pick(1, 'improved-grapple stunning-fist'), pick(2, 'combat-reflexes deflect-arrows'), pick(6, 'improved-disarm improved-trip')],
    classSkills: ids(`balance climb concentration craft diplomacy escape-artist hide jump listen move-silently perform
      profession sense-motive spot swim tumble knowledge-arcana knowledge-religion`) },
  { id: 'paladin', name: 'Paladin', hitDie: 10, attack: 'good', goodSaves: ['fortitude'], skillPoints: 2, alignment: 'lawful-good',
    features: features('divine-grace 2', 'turn-undead 4'),
    classSkills: ids(`concentration craft diplomacy handle-animal heal profession ride sense-motive
      knowledge-nobility-and-royalty knowledge-religion`) },
  { id: 'ranger', name: 'Ranger', hitDie: 8, attack: 'good', goodSaves: ['fortitude', 'reflex'], skillPoints: 6,
    features: features('favored-enemy', 'wild-empathy', 'swift-tracker 8'), grantedFeats: features('track', 'endurance 3'),
    bonusFeats: [pick(2, 'rapid-shot two-weapon-fighting'), pick(6, 'manyshot improved-two-weapon-fighting'), pick(11, 'improved-precise-shot greater-two-weapon-fighting')],
    classSkills: ids(`climb concentration craft handle-animal heal hide jump listen move-silently profession ride search
      spot survival swim use-rope knowledge-dungeoneering knowledge-geography knowledge-nature`) },
  { id: 'rogue', name: 'Rogue', hitDie: 6, attack: 'average', goodSaves: ['reflex'], skillPoints: 8,
    classSkills: ids(`appraise balance bluff climb craft decipher-script diplomacy disable-device disguise escape-artist
      forgery gather-information hide intimidate jump listen move-silently open-lock perform profession search
      sense-motive sleight-of-hand spot swim tumble use-magic-device use-rope knowledge-local`) },
  { id: 'sorcerer', name: 'Sorcerer', hitDie: 4, attack: 'poor', goodSaves: ['will'], skillPoints: 2,
    classSkills: ids('bluff concentration craft profession spellcraft knowledge-arcana') },
  { id: 'wizard', name: 'Wizard', hitDie: 4, attack: 'poor', goodSaves: ['will'], skillPoints: 2,
    bonusFeats: [{ levels: [5, 10, 15, 20] }], grantedFeats: features('scribe-scroll'),
    classSkills: ids('concentration craft decipher-script knowledge profession spellcraft') },
]
