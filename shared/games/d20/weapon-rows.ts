// The attack and damage of each way of using a weapon.
import {
  explained,
  line,
  lineIfAny,
  partsOf,
  SOURCE,
  sum,
  type Line,
  type MaybeLine,
} from '../../core/explained'
import { idFromName, signed } from '../../core/text'
import { atHand } from '../../model/gear/carrying'
import { usedAs } from '../../model/gear/catalogue'
import { damageText } from '../../model/gear/damage'
import { checkPenaltyOf, type Item } from '../../model/gear/item'
import { wearOf } from '../../model/gear/wear'
import { adjustableOf } from '../../model/sheet'
import { abilityLine } from './abilities'
import type { PlainAttacks, WeaponAttack } from './attacks'
import type { Basis } from './basis'
import { ENERGIES, UNARMED_STRIKE } from './content/weapons'
import { protectionWorn } from './encumbrance'
import { countOf, sequenceOf } from './full-attack'
import { trainedFists } from './inborn-weapons'
import { isBow, isProficient } from './proficiency'
import { criticalWith, rangeWith } from './weapon-feats'
import { MANNERS, wieldingsOf, type Wielding } from './wielding'

function strengthToDamage(basis: Basis, { item, tags, manner, twoHands }: Wielding): MaybeLine {
  const { label, amount } = abilityLine(basis, 'strength')
  if (tags.includes('crossbow')) return null
  // Weakness is felt in full, however the weapon is held.
  if (amount <= 0) return lineIfAny(label, amount, SOURCE.srd)
  if (tags.includes('bow')) return null
  if (tags.includes('composite-bow')) {
    const { strengthRating: rating } = item
    return rating === undefined
      ? line(`${label}, bow made to match`, amount, SOURCE.ruling)
      : line(`${label}, bow rated ${signed(rating)}`, Math.min(amount, rating), SOURCE.srd)
  }
  if (manner === 'off-hand')
    return line(`${label}, half for the off hand`, Math.floor(amount / 2), SOURCE.srd)
  return twoHands
    ? line(`${label}, two hands`, Math.floor(amount * 1.5), SOURCE.srd)
    : line(label, amount, SOURCE.srd)
}

function weaknessLine(basis: Basis, { item: { strengthRating }, tags }: Wielding): MaybeLine {
  if (strengthRating === undefined || !tags.includes('composite-bow')) return null
  const isWeak = abilityLine(basis, 'strength').amount < strengthRating
  return isWeak && line(`Too weak for a bow rated ${signed(strengthRating)}`, -2, SOURCE.srd)
}

function finesseLine(basis: Basis): MaybeLine {
  const giver = basis.grants.giverOf('finesse')
  const shields = protectionWorn(basis.character).filter(({ kind }) => kind === 'shield')
  const shield = sum(shields.map(checkPenaltyOf))
  const gain = abilityLine(basis, 'dexterity').amount - abilityLine(basis, 'strength').amount - shield
  return (
    giver &&
    gain > 0 &&
    line(`${giver.name}: Dexterity for Strength${shield ? ', less the shield' : ''}`, gain, giver.source)
  )
}

const twoWeaponLines = ({ manner, lightOffHand }: Wielding): MaybeLine[] => [
  manner === 'main-hand' && line('Two weapons, main hand', -6, SOURCE.srd),
  manner === 'off-hand' && line('Two weapons, off hand', -10, SOURCE.srd),
  lightOffHand && line('The off-hand weapon is light', 2, SOURCE.srd),
]

/** Two of a kind, in hands that were raised to them, take half of whatever penalty is left. */
function pairLine({ grants }: Basis, way: Wielding): MaybeLine {
  const giver = way.twin && grants.giverOf(`pairs-${way.twin}`)
  if (!giver) return null
  const training = grants.to(['attack', 'attack.melee'], [way.manner!], (_, { weapons }) =>
    Boolean(weapons?.length),
  )
  const penalty = -explained(...twoWeaponLines(way), ...training).value
  return lineIfAny(`${giver.name}: half the penalty`, Math.max(0, Math.ceil(penalty / 2)), giver.source)
}

function untrainedLines({ grants }: Basis): MaybeLine[] {
  const knack = grants.giverOf('improvises')
  return [line('Not proficient with the weapon', -4, SOURCE.srd), knack && line(knack.name, 2, knack.source)]
}

const enhancement = (given: Line | null): MaybeLine => given && { ...given, type: 'enhancement' }

/** The magic of a launcher and of its ammunition do not add up. */
const magicLine = ({ name, plus = 0 }: Item, shot?: Item): MaybeLine =>
  enhancement(
    shot?.plus && shot.plus > plus
      ? line(shot.name, shot.plus, SOURCE.sheet)
      : lineIfAny(name, plus, SOURCE.sheet),
  )

const fistsOf = (basis: Basis, { item }: Wielding) =>
  item.id === UNARMED_STRIKE ? trainedFists(basis) : undefined

