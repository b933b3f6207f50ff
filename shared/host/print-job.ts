import { refuse } from '../core/answer'
import { LIMITS } from '../core/limits'
import { thousands } from '../core/text'
import type { Paper, PrintJob } from './types'
import { asPartyFile } from '../files/convert'
import { forPlayers } from '../files/copies'
import type { CharacterFile, PartyFile } from '../files/formats'
import type { Incoming } from '../files/incoming'
import { fileText } from '../files/write-file'

interface PrintOptions {
  gm: boolean
  paper: Paper
}

const withoutLog = ({ log, ...character }: CharacterFile) => character as CharacterFile

/** Neither logs nor journals are printed, so the attachment does not carry them either. */
function printedPart(file: CharacterFile | PartyFile): CharacterFile | PartyFile {
  if (file.format === 'trailmark/character') return withoutLog(file)
  const { journal, ...party } = file
  return { ...party, characters: file.characters.map(withoutLog) }
}

export function refuseLargeParty(members: number): void {
  if (members <= LIMITS.printedMembers) return
  refuse(
    'bad-input',
    `A party of ${thousands(members)} is too large to print: the limit is ${LIMITS.printedMembers} members. Split it into smaller parties.`,
  )
}

/** The attachment is for players even when the pages are for the GM: nobody sees what they are passing on. */
export function printJobOfCopy(file: CharacterFile | PartyFile, { gm, paper }: PrintOptions): PrintJob {
  if (file.format === 'trailmark/party') refuseLargeParty(file.characters.length)
  const full = printedPart(file)
  const safe = forPlayers(full)
  return { content: gm ? full : safe, paper, attachment: fileText(safe) }
}

export function printJobOf(incoming: Incoming, options: PrintOptions): PrintJob {
  const [first, second] = incoming.characters
  if (!first && !incoming.party) refuse('bad-input', `${incoming.name}: It holds no character to print.`)
  return printJobOfCopy(first && !second && !incoming.party ? first : asPartyFile(incoming), options)
}
