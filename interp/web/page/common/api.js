// Requests to the server.

import { access, currentKey } from "./access.js";
import { host } from "./host.js";

export class ApiError extends Error {
  /**
   * @param {number} status 0 if the server could not be reached
   * @param {{error: string, problems?: Problem[], refusal?: Refusal, view?: View, can_cut?: boolean, file?: WorkFile}} body
   */
  constructor(status, body) {
    super(body.error);
    this.status = status;
    this.body = body;
  }
}

/**
 * @param {string} path
 * @param {RequestInit} options
 * @param {"json" | "blob"} form
 * @returns {Promise<any>}
 */
async function request(path, options, form = "json") {
  const key = currentKey();
  const headers = { ...options.headers, ...(key && { Authorization: `Bearer ${encodeURIComponent(key)}` }) };
  let response, body;
  try {
    response = await host.send(path, { ...options, headers });
    body = await response[response.ok ? form : "json"]();
  } catch {
    throw new ApiError(0, {
      error: `the server does not answer${access.guestKey ? "" : "; is `parlor serve` still running?"}`,
    });
  }
  if (!response.ok) throw new ApiError(response.status, body);
  return body;
}

/**
 * @param {string} path
 * @returns {Promise<Blob>}
 */
export function getFile(path) {
  return request(path, {}, "blob");
}

/**
 * @param {string} path
 * @param {AbortSignal} [signal]
 */
export function get(path, signal) {
  return request(path, { signal });
}

/** @type {Map<string, Promise<any>>} */
const inFlight = new Map();

/**
 * The same request made twice, as by a key that bounces, is sent once and answered to both.
 * @param {string} path
 * @param {object} details
 */
export function post(path, details) {
  const body = JSON.stringify(details);
  const key = `${path} ${body}`;
  const answer =
    inFlight.get(key) ??
    request(path, { method: "POST", headers: { "Content-Type": "application/json" }, body }).finally(() =>
      inFlight.delete(key),
    );
  inFlight.set(key, answer);
  return answer;
}

/**
 * @param {string} path
 * @param {Blob | string} body a file is sent as its bytes, since the server knows more encodings than a browser
 */
export function upload(path, body) {
  return request(path, { method: "POST", headers: { "Content-Type": "application/yaml" }, body });
}

/** @param {string} id */
export function tablePath(id) {
  return `tables/${encodeURIComponent(id)}`;
}

/** @param {string} id */
export function savedPath(id) {
  return `saved/${encodeURIComponent(id)}`;
}

/**
 * The URL of one of the page's screens.
 * @param {"table" | "arrange" | "edit"} screen
 * @param {string} id
 */
export function screenUrl(screen, id) {
  return `#/${screen}/${encodeURIComponent(id)}`;
}

/** @param {View} view */
export function openTable(view) {
  location.hash = screenUrl("table", view.id);
}
