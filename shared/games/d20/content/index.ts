import { SOURCE } from '../../../core/explained'
import { remembered } from '../../../core/remembered'
import type { D20Class, D20Race } from '../../../model/d20/definitions'
import { entriesFor } from '../../../model/d20/made-for'
import { contentOf, from, layerIn, type Content, type Layer } from '../../../model/definitions/content'
import type { Definitions } from '../../../model/definitions/stored'
import { withCasting } from './casting'
import { CLASSES } from './classes'
import { CONDITIONS } from './conditions'
import { DOMAIN_FEATURES } from './domains'
import { EQUIPMENT } from './equipment'
import { FEATS } from './feats'
import { FEATURES } from './features'
import { MAGIC_ITEMS } from './magic-items'
import { RACES } from './races'
import { SCHOOL_FEATURES } from './schools'
import { readSpells } from './spells'

export type D20Content = Content<{ race: D20Race; class: D20Class }>

const withOwn = contentOf<D20Content>('d20', {
  race: from(SOURCE.srd, RACES),
  class: from(SOURCE.srd, CLASSES.map(withCasting)),
  feat: from(SOURCE.srd, FEATS),
  feature: from(SOURCE.srd, [...FEATURES, ...DOMAIN_FEATURES, ...SCHOOL_FEATURES]),
  spell: () => from(SOURCE.srd, readSpells()),
  item: from(SOURCE.srd, [...EQUIPMENT, ...MAGIC_ITEMS]),
  condition: from(SOURCE.srd, CONDITIONS),
})

const countingIn = remembered((table: Definitions, books: Content) =>
  entriesFor(table, withOwn(), books, layerIn(books)),
)

/** All that a character carries counts, whichever setting it was made for. */
export const d20Content = (table?: Definitions, carried?: Definitions, layer?: Layer): D20Content =>
  withOwn(table && countingIn(table, withOwn(undefined, undefined, layer)), carried, layer)
