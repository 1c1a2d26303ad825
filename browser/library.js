// The part of the bridge in page.cpp that must be JavaScript. Emscripten links it into the program.
addToLibrary({
  plabCallPage__deps: ['$stringToNewUTF8', '$UTF8ToString'],
  plabCallPage__proxy: 'sync',
  plabCallPage__sig: 'pp',
  plabCallPage: (request) => {
    const [name, values] = JSON.parse(UTF8ToString(request));
    return stringToNewUTF8(JSON.stringify([Module['services'][name](...values)]));
  },
});
