// Runs one of parlor's commands by way of the server.

import { ApiError, get, post } from "../common/api.js";
import { sleep } from "../common/dom.js";

const FIRST_POLL = 30; // milliseconds
const POLL = 250;

/**
 * Returns the job once it has ended, or null if it is stopped first.
 * @param {string} path of the route that starts it
 * @param {object} details
 * @param {AbortSignal} [signal]
 * @param {(job: Job) => void} [onProgress]
 * @returns {Promise<Job | null>}
 */
export async function runJob(path, details, signal, onProgress) {
  const jobPath = `jobs/${(await post(path, details)).job}`;
  for (let wait = FIRST_POLL; !signal?.aborted; wait = Math.min(1.5 * wait, POLL)) {
    await sleep(wait);
    /** @type {Job} */
    const job = await get(jobPath);
    if (!job.running) return signal?.aborted ? null : job;
    if (!signal?.aborted) onProgress?.(job);
  }
  await post(`${jobPath}/stop`, {});
  return null;
}

/**
 * Why a job has given no result.
 * @param {Job} job
 */
export function jobError({ messages }) {
  const error = messages.find((line) => line.includes("error: "))?.replace(/^(parlor: )?error: /, "");
  return new ApiError(422, { error: error ?? "the command has stopped without a result" });
}
