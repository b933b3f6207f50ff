// The rules reference, made from the data that the sheets and checks use.
import { PROCEDURES } from '../checks/procedures'
import { finderOf, type Finder } from '../core/search'
import { capitalised } from '../core/text'
import { GAMES } from '../games'
import { SKILLS, type Skill } from '../games/d20/skills/list'
import { SYNERGIES, SYNERGY_BONUS, SYNERGY_RANKS } from '../games/d20/skills/synergies'
import { figure, FIGURES } from '../model/figures'
import { NO_HOUSE_RULES, type HouseRules } from '../model/house-rules'
import type { Procedure } from '../model/procedure'
import { SITUATIONS } from '../model/situations'
import { SWITCHES } from '../model/switches'
import { BASICS } from './basics'
import { creatureEntries } from './creatures'
import { definitionEntries } from './definitions'
import { entry, type ReferenceEntry } from './entry'
import { RULINGS, type Ruling } from './rulings'
import { tableEntries } from './tables'

export type { ReferenceEntry }

function procedureEntry(procedure: Procedure, rules: HouseRules) {
  const { id, system, family, name, rule, proficiency, alsoFrom = [], inputs } = procedure
  const { modifier, situations, ...asked } = inputs
  const catalogue = GAMES[system].content(rules).proficiency
  const leadsHere = proficiency ? [proficiency, ...alsoFrom] : alsoFrom
  return entry('procedure', id, {
    system,
    title: `${family}: ${name}`,
    text: rule,
    details: [
      { label: 'Needs', text: catalogue.get(proficiency ?? '')?.name ?? '' },
      {
        label: 'Depends on',
        text: Object.values(asked)
          .map(({ label }) => label)
          .join(' · '),
      },
      { label: 'Rolled', text: procedure.secret ? 'By the GM, in secret' : 'In the open' },
      { label: 'Take 10', text: procedure.takeTen ? 'Allowed' : '' },
    ],
    related: leadsHere.map((each) => `${catalogue.has(each) ? 'proficiency' : 'skill'}:${each}`),
  })
}

/** `knowledge-nature` reads "Knowledge (nature)". */
function skillName(fullId: string): string {
  const { id, name } = SKILLS.find((each) => fullId === each.id || fullId.startsWith(`${each.id}-`))!
  return fullId === id ? name : `${name} (${fullId.slice(id.length + 1).replaceAll('-', ' ')})`
}

function skillEntry({ id, name, description, ability, trainedOnly, armor, specialties = [] }: Skill) {
  const synergies = SYNERGIES.filter(([, to]) => to === id).map(
    ([from, , situation]) => `${skillName(from)}${situation ? `, ${SITUATIONS[situation]}` : ''}`,
  )
  return entry('skill', id, {
    system: 'd20',
    title: name,
    text: description,
    details: [
      { label: 'Ability', text: capitalised(ability ?? 'none') },
      { label: 'Untrained', text: trainedOnly ? 'No' : 'Yes' },
      { label: 'Armour penalty', text: armor ? (armor > 1 ? 'Counts double' : 'Counts') : '' },
      { label: 'Specialties', text: capitalised(specialties.join(', ')) },
      { label: `+${SYNERGY_BONUS} for ${SYNERGY_RANKS} ranks in`, text: synergies.join('; ') },
    ],
  })
}

const switchEntries = (rules: HouseRules) =>
  SWITCHES.map(({ id, system, label, effect }) =>
    entry('switch', id, {
      system,
      title: label,
      text: effect,
      caution: rules[id] ? 'House rule' : null,
      details: [{ label: 'At this table', text: rules[id] ? 'On' : 'Off' }],
    }),
  )

const STANDINGS: Record<Ruling['caution'], string> = {
  Ruling: 'Trailmark’s decision, not a published rule',
  'Stand-in': 'Made up, until the book’s figures are typed in',
  Unverified: 'Not checked against the book',
}

function rulingEntry({ id, about = [], figures = [], ...ruling }: Ruling, rules: HouseRules) {
  const details = figures.map((each) => {
    const { label, value: usual } = FIGURES[each]
    const { value } = figure(rules, each)
    return { label, text: value === usual ? String(value) : `${value} (house rule, in place of ${usual})` }
  })
  const standing = { label: 'Standing', text: STANDINGS[ruling.caution] }
  return entry('ruling', id, { ...ruling, details: [...details, standing], related: about })
}

/** Makes every link go both ways, and drops those that lead nowhere. */
function linked(entries: ReferenceEntry[]): ReferenceEntry[] {
  const links = new Map(entries.map(({ id }) => [id, new Set<string>()]))
  for (const { id, related } of entries) {
    for (const other of related.filter((each) => links.has(each))) {
      links.get(id)!.add(other)
      links.get(other)!.add(id)
    }
  }
  return entries.map((each) => ({ ...each, related: [...links.get(each.id)!] }))
}

export function referenceEntries(rules = NO_HOUSE_RULES): ReferenceEntry[] {
  const definitions = definitionEntries(rules)
  return linked([
    ...definitions.filter(({ kind }) => kind === 'proficiency'),
    ...PROCEDURES.map((procedure) => procedureEntry(procedure, rules)),
    ...BASICS,
    ...tableEntries(rules),
    ...SKILLS.map(skillEntry),
    ...definitions.filter(({ kind }) => kind !== 'proficiency'),
    ...creatureEntries(),
    ...switchEntries(rules),
    ...RULINGS.map((ruling) => rulingEntry(ruling, rules)),
  ])
}

const wordsOf = ({ text, setting, caution, details }: ReferenceEntry): string =>
  [text, setting, caution, ...details.flatMap(({ label, text }) => [label, text])].join(' ')

export const referenceFinder = (entries: readonly ReferenceEntry[]): Finder<ReferenceEntry> =>
  finderOf(entries, ({ title }) => title, wordsOf)
