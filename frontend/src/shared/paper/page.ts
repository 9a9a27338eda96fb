import { errorText } from '../../bridge/errors';
import { paper } from '../../bridge/paper';
import { t } from '../../text/catalogue';
import { toast } from '../../ui/overlays.svelte';
import { pieceDefinitions } from './diagram';
import { Markup, tag, type Content } from './markup';
import style from './page.css?raw';

const HEAD = `<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<style>${style}</style>`;

/** A whole HTML file that needs nothing else. */
export function printedPage(title: string, ...body: Content[]): string {
  const head = tag('head', {}, new Markup(HEAD), tag('title', {}, title));
  const pieces = tag('svg', { class: 'pieces', 'aria-hidden': 'true' }, pieceDefinitions());
  return `<!DOCTYPE html>\n${tag('html', { lang: document.documentElement.lang }, head, tag('body', {}, pieces, body)).text}\n`;
}

let saving = false;

/** Asks where to save, says how it went, and resolves to whether there is a file. */
export async function saveFile(
  titles: string[],
  extension: 'png' | 'svg' | 'html',
  content: () => string | Promise<string>,
): Promise<boolean> {
  if (saving) return false;
  saving = true;
  try {
    const path = await paper.save(titles, extension, await content());
    if (path) toast(t(extension === 'html' ? 'paper.savedPage' : 'paper.saved', { path }));
    return !!path;
  } catch (error) {
    toast(t('paper.notSaved', { cause: errorText(error) }), { kind: 'error' });
    return false;
  } finally {
    saving = false;
  }
}
