/** Only on a terminal, so that what a script reads stays the same. The line is wiped at the end. */
export function showProgress(share: number): void {
  if (process.stdout.isTTY)
    process.stdout.write(`\r\x1b[K${share < 1 ? `Printing… ${Math.round(share * 100)}%` : ''}`)
}
