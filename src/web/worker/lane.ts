import type { JobInput, JobName, JobOutput } from "./jobs.ts";
import { type Outcome, perform, type Reply, type Request } from "./serve.ts";

type OnProgress = (share: number) => void;

function startWorker(): Worker {
  const script = document.querySelector("script[type=module]")?.textContent ?? "";
  return new Worker(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
}

/** A worker, started on first use, that does one job at a time. */
class Lane {
  #worker: Worker | undefined;
  #isRefused = false;
  #queue: Promise<unknown> = Promise.resolve();

  run<Name extends JobName>(job: Name, input: JobInput<Name>, onProgress: OnProgress = () => {}) {
    this.#queue = this.#queue.then(() => this.#perform({ job, input }, onProgress));
    return this.#queue as Promise<Outcome<JobOutput<Name>>>;
  }

  async #perform(request: Request, onProgress: OnProgress): Promise<unknown> {
    if (!this.#isRefused) {
      try {
        return await this.#ask(request, onProgress);
      } catch {
        // A host's own security policy can forbid workers. The page is then slower, but whole.
        this.#isRefused = true;
      }
    }
    return perform(request, onProgress);
  }

  #ask(request: Request, onProgress: OnProgress): Promise<unknown> {
    this.#worker ??= startWorker();
    const worker = this.#worker;
    return new Promise((resolve, reject) => {
      worker.onmessage = ({ data }: MessageEvent<Reply>) =>
        typeof data === "number" ? onProgress(data) : resolve(data);
      worker.onerror = reject;
      worker.postMessage(request);
    });
  }
}

/** Apart, so that a long proof or a long list does not hold up the checks. */
export const lanes = { checks: new Lane(), proofs: new Lane(), tester: new Lane() };
