// What both editions take from the page itself: shortcuts and dropped files.
import { sizeRefusal } from '@shared/host/incoming'
import { commandOf } from '@shared/host/shortcuts'
import type { IncomingFile, MenuCommand } from '@shared/host/types'

export function onShortcut(listener: (command: MenuCommand) => void): void {
  const onMac = navigator.userAgent.includes('Mac')
  addEventListener('keydown', (event) => {
    // Autofill sends plain events under this name.
    if (!(event instanceof KeyboardEvent) || event.defaultPrevented || event.isComposing) return
    const command = commandOf(event, onMac)
    if (!command) return
    // This also keeps the native menu from firing it a second time.
    event.preventDefault()
    if (!event.repeat || command === 'undo' || command === 'redo') listener(command)
  })
}

export async function readPicked(file: File): Promise<IncomingFile> {
  const { name } = file
  const refusal = sizeRefusal(name, file.size)
  if (refusal) return { name, refusal }
  try {
    return { name, bytes: new Uint8Array(await file.arrayBuffer()) }
  } catch {
    return { name, refusal: `Could not open ${name}: it is a folder, or it cannot be read.` }
  }
}

export function onDrop(listener: (files: IncomingFile[]) => void): void {
  function accept(event: DragEvent) {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault()
  }
  // Without the first, a file let go just as it reaches another element is turned away.
  addEventListener('dragenter', accept)
  addEventListener('dragover', accept)
  addEventListener('drop', async (event) => {
    const files = [...(event.dataTransfer?.files ?? [])]
    // A drop that a control took for itself, such as a portrait, is not an import.
    if (files.length === 0 || event.defaultPrevented) return
    event.preventDefault()
    listener(await Promise.all(files.map(readPicked)))
  })
}
