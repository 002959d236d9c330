import { once } from 'node:events';
import { lstatSync, readdirSync, readFileSync, statSync, symlinkSync, chmodSync, watch } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { ENDLESS, folderWith, jsonLines, ONE, run, start, THIRTEEN } from './command.js';
import { runPython } from './python.js';

const KLOTSKI = 'BAAC\nBAAC\nDEEF\nDGHF\nI..J\ngoal:\n....\n....\n....\n.AA.\n.AA.';

const DESCRIBE_GRAPH = `
import json, networkx as nx
graph = nx.read_graphml("shop.graphml")
grid = dict(graph.nodes(data="grid"))
goals = [node for node, distance in graph.nodes(data="distance") if distance == 0]
found = nx.multi_source_dijkstra_path_length(graph.reverse() if graph.is_directed() else graph, goals)
print(json.dumps({
    "directed": graph.is_directed(),
    "size": [len(graph), graph.number_of_edges()],
    "plans": [graph.graph["plan"], graph.nodes["n0"]["plan"]],
    "exits": [[grid[a], grid[b]] for a, b, is_exit in graph.edges(data="exit") if is_exit],
    "wrongDistances": [node for node, distance in graph.nodes(data="distance") if distance != found.get(node, -1)],
}))`;

async function readByNetworkX(plan) {
  const { status, stdout } = await run(['analyze', '--graph'], plan);
  expect(status).toBe(0);
  return JSON.parse(await runPython(DESCRIBE_GRAPH, { 'shop.graphml': stdout }));
}

describe('NetworkX', () => {
  test("reads Klotski's graph as undirected, and finds the same distances", async () => {
    expect(await readByNetworkX(KLOTSKI)).toMatchObject({
      directed: false,
      size: [25_955, 41_948],
      exits: [],
      wrongDistances: [],
    });
  });

  test('reads every step out of a door forwards, and finds the same distances and the plan', async () => {
    const plan = 'door: right 1 for A\ndoor: bottom 1 for B\ndoor: left 2 for C\nAB.\n..C';
    const graph = await readByNetworkX(`title: <&>\n${plan}`);
    expect(graph).toMatchObject({ directed: true, wrongDistances: [] });
    const pieces = (grid) => grid.replace(/[./]/g, '').length;
    expect(new Set(graph.exits.map(([from, to]) => pieces(from) - pieces(to)))).toEqual(new Set([1]));

    // The second copy is for Gephi, which keeps the data of nodes only.
    expect(graph.plans[1]).toBe(graph.plans[0]);
    const answers = jsonLines((await run(['--json'], `${plan}\n%%\n${graph.plans[0]}`)).stdout);
    expect(answers[1].solution).toBe(answers[0].solution);
  });

  test('reads each slide on ice as one directed edge, and finds the same distances', async () => {
    // From the middle A reaches either end, and never the middle again.
    const graph = await readByNetworkX('floor: ice\ngoal: left\n.A.');
    expect(graph).toMatchObject({ directed: true, size: [3, 4], wrongDistances: [] });
  });
});

test('nothing is printed at a limit', async () => {
  expect(await run(['analyze', '--graph', '--memory-limit=4'], ENDLESS)).toMatchObject({
    status: 3,
    stdout: '',
  });
});

describe('a file that is there already', () => {
  function oldFile() {
    const folder = folderWith({ 'old.graphml': 'the old graph' });
    const contents = () =>
      Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]));
    return { folder, path: join(folder, 'old.graphml'), contents };
  }

  test('is replaced through a link, and keeps its permissions', async () => {
    const { folder, path } = oldFile();
    const link = join(folder, 'link.graphml');
    symlinkSync(path, link);
    chmodSync(path, 0o600);
    expect(await run(['analyze', '--graph', link], ONE)).toEqual({ status: 0, stdout: '', stderr: '' });
    expect(readFileSync(path, 'utf8')).toBe((await run(['analyze', '--graph'], ONE)).stdout);
    expect([lstatSync(link).isSymbolicLink(), statSync(path).mode & 0o777]).toEqual([true, 0o600]);
  });

  test('stays as it was if a write fails', async () => {
    const { path, contents } = oldFile();
    const { status, stderr } = await run(['analyze', '--graph', path], '...\n.B.\nA.C', {
      shell: 'ulimit -f 1; exec "$@"',
    });
    expect([status, stderr]).toEqual([1, expect.stringMatching(/cannot write .*old\.graphml: EFBIG/)]);
    expect(contents()).toEqual({ 'old.graphml': 'the old graph' });
  });

  test.each([
    ['SIGINT', 130],
    ['SIGTERM', null],
  ])('stays as it was after %s', async (signal, status) => {
    const { folder, path, contents } = oldFile();
    const watcher = watch(folder);
    onTestFinished(() => watcher.close());
    const { child, ended } = start(['analyze', '--graph', path]);
    child.stdin.end(THIRTEEN);
    await once(watcher, 'change');
    child.kill(signal);
    expect(await ended).toMatchObject({ status, stderr: '' });
    expect(contents()).toEqual({ 'old.graphml': 'the old graph' });
  });
});

test('a named pipe is written to, and not replaced', async () => {
  const shell = 'mkfifo pipe.graphml; cat pipe.graphml & "$@" && test -p pipe.graphml';
  expect(await run(['analyze', '--graph', 'pipe.graphml'], ONE, { shell })).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/<\/graphml>\n$/),
  });
});
