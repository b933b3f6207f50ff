// The rules reference, made from the data that the sheets and checks use.
import { catalogueOf, LIST_SOURCES, type Catalogue } from '../games/adnd2e/proficiencies/catalogue'
import type { Procedure } from '../model/procedure'
import { capitalised, folded, listed, matcher } from '../core/text'
import { FEATS, featById, type Feat } from '../games/d20/content/feats'
import { SKILLS, type Skill } from '../games/d20/skills/list'
import { SYNERGIES, SYNERGY_BONUS, SYNERGY_RANKS } from '../games/d20/skills/synergies'
import { SITUATIONS } from '../games/d20/situations'
import { grantsText, proficiencyDetails } from '../house-rules/describe'
import { figure, FIGURES } from '../model/figures'
import type { HouseRules } from '../model/house-rules'
import { SWITCHES } from '../model/switches'
import { PROCEDURES } from '../checks/procedures'
import { entry, type ReferenceEntry } from './entry'
import { RULINGS, type Ruling } from './rulings'
import { tableEntries } from './tables'

export type { ReferenceEntry }

const proficiencyEntries = (catalogue: Catalogue) =>
  [...catalogue.values()]
    .sort((a, b) => a.name.localeCompare(b.name, 'en'))
    .map((each) =>
      entry('proficiency', each.id, {
        system: 'adnd2e',
        title: each.name,
        text: each.description,
        caution: each.list === 'custom' ? 'House rule' : null,
        details: [...proficiencyDetails(each, catalogue), { label: 'From', text: LIST_SOURCES[each.list] }],
      }),
    )

function procedureEntry(procedure: Procedure, catalogue: Catalogue) {
  const { id, system, family, name, rule, proficiency, alsoFrom = [], inputs } = procedure
  const { modifier, ...asked } = inputs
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
    related: leadsHere.map((each) => `${system === 'd20' ? 'skill' : 'proficiency'}:${each}`),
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

function featEntry({ id, name, description, skills = [], needs = {}, stacks }: Feat) {
  const needed = [
    needs.baseAttack && `base attack +${needs.baseAttack}`,
    needs.fighterLevel && `fighter level ${needs.fighterLevel}`,
    needs.feat && featById(needs.feat)?.name,
  ].flatMap((part) => part || [])
  return entry('feat', id, {
    system: 'd20',
    title: name,
    text: description,
    details: [
      { label: 'Needs', text: capitalised(listed(needed)) || 'Nothing' },
      { label: 'Taken again', text: stacks ? 'It adds up' : '' },
    ],
    related: skills.map((skill) => `skill:${skill}`),
  })
}

const kitEntries = ({ kits = [] }: HouseRules, catalogue: Catalogue) =>
  kits.map((kit) =>
    entry('kit', kit.name, {
      system: 'adnd2e',
      title: kit.name,
      text: `A kit that grants ${grantsText(kit, catalogue) || 'no proficiency'} free.`,
      caution: 'House rule',
      related: kit.grants.map(({ id }) => `proficiency:${id}`),
    }),
  )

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

export function referenceEntries(rules: HouseRules = {}): ReferenceEntry[] {
  const catalogue = catalogueOf(rules)
  return linked([
    ...proficiencyEntries(catalogue),
    ...PROCEDURES.map((procedure) => procedureEntry(procedure, catalogue)),
    ...tableEntries(rules),
    ...SKILLS.map(skillEntry),
    ...FEATS.map(featEntry),
    ...kitEntries(rules, catalogue),
    ...switchEntries(rules),
    ...RULINGS.map((ruling) => rulingEntry(ruling, rules)),
  ])
}

const wordsOf = ({ title, text, caution, details }: ReferenceEntry): string =>
  folded([title, text, caution, ...details.flatMap(({ label, text }) => [label, text])].join(' '))

/** The entries that hold every word of the query, those with them in the title first. */
export function searchEntries(entries: readonly ReferenceEntry[], query: string): ReferenceEntry[] {
  const matches = matcher(query)
  const inTitle = (each: ReferenceEntry) => Number(matches(folded(each.title)))
  return entries.filter((each) => matches(wordsOf(each))).sort((a, b) => inTitle(b) - inTitle(a))
}
