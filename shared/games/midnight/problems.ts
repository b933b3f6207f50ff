// The rules of building that only this setting has.
import { missingPart } from '../../core/prerequisites'
import { found, problem, type Problem } from '../../core/problems'
import { capitalised, idFromName, listed, sameSpecialty, withArticle, withSpecialty } from '../../core/text'
import { alignmentOf } from '../../model/alignments'
import type { D20Character } from '../../model/d20/character'
import { describeNeed } from '../../model/definitions/content'
import type { HouseRules } from '../../model/house-rules'
import { pathOf } from '../../model/setting'
import { entryOf } from '../../model/spells/as-cast'
import { basisOf, type Basis } from '../d20/basis'
import { levelOf } from '../d20/classes'
import type { HeldFeat } from '../d20/feats'
import { isOnListOf, SCHOOL_FEATS, schoolsOpenTo } from './channeling'
import { CLASS_LIMITS } from './content/classes'
import { schoolName } from './content/spells'
import { bestTraditions } from './givers'
import { languageProblems, languagesOf } from './languages'

function pathProblems({ character, content, race, abilities, feats, grants }: Basis): Problem[] {
  const path = pathOf(character)
  if (!path) return []
  const who = {
    abilities,
    level: levelOf(character),
    classes: character.classes,
    race: race.id,
    parentRace: race.parent,
  }
  const missing = missingPart(path.prerequisite, who)
  const channels =
    grants.giverOf('art-of-magic') || feats.some(({ id }) => ['magecraft', ...SCHOOL_FEATS].includes(id))
  return found([
    missing &&
      problem('path-limit', path.id, `The ${path.name} path needs ${describeNeed(missing, content)}.`),
    Boolean(channels && grants.giverOf('never-channels')) &&
      problem(
        'path-limit',
        `${path.id}.magecraft`,
        `The ${path.name} path allows neither Magecraft nor Spellcasting.`,
      ),
  ])
}

const classProblems = ({ character, classes, race }: Basis): Problem[] =>
  CLASS_LIMITS.flatMap(({ id, races, alignments }) => {
    const held = classes.find((each) => each.id === id)
    if (!held) return []
    const alignment = alignmentOf(character.alignment)
    const must = (words: string) => `${capitalised(withArticle(held.name.toLowerCase()))} must ${words}.`
    return found([
      !races.ids.includes(race.parent ?? race.id) && problem('race-class', id, must(races.must)),
      !!alignment &&
        !alignments.ids.includes(alignment.id) &&
        problem('alignment', id, must(alignments.must)),
    ])
  })

/** What a feat lacks, where a prerequisite cannot say it. By the feat's id. */
const FURTHER_NEEDS: Record<string, (basis: Basis, held: HeldFeat) => string | false> = {
  'craft-greater-spell-talisman': ({ feats, content }) =>
    feats.filter(({ id }) => content.feat.get(id)?.tags?.includes('channeling')).length < 3 &&
    'three channeling feats',
  'friendly-agent': ({ character }) =>
    alignmentOf(character.alignment)?.id.endsWith('good') === false && 'a good alignment',
  'greater-spellcasting'(basis, { specialty }) {
    const lesser = idFromName(specialty ?? '').replace('greater', 'lesser')
    return Boolean(lesser) && !schoolsOpenTo(basis).includes(lesser) && `Spellcasting (${schoolName(lesser)})`
  },
  magecraft: ({ character, rules }, { specialty }) =>
    sameSpecialty(specialty, 'hermetic') &&
    !languagesOf(character, rules).rows.some(({ literate }) => literate) &&
    'a language that is read and written',
  'whispering-awareness': ({ race }) => ['elf', 'elfling'].includes(race.parent ?? '') && 'one who is no elf',
}

function featProblems(basis: Basis): Problem[] {
  const lacks = basis.feats.flatMap((held) => {
    const lack =
      !held.grantedBy && Object.hasOwn(FURTHER_NEEDS, held.id) && FURTHER_NEEDS[held.id]!(basis, held)
    const name = withSpecialty(held.name, held.specialty)
    return lack
      ? problem('missing-prerequisite', `feat.${idFromName(name)}.setting`, `${name} needs ${lack}.`)
      : []
  })
  const traditions = new Set(
    basis.feats.flatMap(({ id, specialty }) =>
      id === 'magecraft' && specialty ? specialty.toLowerCase() : [],
    ),
  )
  const message = `Magecraft is of one tradition only, and this is ${listed([...traditions])}. The first counts.`
  return traditions.size > 1 ? [...lacks, problem('duplicate', 'feat.magecraft', message)] : lacks
}

function innateProblems({ character, features, content }: Basis): Problem[] {
  const traditions = bestTraditions(character)
  const lists = listed(
    traditions.map(({ list }) => `${list}’s`),
    'or',
  )
  return features.flatMap(({ key, definition, specialty }) => {
    const spell = definition.id === 'innate-spell' && entryOf({ name: specialty ?? '' }, content)
    return spell && !traditions.some((each) => isOnListOf(each, spell.id))
      ? problem(
          'spell-not-allowed',
          key,
          `By the best mental score, Innate Magic draws on the ${lists} list, which lacks ${spell.name}.`,
        )
      : []
  })
}

export function problemsOf(character: D20Character, rules: HouseRules): Problem[] {
  const basis = basisOf(character, rules)
  return [
    ...pathProblems(basis),
    ...classProblems(basis),
    ...featProblems(basis),
    ...innateProblems(basis),
    ...languageProblems(character, rules),
  ]
}
