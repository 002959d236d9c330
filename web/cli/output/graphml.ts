import { type PositionGraph, type ShopPlan, writePlan } from '../../lib/index.js';

const HEAD = [
  '<?xml version="1.0" encoding="UTF-8"?>',
  '<graphml xmlns="http://graphml.graphdrawing.org/xmlns">',
  '<key id="plan" for="graph" attr.name="plan" attr.type="string"/>',
  '<key id="start" for="node" attr.name="plan" attr.type="string"/>',
  '<key id="grid" for="node" attr.name="grid" attr.type="string"/>',
  '<key id="distance" for="node" attr.name="distance" attr.type="int"/>',
  '<key id="exit" for="edge" attr.name="exit" attr.type="boolean"><default>false</default></key>',
];

const data = (key: string, value: string | number): string => `<data key="${key}">${value}</data>`;
const ends = (from: number, to: number): string => `source="n${from}" target="n${to}"`;

/** The lines of a GraphML file. Nothing in it needs escaping, as the title is left out and labels are letters and digits. */
export function* graphMl(plan: ShopPlan, graph: PositionGraph): Generator<string> {
  // A step out of a door cannot be taken back. NetworkX refuses a graph that is partly directed, so with doors all of
  // it is, and every other step is written once each way. On ice each edge is one slide already.
  const isOnIce = plan.floor === 'ice';
  const isDirected = isOnIce || Boolean(plan.doors?.length);
  const planText = writePlan({ ...plan, title: undefined }).trimEnd();
  yield* HEAD;
  yield `<graph id="positions" edgedefault="${isDirected ? 'directed' : 'undirected'}">`;
  yield* data('plan', planText).split('\n');

  const gap = plan.grid.flat().some((cell) => cell.length > 1) ? ' ' : '';
  const floorCells = new Uint16Array(graph.positions);
  for (const [position, distance] of graph.distances.entries()) {
    const rows = graph
      .planAt(position)
      .grid.map((cells) => cells.join(gap))
      .join('/');
    floorCells[position] = rows.split('.').length - 1;
    const node = `<node id="n${position}">${data('grid', rows)}${data('distance', distance)}`;
    // Gephi drops the data of a graph, so the start has the plan too.
    if (position === 0) yield* `${node}${data('start', planText)}</node>`.split('\n');
    else yield `${node}</node>`;
  }
  for (let index = 0; index < graph.edges.length; index += 2) {
    const [from, to] = [graph.edges[index], graph.edges[index + 1]];
    if (floorCells[to] > floorCells[from]) {
      yield `<edge ${ends(from, to)}>${data('exit', 'true')}</edge>`;
      continue;
    }
    yield `<edge ${ends(from, to)}/>`;
    if (isDirected && !isOnIce) yield `<edge ${ends(to, from)}/>`;
  }
  yield* ['</graph>', '</graphml>'];
}
