import { hashOfSquare, squaresOf, TILE, type Region } from './geometry';

/** How far down a wall's square its top ends and its face begins. */
const WALL_TOP = 25;
const FACE = TILE - WALL_TOP;

/** Floor and walls as a few long paths, which paint far quicker than an element for each square. */
export type GroundPaths = Record<
  | 'slabs'
  | 'paleSlabs'
  | 'cracks'
  | 'shadows'
  | 'tops'
  | 'stones'
  | 'paleStones'
  | 'faces'
  | 'joints'
  | 'rims'
  | 'edges'
  | 'moss',
  string
>;

type Stone = readonly [x: number, y: number, width: number, height: number];

// prettier-ignore
const COURSES: readonly (readonly Stone[])[] = [
  [[2, 2, 21, 10], [25, 2, 13, 10], [2, 14, 12, 10], [16, 14, 22, 10], [2, 26, 19, 12], [23, 26, 15, 12]],
  [[2, 2, 14, 10], [18, 2, 20, 10], [2, 14, 23, 10], [27, 14, 11, 10], [2, 26, 13, 12], [17, 26, 21, 12]],
  [[2, 2, 17, 22], [21, 2, 17, 10], [21, 14, 17, 10], [2, 26, 24, 12], [28, 26, 10, 12]],
];
const CRACKS = ['m7 9l5 4l-1 5l4 3', 'm31 36l-3-6l3-4', 'm24 8h5m-20 22h3', 'm10 29l4-2l5 2', 'm29 14h2m-4 4h1'];

function rounded(x: number, y: number, width: number, height: number): string {
  return `M${x + 2} ${y}h${width - 4}l2 2v${height - 4}l-2 2h${4 - width}l-2-2v${4 - height}z`;
}

export function groundPaths(grid: readonly string[], region: Region): GroundPaths {
  // prettier-ignore
  const paths: GroundPaths = {
    slabs: '', paleSlabs: '', cracks: '', shadows: '', tops: '', stones: '', paleStones: '', faces: '', joints: '', rims: '', edges: '', moss: '',
  };
  for (const square of squaresOf(region)) {
    const { row, column } = square;
    const [x, y] = [column * TILE, row * TILE];
    const wall = (down: number, right: number): boolean => grid[row + down]?.[column + right] === 'X';
    const variant = hashOfSquare(square, 60);

    if (!wall(0, 0)) {
      paths[(row + column) % 2 ? 'slabs' : 'paleSlabs'] += rounded(x + 1, y + 1, TILE - 2, TILE - 2);
      if (variant < 3 * CRACKS.length) paths.cracks += `M${x} ${y}${CRACKS[variant % CRACKS.length]}`;
      if (wall(-1, 0)) paths.shadows += `M${x} ${y}h${TILE}v7h-${TILE}z`;
      if (wall(0, -1)) paths.shadows += `M${x} ${y}h5v${TILE}h-5z`;
      continue;
    }

    const faced = !wall(1, 0);
    const depth = faced ? WALL_TOP : TILE;
    paths.tops += `M${x} ${y}h${TILE}v${depth}h-${TILE}z`;
    COURSES[variant % COURSES.length].forEach(([left, top, width, height], index) => {
      if (top < depth)
        paths[(variant + index) % 4 ? 'stones' : 'paleStones'] += rounded(x + left, y + top, width, height);
    });
    if (faced) {
      paths.faces += `M${x} ${y + WALL_TOP}h${TILE}v${FACE}h-${TILE}z`;
      paths.joints += `M${x} ${y + WALL_TOP + 8}h${TILE}m-30 0v-8m20 0v8m-10 0v7m20 0v-7`;
      paths.rims += `M${x} ${y + WALL_TOP}h${TILE}`;
      paths.edges += `M${x} ${y + TILE}h${TILE}`;
      if (variant % 7 === 0)
        paths.moss += `M${x + 6 + (variant % 12)} ${y + WALL_TOP - 2}q7-4 15 0v5q-2 3-4 0v5q-2 3-4 0v-4q-2 2-3 0q-3 2-4-1z`;
    }
    if (!wall(-1, 0)) paths.edges += `M${x} ${y}h${TILE}`;
    if (!wall(0, -1)) paths.edges += `M${x} ${y}v${TILE}`;
    if (!wall(0, 1)) paths.edges += `M${x + TILE} ${y}v${TILE}`;
  }
  return paths;
}
