import { Icon } from './Icon.js';

/** The words of a remark, after a mark that tells good from bad without colour. */
export function Remark({ text, tone }: { text: string; tone?: 'good' | 'bad' }) {
  return (
    <span class={tone}>
      {tone && <Icon name={tone === 'good' ? 'check' : 'warning'} />}
      {text}
    </span>
  );
}
