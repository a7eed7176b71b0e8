// The dialog that gives a link to the board. It is modal, so the link cannot go stale behind it.
import { html, nothing, type TemplateResult } from 'lit';
import { closeDialog, openDialog } from '../shared/dialog.js';
import { copyTemplate } from '../shared/offers.js';
import { timeText } from '../shared/words.js';
import { challengeCode, hashFor } from './link.js';
import type { Match, Result } from './result.js';

function timeToBeatText(result: Result | null): string {
  if (!result) return 'Finish your game first to give them a time to beat.';
  return result.won ? `The time to beat is ${timeText(result.elapsedMs)}.` : 'Can they clear it?';
}

function shareTemplate(url: string): TemplateResult {
  // It rejects when the player closes the sheet.
  const share = (): unknown => navigator.share({ url }).catch(() => undefined);
  return html`<p><button type="button" class="main" @click=${share}>Send the link</button></p>`;
}

function inviteTemplate(code: string | null, result: Result | null): TemplateResult {
  if (!code) {
    return html`<p>Open a cell first. Your friend will start from the same one.</p>`;
  }
  const { href } = new URL(hashFor(code, result), location.href);
  return html`<p>
      Your friend gets this board, and starts from the same cell. ${timeToBeatText(result)}
    </p>
    ${'share' in navigator ? shareTemplate(href) : nothing} ${copyTemplate('The link', href)}`;
}

export function invite({ game, result, onInvite }: Match): void {
  const code = challengeCode(game);
  if (code) onInvite(code);
  openDialog('Challenge a friend', inviteTemplate(code, result()));
  // Another tab can still change the game.
  game.addEventListener('sweeper-change', closeDialog, { once: true });
}
