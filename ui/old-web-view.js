/**
 * Asks for an update where the web view is too old for the game, which would be a blank screen.
 * It has to run in those web views, so it is a classic script with no syntax after ES2015.
 */
{
  const advice = {
    en: [
      "An update is needed",
      "This device’s web view is too old for Marble Solitaire.",
      "On Android, update Android System WebView and Chrome in the Play Store. Elsewhere, install the system’s updates. Then open the game again.",
    ],
    fr: [
      "Une mise à jour est nécessaire",
      "Le composant web de cet appareil est trop ancien pour Solitaire à billes.",
      "Sur Android, mettez à jour Android System WebView et Chrome dans le Play Store. Ailleurs, installez les mises à jour du système. Rouvrez ensuite le jeu.",
    ],
  };

  // Chromium has had both since 111, and WebKit since Safari 16.4.
  const isRecent =
    CSS.supports("color", "color-mix(in srgb, red, blue)") &&
    "supports" in HTMLScriptElement &&
    HTMLScriptElement.supports("importmap");

  if (!isRecent) {
    // The rest of the page is never read, so the game does not half start.
    window.stop();
    const language = /^fr\b/i.test(navigator.language) ? "fr" : "en";
    document.documentElement.lang = language;
    document.body = document.createElement("body");
    document.body.style.padding = "24px";
    advice[language].forEach((sentence, index) => {
      const line = document.createElement(index === 0 ? "h1" : "p");
      line.textContent = sentence;
      line.style.marginBottom = "16px";
      document.body.appendChild(line);
    });
  }
}
