// What the party lacks, for where it is.
import { plural } from '../../core/text'
import { SYSTEM_NAMES } from '../../model/describe'
import { downInWords, isDown } from '../../model/downed'
import { ableFollowers, hasFallen, type Company, type Traveller } from '../../model/party/company'
import type { Follower, Member } from '../../model/party/party'
import { headsShort, SUPPLIES, WANT, type Supply } from '../../model/party/supplies'
import { followerName, someOf } from './followers'

export interface Gap {
  text: string
  /** The member whose sheet would mend it. */
  characterId?: string
  /** It is doing harm now. The rest are only missing. */
  urgent?: true
}

const LACKS = { food: 'no food', water: 'too little water' }

function wantsOf(record: Member | Follower, subject: (supply: Supply) => string) {
  return SUPPLIES.map((supply) => {
    const days = record[WANT[supply]] ?? 0
    return (
      days > 0 &&
      `${subject(supply)} had ${Number.isInteger(days) ? LACKS[supply] : `too little ${supply}`} for ${plural(days, 'day')}`
    )
  })
}

const asGaps = (texts: (string | false)[]): Gap[] => texts.flatMap((text) => (text ? { text } : []))

const asUrgent = (texts: (string | false)[]): Gap[] => asGaps(texts).map((gap) => ({ ...gap, urgent: true }))

const troublesOf = ({ id, name, member, character, sheet }: Traveller, { system }: Company): Gap[] => [
  ...asGaps([
    character.system !== system &&
      `${name} is a character of ${SYSTEM_NAMES[character.system]}, so takes no part`,
    sheet.hitPoints.state === 'dead' && !member.absent && `${name} is dead, so takes no part`,
  ]),
  ...asUrgent([
    isDown(sheet) &&
      sheet.hitPoints.state !== 'dead' &&
      !member.absent &&
      downInWords(name, sheet)!.slice(0, -1),
    ...wantsOf(member, () => `${name} has`),
  ]),
  ...sheet.problems.map(({ message }) => ({
    text: `${name}: ${message.replace(/\.$/, '')}`,
    characterId: id,
  })),
]

const followerWants = (follower: Follower) =>
  wantsOf(follower, (supply) => {
    const heads = headsShort(follower, supply)
    return `${someOf(follower, heads)} ${heads === 1 ? 'has' : 'have'}`
  })

export const gapsOf = (company: Company): Gap[] =>
  [
    ...asGaps(company.present.length ? company.travel.gaps(company) : []),
    ...asUrgent(ableFollowers(company).flatMap(followerWants)),
    ...asGaps(
      company.followers.map(
        (each) => hasFallen(company, each) && `${followerName(each)} is down, so takes no part`,
      ),
    ),
    ...company.everyone.flatMap((each) => troublesOf(each, company)),
  ].sort((a, b) => Number(!a.urgent) - Number(!b.urgent))
