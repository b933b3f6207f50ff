/** Past any of these, input is refused at once. All are far above real use. */
export const LIMITS = {
  fileBytes: 200 * 1024 * 1024,
  /** A compressed backup holds all that the app does. This is about the most that one read can take. */
  backupBytes: 2000 * 1024 * 1024,
  characters: 50_000,
  /** From each sheet's first cell to its farthest, filled or not. */
  workbookCells: 10_000_000,
  /** In one PDF or one printing. */
  printedMembers: 500,
  journalEntries: 500_000,
  nesting: 40,
  nameLength: 200,
  textLength: 200_000,
  /** As a data URL. The editor shrinks a picture to a small part of this. */
  portraitLength: 1_000_000,
  /** Items of gear, proficiencies, spells and the like, in one list. */
  listLength: 1_000,
  diceInOneCheck: 1_000,
} as const
