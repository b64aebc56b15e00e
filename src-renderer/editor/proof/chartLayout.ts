import { Graph, layout } from '@dagrejs/dagre';
import type { ChartedStep } from '../../../src-main/engine/adventure/planner/audit/puzzleChart';

/** In rem, as is all of a layout, so that the chart grows with the text. */
export const BOX = { width: 10.4, height: 3.7 };

interface Point {
  readonly x: number;
  readonly y: number;
}

export interface ChartLayout {
  readonly width: number;
  readonly height: number;
  /** The top left corner of each puzzle's box, by its step. */
  readonly corners: ReadonlyMap<number, Point>;
  readonly arrows: readonly { from: number; to: number; path: string }[];
}

/** A layered drawing, with each puzzle below those that it needs. */
export function layOutChart(puzzles: readonly ChartedStep[]): ChartLayout {
  const graph = new Graph().setGraph({ nodesep: 0.9, edgesep: 0.6, ranksep: 1.5, marginx: 0.5, marginy: 0.5 });
  const links = puzzles.flatMap(({ step, needs }) => needs.map((from) => ({ from, to: step })));
  for (const { step } of puzzles) graph.setNode(String(step), { ...BOX });
  for (const { from, to } of links) graph.setEdge(String(from), String(to), {});
  layout(graph);

  const offset = (step: number, x: number, y: number): Point => {
    const centre: Point = graph.node(String(step));
    return { x: centre.x + x, y: centre.y + y };
  };
  const arrows = links.map(({ from, to }) => {
    const bends: Point[] = graph.edge(String(from), String(to)).points.slice(1, -1);
    // Every other bend is level with a row of boxes, which the line must pass straight by.
    const passes = bends
      .filter((_, at) => at % 2 === 1)
      .flatMap(({ x, y }) => [-1, 1].map((side) => ({ x, y: y + (side * BOX.height) / 2 })));
    return {
      from,
      to,
      path: curveThrough([offset(from, 0, BOX.height / 2), ...passes, offset(to, 0, -BOX.height / 2 - 0.4)]),
    };
  });
  const corners = new Map(puzzles.map(({ step }) => [step, offset(step, -BOX.width / 2, -BOX.height / 2)]));
  return { width: graph.graph().width, height: graph.graph().height, corners, arrows };
}

function curveThrough(points: readonly Point[]): string {
  return points
    .map(({ x, y }, at) => {
      if (at === 0) return `M${x} ${y}`;
      const middle = (points[at - 1].y + y) / 2;
      return `C${points[at - 1].x} ${middle} ${x} ${middle} ${x} ${y}`;
    })
    .join('');
}
