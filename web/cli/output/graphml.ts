import { type PositionGraph, type ShopPlan, writePlan } from '../../lib/index.js';

const HEAD = [
  '<?xml version="1.0" encoding="UTF-8"?>',
  '<graphml xmlns="http://graphml.graphdrawing.org/xmlns">',
  '<key id="plan" for="graph" attr.name="plan" attr.type="string"/>',
  '<key id="grid" for="node" attr.name="grid" attr.type="string"/>',
  '<key id="distance" for="node" attr.name="distance" attr.type="int"/>',
  '<key id="exit" for="edge" attr.name="exit" attr.type="boolean"><default>false</default></key>',
  // NetworkX and others refuse a graph that is partly directed, so a step out of a door is only marked.
  '<graph id="positions" edgedefault="undirected">',
];

const data = (key: string, value: string | number): string => `<data key="${key}">${value}</data>`;

/** The lines of a GraphML file. Nothing in it needs escaping, as the title is left out and labels are letters and digits. */
export function* graphMl(plan: ShopPlan, graph: PositionGraph): Generator<string> {
  yield* HEAD;
  yield* data('plan', writePlan({ ...plan, title: undefined }).trimEnd()).split('\n');

  const gap = plan.grid.flat().some((cell) => cell.length > 1) ? ' ' : '';
  const floorCells = new Uint16Array(graph.positions);
  for (const [position, distance] of graph.distances.entries()) {
    const rows = graph
      .planAt(position)
      .grid.map((cells) => cells.join(gap))
      .join('/');
    floorCells[position] = rows.split('.').length - 1;
    yield `<node id="n${position}">${data('grid', rows)}${data('distance', distance)}</node>`;
  }
  for (let index = 0; index < graph.edges.length; index += 2) {
    const [from, to] = [graph.edges[index], graph.edges[index + 1]];
    const ends = `source="n${from}" target="n${to}"`;
    yield floorCells[to] > floorCells[from]
      ? `<edge ${ends}>${data('exit', 'true')}</edge>`
      : `<edge ${ends}/>`;
  }
  yield* ['</graph>', '</graphml>'];
}
