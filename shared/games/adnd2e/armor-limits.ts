// Armour that gets in the way of a class's skills or spells.
import { problem, type Problem } from '../../core/problems'
import { worn } from '../../model/gear/carrying'
import type { Item } from '../../model/gear/item'
import { classesOf } from './classes'
import type { Adnd2eCharacter } from '../../model/adnd2e/character'

export type ArmorType = 'none' | 'leather' | 'padded' | 'hide' | 'elven' | 'chain' | 'plate'

/** Armour that the catalogue lacks is placed by its figures. Studded leather counts as padded. */
function typeOf({ id, name, metal, ac = 10 }: Item): ArmorType {
  if (/elven chain/i.test(name)) return 'elven'
  if (metal) return ac >= 5 ? 'chain' : 'plate'
  if (id === 'hide' || ac < 7) return 'hide'
  return id === 'padded' || ac === 7 ? 'padded' : 'leather'
}

/** The best suit that is worn, as for Armour Class. */
export function armorWorn(character: Adnd2eCharacter): { name: string; type: ArmorType } {
  const [best] = worn(character, 'armor').sort((a, b) => (a.ac ?? 10) - (b.ac ?? 10))
  return best ? { name: best.name, type: typeOf(best) } : { name: 'No armour', type: 'none' }
}

const NOT_METAL: ArmorType[] = ['none', 'leather', 'padded', 'hide']

// prettier-ignore
const LIMITS: { class: string; allowed: ArmorType[]; rule: string }[] = [
  { class: 'thief', allowed: [...NOT_METAL, 'elven'], rule: 'A thief’s skills need leather, padded, hide, studded leather or elven chain' },
  { class: 'bard', allowed: [...NOT_METAL, 'elven', 'chain'], rule: 'A bard wears nothing heavier than chain mail' },
  { class: 'ranger', allowed: ['none', 'leather', 'padded'], rule: 'A ranger hides and moves silently only in studded leather or lighter' },
  { class: 'druid', allowed: NOT_METAL, rule: 'A druid wears no metal armour' },
  { class: 'mage', allowed: ['none'], rule: 'A mage cannot cast spells in armour' },
  { class: 'illusionist', allowed: ['none'], rule: 'An illusionist cannot cast spells in armour' },
]

/** Why the armour being worn is barred to this class, or null. */
export function armorObjection(character: Adnd2eCharacter, classId: string): string | null {
  const { name, type } = armorWorn(character)
  const limit = LIMITS.find((each) => each.class === classId)
  const elfInElvenChain =
    type === 'elven' && classId === 'mage' && character.race === 'elf' && character.classes.length > 1
  return !limit || limit.allowed.includes(type) || elfInElvenChain
    ? null
    : `${limit.rule}. Worn now: ${name}.`
}

/**
 * Armour that one of the classes may wear is legal, though it stops another's skills or spells.
 * A ranger may wear any, at the price of stealth. A druid's vow holds whatever the other class.
 */
export function armorProblems(character: Adnd2eCharacter): Problem[] {
  const ids = classesOf(character).flatMap(({ id, former }) => (former ? [] : id))
  const allowedByOne = ids.some((id) => id === 'ranger' || !armorObjection(character, id))
  return ids.flatMap((id) => {
    const objection = (!allowedByOne || id === 'druid') && armorObjection(character, id)
    const withShield = id === 'bard' && worn(character, 'shield').length > 0
    return [
      ...(objection ? [problem('class-armor', id, objection)] : []),
      ...(withShield ? [problem('class-armor', 'bard.shield', 'A bard cannot use a shield.')] : []),
    ]
  })
}
