import { useCharacter } from '@/features/sheet/context'
import type { Item } from '@shared/model/gear/item'

/** An emptied field is removed, since an undefined one in a secret would still hide the item's own figure. */
function assign(target: Record<string, unknown>, changes: object) {
  for (const [field, value] of Object.entries(changes)) {
    if (value === undefined || value === '') delete target[field]
    else target[field] = value
  }
}

/** Edits to the item at one place in the gear. */
export function useItem(place: () => number) {
  const { character, edit } = useCharacter()

  // Keystrokes in one field of one item make one undo step, since they share a label.
  const change = (what: string, recipe: (item: Item) => void, typing: boolean) =>
    edit(`Change the ${what} of item ${place() + 1}`, (draft) => recipe(draft.gear![place()]!), { typing })

  const isTyped = (changes: object) => Object.values(changes).every((value) => typeof value !== 'boolean')

  return {
    character,
    rename: (name: string) => change('name', (item) => void (item.name = name), true),
    set: (what: string, changes: Partial<Item>) =>
      change(what, (item) => assign(item, changes), isTyped(changes)),
    setSecret: (what: string, changes: NonNullable<Item['secret']>) =>
      change(
        `secret ${what}`,
        (item) => {
          assign((item.secret ??= {}), changes)
          if (!Object.keys(item.secret).length) delete item.secret
        },
        true,
      ),
    revealSecret: () =>
      change(
        'secret',
        (item) => {
          const note = [item.note, item.secret?.note].filter(Boolean).join('\n')
          assign(item, { ...item.secret, note, secret: undefined })
        },
        false,
      ),
  }
}
