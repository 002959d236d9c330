import { expose } from 'comlink';
import { findBoard } from '../../lib/internal.js';

const api = { ping(): void {}, findBoard };

export type ReaderApi = typeof api;

expose(api);
