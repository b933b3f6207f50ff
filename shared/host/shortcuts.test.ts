import { expect, it } from 'vitest'
import { commandOf } from './shortcuts'

const press = (key, held, code = '') => ({
  key,
  code,
  ctrlKey: held.includes('ctrl'),
  metaKey: held.includes('meta'),
  shiftKey: held.includes('shift'),
  altKey: held.includes('alt'),
})

it.each([
  ['z', 'ctrl', 'undo'],
  ['Z', 'ctrl shift', 'redo'],
  ['y', 'ctrl', 'redo'],
  ['F1', '', 'rules'],
  ['k', '', undefined],
  ['e', 'ctrl alt', undefined],
])('takes %s with "%s" as %s', (key, held, command) =>
  expect(commandOf(press(key, held), false)).toBe(command),
)

it('uses Command on a Mac, where Ctrl+K edits text', () => {
  expect(commandOf(press('k', 'meta'), true)).toBe('palette')
  expect(commandOf(press('k', 'ctrl'), true)).toBeUndefined()
})

it('goes by the letter on a Latin layout, and by the place on others', () => {
  expect(commandOf(press('z', 'ctrl', 'KeyY'), false)).toBe('undo')
  expect(commandOf(press('я', 'ctrl', 'KeyZ'), false)).toBe('undo')
})
