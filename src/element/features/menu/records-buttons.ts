// Export and Import, which save the records as a file and open one, and Clear.
import { html, type TemplateResult } from 'lit';
import { SweeperError } from '../../../engine/error.js';
import { today } from '../../../engine/settings.js';
import { decodeText } from '../../../formats/decode.js';
import type { FeatureHost } from '../../shared/host.js';
import { describeKind } from '../../shared/levels/board-kind.js';
import { nextDrawing } from '../../shared/panel/next-drawing.js';
import { Panel } from '../../shared/panel/panel.js';
import { actionTemplate } from '../../shared/panel/pieces.js';
import { ask } from '../../shared/panel/question.js';
import { clearRecords } from '../../shared/records/clear.js';
import { checkFileSize, FileError } from '../../shared/records/records-file.js';
import { watchRecords, type Added } from '../../shared/records/transfer.js';
import { asSweeperError } from '../../store/sweeper-error.js';
import type { Text, Translator } from '../../text/translator.js';
import { textTemplate } from '../../view/text-template.js';
import type { KindRecords } from './kind-figures.js';
import { phrase } from './words.js';

/** A browser may read the file some time after the click. */
const DOWNLOAD_MS = 60_000;

/** One for each element, however often its menu is opened. */
const questionPanels = new WeakMap<FeatureHost, Panel>();

function addedText({ games, changed }: Added): Text {
  if (games > 0) return phrase('importAdded', { count: games });
  return phrase(changed ? 'importUpdated' : 'importNothing');
}

function failureText(error: unknown): Text {
  if (error instanceof FileError) return phrase(error.fault);
  if (error instanceof DOMException) return phrase('unreadFile');
  if (error instanceof SweeperError)
    return phrase(error.code === 'invalid-input' ? 'damagedFile' : 'importNotStored');
  throw error;
}

export class RecordsButtons {
  readonly #host: FeatureHost;
  readonly #onChange: () => void;
  #outcome?: { text: Text; failed: boolean };

  constructor(host: FeatureHost, onChange: () => void) {
    this.#host = host;
    this.#onChange = onChange;
  }

  /** Why a player would export. */
  note(translator: Translator): TemplateResult {
    const note = phrase(
      this.#host.storage.entries.key !== null ? 'recordsNote' : 'recordsVisitNote',
    );
    return html`<small>${textTemplate(translator, [note])}</small>`;
  }

  /** What the last press has done. */
  outcome(translator: Translator): TemplateResult {
    const { text, failed } = this.#outcome ?? {};
    return html`<p aria-live="polite" class="outcome ${failed ? 'failed' : ''}">
      ${textTemplate(translator, [text])}
    </p>`;
  }

  buttons(translator: Translator): TemplateResult {
    return html`${actionTemplate(translator, { label: phrase('export'), press: () => void this.#save() })}
      ${actionTemplate(translator, { label: phrase('import'), press: this.#chooseFile })}
      <input type="file" hidden @change=${this.#onFile} />`;
  }

  askToClear({ name, kind }: KindRecords): void {
    const host = this.#host;
    const panel = questionPanels.get(host) ?? new Panel(host, 'menu');
    questionPanels.set(host, panel);
    void ask(panel, {
      title: phrase('clearTitle'),
      warning: [
        (translator) =>
          describeKind(kind)
            .flatMap((text) => (text ? text(translator) : []))
            .join(' · '),
        phrase('clearWarning'),
        phrase('clearReviews'),
      ],
      keep: phrase('clearKeep'),
      goOn: phrase('clearAnyway'),
      proceed: () => void this.#clear(name),
    });
  }

  async #clear(name: string): Promise<void> {
    try {
      clearRecords(this.#host, name);
    } catch (error) {
      asSweeperError(error);
      await this.#tell(phrase('notCleared'), { failed: true });
      return;
    }
    this.#onChange();
    await this.#tell(phrase('cleared'));
  }

  async #save(): Promise<void> {
    const { element, methods } = this.#host;
    const name = `spam-sweeper-records-${today('local')}.json`;
    const link = element.ownerDocument.createElement('a');
    link.href = URL.createObjectURL(
      new Blob([await methods.exportRecords()], { type: 'application/json' }),
    );
    link.download = name;
    link.click();
    setTimeout(URL.revokeObjectURL.bind(URL, link.href), DOWNLOAD_MS);
    await this.#tell(phrase('exported', { name }));
  }

  readonly #chooseFile = (): void => {
    this.#host.element.renderRoot.querySelector<HTMLElement>('[type=file]')?.click();
  };

  readonly #onFile = async (event: Event): Promise<void> => {
    const input = event.target as HTMLInputElement;
    const file = input.files?.[0];
    if (!file) return;
    try {
      checkFileSize(file.size);
      const text = decodeText(new Uint8Array(await file.arrayBuffer()));
      const addedSince = watchRecords(this.#host.storage);
      await this.#host.methods.importRecords(text);
      this.#onChange();
      await this.#tell(addedText(addedSince()));
    } catch (error) {
      await this.#tell(failureText(error), { failed: true });
    } finally {
      // Or the same file could not be chosen again.
      input.value = '';
    }
  };

  async #tell(text: Text, { failed } = { failed: false }): Promise<void> {
    const { element } = this.#host;
    this.#outcome = { text, failed };
    await nextDrawing(element);
    element.renderRoot.querySelector('#tab-content')?.scrollTo(0, 0);
  }
}
