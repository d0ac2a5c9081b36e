/**
 * Asks for an update where the web view is too old for the game, which would be a blank screen.
 * It has to run in those web views, so it is a classic script with no syntax after ES2015.
 */
{
  // Chromium has had these since 111, WebKit since Safari 16.4, and Firefox since 121.
  const isRecent =
    CSS.supports("color", "color-mix(in srgb, red, blue)") &&
    CSS.supports("selector(:has(a))") &&
    "supports" in HTMLScriptElement &&
    HTMLScriptElement.supports("importmap");

  if (!isRecent) {
    const here = /** @type {HTMLScriptElement} */ (document.currentScript).src;
    // The rest of the page becomes hidden text, so the game does not half start. After
    // `window.stop()`, Chromium would never paint.
    document.write("<plaintext hidden>");
    const words = document.createElement("script");
    words.src = here.replace(/\.js$/, "-words.js");
    words.onload = () => {
      const [wanted] = navigator.language.toLowerCase().split("-");
      const language = wanted && wanted in window.updateAdvice ? wanted : "en";
      document.documentElement.lang = language;
      document.body = document.createElement("body");
      document.body.style.padding = "24px";
      /** @type {string[]} */ (window.updateAdvice[language]).forEach((sentence, index) => {
        const line = document.createElement(index === 0 ? "h1" : "p");
        line.textContent = sentence;
        line.style.marginBottom = "16px";
        document.body.appendChild(line);
      });
    };
    document.head.appendChild(words);
  }
}
