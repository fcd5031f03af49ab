// Reckoner: makes each {{Reckoner}} table a live calculator. Pages without one load nothing.
(function () {
  // The folder that holds your copy of Reckoner, ending in a slash.
  var FILES = "https://example.org/reckoner/";
  // "frame", or "inline" on a wiki that forbids frames.
  var MODE = "frame";
  // For "inline": where the calculator's links lead, if FILES cannot serve pages (jsDelivr).
  var SITE = FILES;

  var loaded = false;
  mw.hook("wikipage.content").add(function ($content) {
    // The hook may last have fired for one panel of the article only.
    if (loaded || !($content.find(".reckoner").length || document.querySelector(".reckoner"))) return;
    loaded = true;
    var script = document.createElement("script");
    script.src = FILES + "embed.js";
    script.dataset.mode = MODE;
    script.dataset.site = SITE;
    document.head.appendChild(script);
  });
}());
