import { MAX_LABEL_LENGTH, MAX_PIECES, MAX_SHOP_SIDE } from '../../model/limits.js';
import { isLabel } from '../../model/shop/labels.js';
import { quote } from '../../model/wording.js';
import { errorAt, matches, type Span } from '../span.js';

/** A drawing with too many pieces can still be read as a draft, but none has more labels than cells. */
const MAX_LISTED = MAX_SHOP_SIDE * MAX_SHOP_SIDE;

export function readLabels(value: Span): string[] {
  const labels = matches(value, /[^\s,;"'[\]]+/g, MAX_LISTED + 1);
  if (labels.length > MAX_LISTED) {
    throw errorAt(labels[MAX_LISTED], 'too-large', `The list is past the limit of ${MAX_PIECES} pieces.`);
  }
  return [...new Set(labels.map(readLabel))];
}

export function readLabel(span: Span): string {
  if (isLabel(span.text)) return span.text.toUpperCase();
  const message = `${quote(span.text)} is no label: a label has one to ${MAX_LABEL_LENGTH} letters or digits.`;
  throw errorAt(span, 'unknown-value', message);
}
