/** HTML or SVG that is safe to write out. A plain string never is. */
export class Markup {
  constructor(readonly text: string) {}
}

export type Content = Markup | string | number | false | undefined | Content[];
type Attributes = Record<string, string | number | false | undefined>;

function written(content: Content): string {
  if (content instanceof Markup) return content.text;
  if (Array.isArray(content)) return content.map(written).join('');
  if (content === false || content === undefined) return '';
  return String(content).replace(/[&<>"']/g, (letter) => `&#${letter.charCodeAt(0)};`);
}

/** An element whose attributes and text are escaped. */
export function tag(name: string, attributes: Attributes, ...content: Content[]): Markup {
  const given = Object.entries(attributes).filter(([, value]) => value !== false && value !== undefined);
  const start = given.map(([key, value]) => ` ${key}="${written(value)}"`).join('');
  return new Markup(`<${name}${start}>${written(content)}</${name}>`);
}
