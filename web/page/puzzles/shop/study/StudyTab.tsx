import { signal } from '@preact/signals';
import { Lazy } from '../../../ui/Lazy.js';
import { Segments } from '../../../ui/Segments.js';

const VIEWS = [
  { value: 'counts', label: 'Counts', load: () => import('./AnalysisTab.js') },
  { value: 'map', label: 'Map', load: () => import('../map/MapTab.js') },
  { value: 'make', label: 'Make', load: () => import('../make/MakeTab.js') },
];

const chosen = signal(VIEWS[0]);

/** All that rests on listing a shop's positions, under one tab so that the first screen stays calm. */
export default function StudyTab() {
  const choose = (wanted: string): void =>
    void (chosen.value = VIEWS.find(({ value }) => value === wanted) ?? VIEWS[0]);
  return (
    <>
      <Segments name="Analysis" options={VIEWS} value={chosen.value.value} onChange={choose} />
      <Lazy load={chosen.value.load} />
    </>
  );
}
