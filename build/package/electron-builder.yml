appId: org.inkcheck.app
productName: Inkcheck
artifactName: ${name}-${version}-${os}-${arch}.${ext}
icon: dist/icon.png
directories:
  output: release
  buildResources: build/package

# The native modules ship Node-API binaries that serve Electron as they are.
npmRebuild: false

files:
  - dist/**
  - '!dist/types'
  # `npm pack` leaves the other platforms' runtimes behind.
  - '!dist/onnxruntime/bin/*/!(${platform})'
  - '!dist/onnxruntime/bin/*/*/!(${arch})'
  - '!**/*.map'
  - '!node_modules/@tesseract.js-data/*/4.0.0'
  - '!node_modules/tesseract.js-core/*{lstm,relaxedsimd,.wasm.js}*'
  - '!node_modules/pdfjs-dist/{build,web,types,image_decoders,legacy/web,legacy/image_decoders}'
  - '!node_modules/better-sqlite3/{deps,src}'

# Reader threads, native code and WebAssembly cannot read an asar, and between them they use nearly all of it.
asarUnpack:
  - package.json
  - dist/**
  - node_modules/**

extraResources:
  - { from: dist/NOTICES.txt, to: NOTICES.txt }
  - { from: LICENSE, to: LICENSE }
  - { from: build/package/bin, to: bin }

electronFuses:
  # The readers are a forked process, and the bundled command runs the same way.
  runAsNode: true
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  # Inkcheck keeps no cookies, and an unsigned app would have to ask for the Keychain to encrypt them.
  enableCookieEncryption: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
  resetAdHocDarwinSignature: true

linux:
  target: [AppImage, deb]
  # The deb links this name into /usr/bin, where `inkcheck` is the command.
  executableName: inkcheck-desktop
  category: Office
  maintainer: The Inkcheck authors

# By default the desktop entry always passes --no-sandbox. The AppImage's launcher adds it where it is needed.
appImage:
  executableArgs: []

deb:
  fpm: ['build/package/usr-bin-inkcheck=/usr/bin/inkcheck']

mac:
  target: dmg
  category: public.app-category.productivity

win:
  target: nsis

# For one user, so it needs no administrator. Audits live outside the program's folder and are never removed.
nsis:
  oneClick: true
  perMachine: false
  deleteAppDataOnUninstall: false
