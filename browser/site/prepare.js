// Checks that this browser can run the program, and then starts it. Old browsers read this file too, so it keeps to old
// JavaScript.
(function () {
  'use strict';
  var programFolder = document.currentScript.getAttribute('data-program');

  function say(sentence) {
    document.getElementById('sentence').textContent = sentence;
  }

  /** Returns whether WebAssembly takes a function with these instructions. */
  function compiles(instructions) {
    var body = [0].concat(instructions, 0x0b);
    var start = [0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 10, body.length + 2, 1, body.length];
    return WebAssembly.validate(new Uint8Array(start.concat(body)));
  }

  /** Returns the name of the first thing that the browser lacks, if there is one. */
  function lack() {
    var splatAndDrop = [0x41, 0, 0xfd, 0x0f, 0x1a];
    var tryAndCatch = [0x06, 0x40, 0x19, 0x0b];
    if (!window.WebAssembly) return 'WebAssembly';
    if (!compiles(splatAndDrop)) return 'the vector instructions of WebAssembly';
    if (!compiles(tryAndCatch)) return 'the exceptions of WebAssembly';
    if (!window.DecompressionStream) return 'a way to unpack gzip';
    if (!('crossOriginIsolated' in window) || !navigator.locks) return 'threads that share memory';
    return '';
  }

  /** Threads need two headers. Where the server sends neither, a service worker adds them, after one reload. */
  function isolate() {
    say('Loading…');
    var refusal = 'This browser gives the page no threads, since it allows no service worker here. ' +
      'Open the link in a tab of its own, outside any private window.';
    if (!navigator.serviceWorker || window.top !== window || history.state === 'isolating') {
      history.replaceState(null, '');
      say(refusal);
      return;
    }
    // Chromium may keep this page, and show it again when the user reloads the next.
    addEventListener('pageshow', function (event) {
      if (event.persisted) location.reload();
    });
    navigator.serviceWorker.register('isolate.js').then(function () {
      return navigator.serviceWorker.ready;
    }).then(function () {
      history.replaceState('isolating', '');
      location.reload();
    }, function () {
      say(refusal);
    });
  }

  if (location.protocol === 'file:' || window.isSecureContext === false) {
    say('Posterior Lab must be opened from an address that begins with https://, or from localhost.');
  } else if (lack()) {
    say('This browser lacks ' + lack() + ', which Posterior Lab needs. Update it, or use a current Chrome, Edge or Firefox.');
  } else if (!window.crossOriginIsolated) {
    isolate();
  } else {
    history.replaceState(null, '');
    var script = document.createElement('script');
    script.type = 'module';
    script.src = programFolder + '/start.js';
    script.onerror = function () {
      say('The program could not be downloaded. Check the connection, and reload the page.');
    };
    document.body.appendChild(script);
  }
})();
