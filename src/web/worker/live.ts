import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import type { JobInput, JobName, JobOutput } from "./jobs.ts";
import { lanes } from "./lane.ts";
import type { Outcome } from "./serve.ts";

type Answer<Name extends JobName> = Outcome<JobOutput<Name>> & { readonly input: JobInput<Name> };

/**
 * A job's answer to an input that keeps changing. Inputs that are overtaken are never sent, and the last
 * answer stays in place until the next one comes, so nothing flickers.
 */
export function liveJob<Name extends JobName>(
  lane: keyof typeof lanes,
  job: Name,
  input: ReadonlySignal<JobInput<Name> | undefined>,
  delayMs: () => number,
) {
  const answer = signal<Answer<Name> | undefined>();
  const progress = signal<number | undefined>();
  let isRunning = false;

  async function run(): Promise<void> {
    const asked = input.peek();
    if (isRunning || asked === undefined || asked === answer.peek()?.input) return;
    isRunning = true;
    const outcome = await lanes[lane].run(job, asked, (share) => {
      progress.value = share;
    });
    isRunning = false;
    progress.value = undefined;
    answer.value = { ...outcome, input: asked };
  }

  const isStale = computed(() => input.value !== answer.value?.input);
  const start = () =>
    effect(() => {
      if (input.value === undefined) answer.value = undefined;
      if (input.value === answer.value?.input) return undefined;
      const timer = setTimeout(run, delayMs());
      return () => clearTimeout(timer);
    });
  return { answer, progress, isStale, start };
}

/** A job's outcome for the input that a component was first drawn with. Undefined until it comes. */
export function useJob<Name extends JobName>(job: Name, input: JobInput<Name>) {
  const [outcome, setOutcome] = useState<Outcome<JobOutput<Name>> | undefined>(undefined);
  useEffect(() => void lanes.proofs.run(job, input).then(setOutcome), []);
  return outcome;
}
