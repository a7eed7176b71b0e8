import type { ReactiveElement } from 'lit';

/** The window of the document that the element is in now, which need not be the script's. */
export type HostWindow = Window & typeof globalThis;

/** Calls `start` each time that the element joins a page. The signal aborts when it leaves. */
export function whileConnected(
  host: ReactiveElement,
  start: (signal: AbortSignal, hostWindow: HostWindow) => void,
): void {
  let connection: AbortController | undefined;
  host.addController({
    hostConnected() {
      const hostWindow = host.ownerDocument.defaultView;
      connection = new AbortController();
      if (hostWindow) start(connection.signal, hostWindow);
    },
    hostDisconnected() {
      connection?.abort();
    },
  });
}

export function disconnectOnAbort(observer: { disconnect(): void }, signal: AbortSignal): void {
  signal.addEventListener('abort', () => {
    observer.disconnect();
  });
}
