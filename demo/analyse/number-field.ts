import { html, type TemplateResult } from 'lit';

export interface NumberField {
  id: string;
  label: string;
  value: number | null;
  max: number;
  min: number;
  isAtFault?: boolean;
  isDisabled?: boolean;
  /** A size waits until it is whole, or typing 16 would first cut the position to one row. */
  event: 'input' | 'change';
  set: (value: number | null) => void;
}

/** Or the wheel would change the number, where the player means to scroll. */
const LEAVE_ON_WHEEL = {
  passive: true,
  handleEvent({ target }: Event): void {
    (target as HTMLElement).blur();
  },
};

export function fieldTemplate(field: NumberField): TemplateResult {
  const { id, label, value, min, max, isAtFault = false, isDisabled = false, event, set } = field;
  const read = ({ type, target }: Event): void => {
    const input = target as HTMLInputElement;
    // A minus sign alone is on its way to being a number.
    if (input.validity.badInput && type === 'input') return;
    const isEmpty = input.value === '' && event === 'input';
    const number = Math.max(min, Math.min(Math.floor(input.valueAsNumber) || 0, max));
    if (type === 'change' && !isEmpty) input.valueAsNumber = number;
    if (type === event) set(isEmpty ? null : number);
  };
  return html`<label>
    ${label}
    <input
      id=${id}
      type="number"
      min=${min}
      max=${max}
      placeholder="?"
      aria-invalid=${isAtFault}
      ?disabled=${isDisabled}
      .value=${String(value ?? '')}
      @input=${read}
      @change=${read}
      @wheel=${LEAVE_ON_WHEEL}
    />
  </label>`;
}
