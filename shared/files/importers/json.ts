import { printParseErrorCode, visit } from 'jsonc-parser'
import { refuse } from '../../core/answer'
import { LIMITS } from '../../limits'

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

/** Runs on the text, so that a file of nothing but brackets is turned away before it is parsed. */
function refuseDeepText(text: string): void {
  let depth = 0
  let quoted = false
  for (let i = 0; i < text.length; i++) {
    const letter = text[i]
    if (quoted) {
      if (letter === '\\') i++
      else if (letter === '"') quoted = false
    } else if (letter === '"') quoted = true
    else if (letter === '}' || letter === ']') depth--
    else if ((letter === '{' || letter === '[') && ++depth > LIMITS.nesting + WRAPPING)
      refuse('bad-input', `It is nested more than ${LIMITS.nesting} levels deep.`)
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
  refuseDeepText(text)
  try {
    return JSON.parse(text)
  } catch {
    return refuseSyntax(text)
  }
}
