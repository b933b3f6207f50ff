// From the weapons in the gear to the rows of the sheet: one for each way to attack with each.
import { adjustable } from '../../model/sheet'
import { explained, line, lineIfAny, SOURCE, sum, type Explained, type Line } from '../../core/explained'
import { idFromName } from '../../core/text'
import { atHand } from '../../model/gear/carrying'
import { entryFor, type WeaponFigures } from '../../character/shopping'
import { damageText } from '../../model/gear/damage'
import type { Item } from '../../model/gear/item'
import { wearOf, type Wear } from '../../model/gear/wear'
import { abilityBonusesOf, type AbilityBonuses } from './ability-bonuses'
import { attackLines, isBow, rateText } from './attack-rates'
import { thac0Of } from './combat'
import { rangesOf } from './missile-ranges'
import type { Adnd2eCharacter } from '../../model/adnd2e/character'
import { trainingIn, trainingLine, weaponIdFrom, type Training } from './weapon-proficiencies'

export interface WeaponRow {
  /** What the `attack` procedure calls it: `spear`, `spear.thrown`, `long-bow.sheaf-arrow`. */
  key: string
  /** The proficiency that it needs. */
  id: string
  name: string
  use: 'melee' | 'thrown' | 'shot'
  training: Training
  /** The attack number, with every standing bonus in it. */
  thac0: Explained
  /** The weapon's own dice against a foe up to man size, and a large one. Null if it has none. */
  dice: { medium: string; large: string } | null
  damageBonus: Explained
  /** Dice and bonus together: "1d8+2 / 1d12+2". */
  damage: string
  attacks: Explained
  /** `attacks` as the book writes it: "3/2". */
  rate: string
  /** The yards at which short, medium and long range end. Null in melee, and where they are not known. */
  ranges: number[] | null
  speed: number | null
  type: string
  /** The shots carried. Null unless it is a launcher. */
  ammunition: number | null
  wear: Wear
  /** They never tell a GM's secret. */
  notes: string[]
}

interface Way {
  use: WeaponRow['use']
  figures: WeaponFigures
  /** Tells it from the weapon's usual way. */
  variant?: string
  label?: string
  shot?: Item
}

const UNLISTED: WeaponFigures = { damage: null, ranged: false, thrown: false }
const figuresOf = (id: string) => entryFor(id, 'adnd2e')?.weapon ?? UNLISTED
const idOf = (item: Item) => item.id ?? weaponIdFrom(item.name)

/** A launcher has a way for each kind of ammunition carried, or for its usual kind if none is. */
function shots(character: Adnd2eCharacter, launcher: WeaponFigures, kinds: string[]): Way[] {
  const carried = atHand(character, 'ammunition').filter((item) => kinds.includes(idOf(item)))
  const stacks = carried
    .filter(({ name }, index) => carried.findIndex((each) => each.name === name) === index)
    .map((item) => ({
      ...item,
      quantity: sum(carried.filter(({ name }) => name === item.name).map(({ quantity = 1 }) => quantity)),
    }))
  const usual = { ...entryFor(kinds[0], 'adnd2e')!.item, quantity: 0 }
  return (stacks.length ? stacks : [usual]).map((shot, index) => ({
    use: 'shot',
    figures: { ...figuresOf(idOf(shot)), speed: launcher.speed },
    variant: index ? idFromName(shot.name) : undefined,
    label: shot.name.toLowerCase(),
    shot,
  }))
}

function waysOf(character: Adnd2eCharacter, item: Item): Way[] {
  const figures = figuresOf(idOf(item))
  if (figures.ammunition) return shots(character, figures, figures.ammunition)
  if (figures.ranged) return [{ use: 'thrown', figures }]
  const ways: Way[] = [{ use: 'melee', figures }]
  if (figures.thrown) ways.push({ use: 'thrown', figures, variant: 'thrown', label: 'thrown' })
  if (idOf(item) === 'bastard-sword') {
    const inTwoHands = { ...figures, damage: '2d4', largeDamage: '2d8', speed: 8 }
    ways.push({ use: 'melee', figures: inTwoHands, variant: 'two-hands', label: 'two hands' })
  }
  return ways
}

/** Muscle helps in melee and in a throw, and a sling's damage. A bow feels only its penalty. */
function muscleLines(bonuses: AbilityBonuses, what: 'hit' | 'damage', id: string, { use }: Way): Line[] {
  const { value, lines } = bonuses[what]
  const counts = use !== 'shot' || (isBow(id) && value < 0) || (what === 'damage' && id.endsWith('sling'))
  return counts ? lines : []
}

