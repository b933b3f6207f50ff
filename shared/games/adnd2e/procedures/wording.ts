import type { Source } from '../../../core/explained'
import { plural } from '../../../core/text'

/** "2 hours 30 minutes". */
export function duration(minutes: number): string {
  const [hours, rest] = [Math.floor(minutes / 60), minutes % 60]
  return [hours && plural(hours, 'hour'), rest && plural(rest, 'minute')].filter(Boolean).join(' ')
}

/** Labels a ruling's number where it is in no sum: "(House rule)". */
export const whoseFigure = ({ source }: { source: Source }): string => `(${source})`
