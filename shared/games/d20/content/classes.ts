import type { D20Class } from '../../../model/d20/definitions'
import { features } from '../../../model/definitions/entries'

const ids = (list: string) => list.split(/\s+/)
const pick = (level: number, feats: string) => ({ levels: [level], from: ids(feats), noPrerequisites: true })

const SIMPLE = ['simple']
const MARTIAL = ['simple', 'martial']

const LIGHT_ARMOR = ['armor-proficiency-light', 'shield-proficiency']
const MEDIUM_ARMOR = [...LIGHT_ARMOR, 'armor-proficiency-medium']
const HEAVY_ARMOR = [...MEDIUM_ARMOR, 'armor-proficiency-heavy']
const ANY_ARMOR = [...HEAVY_ARMOR, 'tower-shield-proficiency']

// prettier-ignore
export const CLASSES: D20Class[] = [
  { id: 'barbarian', name: 'Barbarian', text: 'Fights in a rage',
    hitDie: 12, attack: 'good', goodSaves: ['fortitude'], skillPoints: 4, alignment: 'not-lawful',
    weaponProficiencies: MARTIAL,
    traits: MEDIUM_ARMOR,
    features: features('fast-movement', 'illiteracy', 'rage', 'uncanny-dodge 2', 'trap-sense 3', 'improved-uncanny-dodge 5', 'damage-reduction 7',
      'greater-rage 11', 'indomitable-will 14', 'tireless-rage 17', 'mighty-rage 20'),
    classSkills: ids('climb craft handle-animal intimidate jump listen ride survival swim') },
  { id: 'bard', name: 'Bard', text: 'Inspires with music, and knows a little of everything',
    hitDie: 6, attack: 'average', goodSaves: ['reflex', 'will'], skillPoints: 6, alignment: 'not-lawful',
    weaponProficiencies: ids('simple long-sword rapier sap short-sword short-bow composite-short-bow whip'),
    traits: LIGHT_ARMOR,
    features: features('bardic-music', 'bardic-knowledge', 'countersong', 'fascinate', 'inspire-courage', 'inspire-competence 3', 'suggestion 6',
      'inspire-greatness 9', 'song-of-freedom 12', 'inspire-heroics 15', 'mass-suggestion 18'),
    classSkills: ids(`appraise balance bluff climb concentration craft decipher-script diplomacy disguise escape-artist
      gather-information hide jump knowledge listen move-silently perform profession sense-motive sleight-of-hand
      speak-language spellcraft swim tumble use-magic-device`) },
  { id: 'cleric', name: 'Cleric', text: 'An armoured priest who heals and turns undead',
    hitDie: 8, attack: 'average', goodSaves: ['fortitude', 'will'], skillPoints: 2, domains: true,
    weaponProficiencies: SIMPLE,
    traits: HEAVY_ARMOR,
    features: features('aura', 'turn-undead'),
    classSkills: ids(`concentration craft diplomacy heal profession spellcraft
      knowledge-arcana knowledge-history knowledge-religion knowledge-the-planes`) },
  { id: 'druid', name: 'Druid', text: 'Casts nature’s spells, with an animal at heel',
    hitDie: 8, attack: 'average', goodSaves: ['fortitude', 'will'], skillPoints: 4, alignment: 'partly-neutral',
    weaponProficiencies: ids('club dagger dart quarterstaff scimitar sickle shortspear sling spear'),
    traits: MEDIUM_ARMOR,
    features: features('animal-companion', 'nature-sense', 'wild-empathy', 'druidic', 'woodland-stride 2', 'trackless-step 3', 'resist-natures-lure 4',
      'wild-shape 5', 'venom-immunity 9', 'a-thousand-faces 13', 'timeless-body 15', 'elemental-shape 16'),
    classSkills: ids(`concentration craft diplomacy handle-animal heal listen profession ride spellcraft spot survival swim
      knowledge-nature`) },
  { id: 'fighter', name: 'Fighter', text: 'Has the most feats',
    hitDie: 10, attack: 'good', goodSaves: ['fortitude'], skillPoints: 2,
    weaponProficiencies: MARTIAL,
    traits: ANY_ARMOR,
    features: features('bonus-feat'),
    bonusFeats: [{ from: ['fighter'], levels: [1, ...Array.from({ length: 15 }, (_, index) => 2 * (index + 1))] }],
    classSkills: ids('climb craft handle-animal intimidate jump ride swim') },
  { id: 'monk', name: 'Monk', text: 'Fights unarmed and unarmoured',
    hitDie: 8, attack: 'average', goodSaves: ['fortitude', 'reflex', 'will'], skillPoints: 4, alignment: 'lawful',
    weaponProficiencies: ids('club light-crossbow heavy-crossbow dagger hand-axe javelin kama nunchaku quarterstaff sai shuriken siangham sling'),
    features: features('bonus-feat', 'monk-ac-bonus', 'flurry-of-blows', 'unarmed-strike', 'evasion 2', 'monk-speed 3', 'still-mind 3', 'ki-strike 4', 'slow-fall 4',
      'purity-of-body 5', 'wholeness-of-body 7', 'improved-evasion 9', 'diamond-body 11', 'greater-flurry 11', 'abundant-step 12', 'diamond-soul 13',
      'quivering-palm 15', 'timeless-body 17', 'tongue-of-the-sun-and-moon 17', 'empty-body 19', 'perfect-self 20'),
    grantedFeats: features('improved-unarmed-strike'),
    bonusFeats: [pick(1, 'improved-grapple stunning-fist'), pick(2, 'combat-reflexes deflect-arrows'), pick(6, 'improved-disarm improved-trip')],
    classSkills: ids(`balance climb concentration craft diplomacy escape-artist hide jump listen move-silently perform
      profession sense-motive spot swim tumble knowledge-arcana knowledge-religion`) },
  { id: 'paladin', name: 'Paladin', text: 'A holy knight who smites evil',
    hitDie: 10, attack: 'good', goodSaves: ['fortitude'], skillPoints: 2, alignment: 'lawful-good',
    weaponProficiencies: MARTIAL,
    traits: HEAVY_ARMOR,
    features: [...features('aura-of-good', 'code-of-conduct', 'detect-evil', 'smite-evil', 'divine-grace 2', 'lay-on-hands 2', 'aura-of-courage 3', 'divine-health 3'),
      { id: 'turn-undead', level: 4, behind: 3, called: 'Turn undead' }, ...features('special-mount 5', 'remove-disease 6')],
    classSkills: ids(`concentration craft diplomacy handle-animal heal profession ride sense-motive
      knowledge-nobility-and-royalty knowledge-religion`) },
  { id: 'ranger', name: 'Ranger', text: 'A tracker and hunter of chosen foes',
    hitDie: 8, attack: 'good', goodSaves: ['fortitude', 'reflex'], skillPoints: 6,
    weaponProficiencies: MARTIAL,
    traits: LIGHT_ARMOR,
    features: [...features('favored-enemy', 'track', 'wild-empathy', 'combat-style 2', 'endurance 3', 'deeper-enmity 5', 'improved-combat-style 6',
      'woodland-stride 7', 'swift-tracker 8', 'evasion 9', 'combat-style-mastery 11', 'camouflage 13', 'hide-in-plain-sight 17'),
      { id: 'animal-companion', level: 4, halved: true }],
    grantedFeats: features('track', 'endurance 3'),
    classSkills: ids(`climb concentration craft handle-animal heal hide jump listen move-silently profession ride search
      spot survival swim use-rope knowledge-dungeoneering knowledge-geography knowledge-nature`) },
  { id: 'rogue', name: 'Rogue', text: 'Lives by skill and stealth',
    hitDie: 6, attack: 'average', goodSaves: ['reflex'], skillPoints: 8,
    weaponProficiencies: ids('simple hand-crossbow rapier sap short-bow composite-short-bow short-sword'),
    traits: ['armor-proficiency-light'],
    features: features('sneak-attack', 'trapfinding', 'evasion 2', 'trap-sense 3', 'uncanny-dodge 4', 'improved-uncanny-dodge 8', 'special-ability 10'),
    classSkills: ids(`appraise balance bluff climb craft decipher-script diplomacy disable-device disguise escape-artist
      forgery gather-information hide intimidate jump listen move-silently open-lock perform profession search
      sense-motive sleight-of-hand spot swim tumble use-magic-device use-rope knowledge-local`) },
  { id: 'sorcerer', name: 'Sorcerer', text: 'Knows a few spells, and casts them often',
    hitDie: 4, attack: 'poor', goodSaves: ['will'], skillPoints: 2,
    weaponProficiencies: SIMPLE,
    features: features('summon-familiar'),
    classSkills: ids('bluff concentration craft profession spellcraft knowledge-arcana') },
  { id: 'wizard', name: 'Wizard', text: 'Prepares spells from a book',
    hitDie: 4, attack: 'poor', goodSaves: ['will'], skillPoints: 2,
    weaponProficiencies: ids('club dagger heavy-crossbow light-crossbow quarterstaff'),
    features: features('summon-familiar', 'scribe-scroll', 'bonus-feat 5'),
    bonusFeats: [{ levels: [5, 10, 15, 20], from: ['metamagic', 'item-creation', 'spell-mastery'] }], grantedFeats: features('scribe-scroll'),
    classSkills: ids('concentration craft decipher-script knowledge profession spellcraft') },

  { id: 'adept', name: 'Adept', text: 'An NPC class: a village’s wise one', hitDie: 6, attack: 'poor', goodSaves: ['will'], skillPoints: 2,
    weaponProficiencies: SIMPLE,
    features: features('summon-familiar 2'),
    classSkills: ids('concentration craft handle-animal heal knowledge profession spellcraft survival') },
  { id: 'aristocrat', name: 'Aristocrat', text: 'An NPC class: born to rule', hitDie: 8, attack: 'average', goodSaves: ['will'], skillPoints: 4,
    weaponProficiencies: MARTIAL,
    traits: ANY_ARMOR,
    classSkills: ids(`appraise bluff diplomacy disguise forgery gather-information handle-animal intimidate knowledge listen perform ride
      sense-motive speak-language spot swim survival`) },
  { id: 'commoner', name: 'Commoner', text: 'An NPC class: a farmer or labourer', hitDie: 4, attack: 'poor', goodSaves: [], skillPoints: 2,
    weaponProficiencies: [], features: features('one-weapon'),
    classSkills: ids('climb craft handle-animal jump listen profession ride spot swim use-rope') },
  { id: 'expert', name: 'Expert', text: 'An NPC class: a master of a trade', hitDie: 6, attack: 'average', goodSaves: ['will'], skillPoints: 6,
    weaponProficiencies: SIMPLE,
    traits: ['armor-proficiency-light'],
    features: features('expertise'), classSkills: [] },
  { id: 'warrior', name: 'Warrior', text: 'An NPC class: a common soldier', hitDie: 8, attack: 'good', goodSaves: ['fortitude'], skillPoints: 2,
    weaponProficiencies: MARTIAL,
    traits: ANY_ARMOR,
    classSkills: ids('climb handle-animal intimidate jump ride swim') },
]
