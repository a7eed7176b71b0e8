export const byId = <Found extends HTMLElement = HTMLInputElement>(id: string): Found =>
  document.getElementById(id) as Found;

export const create = <Name extends keyof HTMLElementTagNameMap>(
  name: Name,
  properties: Partial<HTMLElementTagNameMap[Name]> = {},
): HTMLElementTagNameMap[Name] => Object.assign(document.createElement(name), properties);

export function showNote(
  id: string,
  text: string,
  tone: 'note' | 'error' | 'success' = 'note',
): void {
  Object.assign(byId(id), { textContent: text, className: tone });
}

/** Copies a field's text, and says how that went. */
export async function copyFrom(field: HTMLInputElement | HTMLTextAreaElement): Promise<string> {
  try {
    await navigator.clipboard.writeText(field.value);
    return 'Copied.';
  } catch {
    field.focus();
    field.select();
    return 'It is selected: copy it by hand.';
  }
}

/** The site works where storage is denied, and then remembers nothing. */
export function recall(key: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(key) ?? 'null');
  } catch {
    return null;
  }
}

export function remember(key: string, value: unknown): void {
  try {
    localStorage.setItem(key, JSON.stringify(value));
  } catch {
    // See recall.
  }
}
