// Keeps a login's secret without a cookie: in the LMS's window (LTI platform storage) and in this frame's own.

const REPLY_MILLISECONDS = 1500;

function storageFrame(target) {
  const lms = parent !== window ? parent : opener;
  try {
    return target === "_parent" ? lms : lms?.frames[target];
  } catch {
    return undefined; // Asking another site for a frame that it lacks is an error.
  }
}

function askPlatform({ target, origin }, message) {
  const frame = target && storageFrame(target);
  if (!frame) return Promise.resolve(null);
  const id = crypto.getRandomValues(new Uint32Array(4)).join("-");
  return new Promise((resolve) => {
    addEventListener("message", (event) => {
      const ours = event.origin === origin && event.data?.message_id === id;
      if (ours && event.data.subject === `${message.subject}.response`) resolve(event.data.error ? null : event.data);
    });
    setTimeout(() => resolve(null), REPLY_MILLISECONDS);
    frame.postMessage({ ...message, message_id: id }, origin);
  });
}

function inOwnStorage(use) {
  try {
    return use(sessionStorage);
  } catch {
    return null; // Blocked along with cookies.
  }
}

/** Resolves to whether the secret was kept anywhere. */
export async function keep(login) {
  const here = inOwnStorage((storage) => { storage.setItem(login.state, login.secret); return true; });
  const there = await askPlatform(login, { subject: "lti.put_data", key: login.state, value: login.secret });
  return Boolean(here || there);
}

export async function recall(login) {
  const there = await askPlatform(login, { subject: "lti.get_data", key: login.state });
  return there?.value ?? inOwnStorage((storage) => storage.getItem(login.state)) ?? "";
}
