appId: app.trailmark.desktop
productName: Trailmark
copyright: Copyright © The Trailmark contributors
artifactName: trailmark-${version}-${os}-${arch}.${ext}
directories:
  output: release
  buildResources: build
icon: build/icon.png
# Every library is already bundled into out/.
files:
  - out/**
  - '!node_modules/**'
extraResources:
  - LICENSE
  - NOTICES.md
npmRebuild: false
publish: null
electronLanguages: [en-GB, en-US, en_GB, en]
electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
  # Changing a fuse breaks the signature that Apple silicon insists on.
  resetAdHocDarwinSignature: true
win:
  target: nsis
nsis:
  # Uninstalling never removes the user's characters.
  deleteAppDataOnUninstall: false
mac:
  category: public.app-category.role-playing-games
  target:
    - target: dmg
      arch: [arm64, x64]
linux:
  executableName: trailmark
  category: Game
  synopsis: A character manager for tabletop wilderness play
  target: [AppImage, tar.gz]
