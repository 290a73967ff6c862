// Takes someone from an invitation's link to membership. The token stays in the fragment, which no server sees.

import { Refusal, endSession, post, startSession } from "./api.js";
import { texts } from "./texts.js";

const MIN_PASSWORD_LENGTH = 10;
const token = new URLSearchParams(location.hash.slice(1)).get("token") ?? "";
const byId = (id) => document.getElementById(id);
const all = (selector, root = document) => [...root.querySelectorAll(selector)];

let offer = null;
let language = navigator.languages.map((tag) => tag.slice(0, 2)).find((code) => code in texts) ?? "en";

// A phone may reload the page while its owner reads the code in another app.
let waiting = JSON.parse(sessionStorage.getItem("waiting")) ?? {};

function text(key, blanks = {}) {
  const wording = texts[language][key];
  const values = {
    organization: offer?.organizationName,
    invited: offer?.identifier,
    expires: offer && longDate(offer.expiresAt),
    address: waiting.address,
    ...blanks,
  };
  return (wording[offer?.identifierType ?? "email"] ?? wording).replace(/\{(\w+)\}/g, (_, name) => values[name] ?? "");
}

function longDate(time) {
  return new Date(time).toLocaleDateString(language, { dateStyle: "long" });
}

function roleItem({ code, name, scope, endsOn }) {
  const item = document.createElement("li");
  const add = (tag, textContent) => item.append(Object.assign(document.createElement(tag), { textContent }));
  const place = scope.kind === "organization" ? "everywhere" : scope.includeDescendants ? "atAndBelow" : "at";
  add("strong", Object.hasOwn(texts[language].roles, code) ? texts[language].roles[code] : name);
  add("span", text(place, { place: scope.name }));
  if (endsOn) add("span", text("until", { day: longDate(`${endsOn}T12:00`) }));
  return item;
}

function render() {
  document.documentElement.lang = byId("language").value = language;
  document.title = text(offer ? "joinTitle" : "invitation");
  byId("language").ariaLabel = text("language");
  for (const element of all("[data-text]")) element.textContent = text(element.dataset.text);
  byId("roles").replaceChildren(...(offer?.roles ?? []).map(roleItem));
}

function show(id) {
  for (const screen of all("main > [id]")) screen.hidden = screen.id !== id;
  clearRefusal(byId(id));
  render();
  Object.assign(byId(id).querySelector("h1"), { tabIndex: -1 }).focus();
}

function clearRefusal(screen) {
  for (const input of all("[aria-invalid]", screen)) input.ariaInvalid = null;
  for (const alert of all("[role=alert]", screen)) {
    delete alert.dataset.text;
    alert.textContent = "";
  }
}

function showRefusal(form, { code, field }) {
  if (code === "identity.invitation_closed") return show("closed");
  if (code === "identity.invitation_not_found" || field === "token") return show("unknown");
  if (code === "identity.session_required") show((form = byId("sign-in")).id);
  if (code?.endsWith("totp_required")) {
    form.querySelector("[data-second-factor]").hidden = false;
    return form.elements.totpCode.focus();
  }

  const key = code === "foundation.validation_failed" ? `invalid.${field}` : code;
  const alert = form.querySelector("[role=alert]");
  const input = form.elements[field];
  if (input) input.closest("label").after(alert);
  else form.querySelector("button").before(alert);
  alert.dataset.text = key in texts[language] ? key : "failed";
  render();
  if (input) Object.assign(input, { ariaInvalid: "true" }).focus();
}

function onSubmit(id, action) {
  const form = byId(id);
  const button = form.querySelector("button");
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    clearRefusal(form);
    button.disabled = true;
    try {
      const empty = all("[required]", form).find((input) => !input.value.trim());
      if (empty) throw new Refusal("required", empty.name);
      await action(Object.fromEntries(new FormData(form)));
    } catch (refusal) {
      showRefusal(form, refusal);
    } finally {
      button.disabled = false;
    }
  });
}

function submit(id) {
  show(id);
  byId(id).dispatchEvent(new Event("submit", { cancelable: true }));
}

