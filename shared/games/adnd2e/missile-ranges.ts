// Player's Handbook, Table 45: the yards at which short, medium and long range end.
const HURLED = [10, 20, 30]

/** Where the ammunition matters, it follows the launcher. The staff sling, which has no short range, is left out. */
const RANGES = new Map([
  ...['blowgun', 'club', 'dagger', 'hand-axe', 'harpoon', 'knife', 'spear', 'throwing-axe', 'warhammer'].map(
    (id) => [id, HURLED] as const,
  ),
  ['composite-long-bow', [60, 120, 210]],
  ['composite-long-bow sheaf-arrow', [40, 80, 170]],
  ['composite-short-bow', [50, 100, 180]],
  ['dart', [10, 20, 40]],
  ['hand-crossbow', [20, 40, 60]],
  ['heavy-crossbow', [80, 160, 240]],
  ['javelin', [20, 40, 60]],
  ['light-crossbow', [60, 120, 180]],
  ['long-bow', [70, 140, 210]],
  ['long-bow sheaf-arrow', [50, 100, 170]],
  ['short-bow', [50, 100, 150]],
  ['sling', [50, 100, 200]],
  ['sling sling-stone', [40, 80, 160]],
])

export const rangesOf = (weapon: string, ammunition?: string): number[] | null =>
  (RANGES.get(`${weapon} ${ammunition}`) ?? RANGES.get(weapon))?.slice() ?? null