function diceOf(basis: Basis, way: Wielding): string | null {
  const { item, figures, otherEnd } = way
  const end = otherEnd ? figures.otherEnd! : figures
  const usual = (basis.race.size === 'small' && end.smallDamage) || end.damage
  const own = !otherEnd && item.damage !== usual && item.damage
  return own || fistsOf(basis, way)?.dice || usual || null
}

function sequenceFor({ grants }: Basis, way: Wielding, targets: string[], names: string[], base: number) {
  // Each of two claws strikes once, whatever the base attack.
  if (way.tags.includes('natural')) return sequenceOf(1, 1)
  if (way.manner === 'off-hand') return sequenceOf(1 + countOf(grants.to(['off-hand-attacks'], names)))
  const speed = way.tags.includes('speed') ? [{ ...line('Speed', 1, SOURCE.srd), type: 'haste' }] : []
  return sequenceOf(base, countOf([...grants.to(targets, names), ...speed]))
}

function rowOf(basis: Basis, way: Wielding, plain: PlainAttacks): WeaponAttack {
  const { character, content, grants } = basis
  const { item, figures, tags, choices, manner, twoHands = false, otherEnd } = way
  const ranged = Boolean(figures.ranged) || manner === 'thrown'
  const reach = ranged ? 'ranged' : 'melee'
  const suffix = manner ? `-${manner}` : ''
  const id = way.slug + suffix
  const names = [
    ...choices,
    item.id,
    usedAs(item.id ?? '', content),
    ...tags,
    manner,
    ranged && figures.thrown && 'thrown',
    (twoHands || (ranged && figures.twoHanded)) && 'two-handed',
    otherEnd && 'light',
  ].filter((each): each is string => Boolean(each))

  const quiver = atHand(character, 'ammunition').filter((each) =>
    figures.ammunition?.includes(usedAs(each.id ?? idFromName(each.name), content)),
  )
  const [shot] = quiver
  const magic = magicLine(item, shot)
  const isFine = item.masterwork || shot?.masterwork
  const isTrained = isProficient(basis, way, twoHands)
  // Bracers of archery give training in place of their bonus.
  const tutor = !isTrained && isBow(way) && grants.giverOf('teaches-bows')
  const proficient = isTrained || Boolean(tutor)
  const isHarmless = tags.includes('harmless')

  const figure = (which: string, ...lines: MaybeLine[]) =>
    adjustableOf(character, item, which + suffix, `${which}:${id}`, ...lines)
  const harm = [
    strengthToDamage(basis, way),
    ...grants.to(['damage', `damage.${reach}`], names, (giver) => giver !== tutor),
    magic,
  ]
  const damageBonus = figure('damage', ...(isHarmless ? [] : harm))
  const dice = diceOf(basis, way)
  const energies = [
    ...Array.from({ length: fistsOf(basis, way)?.more ?? 0 }, () => ({ energy: 'more' })),
    ...ENERGIES.filter(({ tag }) => tags.includes(tag) || shot?.tags?.includes(tag)),
  ]
  const written = dice ? damageText(dice, damageBonus.value) : isHarmless ? 'none' : signed(damageBonus.value)
  return {
    id,
    ...(item.uid && { uid: item.uid }),
    name: manner ? `${item.name}, ${MANNERS[manner]}` : item.name,
    ranged,
    proficient,
    bonus: figure(
      'attack',
      ...partsOf(plain[reach]),
      !ranged && tags.includes('finesse') && finesseLine(basis),
      ...(proficient ? [] : untrainedLines(basis)),
      weaknessLine(basis, way),
      ...twoWeaponLines(way),
      pairLine(basis, way),
      // What holds for any weapon is in the plain bonus already.
      ...grants.to(
        ['attack', `attack.${reach}`],
        names,
        (giver, { weapons, chosen }) => giver !== tutor && Boolean(weapons?.length || chosen),
      ),
      magic || (isFine && enhancement(line('Masterwork', 1, SOURCE.srd))),
    ),
    sequence: sequenceFor(
      basis,
      way,
      ['extra-attacks', `extra-attacks.${reach}`],
      names,
      plain.attacksARound,
    ),
    dice,
    damageBonus,
    ...(energies.length > 0 && { energies: energies.map(({ energy }) => energy) }),
    damage: [written, ...energies.map(({ energy }) => `1d6 ${energy}`)].join(' and '),
    critical: criticalWith(basis, (otherEnd && figures.otherEnd!.critical) || figures.critical || '×2', way),
    range: ranged && figures.range ? rangeWith(basis, figures.range, way) : null,
    ammunition: figures.ammunition?.length ? sum(quiver.map(({ quantity = 1 }) => quantity)) : null,
    wear: wearOf(item, shot),
  }
}

export const weaponRowsOf = (basis: Basis, plain: PlainAttacks): WeaponAttack[] =>
  wieldingsOf(basis).map((way) => rowOf(basis, way, plain))
