// What all searches of one plan have found. It only ever improves, and every panel reads this one value.
import type { Route } from '../../lib/index.js';
import type { Proof } from '../../lib/internal.js';

export interface Findings {
  best?: Route;
  lowerBound: number;
  impossible?: { proof: Proof; reason: string };
  provedBy?: 'layers' | 'bound';
  /** Whether the user waited for them. Only such findings are stored, since others are quickly found again. */
  tookLong?: boolean;
}

/** A proven answer. */
export type Conclusion =
  ({ status: 'optimal' } & Route) | { status: 'impossible'; proof: Proof; reason: string };

export function conclusionOf(findings: Findings | undefined): Conclusion | undefined {
  if (findings?.impossible) return { status: 'impossible', ...findings.impossible };
  if (!findings?.best || findings.lowerBound < findings.best.cost) return undefined;
  return { status: 'optimal', ...findings.best };
}

/** The proven cost, or -1 if there is no route. */
export function optimumOf(findings: Findings | undefined): number | undefined {
  const conclusion = conclusionOf(findings);
  return conclusion && (conclusion.status === 'optimal' ? conclusion.cost : -1);
}

/** The better route and the better bound. Returns `known` itself if the news adds nothing. */
export function mergeFindings(known: Findings | undefined, news: Findings | undefined): Findings | undefined {
  if (!known || !news) return known ?? news;
  const isShorter = (news.best?.cost ?? Infinity) < (known.best?.cost ?? Infinity);
  // A long search that improves nothing still makes the early findings worth storing.
  const becomesLong = news.tookLong && !known.tookLong;
  const adds = isShorter || news.impossible || news.lowerBound > known.lowerBound || becomesLong;
  if (conclusionOf(known) || !adds) return known;
  return {
    best: isShorter ? news.best : known.best,
    lowerBound: Math.max(known.lowerBound, news.lowerBound),
    impossible: news.impossible,
    provedBy: news.provedBy,
    tookLong: known.tookLong || news.tookLong,
  };
}
