import { isMainThread } from 'node:worker_threads';

/** Without this in the environment, ONNX Runtime stores an id of the machine and reports its use to Microsoft. */
export const NO_TELEMETRY = { ORT_DISABLE_TELEMETRY: '1' };

/** A thread has only a copy of the environment, which native code never sees, so its process must start with it. */
export function forbidTelemetry(): void {
  if (isMainThread) Object.assign(process.env, NO_TELEMETRY);
  else if (process.env.ORT_DISABLE_TELEMETRY !== NO_TELEMETRY.ORT_DISABLE_TELEMETRY)
    throw new Error('A thread may load ONNX Runtime only in a process that has ORT_DISABLE_TELEMETRY=1');
}
