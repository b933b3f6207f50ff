// Stands in for the window's records and its Undo. All else that a test does goes through the window's own code.
import { advance, openCheck, restarted, viewOf } from '@shared/checks/open-check'

export function memory({ characters = [], party = undefined, houseRules = {} } = {}) {
  let stamps = 0
  const [done, undone] = [[], []]
  const move = (from, to) => from.length && (to.push(kept.state), (kept.state = from.pop()))
  const replaced = (records, changed = []) => [
    ...new Map([...records, ...changed].map((each) => [each.id, each])).values(),
  ]
  const kept = {
    state: { party, characters, entries: [], houseRules },
    /** The real time, in milliseconds. */
    time: 0,
    records: {
      entry: (id) => kept.state.entries.find((each) => each.id === id),
      character: (id) => kept.state.characters.find((each) => each.id === id),
      party: (id) => (kept.state.party?.id === id ? kept.state.party : undefined),
      stamp: () => ({ id: `entry ${++stamps}`, at: kept.time }),
      log: (id) => kept.state.entries.filter(({ characterId }) => characterId === id),
      rulesFor: () => kept.state.houseRules,
      now: () => kept.time,
    },
    /** Through JSON, as a backup would take it. */
    store(writes) {
      const { party = kept.state.party, characters, entries } = JSON.parse(JSON.stringify(writes))
      done.push(kept.state)
      undone.length = 0
      kept.state = {
        ...kept.state,
        party,
        characters: replaced(kept.state.characters, characters),
        entries: replaced(kept.state.entries, entries),
      }
    },
    steps: () => done.length,
    undo: () => move(done, undone),
    redo: () => move(undone, done),
  }
  return kept
}

/** The check panel. `start` is a choice to open, or a check that is open already. */
export function panelOf(kept, book, start) {
  const panel = {
    check: start.phase ? start : openCheck(start),
    get view() {
      return viewOf(panel.check, book)
    },
    /** Returns why nothing was stored, if that is so. */
    act(kind, more = {}) {
      const { check, writes, refusal } = advance(panel.check, { kind, ...more }, book)
      if (writes) kept.store(writes)
      panel.check = check
      return refusal
    },
    set: (name, value) => panel.act('set', { name, value }),
    /** Types one face, for the die that comes next. */
    type(face) {
      const ahead =
        panel.view.phase.name === 'logged' ? viewOf(restarted(panel.check, book), book) : panel.view
      const sides = ahead.result?.needs?.sides
      return panel.act('dice', { dice: sides ? [{ sides, face: Math.min(sides, face) }] : [] })
    },
    /** Rolls to the end, repeating the last face. Returns the result, or `{ refused }` with the reason. */
    finish(faces) {
      for (let used = 0; ; used++) {
        const refused = panel.type(faces[used] ?? faces.at(-1)) ?? panel.view.outcome.error?.message
        if (refused) return { refused }
        if (panel.view.phase.name === 'logged') return panel.view.result
      }
    },
  }
  return panel
}
