import {
  line,
  lineIfAny,
  SOURCE,
  type Explained,
  type Line,
  type SituationalLine,
} from '../../core/explained'
import { D20_SAVES, type D20Save } from '../../model/d20/definitions'
import { worn } from '../../model/gear/carrying'
import { adjustable } from '../../model/sheet'
import { abilityLine, type D20Ability } from './abilities'
import { sizeLine, type Basis } from './basis'
import { baseSave } from './classes'
import { protectionOf, type Encumbrance } from './encumbrance'

export interface Defence {
  ac: Explained
  touchAc: Explained
  flatFootedAc: Explained
  saves: Record<D20Save, Explained>
  /** What each save gains against some dangers only. */
  situationalSaves: Record<D20Save, SituationalLine[]>
}

const stopsATouch = ({ type = '' }: Line) => !/^(armor|shield|natural-armor)/.test(type)

function armorClassesOf(basis: Basis, { maxDexterity }: Encumbrance) {
  const { character, grants } = basis
  const covering = (['armor', 'shield'] as const).flatMap((type) =>
    worn(character, type).map((item): Line => ({
      ...line(item.name, protectionOf(item), SOURCE.sheet),
      type,
    })),
  )
  // Magic Vestment does not add to the plus that the armour has already.
  const own = worn(character, 'armor')[0]?.plus ?? 0
  const beyondOwnMagic = (each: Line): Line =>
    each.type === 'armor-enhancement' && own > 0
      ? { ...each, label: `${each.label}, past the armour’s +${own}`, amount: Math.max(0, each.amount - own) }
      : each
  const dexterity = abilityLine(basis, 'dexterity')
  const limit = lineIfAny(
    'Armour or load limits Dexterity',
    Math.min(0, (maxDexterity ?? Infinity) - dexterity.amount),
    SOURCE.srd,
  )
  const all = [
    line('Unarmoured', 10, SOURCE.srd),
    ...covering,
    dexterity,
    limit,
    sizeLine(basis, 1),
    ...grants.to(['ac']).map(beyondOwnMagic),
  ].filter((each): each is Line => Boolean(each))

  const isDodging = (each: Line) =>
    each === limit || ((each === dexterity || each.type === 'dodge') && each.amount > 0)
  const alert = grants.giverOf('uncanny-dodge')
  const offGuard = grants.giverOf('no-dexterity') ?? (alert ? undefined : grants.giverOf('caught-out'))
  const now = all.map((each) =>
    offGuard && isDodging(each) ? { ...each, reason: offGuard.name.toLowerCase() } : each,
  )
  // An adjustment to AC holds for all three, unless the other two are adjusted back.
  const byHand = adjustable(character, 'ac').lines
  return {
    ac: adjustable(character, 'ac', ...now),
    touchAc: adjustable(character, 'touch-ac', ...now.filter(stopsATouch), ...byHand),
    flatFootedAc: adjustable(
      character,
      'flat-footed-ac',
      ...(alert ? now : all.filter((each) => !isDodging(each))),
      ...byHand,
    ),
  }
}

export const SAVE_ABILITY: Record<D20Save, D20Ability> = {
  fortitude: 'constitution',
  reflex: 'dexterity',
  will: 'wisdom',
}

function saveOf(basis: Basis, save: D20Save): Explained {
  const fromClasses = basis.classes.map(({ name, level, goodSaves, source }) =>
    line(`${name}, level ${level}`, baseSave(level, goodSaves.includes(save)), source),
  )
  return adjustable(
    basis.character,
    `save:${save}`,
    ...fromClasses,
    abilityLine(basis, SAVE_ABILITY[save]),
    ...basis.grants.to(['save', `save.${save}`]),
  )
}

const bySave = <T>(valueOf: (save: D20Save) => T) =>
  Object.fromEntries(D20_SAVES.map((save) => [save, valueOf(save)])) as Record<D20Save, T>

export function defenceOf(basis: Basis, encumbrance: Encumbrance): Defence {
  const saves = bySave((save) => saveOf(basis, save))
  return {
    ...armorClassesOf(basis, encumbrance),
    saves,
    situationalSaves: bySave((save) => saves[save].situational ?? []),
  }
}
