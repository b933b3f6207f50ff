import { FORMAT_VERSION } from '../model/version'
import type { PartyFile } from './formats'
import type { Incoming } from './incoming'

/** Any file as one party file. It invents no id and no date, so the same input always gives the same output. */
export function asPartyFile({ party, characters, houseRules }: Incoming): PartyFile {
  return {
    format: 'trailmark/party',
    version: FORMAT_VERSION,
    name: 'Imported characters',
    ...(houseRules && { houseRules }),
    ...party,
    characters,
  }
}
