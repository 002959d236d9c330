import { MAX_LABEL_LENGTH } from '../limits.js';

const LABEL = new RegExp(`^[A-Za-z0-9]{1,${MAX_LABEL_LENGTH}}$`);

export function isLabel(text: string): boolean {
  return LABEL.test(text);
}
