export const CALL_CHANNEL = 'inkcheck:call';
export const EVENT_CHANNEL = 'inkcheck:event';
