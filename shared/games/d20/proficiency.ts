// Training with weapons and armour, and what it costs to lack it.
import { SOURCE } from '../../core/explained'
import { capitalised, listed } from '../../core/text'
import { bonus } from '../../model/bonus'
import type { D20Character } from '../../model/d20/character'
import { WEAPON_CATEGORIES, type WeaponFigures } from '../../model/definitions/common'
import { nameIn, type Content } from '../../model/definitions/content'
import { withPowers } from '../../model/gear/carrying'
import { usedAs } from '../../model/gear/catalogue'
import { checkPenaltyOf, type Item } from '../../model/gear/item'
import type { Giver, Grants } from '../../model/grants'
import type { Basis } from './basis'
import type { D20Content } from './content'
import { protectionWorn } from './encumbrance'
import { SKILLS } from './skills/list'
import { choiceKey, weaponsTaughtBy } from './training'

/** A weapon as feats and training know it. */
export interface Arm {
  figures: WeaponFigures
  tags: string[]
  /** Every name that it can have been chosen by. */
  choices: string[]
}

export function armOf(item: Item, content: Content): Arm {
  const entry = content.item.get(item.id ?? '')
  const model = usedAs(item.id ?? '', content)
  const usual = content.item.get(model)?.weapon
  const names = entry ? [entry.id, entry.name, model, nameIn(content, 'item', model)] : []
  return {
    figures: { category: usual?.category, ...(entry?.weapon ?? usual) },
    tags: withPowers(item, content).tags ?? [],
    choices: [item.name, ...names].map(choiceKey),
  }
}

export const isBow = ({ tags }: Arm): boolean => tags.includes('bow') || tags.includes('composite-bow')

/** A class that does not say what it teaches gets the benefit of the doubt. */
const knowsEverything = ({ classes }: D20Character, content: D20Content) =>
  classes.some(({ id }) => !content.class.get(id)?.weaponProficiencies)

/** What a bastard sword or a dwarven waraxe takes, to be learnt for one hand. */
const HAND_AND_A_HALF_STRENGTH = 13

export function isProficient(basis: Basis, { figures, tags, choices }: Arm, inTwoHands: boolean): boolean {
  const { character, content, teachers, abilities } = basis
  if (!figures.category || knowsEverything(character, content)) return true
  const taught = teachers.flatMap(weaponsTaughtBy)
  const isLong = tags.includes('hand-and-a-half')
  const isFamiliar = teachers.some(({ definition: { weaponFamiliarity = [] } }) =>
    weaponFamiliarity.some((id) => choices.includes(choiceKey(id))),
  )
  const category = isFamiliar || (isLong && inTwoHands) ? 'martial' : figures.category
  const strength = Math.max(abilities.strength, character.abilities.strength)
  if (isLong && category === 'exotic' && strength < HAND_AND_A_HALF_STRENGTH) return false
  return [category, ...choices].some((each) => taught.includes(each))
}

/** For a feat's weapon, held in whichever way it can be. A name that is on no list passes. */
export function isProficientWithChoice(basis: Basis, choice: string): boolean {
  const key = choiceKey(choice)
  const item = [...(basis.character.gear ?? []), ...basis.content.item.values()].find(
    ({ kind, id, name }) => kind === 'weapon' && [id, name].map(choiceKey).includes(key),
  )
  return !item || isProficient(basis, armOf(item, basis.content), true)
}

function trainingFor(item: Item, content: Content): string {
  if (item.kind === 'armor') return `armor-proficiency-${item.bulk ?? 'light'}`
  const isTower = withPowers(item, content).tags?.includes('tower-shield')
  return isTower ? 'tower-shield-proficiency' : 'shield-proficiency'
}

/** Worn or wielded, it would bring a penalty however it is held. */
export function isUntrainedWith(basis: Basis, item: Item): boolean {
  const { character, content, grants } = basis
  if (item.kind === 'weapon') return !isProficient(basis, armOf(item, content), true)
  const isProtection = item.kind === 'armor' || item.kind === 'shield'
  return isProtection && !knowsEverything(character, content) && !grants.giverOf(trainingFor(item, content))
}

/** "Simple weapons, rapier and sap; light armour; shields". Empty where it is not known. */
export function trainingInWords(basis: Basis): string {
  const { character, content, teachers, grants } = basis
  if (knowsEverything(character, content)) return ''
  const taught = teachers.flatMap(weaponsTaughtBy)
  const categories: string[] = WEAPON_CATEGORIES.filter((each) => taught.includes(each))
  const others = [...content.item.values()].filter((entry) => {
    const category = entry.weapon?.category
    return (
      category &&
      !entry.usedAs &&
      !categories.includes(category) &&
      isProficient(basis, armOf(entry, content), false)
    )
  })
  const bulks = ['light', 'medium', 'heavy'].filter((bulk) => grants.giverOf(`armor-proficiency-${bulk}`))
  const parts = [
    categories.length > 0 && `${listed(categories)} weapons`,
    others.map(({ name }) => name.toLowerCase()).join(', '),
    bulks.length > 0 ? `${listed(bulks)} armour` : 'no armour',
    grants.giverOf('shield-proficiency') &&
      (grants.giverOf('tower-shield-proficiency') ? 'all shields' : 'shields, but not tower shields'),
  ]
  return capitalised(parts.filter(Boolean).join('; '))
}

/** Some skills feel the check penalty anyway, and do not feel it twice. */
const CLUMSY = [
  'attack',
  'ability-check.strength',
  'ability-check.dexterity',
  ...SKILLS.flatMap(({ id, ability, armor }) =>
    !armor && (ability === 'strength' || ability === 'dexterity') ? `skill.${id}` : [],
  ),
]

/** The penalties of the armour and shield that are worn without training. */
export const untrainedProtection = (character: D20Character, content: D20Content, grants: Grants): Giver[] =>
  protectionWorn(character)
    .filter((item) => !knowsEverything(character, content) && !grants.giverOf(trainingFor(item, content)))
    .filter(({ id = '' }) => !grants.giverOf(`wears-${usedAs(id, content)}`))
    .map((item) => ({
      name: `${item.name}: not proficient`,
      source: SOURCE.srd,
      level: 1,
      bonuses: CLUMSY.map((to) => bonus(to, -checkPenaltyOf(item))),
    }))
