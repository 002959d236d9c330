import { signal } from '@preact/signals';

export const dialog = signal<'gallery' | 'share' | 'print' | 'keys' | 'picture' | undefined>(undefined);

export function closeDialog(): void {
  dialog.value = undefined;
}
