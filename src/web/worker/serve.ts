import { type JobName, jobs } from "./jobs.ts";
import { type Problem, problemOf } from "./problem.ts";

export interface Request {
  readonly job: JobName;
  readonly input: unknown;
}

export type Outcome<Output> =
  | { readonly output: Output; readonly problem?: undefined }
  | { readonly output?: undefined; readonly problem: Problem };

/** Any number of progress reports, each a share from 0 to 1, and then the outcome. */
export type Reply = number | Outcome<unknown>;

export async function perform({ job, input }: Request, onProgress: (share: number) => void) {
  try {
    return { output: await jobs[job](input as never, onProgress) };
  } catch (error) {
    return { problem: problemOf(error) };
  }
}

export function serve(): void {
  const reply = (message: Reply) => postMessage(message);
  addEventListener("message", ({ data }) => void perform(data, reply).then(reply));
}
