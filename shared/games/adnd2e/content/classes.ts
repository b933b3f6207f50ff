import { capitalised, withArticle } from '../../../core/text'
import type { Adnd2eClass } from '../../../model/adnd2e/definitions'
import { bonus } from '../../../model/bonus'
import { features } from '../../../model/definitions/entries'

/** In thousands of points: from level 2, then for each level after those. */
const xp = (levels: number[], thereafter: number) => ({
  xpLevels: levels.map((points) => points * 1000),
  xpThereafter: thereafter * 1000,
})

const GREAT_WARRIOR_XP = xp([2.25, 4.5, 9, 18, 36, 75, 150, 300], 300)
const NOT_METAL = ['leather', 'padded', 'hide'] as const

const ROGUE = {
  group: 'rogue' as const,
  hitDie: 6,
  ...xp([1.25, 2.5, 5, 10, 20, 40, 70, 110, 160, 220], 220),
}

const WIZARD: Omit<Adnd2eClass, 'id' | 'name'> = {
  group: 'wizard',
  hitDie: 4,
  primeRequisites: ['intelligence'],
  ...xp([2.5, 5, 10, 20, 40, 60, 90, 135, 250, 375], 375),
  spellTable: 'wizard',
  weapons: {
    allowed: ['dagger', 'dart', 'knife', 'quarterstaff', 'sling'],
    rule: 'A wizard uses only a dagger, dart, knife, staff or sling',
  },
  features: features('scrolls-and-potions 9'),
}

/** The book gives specialists no level limits, so these are the mage's. */
const [ELF, HALF_ELF] = [
  { id: 'elf', levelLimit: 15 },
  { id: 'half-elf', levelLimit: 12 },
]

const specialist = (
  id: string,
  school: string,
  minimums: Adnd2eClass['minimums'],
  opposed: string[],
  races?: Adnd2eClass['races'],
): Adnd2eClass => ({
  ...WIZARD,
  id,
  name: capitalised(id),
  minimums: { intelligence: 9, ...minimums },
  ...(races && { races }),
  armor: { allowed: [], rule: `${capitalised(withArticle(id))} cannot cast spells in armour` },
  bonuses: [bonus('save', 1, { when: school })],
  school,
  opposed,
  spellNote: `Targets save against ${school} at −1.`,
})