function racialLine({ race }: Adnd2eCharacter, id: string, { use }: Way): Line | false {
  if (race === 'elf')
    return (isBow(id) || id === 'short-sword' || id === 'long-sword') && line('Elf', 1, SOURCE.handbook)
  return (
    race === 'halfling' && (use === 'thrown' || id.endsWith('sling')) && line('Halfling', 1, SOURCE.handbook)
  )
}

/** Typed damage may give both sizes, as "1d8/1d12". */
function diceOf(item: Item, { figures, shot }: Way): WeaponRow['dice'] {
  const typed = (shot?.damage || item.damage)?.split('/').map((each) => each.trim())
  const [medium, large] = typed?.[0] ? typed : [figures.damage, figures.largeDamage]
  return medium ? { medium, large: large || medium } : null
}

/** How near a bow or crossbow specialist must be for +2 to hit, in feet. Null for any other attack. */
export function pointBlankFeet({ id, training }: Pick<WeaponRow, 'id' | 'training'>): number | null {
  if (training !== 'specialist') return null
  return isBow(id) ? 30 : id.endsWith('crossbow') ? 60 : null
}

function notesOf(item: Item, training: Training, { shot }: Way): string[] {
  const id = idOf(item)
  const feet = pointBlankFeet({ id, training })
  return [
    feet !== null && `+2 to hit from 6 to ${feet} feet. If readied, it shoots before initiative.`,
    (shot ?? item).quality === 'breaks-on-use' && 'Breaks on first use.',
    (shot ?? item).quality === 'unbreakable' && 'Breaks only against a harder material.',
    id.endsWith('-lance') && 'Double damage from a charging mount.',
    id === 'awl-pike' && 'Double damage when set against a charge.',
    id === 'glaive' && 'Double damage against a large foe that charges.',
  ].filter((note) => note !== false)
}

/** `name` keys the manual adjustments, which hold for every way of using the weapon. */
export function weaponRows(
  character: Adnd2eCharacter,
  item: Item,
  ropeUse: boolean,
  name = idFromName(item.name),
): WeaponRow[] {
  const id = idOf(item)
  const training = trainingIn(character, id)
  const bonuses = abilityBonusesOf(character)
  return waysOf(character, item).map((way) => {
    const { use, figures, variant, label, shot } = way
    const magic = [item, shot].map((each) => each && lineIfAny(each.name, each.plus ?? 0, SOURCE.sheet))
    const meleeSpecialist = training === 'specialist' && use !== 'shot' && !figures.ranged
    const toHit = explained(
      ...muscleLines(bonuses, 'hit', id, way),
      ...(use === 'melee' ? [] : bonuses.missile.lines),
      racialLine(character, id, way),
      trainingLine(character, training),
      meleeSpecialist && line('Specialist', 1, SOURCE.handbook),
      id === 'lasso' && ropeUse && line('Rope Use', 2, SOURCE.list),
      ...magic,
    )
    const lowering = toHit.lines.map((each) => lineIfAny(each.label, -each.amount, each.source))
    const dice = diceOf(item, way)
    const damageBonus = adjustable(
      character,
      `weapons.${name}.damage`,
      ...muscleLines(bonuses, 'damage', id, way),
      meleeSpecialist && line('Specialist', 2, SOURCE.handbook),
      ...magic,
    )
    const attacks = adjustable(
      character,
      `weapons.${name}.attacks`,
      ...attackLines(character, id, use !== 'melee', training === 'specialist'),
    )
    return {
      key: variant ? `${name}.${variant}` : name,
      id,
      name: label ? `${item.name}, ${label}` : item.name,
      use,
      training,
      thac0: adjustable(character, `weapons.${name}.thac0`, ...thac0Of(character).lines, ...lowering),
      dice,
      damageBonus,
      damage: dice
        ? [dice.medium, dice.large].map((each) => damageText(each, damageBonus.value)).join(' / ')
        : 'None',
      attacks,
      rate: rateText(attacks.value),
      ranges: use === 'melee' ? null : rangesOf(id, shot && idOf(shot)),
      speed: figures.speed ?? null,
      type: figures.type ?? '',
      ammunition: shot?.quantity ?? null,
      wear: wearOf(item, shot),
      notes: notesOf(item, training, way),
    }
  })
}

export function weaponsOf(character: Adnd2eCharacter, ropeUse: boolean): WeaponRow[] {
  const taken = new Set<string>()
  return atHand(character, 'weapon').flatMap((item) => {
    const plain = idFromName(item.name) || 'weapon'
    let name = plain
    for (let copy = 2; taken.has(name); copy++) name = `${plain}-${copy}`
    taken.add(name)
    return weaponRows(character, item, ropeUse, name)
  })
}
