<!-- @component The position on the board as a picture, to copy or save. -->
<script lang="ts" module>
  const options = $state({ format: 'png' as 'png' | 'svg', plain: false, coordinates: true, arrows: true });
</script>

<script lang="ts">
  import { clipboard } from '../../bridge/play';
  import { coloursOf, drawDiagram } from '../../shared/paper/diagram';
  import { saveFile } from '../../shared/paper/page';
  import { t } from '../../text/catalogue';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { toast } from '../../ui/overlays.svelte';
  import Segmented from '../../ui/Segmented.svelte';
  import Toggle from '../../ui/Toggle.svelte';
  import { titlesOf } from './printing';
  import type { Study } from './study.svelte';

  const PIXELS = { png: 1200, svg: 480 };
  const FORMATS = (['png', 'svg'] as const).map((value) => ({ value, label: value.toUpperCase() }));

  let { study, onClose }: { study: Study; onClose: () => void } = $props();
  let picture: HTMLImageElement;

  const drawn = $derived(study.detour ? [] : study.node.arrows);
  const svg = $derived.by(() => {
    const { position, orientation } = study;
    const { format, plain, coordinates, arrows } = options;
    const diagram = {
      position,
      orientation,
      coordinates,
      arrows: arrows ? drawn : [],
      colours: coloursOf(plain),
    };
    return drawDiagram(diagram, PIXELS[format]).text;
  });

  async function paint(): Promise<HTMLCanvasElement> {
    await picture.decode();
    const canvas = Object.assign(document.createElement('canvas'), { width: PIXELS.png, height: PIXELS.png });
    canvas.getContext('2d')!.drawImage(picture, 0, 0, PIXELS.png, PIXELS.png);
    return canvas;
  }

  async function copy(): Promise<void> {
    const { format } = options;
    try {
      // WebKit wants the write to begin during the press, with the picture to follow.
      const png = async (): Promise<Blob> => {
        const canvas = await paint();
        return new Promise((done, fail) =>
          canvas.toBlob((blob) => (blob ? done(blob) : fail(new Error('no picture')))),
        );
      };
      await (format === 'svg'
        ? clipboard.copyText(svg)
        : navigator.clipboard.write([new ClipboardItem({ 'image/png': png() })]));
      toast(t('paper.diagram.copied', { format }));
      onClose();
    } catch {
      toast(t('paper.diagram.notCopied'), { kind: 'error' });
    }
  }

  async function save(): Promise<void> {
    const { format } = options;
    const content = async (): Promise<string> =>
      format === 'svg' ? svg : (await paint()).toDataURL().split(',')[1]!;
    if (await saveFile(titlesOf(study), format, content)) onClose();
  }
</script>

<Dialog title={t('paper.diagram.title')} {onClose}>
  <div class="body">
    <img
      bind:this={picture}
      src="data:image/svg+xml,{encodeURIComponent(svg)}"
      alt={t('paper.diagram.label', { fen: study.position.fen })}
    />
    <Segmented label={t('paper.diagram.format')} options={FORMATS} bind:value={options.format} />
    <Toggle label={t('paper.diagram.plain')} bind:checked={options.plain} />
    <Toggle label={t('paper.diagram.coordinates')} bind:checked={options.coordinates} />
    {#if drawn.length > 0}<Toggle label={t('paper.diagram.arrows')} bind:checked={options.arrows} />{/if}
  </div>
  {#snippet actions()}
    <Button onclick={onClose}>{t('common.cancel')}</Button>
    <Button onclick={copy}>{t('paper.diagram.copy')}</Button>
    <Button variant="primary" onclick={save}>{t('paper.save')}</Button>
  {/snippet}
</Dialog>

<style>
  .body {
    display: grid;
    gap: var(--space-1);
    color: var(--text);
  }
  img {
    justify-self: center;
    width: min(100%, 38vh);
    margin-bottom: var(--space-2);
    aspect-ratio: 1;
  }
</style>
