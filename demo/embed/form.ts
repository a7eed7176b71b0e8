import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import {
  CONTROLS,
  controlsOf,
  controlsText,
  GROUPS,
  HELP,
  type Field,
  type Values,
} from './fields.js';
import { usualForms } from './own-look.js';

export interface Fault {
  field: string;
  text: string;
}

export interface FormState {
  values: Values;
  fault: Fault | null;
  set: (name: string, value: string) => void;
}

function boxTemplate(name: string, state: { ticked: boolean; toggle: () => void }): TemplateResult {
  return html`<label class="box">
    <input type="checkbox" name=${name} .checked=${live(state.ticked)} @change=${state.toggle} />
    ${name}
  </label>`;
}

function controlsTemplate({ values, set }: FormState): TemplateResult {
  const chosen = controlsOf(values);
  const boxes = CONTROLS.map((name) => {
    const ticked = chosen.includes(name);
    const toggle = (): void => {
      set(
        'controls',
        controlsText(ticked ? chosen.filter((each) => each !== name) : [...chosen, name]),
      );
    };
    return boxTemplate(name, { ticked, toggle });
  });
  return html`<fieldset id="controls" class="wide">
    <legend>controls</legend>
    ${boxes}
  </fieldset>`;
}

function inputTemplate(field: Field, { values, fault, set }: FormState): TemplateResult {
  const { name, type } = field;
  const value = values[name] ?? '';
  const example = 'placeholder' in field ? field.placeholder : usualForms(values)[name];
  const placeholder = example ?? nothing;
  const isAtFault = fault?.field === name;
  const describedBy = isAtFault ? 'fault' : nothing;
  const read = ({ target }: Event): void => {
    set(name, (target as HTMLInputElement).value);
  };
  if (type === 'list') {
    const options = field.options.map(
      ([option, label]) =>
        html`<option value=${option} .selected=${live(option === value)}>${label}</option>`,
    );
    return html`<select
      id="field-${name}"
      aria-invalid=${isAtFault}
      aria-describedby=${describedBy}
      @change=${read}
    >
      ${options}
    </select>`;
  }
  if (type === 'colour') {
    const clear = (): void => {
      set(name, '');
      document.getElementById(`field-${name}`)?.focus();
    };
    return html`<span class="colour">
      <input id="field-${name}" type="color" .value=${live(value || field.usual)} @input=${read} />
      <button type="button" aria-label="Clear: ${field.label}" ?hidden=${!value} @click=${clear}>
        Clear
      </button>
    </span>`;
  }
  if (type === 'lines') {
    return html`<textarea
      id="field-${name}"
      class="code"
      rows="2"
      spellcheck="false"
      placeholder=${placeholder}
      aria-invalid=${isAtFault}
      aria-describedby=${describedBy}
      .value=${live(value)}
      @input=${read}
    ></textarea>`;
  }
  return html`<input
    id="field-${name}"
    type="text"
    inputmode=${type === 'number' ? 'numeric' : 'text'}
    autocomplete="off"
    autocapitalize="off"
    placeholder=${placeholder}
    aria-invalid=${isAtFault}
    aria-describedby=${describedBy}
    .value=${live(value)}
    @input=${read}
  />`;
}

function fieldTemplate(field: Field, state: FormState): TemplateResult {
  const { name, type, label = name, wide } = field;
  const { values, fault, set } = state;
  if (type === 'controls') return controlsTemplate(state);
  const help = html`<small>${HELP[name]}</small>`;
  if (type === 'box') {
    const ticked = Boolean(values[name]);
    const toggle = (): void => {
      set(name, ticked ? '' : 'on');
    };
    return html`<div>${boxTemplate(name, { ticked, toggle })}${help}</div>`;
  }
  return html`<div class=${wide ? 'wide' : ''}>
      <label for="field-${name}">${label}</label>${inputTemplate(field, state)}${help}
    </div>
    ${fault?.field === name ? html`<p id="fault" class="error wide" role="alert">${fault.text}</p>` : nothing}`;
}

export const formTemplate = (state: FormState): TemplateResult[] =>
  GROUPS.map(
    ({ legend, fields }) =>
      html`<fieldset>
        <legend>${legend}</legend>
        ${fields.map((field) => fieldTemplate(field, state))}
      </fieldset>`,
  );
