// The server's routes, as the join page calls them. The access token lives only in this page's memory.

export class Refusal extends Error {
  constructor(code, field) {
    super(code);
    this.code = code;
    this.field = field;
  }
}

let accessToken = null;

export async function call(method, path, body) {
  const headers = { "Content-Type": "application/json", "Accept-Language": document.documentElement.lang };
  if (accessToken) headers.Authorization = `Bearer ${accessToken}`;

  let response, answer;
  try {
    response = await fetch(path, { method, headers, body: JSON.stringify(body) });
    answer = response.status === 204 ? {} : await response.json();
  } catch {
    throw new Refusal("offline");
  }
  if (answer.code === "identity.session_required") accessToken = null;
  if (!response.ok) throw new Refusal(answer.code, answer.errors?.[0]?.field);
  return answer.data;
}

export const post = (path, body) => call("POST", path, body);

export async function startSession(path, body) {
  ({ accessToken } = await post(path, body));
}

// The phone may be a shared one, and the page has no further use for the session.
export async function endSession() {
  if (accessToken) await call("DELETE", "session").catch(() => {});
  accessToken = null;
}
