/** Asks the browser not to clear this site's storage. Only Firefox would ask the player in turn. */
export function askToPersist({ userAgent, storage }: Navigator): void {
  // A page that is not secure has no `storage`.
  const manager = storage as Partial<StorageManager> | undefined;
  if (!/\bGecko\/\d/.test(userAgent)) manager?.persist?.().catch(() => false);
}
