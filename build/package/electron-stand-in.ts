// As much of Electron as electron/main uses, for tests where its binary cannot run. It is here, and not among the
// tests, so that the type check holds it to Electron's own declarations. It shows wiring, not how Electron behaves.
import type * as Real from 'electron';
import { EventEmitter } from 'node:events';

type Handler = Parameters<Real.IpcMain['handle']>[1];

/** What a test sets, and what it can see. */
export const outside = {
  isFirstInstance: true,
  /** What the user picks in the next dialog. */
  chosenPath: '',
  pressedButton: 0,
  dialogs: [] as object[],
  errors: [] as string[],
  fetched: [] as string[],
  windows: [] as BrowserWindow[],
  keptAwake: false,
  /** `fixed-password` is Linux without a secret store. */
  keychain: 'open' as 'open' | 'locked' | 'none' | 'fixed-password',
  menu: [] as (Real.MenuItemConstructorOptions | Real.MenuItem)[],
  protocols: new Map<string, Parameters<Real.Protocol['handle']>[1]>(),
  exposed: {} as Record<string, unknown>,
  exit: Promise.withResolvers<number>(),
};

function cancellable(): Real.Event {
  const event = { defaultPrevented: false, preventDefault: () => void (event.defaultPrevented = true) };
  return event;
}

export const app = Object.assign(new EventEmitter(), {
  requestSingleInstanceLock: () => outside.isFirstInstance,
  whenReady: () => Promise.resolve(),
  exit: (code = 0) => outside.exit.resolve(code),
  quit(): void {
    const event = cancellable();
    app.emit('will-quit', event);
    if (!event.defaultPrevented) app.exit();
  },
} satisfies Pick<Real.App, 'requestSingleInstanceLock' | 'whenReady' | 'exit' | 'quit'>);

const toRenderer = new EventEmitter();

type Used = 'getNormalBounds' | 'isMaximized' | 'isMinimized' | 'isDestroyed' | 'restore' | 'focus' | 'maximize';

