/**
 * What the web app shows before the game, and in its place if it cannot go on. It must work when
 * no other file arrives, so the build puts it inside the page, after `START`. It also downloads the
 * program and one language, to have them early and to show how far that has got.
 */
{
  /** A download that brings nothing for this long has stalled. */
  const PATIENCE_MS = 20_000;

  const root = document.documentElement;
  const screen = /** @type {HTMLElement} */ (document.getElementById("start-screen"));
  const part = (/** @type {string} */ tag) =>
    /** @type {HTMLElement} */ (screen.querySelector(tag));
  const word = (/** @type {string} */ id) => START.words[root.lang]?.[id] ?? id;
  /** @type {string[]} */
  const failedFiles = [];
  /** The game may yet start, unlike after any other failure. */
  let isOnlyStalled = false;
  let stall = 0;

  /** @type {StartScreen["stop"]} */
  const stop = (reason) => {
    if (screen.dataset.reason && !isOnlyStalled) return;
    isOnlyStalled = false;
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    const isElsewhere = reason === "other-tab";
    screen.dataset.reason = reason;
    part("h1").textContent = word("app-name");
    part("p").textContent = word(reason);
    part("button").textContent = word(isElsewhere ? "play-in-this-tab" : "retry");
    part("button").dataset.action = isElsewhere ? "play-here" : "retry";
    part("button").onclick = retry;
    document.body.removeAttribute("data-ready");
    document.body.prepend(screen);
    if (reason === "start-failed") window.addEventListener("online", retry);
    if (isElsewhere)
      document.addEventListener("visibilitychange", () => document.hidden || retry());
  };

  const retry = async () => {
    part("button").toggleAttribute("disabled", true);
    // A reload alone would take a damaged file from the browser's cache again.
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const refresh = (/** @type {string} */ url) =>
      fetch(url, { cache: "reload", signal }).then((it) => it.blob());
    await Promise.allSettled(failedFiles.map(refresh));
    location.reload();
  };

  /** @param {string} [file] */
  const failToStart = (file) => {
    // The game, or the advice for an old browser, has taken this screen's place.
    if (!screen.isConnected) return;
    if (file) failedFiles.push(file);
    stop("start-failed");
  };

  const noteProgress = () => {
    clearTimeout(stall);
    stall = setTimeout(() => {
      if (screen.dataset.reason) return;
      failToStart();
      isOnlyStalled = true;
    }, PATIENCE_MS);
  };

  const download = async () => {
    const { path, size } = START.program;
    const reader = (await fetch(path)).body?.getReader();
    const bytes = new Uint8Array(size);
    let length = 0;
    for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
      bytes.set(chunk.value, length);
      length += chunk.value.length;
      // The last tenth is for the page's own files, and for starting the game.
      part("progress").setAttribute("value", String((0.9 * length) / size));
      noteProgress();
    }
    if (length < size) throw new Error(`${path} is cut short`);
    return { bytes, module: await WebAssembly.compile(bytes) };
  };

  const chosenLanguage = () => {
    try {
      return localStorage.getItem(
        `marble-solitaire ${new URL(".", location.href).pathname} language`,
      );
    } catch {
      return null;
    }
  };

  const wanted = [chosenLanguage(), ...navigator.languages.map((tag) => tag.split("-")[0])];
  root.lang = wanted.find((code) => code && code in START.words) ?? "en";
  part("h1").textContent = word("app-name");
  part("progress").setAttribute("aria-label", word("offline-downloading"));

  /** @param {Event} event */
  const onError = ({ target }) => {
    if (target instanceof HTMLScriptElement) failToStart(target.src);
    else if (!(target instanceof HTMLLinkElement)) failToStart();
    else if (/stylesheet|preload/.test(target.rel)) failToStart(target.href);
  };
  document.addEventListener("error", onError, true);
  document.addEventListener("load", noteProgress, true);
  // A script of the browser's own, or of an extension, may fail and do no harm.
  window.addEventListener(
    "error",
    (event) => event.filename.includes(START.version) && failToStart(event.filename),
  );
  noteProgress();

  const hasWebAssembly = typeof WebAssembly === "object";
  if (!hasWebAssembly) stop("no-webassembly");
  const program = new Promise((resolve) => {
    if (hasWebAssembly) download().then(resolve, () => failToStart(START.program.path));
  });

  const catalogue = START.catalogues[root.lang] ?? { path: "", integrity: "" };
  const words = new Promise((resolve) => {
    fetch(catalogue.path, { integrity: catalogue.integrity })
      .then((response) => response.json())
      .then(resolve, () => failToStart(catalogue.path));
  });

  new MutationObserver(() => {
    if (screen.dataset.reason && !isOnlyStalled) document.body.removeAttribute("data-ready");
    if (!document.body.hasAttribute("data-ready")) return;
    delete screen.dataset.reason;
    window.removeEventListener("online", retry);
    screen.remove();
  }).observe(document.body, { attributeFilter: ["data-ready"] });

  window.startScreen = { program, words, stop, failToStart, noteProgress };
}
