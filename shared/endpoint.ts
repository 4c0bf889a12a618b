/**
 * Whether a request to this address stays on the machine. It judges the spelling alone, so any address that it is
 * unsure of counts as remote, and the user is asked.
 */
export function isLocalEndpoint(url: string): boolean {
  if (!URL.canParse(url)) return false;
  const { protocol, hostname } = new URL(url);
  return /^https?:$/.test(protocol) && /^(?:localhost|127(?:\.\d+){3}|\[::1\])$/.test(hostname);
}