export class BrowserWindow
  extends EventEmitter
  implements Pick<Real.BrowserWindow, Used | 'loadURL' | 'setProgressBar' | 'close'>
{
  readonly options: Real.BrowserWindowConstructorOptions;
  readonly webContents = Object.assign(
    new EventEmitter(),
    {
      send: (channel, ...values) => {
        if (this.#destroyed) throw new Error('Object has been destroyed');
        toRenderer.emit(channel, {}, ...structuredClone(values));
      },
      setWindowOpenHandler: () => undefined,
    } satisfies Pick<Real.WebContents, 'send' | 'setWindowOpenHandler'>,
    {
      session: {
        setPermissionRequestHandler: () => undefined,
        setSpellCheckerLanguages: () => undefined,
      } satisfies Pick<Real.Session, 'setPermissionRequestHandler' | 'setSpellCheckerLanguages'>,
    },
  );
  url = '';
  focused = false;
  /** The page's `beforeunload` handler objects to closing. */
  objects = false;
  #destroyed = false;

  constructor(options: Real.BrowserWindowConstructorOptions) {
    super();
    this.options = options;
    outside.windows.push(this);
  }

  loadURL = async (url: string): Promise<void> => void (this.url = url);
  getNormalBounds = (): Real.Rectangle => ({ x: 10, y: 20, width: 1000, height: 700 });
  isMaximized = (): boolean => false;
  isMinimized = (): boolean => false;
  isDestroyed = (): boolean => this.#destroyed;
  focus = (): void => void (this.focused = true);
  restore(): void {}
  maximize(): void {}
  setProgressBar(): void {}

  close(): void {
    this.emit('close', cancellable());
    const overruling = cancellable();
    if (this.objects) this.webContents.emit('will-prevent-unload', overruling);
    if (this.objects && !overruling.defaultPrevented) return;
    this.#destroyed = true;
    this.emit('closed');
    app.emit('window-all-closed');
  }
}

const handlers = new Map<string, Handler>();

export const ipcMain = {
  handle: (channel, handler) => void handlers.set(channel, handler),
} satisfies Pick<Real.IpcMain, 'handle'>;

export const ipcRenderer = Object.assign(toRenderer, {
  async invoke(channel, ...values) {
    const event = { senderFrame: { url: outside.windows[0]!.url } } as Real.IpcMainInvokeEvent;
    return structuredClone(await handlers.get(channel)!(event, ...structuredClone(values)));
  },
} satisfies Pick<Real.IpcRenderer, 'invoke'>);

export const contextBridge = {
  exposeInMainWorld: (name, api) => void (outside.exposed[name] = api),
} satisfies Pick<Real.ContextBridge, 'exposeInMainWorld'>;

export const dialog = {
  async showOpenDialog(...values: object[]) {
    outside.dialogs.push(values.at(-1)!);
    return { canceled: !outside.chosenPath, filePaths: outside.chosenPath ? [outside.chosenPath] : [] };
  },
  async showSaveDialog(...values: object[]) {
    outside.dialogs.push(values.at(-1)!);
    return { canceled: !outside.chosenPath, filePath: outside.chosenPath };
  },
  showMessageBoxSync: () => outside.pressedButton,
  showErrorBox: (_title, content) => void outside.errors.push(content),
} satisfies Pick<Real.Dialog, 'showOpenDialog' | 'showSaveDialog' | 'showMessageBoxSync' | 'showErrorBox'>;

export const net = {
  async fetch(input) {
    outside.fetched.push(String(input));
    return new Response(null, { status: 404 });
  },
} satisfies Pick<Real.Net, 'fetch'>;

export const protocol = {
  registerSchemesAsPrivileged: () => undefined,
  handle: (scheme, handler) => void outside.protocols.set(scheme, handler),
} satisfies Pick<Real.Protocol, 'registerSchemesAsPrivileged' | 'handle'>;

export const Menu = {
  buildFromTemplate(template) {
    outside.menu = template;
    return {} as Real.Menu;
  },
  setApplicationMenu: () => undefined,
} satisfies Pick<typeof Real.Menu, 'buildFromTemplate' | 'setApplicationMenu'>;

export const powerSaveBlocker = {
  start: () => Number((outside.keptAwake = true)),
  stop: () => !(outside.keptAwake = false),
} satisfies Pick<Real.PowerSaveBlocker, 'start' | 'stop'>;

const scrambled = (bytes: Uint8Array): Buffer => Buffer.from(bytes.map((byte) => byte ^ 0x5a));

export const safeStorage = {
  isAsyncEncryptionAvailable: async () => outside.keychain !== 'none',
  encryptStringAsync: async (text) =>
    Buffer.concat([Buffer.from(outside.keychain === 'fixed-password' ? 'v10' : 'v11'), scrambled(Buffer.from(text))]),
  async decryptStringAsync(encrypted) {
    if (outside.keychain === 'locked') throw new Error('Decryption is not available.');
    return { result: scrambled(encrypted.subarray(3)).toString(), shouldReEncrypt: false };
  },
} satisfies Pick<Real.SafeStorage, 'isAsyncEncryptionAvailable' | 'encryptStringAsync' | 'decryptStringAsync'>;

export const screen = {
  getDisplayMatching: () => ({ workArea: { x: 0, y: 0, width: 1920, height: 1080 } }) as Real.Display,
} satisfies Pick<Real.Screen, 'getDisplayMatching'>;

export const nativeTheme = { shouldUseDarkColors: false } satisfies Pick<Real.NativeTheme, 'shouldUseDarkColors'>;

export const shell = { showItemInFolder: () => undefined } satisfies Pick<Real.Shell, 'showItemInFolder'>;

export const webUtils = { getPathForFile: (file) => file.name } satisfies Pick<Real.WebUtils, 'getPathForFile'>;