// prettier-ignore
export const CLASSES: Adnd2eClass[] = [
  {
    id: 'fighter', name: 'Fighter', group: 'warrior', hitDie: 10, minimums: { strength: 9 }, primeRequisites: ['strength'],
    ...xp([2, 4, 8, 16, 32, 64, 125, 250], 250), specialises: true, features: features('men-at-arms 9'),
  },
  {
    id: 'paladin', name: 'Paladin', group: 'warrior', hitDie: 10, crossovers: ['priest'], alignment: 'lawful-good',
    minimums: { strength: 12, constitution: 9, wisdom: 13, charisma: 17 }, primeRequisites: ['strength', 'charisma'], ...GREAT_WARRIOR_XP,
    features: [
      ...features('paladins-grace', 'detect-evil', 'disease-immunity', 'lay-on-hands', 'cure-disease', 'protective-aura', 'holy-sword', 'paladins-code'),
      { id: 'turn-undead', level: 3, behind: 2 }, ...features('war-horse 4'),
    ],
    spellTable: 'paladin', majorSpheres: ['combat', 'divination', 'healing', 'protection'],
  },
  {
    id: 'ranger', name: 'Ranger', group: 'warrior', hitDie: 10, crossovers: ['wizard'], alignment: 'good',
    minimums: { strength: 13, dexterity: 13, constitution: 14, wisdom: 14 }, primeRequisites: ['strength', 'dexterity', 'wisdom'], ...GREAT_WARRIOR_XP,
    features: features('two-weapon-style', 'species-enemy', 'animal-empathy', 'rangers-code', 'ranger-followers 10'),
    grants: [{ id: 'tracking' }], bonuses: [bonus('proficiency.tracking', 0, { growth: { every: 3 } })],
    armor: { allowed: ['leather', 'padded'], strictness: 'skills', rule: 'A ranger hides and moves silently only in studded leather or lighter' },
    skillTable: 'ranger', spellTable: 'ranger', majorSpheres: ['animal', 'plant'],
  },
  { id: 'mage', name: 'Mage', ...WIZARD, minimums: { intelligence: 9 }, armor: { allowed: [], rule: 'A mage cannot cast spells in armour' } },
  specialist('abjurer', 'abjuration', { wisdom: 15 }, ['alteration', 'illusion']),
  specialist('conjurer', 'conjuration', { constitution: 15 }, ['divination', 'invocation'], [HALF_ELF]),
  specialist('diviner', 'divination', { wisdom: 16 }, ['conjuration'], [HALF_ELF, ELF]),
  specialist('enchanter', 'enchantment', { charisma: 16 }, ['invocation', 'necromancy'], [HALF_ELF, ELF]),
  specialist('illusionist', 'illusion', { dexterity: 16 }, ['necromancy', 'invocation', 'abjuration']),
  specialist('invoker', 'invocation', { constitution: 16 }, ['enchantment', 'conjuration']),
  specialist('necromancer', 'necromancy', { wisdom: 16 }, ['illusion', 'enchantment']),
  specialist('transmuter', 'alteration', { dexterity: 15 }, ['abjuration', 'necromancy'], [HALF_ELF]),
  {
    id: 'cleric', name: 'Cleric', group: 'priest', hitDie: 8, minimums: { wisdom: 9 }, primeRequisites: ['wisdom'],
    weapons: { bludgeons: true, vow: true, rule: 'A cleric uses only bludgeoning weapons' },
    features: features('turn-undead', 'believers 8', 'religious-stronghold 9'),
    ...xp([1.5, 3, 6, 13, 27.5, 55, 110, 225], 225), spellTable: 'priest', minorSpheres: ['elemental'],
    majorSpheres: ['all', 'astral', 'charm', 'combat', 'creation', 'divination', 'guardian', 'healing', 'necromantic', 'protection', 'summoning', 'sun'],
  },
  {
    id: 'druid', name: 'Druid', group: 'priest', hitDie: 8, crossovers: ['warrior'], alignment: 'true-neutral',
    minimums: { wisdom: 12, charisma: 15 }, primeRequisites: ['wisdom', 'charisma'],
    // A druid's count starts again after level 16.
    ...xp([2, 4, 7.5, 12.5, 20, 35, 60, 90, 125, 200, 300, 750, 1500, 3000, 3500, 500], 500),
    armor: { allowed: [...NOT_METAL], strictness: 'vow', rule: 'A druid wears no metal armour' },
    weapons: {
      allowed: ['club', 'dagger', 'dart', 'quarterstaff', 'scimitar', 'sickle', 'sling', 'spear'], vow: true,
      rule: 'A druid uses only a club, dagger, dart, scimitar, sickle, sling, spear or staff',
    },
    features: features(
      'elemental-resistance', 'druidic', 'nature-lore 3', 'pass-without-trail 3', 'woodland-tongues 3', 'fey-immunity 7', 'shapechange 7',
      'druidic-rank 12', 'hierophant 16', 'elemental-journeys 17',
    ),
    spellTable: 'druid',
    majorSpheres: ['all', 'animal', 'elemental', 'healing', 'plant', 'weather'], minorSpheres: ['divination'],
  },
  {
    id: 'thief', name: 'Thief', ...ROGUE, alignment: 'not-lawful-good', minimums: { dexterity: 9 }, primeRequisites: ['dexterity'],
    armor: { allowed: [...NOT_METAL, 'elven'], rule: 'A thief’s skills need leather, padded, hide, studded leather or elven chain' },
    weapons: {
      allowed: ['broad-sword', 'club', 'dagger', 'dart', 'hand-crossbow', 'knife', 'lasso', 'long-sword', 'quarterstaff', 'short-bow', 'short-sword', 'sling'],
      rule: 'A thief uses only a club, dagger, dart, hand crossbow, knife, lasso, short bow, sling, staff, or broad, long or short sword',
    },
    skillTable: 'thief', features: features('backstab', 'thieves-cant', 'thief-scrolls 10', 'thief-followers 10'),
  },
  {
    id: 'bard', name: 'Bard', ...ROGUE, crossovers: ['warrior', 'wizard'], alignment: 'partly-neutral',
    minimums: { dexterity: 12, intelligence: 13, charisma: 15 }, primeRequisites: ['dexterity', 'charisma'],
    grants: [{ id: 'local-history' }, { id: 'reading-writing' }],
    armor: { allowed: [...NOT_METAL, 'elven', 'chain'], rule: 'A bard wears nothing heavier than chain mail' }, noShield: true,
    features: features('sway-crowd', 'inspire', 'counter-song', 'legend-lore', 'bard-followers 9', 'bard-scrolls 10'),
    skillTable: 'bard', spellTable: 'bard',
  },
]
