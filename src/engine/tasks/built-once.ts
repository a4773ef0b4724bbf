import type { TaskRule } from '../judging/goal-rules.ts';
import type { TaskId } from './task.ts';

/** Every trick needs each task's rule again, and looking it up is faster than building it. */
export function builtOnce(build: (id: TaskId) => TaskRule): (id: TaskId) => TaskRule {
  const rules = new Map<TaskId, TaskRule>();

  return (id) => {
    let rule = rules.get(id);
    if (!rule) rules.set(id, (rule = build(id)));
    return rule;
  };
}
