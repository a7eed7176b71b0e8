import meadow from 'spam-sweeper/themes/meadow.css?inline';
import nineties from 'spam-sweeper/themes/nineties.css?inline';

export const THEMES: Partial<Record<string, string>> = { meadow, nineties };
