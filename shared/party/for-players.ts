import type { Party } from '../model/party/party'

/** The party without the fields that are the GM's alone. Its characters and journal are redacted apart. */
export function partyForPlayers<P extends Party>(party: P): P {
  const { gmNotes, trails, encounters, secrets, ...known } = party
  return known as P
}
