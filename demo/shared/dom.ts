export const byId = (id: string): HTMLElement => document.getElementById(id) as HTMLElement;

export const create = <Name extends keyof HTMLElementTagNameMap>(
  name: Name,
  properties: Partial<HTMLElementTagNameMap[Name]> = {},
): HTMLElementTagNameMap[Name] => Object.assign(document.createElement(name), properties);

export interface Note {
  text: string;
  tone?: 'error' | 'success';
}

/** With no note, the place is emptied. */
export function showNote(place: HTMLElement, note?: Note): void {
  place.textContent = note?.text ?? '';
  place.className = note?.tone ?? 'note';
}
