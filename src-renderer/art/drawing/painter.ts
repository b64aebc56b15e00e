// Turns a drawing into SVG elements. A room has hundreds, and a template takes more than a frame to make them.
import type { Colour, Drawing, Group, Stroke } from './shapes';

type Attributes = Record<string, string | number | undefined>;

const token = (colour: Colour): string => `var(--art-${colour})`;

/** A stroke width of so many ink lines, which keep their weight however far the drawing is enlarged. */
const inkLines = (count: number, zoom: number, plus = 0): string =>
  `calc(var(--art-line) * ${count / zoom} + ${plus}px)`;

function attributesOf({ x, y, turn, scale, mirrored, foreshortened = 1, jointed, stir }: Group): Attributes {
  const size = `scale(${mirrored ? -scale : scale}, ${scale * foreshortened})`;
  return {
    transform: `translate(${x} ${y}) rotate(${turn}) ${size}`,
    'data-stir': stir,
    'data-joint': jointed ? `translate(${x}px, ${y}px) rotate(${turn}deg) ${size}` : undefined,
  };
}

function add(parent: Element, tag: string, attributes: Attributes, strokeWidth?: string): SVGElement {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes))
    if (value !== undefined) element.setAttribute(name, `${value}`);
  if (strokeWidth) element.style.strokeWidth = strokeWidth;
  return parent.appendChild(element);
}

export class Painter {
  private readonly shadings = new Set<Colour>();
  private fades = 0;

  /** @param id begins the id of each gradient, and must be the only one of its kind on the page */
  constructor(
    private readonly canvas: Element,
    private readonly id: string,
  ) {}

  paint(drawing: Drawing, zoom: number): void {
    this.paintGroup(this.canvas, drawing, zoom);
  }

  /** Only a bright rim, to go behind the drawing itself. */
  paintHalo(drawing: Drawing, zoom: number, parent = this.canvas): void {
    for (const stroke of drawing) {
      if (stroke.kind === 'group') {
        this.paintHalo(stroke.strokes, zoom * stroke.scale, add(parent, 'g', attributesOf(stroke)));
      } else if (stroke.kind === 'solid' || stroke.kind === 'rod') {
        const width = inkLines(5, zoom, stroke.kind === 'rod' ? stroke.width : 0);
        add(parent, 'path', { d: stroke.path, stroke: token('glow') }, width);
      }
    }
  }

  private paintGroup(parent: Element, drawing: Drawing, zoom: number, attributes: Attributes = {}): void {
    const group = add(parent, 'g', attributes, inkLines(1, zoom));
    for (const stroke of drawing) this.paintStroke(group, stroke, zoom);
  }

  private paintStroke(group: Element, stroke: Stroke, zoom: number): void {
    if (stroke.kind === 'group')
      return this.paintGroup(group, stroke.strokes, zoom * stroke.scale, attributesOf(stroke));
    if (stroke.kind === 'words') return this.paintWords(group, stroke);
    const d = stroke.path;
    switch (stroke.kind) {
      case 'solid':
        add(group, 'path', { d, fill: this.shading(stroke.colour) });
        break;
      case 'wash':
        add(group, 'path', { d, fill: token(stroke.colour), 'fill-opacity': stroke.opacity, stroke: 'none' });
        break;
      case 'line':
        add(group, 'path', {
          d,
          stroke: token(stroke.colour),
          'stroke-opacity': stroke.opacity,
          'stroke-width': stroke.width,
        });
        break;
      case 'rod':
        add(group, 'path', { d }, inkLines(2, zoom, stroke.width));
        add(group, 'path', { d, stroke: token(stroke.colour), 'stroke-width': stroke.width });
        break;
      case 'fade':
        add(group, 'path', { d, fill: this.fading(stroke), stroke: 'none' });
    }
  }

  private paintWords(group: Element, { colour, words, width, height }: Extract<Stroke, { kind: 'words' }>): void {
    add(group, 'text', {
      y: height / 2,
      fill: token(colour),
      stroke: 'none',
      'font-size': height * 1.4,
      'font-weight': 700,
      'text-anchor': 'middle',
      textLength: Math.min(width, words.length * height),
      lengthAdjust: 'spacingAndGlyphs',
    }).textContent = words;
  }

  /** Warm where the light falls, at the upper left, and cool in the shadow. */
  private shading(colour: Colour): string {
    const id = `${this.id}-${colour}`;
    if (!this.shadings.has(colour)) {
      this.shadings.add(colour);
      const gradient = add(this.canvas, 'linearGradient', { id, x1: 0.15, x2: 0.85, y2: 1 });
      add(gradient, 'stop', { 'stop-color': `color-mix(in srgb, ${token(colour)} 86%, ${token('glow')})` });
      add(gradient, 'stop', { offset: 0.45, 'stop-color': token(colour) });
      add(gradient, 'stop', { offset: 1, 'stop-color': `color-mix(in srgb, ${token(colour)} 72%, ${token('coal')})` });
    }
    return `url(#${id})`;
  }

  private fading({ round, tints }: Extract<Stroke, { kind: 'fade' }>): string {
    const id = `${this.id}-${this.fades++}`;
    const gradient = round
      ? add(this.canvas, 'radialGradient', { id })
      : add(this.canvas, 'linearGradient', { id, x2: 0, y2: 1 });
    tints.forEach(([colour, opacity], step) => {
      add(gradient, 'stop', {
        offset: step / (tints.length - 1),
        'stop-color': token(colour),
        'stop-opacity': opacity,
      });
    });
    return `url(#${id})`;
  }
}
