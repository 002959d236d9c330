import { computed, signal } from '@preact/signals';

const MOST_UNDO_STEPS = 500;

/** A value with undo and redo. */
export class History<T> {
  private readonly state;
  readonly present = computed((): T => this.state.value.present);
  readonly canUndo = computed((): boolean => this.state.value.past.length > 0);
  readonly canRedo = computed((): boolean => this.state.value.future.length > 0);

  constructor(first: T) {
    this.state = signal({ past: [] as T[], present: first, future: [] as T[] });
  }

  push(next: T): void {
    const { past, present } = this.state.peek();
    this.state.value = { past: [...past, present].slice(-MOST_UNDO_STEPS), present: next, future: [] };
  }

  /** Changes the present without making an undo step. */
  replace(present: T): void {
    this.state.value = { ...this.state.peek(), present };
  }

  reset(present: T): void {
    this.state.value = { past: [], present, future: [] };
  }

  undo(): void {
    const { past, present, future } = this.state.peek();
    if (past.length === 0) return;
    this.state.value = {
      past: past.slice(0, -1),
      present: past[past.length - 1],
      future: [present, ...future],
    };
  }

  redo(): void {
    const { past, present, future } = this.state.peek();
    if (future.length === 0) return;
    this.state.value = { past: [...past, present], present: future[0], future: future.slice(1) };
  }
}