function address(typed) {
  return { identifierType: typed.includes("@") ? "email" : "phone", identifier: typed.trim(), countryCode: offer.countryCode };
}

// The page knows the invited address only masked, which is enough to catch most slips before a code is sent.
function invitedAddress(typed) {
  const [start, end] = offer.identifier.split(/\*+/);
  const isEmail = offer.identifierType === "email";
  const plain = isEmail ? typed.trim().toLowerCase() : typed.replace(/[^\d+]/g, "");
  const startsWell = plain.startsWith(start) || (!isEmail && !plain.startsWith("+"));
  const endsWell = plain.endsWith(end) || end.includes("xn--");
  if (!startsWell || !endsWell) throw new Refusal("notInvited", "identifier");
  return address(typed);
}

function newPassword(password) {
  if ([...password].length < MIN_PASSWORD_LENGTH) throw new Refusal("invalid.password", "password");
  return password;
}

async function askForCode(path, body, screen) {
  const { challengeId } = await post(path, { ...body, invitationToken: token });
  waiting = { challengeId, screen, address: body.identifier, expiresAt: offer.expiresAt };
  sessionStorage.setItem("waiting", JSON.stringify(waiting));
  byId(screen).elements.code.value = "";
  show(screen);
}

onSubmit("opening", async () => {
  offer = await post("invitation-previews", { token });
  for (const input of all("[data-invited]")) {
    input.inputMode = input.autocomplete = offer.identifierType === "email" ? "email" : "tel";
    Object.assign(input, { autocapitalize: "none", spellcheck: false });
  }
  const resumes = waiting.expiresAt === offer.expiresAt && ["confirm", "reset"].includes(waiting.screen);
  show(resumes ? waiting.screen : "offer");
});

onSubmit("sign-up", ({ displayName, identifier, password }) =>
  askForCode("sign-ups", { ...invitedAddress(identifier), displayName, password: newPassword(password) }, "confirm"));

onSubmit("confirm", async ({ code }) => {
  await startSession("sign-up-confirmations", { challengeId: waiting.challengeId, code });
  sessionStorage.clear();
  submit("accept");
});

onSubmit("sign-in", async ({ identifier, password, totpCode }) => {
  await endSession();
  await startSession("sessions", { ...address(identifier), password, totpCode });
  byId("add-address").elements.password.value = password;
  submit("accept");
});

onSubmit("forgot", ({ identifier }) => askForCode("password-resets", address(identifier), "reset"));

onSubmit("reset", async ({ code, password }) => {
  await post("password-reset-confirmations", { challengeId: waiting.challengeId, code, password: newPassword(password) });
  sessionStorage.clear();
  byId("sign-in").elements.identifier.value = waiting.address;
  byId("sign-in").elements.password.value = password;
  submit("sign-in");
});

onSubmit("add-address", async ({ identifier, password, totpCode }) => {
  const invited = invitedAddress(identifier);
  await post("session/elevations", { password, totpCode });
  await askForCode("account/identifier-additions", invited, "confirm-address");
});

onSubmit("confirm-address", async ({ code }) => {
  await post("account/identifier-confirmations", { challengeId: waiting.challengeId, code });
  submit("accept");
});

onSubmit("accept", async () => {
  try {
    await post("invitation-acceptances", { token });
  } catch (refusal) {
    if (refusal.code === "identity.invitation_recipient_mismatch") return show("add-address");
    throw refusal;
  }
  sessionStorage.clear();
  for (const form of all("form")) form.reset();
  await endSession();
  show("joined");
});

for (const button of all("[data-go]")) button.addEventListener("click", () => show(button.dataset.go));
for (const box of all("[data-reveals]"))
  box.addEventListener("change", () => (box.form.elements.password.type = box.checked ? "text" : "password"));

byId("language").addEventListener("change", ({ target }) => {
  language = target.value;
  render();
});

// A second link opened in the same tab changes only the fragment.
addEventListener("hashchange", () => location.reload());

const server = location.origin + location.pathname.replace(/\/join$/, "");
byId("desktop-link").href = `orgdesk://join?${new URLSearchParams({ server })}#${new URLSearchParams({ token })}`;
submit("opening");
