import { expose } from 'comlink';
import { sightBoard } from '../../lib/internal.js';

const api = { ping(): void {}, sightBoard };

export type ReaderApi = typeof api;

expose(api);
