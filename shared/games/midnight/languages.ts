// What a character speaks: by upbringing, from kindred languages, and for points.
import { budget } from '../../core/budget'
import { explained, lineIfAny, SOURCE, sum } from '../../core/explained'
import { found, problem, type Problem } from '../../core/problems'
import { remembered } from '../../core/remembered'
import { idFromName, listed, plural } from '../../core/text'
import type { D20Character } from '../../model/d20/character'
import type { HouseRules } from '../../model/house-rules'
import { FLUENT, spokenIn, type LanguageRow, type Languages } from '../../model/languages'
import { adjustable } from '../../model/sheet'
import { modifierOf } from '../d20/abilities'
import { basisOf } from '../d20/basis'
import { budgetProblems } from '../d20/budget-problems'
import { levelsOf } from '../d20/classes'
import {
  ANY_UPBRINGING,
  BASIC,
  KIN,
  LANGUAGES,
  PIDGIN,
  PIDGIN_ONLY,
  UPBRINGINGS,
  type Upbringing,
} from './content/languages'

const LITERACY_COST = 2
const POINTS_PER_MODIFIER = 2

const listedName = (name: string) => LANGUAGES.find((each) => idFromName(each) === idFromName(name)) ?? name

function rowsOf({ languages = [] }: D20Character, { speaks }: Upbringing): LanguageRow[] {
  const rows = new Map<string, LanguageRow>()
  function rowOf(name: string): LanguageRow {
    const most = PIDGIN_ONLY.includes(name) ? PIDGIN : FLUENT
    if (!rows.has(name)) rows.set(name, { name, level: 0, literate: false, free: 0, freeFrom: null, most })
    return rows.get(name)!
  }
  function give(name: string, free: number, freeFrom: string) {
    const row = rowOf(name)
    if (free > row.free) Object.assign(row, { free, freeFrom, level: Math.max(row.level, free) })
  }

  for (const [name, level] of Object.entries(speaks)) give(name, level, 'upbringing')
  for (const { name, level, literate } of languages.map(spokenIn).filter(({ name }) => name)) {
    const row = rowOf(listedName(name))
    Object.assign(row, {
      level: Math.max(row.level, Math.min(level, row.most)),
      literate: row.literate || literate,
    })
  }
  for (const { name, kin, basicFromAll } of KIN) {
    const known = kin.filter((each) => (rows.get(each)?.level ?? 0) >= BASIC)
    if (basicFromAll && known.length === kin.length) give(name, BASIC, listed(known))
    else if (known.length) give(name, PIDGIN, known[0]!)
  }
  return [...rows.values()]
}

const reckoning = remembered((character: D20Character, rules: HouseRules) => {
  const { race, grants } = basisOf(character, rules)
  const upbringing = Object.hasOwn(UPBRINGINGS, race.id) ? UPBRINGINGS[race.id]! : ANY_UPBRINGING
  const rows = rowsOf(character, upbringing)

  const raises = levelsOf(character).filter(({ raised }) => raised === 'intelligence').length
  const firstScore = character.abilities.intelligence - raises
  const fromIntelligence = POINTS_PER_MODIFIER * Math.max(0, modifierOf(firstScore))
  const ranks = sum((character.skills ?? []).map(({ id, ranks }) => (id === 'speak-language' ? ranks : 0)))
  const forLetters = grants.to(['literacy']).map((each) => ({ ...each, amount: LITERACY_COST * each.amount }))
  const total = adjustable(
    character,
    'language-points',
    lineIfAny(`Intelligence ${firstScore} at first level`, fromIntelligence, SOURCE.fanGenerators),
    lineIfAny(race.name, upbringing.points ?? 0, race.source),
    lineIfAny(`${plural(ranks, 'rank')} in Speak Language`, Math.floor(ranks), SOURCE.sheet),
    ...forLetters,
  )

  const onSpeech = (some: LanguageRow[]) => sum(some.map(({ level, free }) => level - free))
  const onLetters = LITERACY_COST * rows.filter(({ literate }) => literate).length
  const foreign = rows.filter(
    ({ name, level, free }) =>
      level > free && ![...upbringing.may, ...Object.keys(upbringing.speaks)].includes(name),
  )
  const forSpeech = total.value - explained(...forLetters).value
  return {
    upbringing,
    rows,
    points: budget(total, onSpeech(rows) + onLetters),
    foreign,
    overForeign: onSpeech(foreign) - Math.max(0, forSpeech - fromIntelligence),
    overSpeech: onSpeech(rows) - forSpeech,
  }
})

export function languagesOf(character: D20Character, rules: HouseRules): Languages {
  const { upbringing, rows, points } = reckoning(character, rules)
  return {
    rows,
    points,
    others: LANGUAGES.filter((name) => !rows.some((row) => row.name === name)),
    about: `Each step from pidgin to fluent costs a point, and reading and writing a language costs ${LITERACY_COST}. A rank in Speak Language gives a point. Those from Intelligence go to the race’s own languages, or to ${listed(upbringing.may, 'or')}.`,
  }
}

export function languageProblems(character: D20Character, rules: HouseRules): Problem[] {
  const { points, foreign, overForeign, overSpeech } = reckoning(character, rules)
  if (points.left < 0) return budgetProblems(points, 'language-points', 'language point')
  const names = listed(foreign.map(({ name }) => name))
  return found([
    overForeign > 0 &&
      problem(
        'language-limit',
        'foreign',
        `Intelligence cannot buy ${names} for this race. That takes ${plural(overForeign, 'more rank')} in Speak Language.`,
        overForeign,
      ),
    overSpeech > 0 &&
      problem(
        'language-limit',
        'literacy',
        `The tradition’s points are for reading and writing, and ${overSpeech} of them went to speech.`,
        overSpeech,
      ),
  ])
}
