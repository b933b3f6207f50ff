// From the weapons in the gear to the rows of the sheet: one for each way to attack with each.
import {
  explained,
  line,
  lineIfAny,
  lowering,
  partsOf,
  SOURCE,
  sum,
  type Explained,
  type Line,
  type MaybeLine,
} from '../../core/explained'
import { idFromName } from '../../core/text'
import type { WeaponFigures } from '../../model/definitions/common'
import { nameIn, type Content } from '../../model/definitions/content'
import { atHand } from '../../model/gear/carrying'
import { usedAs } from '../../model/gear/catalogue'
import { damageText } from '../../model/gear/damage'
import type { Item } from '../../model/gear/item'
import { wearOf, type Wear } from '../../model/gear/wear'
import { adjustableOf } from '../../model/sheet'
import { abilityBonusesOf, type AbilityBonuses } from './ability-bonuses'
import { attacksARound, rateText } from './attack-rates'
import type { Basis } from './basis'
import { dormantWarning } from './classes'
import { thac0Of } from './combat'
import { loadPenalty } from './encumbrance'
import { rangesOf } from './missile-ranges'
import { weaponIdFrom, weaponTags } from './weapon-kinds'
import { weaponObjection } from './weapon-limits'
import { asListed, trainingIn, trainingLine, type Training } from './weapon-proficiencies'

