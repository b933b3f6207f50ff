import { printParseErrorCode, visit } from 'jsonc-parser'
import { refuse } from '../../core/answer'
import { LIMITS } from '../../core/limits'
import { refuseCrowd } from '../incoming'

/** A party file or a backup wraps each record in up to this many levels more. */
const WRAPPING = 5

const CAUSES = new Map([
  ['CommaExpected', 'a comma is missing'],
  ['ColonExpected', 'a colon is missing'],
  ['PropertyNameExpected', 'a field name in double quotes should come next (is there a comma too many?)'],
  ['ValueExpected', 'a value should come next (is there a comma too many?)'],
  ['CloseBraceExpected', 'a closing } is missing'],
  ['CloseBracketExpected', 'a closing ] is missing'],
  ['EndOfFileExpected', 'more text follows the end of the data'],
  ['InvalidCommentToken', 'JSON allows no comments'],
  ['UnexpectedEndOfString', 'a closing quote is missing'],
  ['InvalidEscapeCharacter', 'a backslash in text must be doubled'],
  ['InvalidCharacter', 'a tab or line break in text must be written \\t or \\n'],
])

/** Runs on the text, so that a file past a limit is turned away there and then, before it is parsed. */
export function refusePastLimits(text: string): void {
  let depth = 0
  let topField = ''
  let characters = 0
  for (let i = 0; i < text.length; i++) {
    const letter = text[i]
    if (letter === '"') {
      const start = ++i
      while (i < text.length && text[i] !== '"') i += text[i] === '\\' ? 2 : 1
      if (depth === 1) topField = text.slice(start, i)
    } else if (letter === '}' || letter === ']') depth--
    else if (letter === '{' || letter === '[') {
      if (++depth > LIMITS.nesting + WRAPPING)
        refuse('bad-input', `It is nested more than ${LIMITS.nesting} levels deep.`)
      if (depth === 3 && topField === 'characters') refuseCrowd(++characters)
    }
  }
}

/** JSON.parse does not always say where it stopped, so a second parser finds the place. */
function refuseSyntax(text: string): never {
  visit(
    text,
    {
      onError(code, offset, length, line, column) {
        const found = text.slice(offset, offset + Math.min(length, 20))
        const cause = !length
          ? 'the file ends too soon, so it may have been cut short'
          : (CAUSES.get(printParseErrorCode(code)) ??
            `${found} is not JSON (text needs straight double quotes)`)
        refuse('bad-input', `Line ${line + 1}, column ${column + 1}: ${cause}.`)
      },
    },
    { disallowComments: true },
  )
  return refuse('bad-input', 'It is not valid JSON.')
}

export function parseJson(text: string): unknown {
  refusePastLimits(text)
  try {
    return JSON.parse(text)
  } catch {
    return refuseSyntax(text)
  }
}
