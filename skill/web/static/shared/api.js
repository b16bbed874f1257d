// Calls the server. A failure becomes an Error whose message is fit to show.

import { label, locale } from "./labels.js";

const PATIENCE_MS = 20_000;

export async function call(method, path, { body, token } = {}) {
  const isJson = body !== undefined && !(body instanceof Blob);
  let response;
  try {
    response = await fetch(path, {
      method,
      headers: {
        "X-Locale": locale,
        ...(isJson && { "Content-Type": "application/json" }),
        ...(token && { Authorization: `Bearer ${token}` }),
      },
      body: isJson ? JSON.stringify(body) : body,
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    if (response.ok) return await response.json();
  } catch {
    throw new Error(label("app.unreachable"));
  }
  const refusal = await response.json().catch(() => ({}));
  const message = refusal.error ?? label("app.refused", { status: response.status });
  throw Object.assign(new Error(message), { status: response.status, reason: refusal.reason });
}
