import { createContext, use } from 'react';
import { type FileName, fileLabel } from '../../shared/audit.ts';
import type { AppState, MenuCommand, OpenAudit, RunState } from '../../shared/contract/app-state.ts';
import { signal } from './signal.ts';

export const AppContext = createContext<AppState | null>(null);

export const useApp = (): AppState => use(AppContext)!;

/** Only under `AuditShell`. */
export const useAudit = (): OpenAudit => useApp().audit!;

export function useFileLabel(): (name: FileName) => string {
  const { roots } = useAudit();
  return (name) => fileLabel(name, roots.length > 1);
}

/** Fresher than `OpenAudit.run`. */
export const liveRun = signal<RunState | null>(null);

/** The dialog that is open. Buttons, keys and the native menu all set it. */
export const openDialog = signal<Exclude<MenuCommand, 'close' | 'undo'> | null>(null);

/** Each new value asks for the overview. */
export const overviewRequests = signal(0);

/** Each new value asks for one undo. */
export const undoRequests = signal(0);
