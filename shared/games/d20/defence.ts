import { adjustable } from '../../model/sheet'
import { line, lineIfAny, SOURCE, type Explained } from '../../core/explained'
import { capitalised, nameFromId } from '../../core/text'
import { abilityLine, type D20Ability } from './abilities'
import { classesOf, D20_SAVES, levelIn, type D20Save } from './classes'
import { protectionOf, protectionWorn, type Encumbrance } from './encumbrance'
import { FEATS } from './content/feats'
import { hasFeat, type HeldFeat } from './feats'
import { raceOf } from './races'
import type { D20Character } from '../../model/d20/character'
import { situational, type SituationalBonus } from './situations'

export interface Defence {
  ac: Explained
  touchAc: Explained
  flatFootedAc: Explained
  saves: Record<D20Save, Explained>
  /** What each save gains against some dangers only. */
  situationalSaves: Record<D20Save, SituationalBonus[]>
}

function armorClassesOf(character: D20Character, { maxDexterity, load }: Encumbrance) {
  const protection = protectionWorn(character).map((item) =>
    line(item.name, protectionOf(item), SOURCE.sheet),
  )
  const dexterity = abilityLine(character, 'dexterity')
  const allowed = Math.min(dexterity.amount, maxDexterity ?? Infinity)
  const dodging = [
    dexterity,
    lineIfAny('Armour or load limits Dexterity', allowed - dexterity.amount, SOURCE.srd),
  ]
  const monkLevel = protection.length === 0 && load === 'light' ? levelIn(character, 'monk') : 0
  const always = [
    raceOf(character).small && line('Small', 1, SOURCE.srd),
    monkLevel > 0 &&
      lineIfAny(
        'Monk: Wisdom and level',
        Math.max(0, abilityLine(character, 'wisdom').amount) + Math.floor(monkLevel / 5),
        SOURCE.srd,
      ),
  ]
  const base = line('Unarmoured', 10, SOURCE.srd)
  // An adjustment to AC holds for all three, unless the other two are adjusted back.
  const byHand = adjustable(character, 'ac').lines
  return {
    ac: adjustable(character, 'ac', base, ...protection, ...dodging, ...always),
    touchAc: adjustable(character, 'touch-ac', base, ...dodging, ...always, ...byHand),
    flatFootedAc: adjustable(
      character,
      'flat-footed-ac',
      base,
      ...protection,
      dexterity.amount < 0 && dexterity,
      ...always,
      ...byHand,
    ),
  }
}

export const SAVE_ABILITY: Record<D20Save, D20Ability> = {
  fortitude: 'constitution',
  reflex: 'dexterity',
  will: 'wisdom',
}

function saveOf(character: D20Character, feats: HeldFeat[], save: D20Save): Explained {
  const fromClasses = classesOf(character).map(({ id, level, goodSaves }) =>
    line(
      `${nameFromId(id)}, level ${level}`,
      goodSaves.includes(save) ? 2 + Math.floor(level / 2) : Math.floor(level / 3),
      SOURCE.srd,
    ),
  )
  const feat = FEATS.find((each) => each.save === save)!
  return adjustable(
    character,
    `save:${save}`,
    ...fromClasses,
    abilityLine(character, SAVE_ABILITY[save]),
    character.race === 'halfling' && line('Halfling', 1, SOURCE.srd),
    levelIn(character, 'paladin') >= 2 &&
      lineIfAny('Paladin: Charisma', Math.max(0, abilityLine(character, 'charisma').amount), SOURCE.srd),
    hasFeat(feats, feat.id) && line(feat.name, 2, SOURCE.srd),
  )
}

export const enduranceOf = (feats: HeldFeat[]): SituationalBonus[] =>
  hasFeat(feats, 'endurance') ? [situational('hardship', 'Endurance', 4)] : []

const bySave = <T>(valueOf: (save: D20Save) => T) =>
  Object.fromEntries(D20_SAVES.map((save) => [save, valueOf(save)])) as Record<D20Save, T>

export const defenceOf = (character: D20Character, feats: HeldFeat[], encumbrance: Encumbrance): Defence => ({
  ...armorClassesOf(character, encumbrance),
  saves: bySave((save) => saveOf(character, feats, save)),
  situationalSaves: bySave((save) => [
    ...(raceOf(character).resists ?? []).map((danger) => situational(danger, capitalised(character.race), 2)),
    ...(save === 'fortitude' ? enduranceOf(feats) : []),
  ]),
})
