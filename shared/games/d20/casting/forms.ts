// The fields with which a table's own class casts, and its own feature is a domain or a school.
import { PARENT_ABILITIES } from '../../../model/abilities'
import { SLOT_TABLES } from '../../../model/d20/definitions'
import { ask, optionsFor, optionsNamed, type FormField } from '../../../model/form'
import { CLASS_LISTS, DOMAINS, SCHOOLS, SPELL_TAGS } from '../content/spells/lists'

export const CASTING_FIELD: FormField = ask.part(
  'casting',
  'Casts spells',
  { list: 'cleric', style: 'prepared', table: 'cleric', ability: 'wisdom' },
  [
    ask.choice('list', 'From the list of a', optionsFor(CLASS_LISTS)),
    ask.choice('table', 'With the slots of a', optionsFor(SLOT_TABLES)),
    ask.choice(
      'style',
      'Its spells are',
      optionsNamed({
        prepared: 'Prepared from the list',
        spellbook: 'Prepared from a book',
        known: 'Known, and not prepared',
      }),
    ),
    ask.choice('ability', 'Key ability', optionsFor(PARENT_ABILITIES)),
    ask.plain('flag', 'halfLevel', 'Casts at half its level'),
    ask.plain('flag', 'arcane', 'Armour spoils its spells'),
    ask.plain('flag', 'lightArmor', 'Light armour does not', { when: ['arcane'] }),
    ask.plain('flag', 'shunsMetal', 'Metal armour or shields stop its spells'),
    ask.plain('flag', 'aligned', 'Casts nothing against its alignment'),
    ask.choices('converts', 'Gives up a prepared spell to cast', optionsNamed(SPELL_TAGS)),
  ],
)

export const FEATURE_CASTING_FIELDS: FormField[] = [
  ask.choice('spellList', 'Opens the spells of', optionsFor(DOMAINS.map((name) => `domain-${name}`)), {
    none: 'No domain',
  }),
  ask.choice('school', 'Specialises in', optionsFor(SCHOOLS), { none: 'No school' }),
  ask.choice('barsSchool', 'Prohibits', optionsFor(SCHOOLS), { none: 'No school' }),
]
