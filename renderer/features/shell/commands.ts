// What the native menu, its shortcuts and incoming files do.
import { host } from '@/host'
import { useRecords } from '@/storage/records'
import { notify } from '@/ui/notices'
import type { MenuCommand } from '@shared/host/types'
import { useNavigation } from '../navigation/navigation'
import { redo, undo } from '../navigation/undoing'
import { cover } from './cover'
import { leaveDialogs, watchHistoryBehindDialogs } from './open-dialogs'

/** These show nothing of their own, so an open dialog stays. */
const BESIDE_A_DIALOG: MenuCommand[] = ['undo', 'redo', 'import']

export function listenForCommands(): void {
  const navigation = useNavigation()
  const records = useRecords()
  const partyOnScreen = () => (navigation.screen.kind === 'party' ? navigation.screen.id : undefined)

  // Typing that no command has stored, as in a search box, is the field's own to undo.
  let lastTyping: { field: EventTarget | null; revision: number } | undefined
  addEventListener(
    'input',
    (event) =>
      event instanceof InputEvent && (lastTyping = { field: event.target, revision: records.revision }),
    true,
  )
  const inLooseText = () =>
    lastTyping?.field === document.activeElement && lastTyping?.revision === records.revision

  const isBehindDialog = watchHistoryBehindDialogs()

  function exportSubject(printing: boolean) {
    const { screen } = navigation
    if (screen.kind === 'character' || screen.kind === 'party')
      navigation.show({ kind: 'export', subject: screen, printing })
    else notify(`Open a character or a party first, then ${printing ? 'print' : 'export'} it.`)
  }

  function handOut() {
    const partyId = partyOnScreen()
    if (partyId) navigation.show({ kind: 'hand-out', partyId })
    else notify('Open a party first, then hand out its sheets.')
  }

  const commands: Record<MenuCommand, () => unknown> = {
    'new-character': () => navigation.show({ kind: 'new-character' }),
    'new-party': () => navigation.show({ kind: 'new-party' }),
    import: () => host.chooseFiles(),
    export: () => exportSubject(false),
    'hand-out': handOut,
    print: () => exportSubject(true),
    undo: () => (inLooseText() && document.execCommand('undo')) || isBehindDialog('toUndo') || undo(),
    redo: () => (inLooseText() && document.execCommand('redo')) || isBehindDialog('toRedo') || redo(),
    palette: () => navigation.show({ kind: 'palette' }),
    rules: () => navigation.go({ kind: 'rules' }),
    backups: () => navigation.go({ kind: 'backups' }),
    settings: () => navigation.show({ kind: 'settings' }),
  }

  host.onMenu((command) => {
    if (cover()) return
    if (BESIDE_A_DIALOG.includes(command) || leaveDialogs()) commands[command]()
  })
  host.onFiles(async (files) => {
    // A preview may show secrets, so it waits.
    const covering = cover()
    if (covering) await new Promise((closed) => covering.addEventListener('close', closed))
    const earlier = navigation.dialog?.kind === 'import' ? navigation.dialog.files : null
    if (!earlier && !leaveDialogs()) return
    navigation.show({ kind: 'import', files: [...(earlier ?? []), ...files], partyId: partyOnScreen() })
  })
}
