export const byId = <Found extends HTMLElement = HTMLInputElement>(id: string): Found =>
  document.getElementById(id) as Found;

/** Runs an action, and shows its outcome or its refusal in a note. */
export async function noting(id: string, action: () => Promise<string>): Promise<void> {
  byId(id).textContent = await action().catch((error: Error) => error.message);
}

export const copy = (text: string): Promise<string> =>
  Promise.resolve()
    .then(() => navigator.clipboard.writeText(text))
    .then(
      () => 'Copied.',
      () => 'The clipboard is not available here: select the text and copy it.',
    );
