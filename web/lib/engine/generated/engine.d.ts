// TypeScript bindings for emscripten-generated code.  Automatically generated at compile time.
interface WasmModule {
}

type EmbindString = ArrayBuffer|Uint8Array|Uint8ClampedArray|Int8Array|string;
export interface ClassHandle {
  isAliasOf(other: ClassHandle): boolean;
  delete(): void;
  deleteLater(): this;
  isDeleted(): boolean;
  // @ts-ignore - If targeting lower than ESNext, this symbol might not exist.
  [Symbol.dispose](): void;
  clone(): this;
}
export interface ShopStateSpace extends ClassHandle {
  fromStart(): number[];
  fromGoal(): number[];
  immovable(): number[];
  alsoStartFrom(_0: Shop): void;
  copyEdges(_0: Uint32Array): void;
  copyDistances(_0: Int32Array, _1: ShopStateSpace): void;
  copyBounds(_0: Int32Array): void;
  hardest(): number;
  positionOf(_0: Shop): number;
  cellsAt(_0: number): number[];
  advance(_0: number, _1: number): 'running' | 'done' | 'full';
  positions(): number;
  peakBytes(): number;
  edges(): number;
  oneWayEdges(): number;
}

export interface DeliveryMap extends ClassHandle {
  isDelivered(_0: { row: number; column: number; loaded: boolean }): boolean;
  search(_0: { row: number; column: number; loaded: boolean }, _1: boolean, _2: number): { route?: string; minutes?: number; positions: number; peakBytes: number; cells: Int32Array } | undefined;
  fault(): string;
  walk(_0: { row: number; column: number; loaded: boolean }, _1: EmbindString): { trail: Int32Array; obstacle?: 'edge' | 'water' | 'no-box' | 'delivered' | 'malformed' };
}

export interface ShopHardener extends ClassHandle {
  hardest(): { cells: number[]; steps: string; kinds: number[]; originals: number[]; fixed: number[]; rails: number[]; groups: number[] };
  cost(): number;
  advance(_0: number, _1: number): 'running' | 'done' | 'full';
  positions(): number;
}

export interface ShopLevelMaker extends ClassHandle {
  level(): { cells: number[]; steps: string; kinds: number[]; originals: number[]; fixed: number[]; rails: number[]; groups: number[] };
  reach(): number[];
  deepest(): number;
  known(_0: number): number[];
  avoid(_0: number, _1: number[]): void;
  advance(_0: number, _1: number): 'running' | 'done' | 'full';
  positions(): number;
  sourceHash(): number;
}

export interface ShopBoard extends ClassHandle {
  cells(): number[];
  solved(): boolean;
  cost(): number;
  cellOf(_0: number): number;
  steps(): string;
  stepsOf(_0: number): string;
  slideOf(_0: number, _1: EmbindString): string;
  push(_0: number, _1: EmbindString): { kind: 'rail' | 'edge' | 'wall' | 'gate' | 'piece' | 'door' | 'gone' | 'partition' | 'sliding' | 'malformed'; push: number; piece: number } | undefined;
  move(_0: number, _1: EmbindString): { kind: 'rail' | 'edge' | 'wall' | 'gate' | 'piece' | 'door' | 'gone' | 'partition' | 'sliding' | 'malformed'; push: number; piece: number } | undefined;
}

export interface ShopSolver extends ClassHandle {
  proof(): { kind: 'exhausted' | 'blockade' | 'parity' | 'unreachable'; pieces: number[] } | undefined;
  boundByLayers(): boolean;
  lowerBound(): number;
  bestCost(): number;
  advance(_0: number, _1: number): 'running' | 'done' | 'full';
  positions(): number;
  peakBytes(): number;
  routeBy(): string;
  boundBy(): string;
  bestSteps(): string;
}

export interface Shop extends ClassHandle {
  fault(): string;
}

interface EmbindModule {
  ShopStateSpace: {
    new(_0: Shop, _1: number, _2: boolean): ShopStateSpace;
  };
  DeliveryMap: {
    new(_0: number, _1: number[]): DeliveryMap;
  };
  ShopHardener: {
    new(_0: Shop, _1: number): ShopHardener;
  };
  ShopLevelMaker: {
    new(_0: Shop, _1: number, _2: number, _3: number, _4: number, _5: number, _6: number[]): ShopLevelMaker;
  };
  ShopBoard: {
    new(_0: Shop): ShopBoard;
  };
  ShopSolver: {
    new(_0: Shop): ShopSolver;
  };
  Shop: {
    new(_0: { rows: number; columns: number; cells: number[]; goal: number[]; exit: number; gates: number[]; rails: number[]; sofa: number; count: number; groups: number[]; doors: number[]; partitionsRight: number[]; partitionsBelow: number[]; ice: boolean }): Shop;
  };
  pressClocks(_0: number[], _1: number[]): number[] | undefined;
  solveClocks(_0: number[]): number[] | undefined;
  clocksTurnedBy(_0: number): number[] | undefined;
}

export type MainModule = WasmModule & EmbindModule;
export default function MainModuleFactory (options?: unknown): Promise<MainModule>;
