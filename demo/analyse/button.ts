import { html, type TemplateResult } from 'lit';

export const buttonTemplate = (id: string, label: string, press: () => void): TemplateResult =>
  html`<button id=${id} type="button" @click=${press}>${label}</button>`;
