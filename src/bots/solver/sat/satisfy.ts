import { ConflictAnalysis } from './conflict-analysis.ts';
import type { Formula } from './formula.ts';
import { type Clause, type Literal, TRUE, not, variableOf } from './literals.ts';
import { Trail } from './trail.ts';

export type Answer = Readonly<
  | { kind: 'POSSIBLE'; holds(literal: Literal): boolean; nodes: number }
  | { kind: 'IMPOSSIBLE' | 'UNKNOWN'; nodes: number }
>;

/** `spread` is the number of decision levels in the clause. One with few is the most useful. */
interface Learned {
  readonly clause: Clause;
  readonly spread: number;
}

/** The base number of conflicts between restarts. Some runs multiply it by a power of two. */
const SHORTEST_RUN = 100;
const LEARNED_CLAUSES_KEPT = 6000;

/** A SAT solver that uses conflict-driven clause learning. A node is one propagated assignment. */
export function satisfy(formula: Formula, maxNodes: number): Answer {
  const trail = new Trail(formula.variableCount);
  const analysis = new ConflictAnalysis(trail, formula.variableCount);
  const learned: Learned[] = [];
  if (!loadClauses(trail, formula.clauses)) return { kind: 'IMPOSSIBLE', nodes: 0 };

  let [runs, conflictsLeft] = [1, SHORTEST_RUN];
  while (trail.nodes < maxNodes) {
    const conflict = trail.propagate();
    const { nodes } = trail;

    if (conflict) {
      if (trail.level === 0) return { kind: 'IMPOSSIBLE', nodes };
      learn(trail, analysis.learnFrom(conflict), learned);
      conflictsLeft -= 1;
    } else if (conflictsLeft <= 0) {
      trail.backTo(0);
      if (learned.length > LEARNED_CLAUSES_KEPT + 20 * runs) dropWeakest(trail, learned);
      runs += 1;
      conflictsLeft = SHORTEST_RUN * (runs & -runs);
    } else {
      const variable = analysis.mostActive();
      if (variable === null)
        return { kind: 'POSSIBLE', holds: (literal) => trail.holds(literal), nodes };
      trail.decide(trail.lastSet[variable]!);
    }
  }
  return { kind: 'UNKNOWN', nodes: trail.nodes };
}

/**
 * Loads the clauses into the trail. Returns false if one is empty, or two unit clauses conflict.
 */
function loadClauses(trail: Trail, clauses: readonly Clause[]): boolean {
  trail.set(TRUE, null);

  for (const clause of clauses) {
    const [first] = clause;
    if (clause.length > 1) trail.watch(clause);
    else if (first === undefined || trail.holds(not(first))) return false;
    else if (!trail.holds(first)) trail.set(first, null);
  }
  return true;
}

/**
 * Backjumps to the lowest decision level at which the learned clause is unit, and adds the clause.
 */
function learn(trail: Trail, clause: Clause, learned: Learned[]): void {
  const [forced, latest] = clause;
  const spread = new Set(clause.map((literal) => trail.levels[variableOf(literal)])).size;
  trail.backTo(latest === undefined ? 0 : trail.levels[variableOf(latest)]!);
  trail.set(forced!, clause);
  if (latest === undefined) return;

  trail.watch(clause);
  learned.push({ clause, spread });
}

function dropWeakest(trail: Trail, learned: Learned[]): void {
  learned.sort((a, b) => a.spread - b.spread || a.clause.length - b.clause.length);
  trail.forget(new Set(learned.splice(learned.length >> 1).map(({ clause }) => clause)));
}