export interface WeaponRow {
  /** What the `attack` procedure calls it: `spear`, `spear.thrown`, `long-bow.sheaf-arrow`. */
  key: string
  /** The item's own identity. */
  uid?: string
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
  /** How near a bow or crossbow specialist must be for +2 to hit, in feet. Null for any other attack. */
  pointBlankFeet: number | null
  /** Each magic plus takes 1 from it. */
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

const figuresOf = (id: string, content: Content): WeaponFigures => content.item.get(id)?.weapon ?? {}
const entryOf = (item: Item, content: Content) => item.id ?? weaponIdFrom(item.name, content)
const kindOf = (item: Item, content: Content) => usedAs(entryOf(item, content), content)
const tagsOf = (item: Item, content: Content) => item.tags ?? weaponTags(entryOf(item, content), content)

/** A launcher has a way for each kind of ammunition carried, or for its usual kind if none is. */
function shots({ character, content }: Basis, launcher: WeaponFigures, kinds: string[]): Way[] {
  const carried = atHand(character, 'ammunition').filter((item) => kinds.includes(kindOf(item, content)))
  const stacks = carried
    .filter(({ name }, index) => carried.findIndex((each) => each.name === name) === index)
    .map((item) => ({
      ...item,
      quantity: sum(carried.filter(({ name }) => name === item.name).map(({ quantity = 1 }) => quantity)),
    }))
  const usual = { id: kinds[0], name: nameIn(content, 'item', kinds[0]!), quantity: 0 }
  return (stacks.length ? stacks : [usual]).map((shot, index) => ({
    use: 'shot',
    figures: {
      ...figuresOf(entryOf(shot, content), content),
      speed: launcher.speed,
      ranges: launcher.ranges,
    },
    variant: index ? idFromName(shot.name) : undefined,
    label: shot.name.toLowerCase(),
    shot,
  }))
}

function waysOf(basis: Basis, item: Item): Way[] {
  const id = kindOf(item, basis.content)
  const figures = basis.content.item.get(entryOf(item, basis.content))?.weapon ?? figuresOf(id, basis.content)
  if (figures.ammunition?.length) return shots(basis, figures, figures.ammunition)
  if (figures.ranged) return [{ use: 'thrown', figures }]
  const ways: Way[] = [{ use: 'melee', figures }]
  if (figures.thrown) ways.push({ use: 'thrown', figures, variant: 'thrown', label: 'thrown' })
  if (id === 'bastard-sword') {
    const inTwoHands = { ...figures, damage: '2d4', largeDamage: '2d8', speed: 8 }
    ways.push({ use: 'melee', figures: inTwoHands, variant: 'two-hands', label: 'two hands' })
  }
  return ways
}

/** Muscle helps in melee and in a throw, and a sling's damage. A bow feels only its penalty. */
function muscleLines(bonuses: AbilityBonuses, what: 'hit' | 'damage', tags: string[], { use }: Way): Line[] {
  const { value, lines } = bonuses[what]
  const counts =
    use !== 'shot' || (tags.includes('bow') && value < 0) || (what === 'damage' && tags.includes('sling'))
  return counts ? lines : []
}

/** Typed damage may give both sizes, as "1d8/1d12". */
function diceOf(item: Item, { figures, shot }: Way): WeaponRow['dice'] {
  const typed = (shot?.damage || item.damage)?.split('/').map((each) => each.trim())
  const [medium, large] = typed?.[0] ? typed : [figures.damage, figures.largeDamage]
  return medium ? { medium, large: large || medium } : null
}

function notesOf(item: Item, id: string, feet: number | null, { shot }: Way): string[] {
  return [
    feet !== null && `+2 to hit from 6 to ${feet} feet. If readied, it shoots before initiative.`,
    (shot ?? item).quality === 'breaks-on-use' && 'Breaks on first use.',
    (shot ?? item).quality === 'unbreakable' && 'Breaks only against a harder material.',
    id.endsWith('-lance') && 'Double damage from a charging mount.',
    id === 'awl-pike' && 'Double damage when set against a charge.',
    id === 'glaive' && 'Double damage against a large foe that charges.',
  ].filter((note) => note !== false)
}

/** A specialist's skill is the class's, so it lapses with the class after a change to another. */
function trainingNow(basis: Basis, id: string): { training: Training; warning: string | null } {
  const training = trainingIn(basis.character, id)
  const teacher = basis.classes.find(({ specialises }) => specialises)
  const warning = training === 'specialist' && teacher ? dormantWarning(basis, teacher) : null
  return { training: warning ? 'proficient' : training, warning }
}

/** `name` keys the manual adjustments, which hold for every way of using the weapon. */
export function weaponRows(basis: Basis, item: Item, name = idFromName(item.name)): WeaponRow[] {
  const { character, content, grants, holdings } = basis
  const id = kindOf(item, content)
  const tags = tagsOf(item, content)
  const { training: learnt, warning } = trainingNow(basis, id)
  const bracers = tags.includes('bow') && grants.giverOf('archery')
  const training = bracers && learnt !== 'specialist' ? 'proficient' : learnt
  const archery = (amount: number) =>
    bracers && learnt === 'proficient' && line(bracers.name, amount, SOURCE.guide)
  const barred = weaponObjection(basis, id)
  const specialist = training === 'specialist'
  const pointBlankFeet = !specialist
    ? null
    : tags.includes('bow')
      ? 30
      : tags.includes('crossbow')
        ? 60
        : null
  const bonuses = abilityBonusesOf(basis)
  const figure = (which: string, ...lines: MaybeLine[]) =>
    adjustableOf(character, item, which, `weapons.${name}.${which}`, ...lines)

  return waysOf(basis, item).map((way) => {
    const { use, figures, variant, label, shot } = way
    const granted = (what: string) =>
      grants.to(
        [what, `${what}.${use === 'melee' ? 'melee' : 'ranged'}`],
        [id, entryOf(item, content), use, ...tags],
      )
    const magic = [item, shot].map((each) => each && lineIfAny(each.name, each.plus ?? 0, SOURCE.sheet))
    const meleeSpecialist = specialist && use !== 'shot' && !figures.ranged
    const toHit = explained(
      ...muscleLines(bonuses, 'hit', tags, way),
      ...(use === 'melee' ? [] : bonuses.missile.lines),
      trainingLine(basis, training),
      meleeSpecialist && line('Specialist', 1, SOURCE.handbook),
      id === 'lasso' && holdings.some((held) => held.id === 'rope-use') && line('Rope Use', 2, SOURCE.list),
      ...magic,
      archery(2),
      ...granted('attack'),
      ...loadPenalty(basis, 'attack'),
    )
    const dice = diceOf(item, way)
    const damageBonus = figure(
      'damage',
      ...muscleLines(bonuses, 'damage', tags, way),
      meleeSpecialist && line('Specialist', 2, SOURCE.handbook),
      // A magic axe that is thrown keeps its bonus to hit alone.
      ...(use === 'thrown' && asListed(id) === 'hand-axe' ? [] : magic),
      archery(1),
      ...granted('damage'),
    )
    const attacks = figure('attacks', ...partsOf(attacksARound(basis, id, use !== 'melee', specialist)))
    return {
      key: variant ? `${name}.${variant}` : name,
      ...(item.uid && { uid: item.uid }),
      id,
      name: label ? `${item.name}, ${label}` : item.name,
      use,
      training,
      thac0: figure(
        'thac0',
        ...thac0Of(basis).lines,
        ...lowering(partsOf(toHit).filter(({ amount }) => amount)),
      ),
      dice,
      damageBonus,
      damage: dice
        ? [dice.medium, dice.large].map((each) => damageText(each, damageBonus.value)).join(' / ')
        : 'None',
      attacks,
      rate: rateText(attacks.value),
      ranges:
        use === 'melee'
          ? null
          : figures.ranges?.length
            ? figures.ranges
            : rangesOf(id, shot && kindOf(shot, content)),
      pointBlankFeet,
      speed: figures.speed === undefined ? null : Math.max(0, figures.speed - Math.max(0, item.plus ?? 0)),
      type: figures.type ?? '',
      ammunition: shot?.quantity ?? null,
      wear: wearOf(item, shot),
      notes: [
        ...notesOf(item, id, pointBlankFeet, way),
        ...(warning ? [`Specialisation is left out. ${warning}`] : []),
        ...(barred ? [barred] : []),
      ],
    }
  })
}

export function isUntrainedWith({ character, content, grants }: Basis, item: Item): boolean {
  if (item.kind !== 'weapon' || (tagsOf(item, content).includes('bow') && grants.giverOf('archery')))
    return false
  return ['related', 'untrained'].includes(trainingIn(character, kindOf(item, content)))
}

export function weaponsOf(basis: Basis): WeaponRow[] {
  const taken = new Set<string>()
  return atHand(basis.character, 'weapon').flatMap((item) => {
    const plain = idFromName(item.name) || 'weapon'
    let name = plain
    for (let copy = 2; taken.has(name); copy++) name = `${plain}-${copy}`
    taken.add(name)
    return weaponRows(basis, item, name)
  })
}
