// Runs first on every page, even in a very old browser. It loads the page in the device's language, or says why not.
(({ scripts, languages, tooOld }) => {
  const root = document.documentElement;

  function chosen() {
    try {
      return localStorage.getItem('gauntlet.language') || '';
    } catch (_blocked) {
      return '';
    }
  }

  const code =
    [chosen()]
      .concat(navigator.languages || navigator.language)
      .map((tag) => String(tag).split('-')[0].toLowerCase())
      .filter((each) => Object.keys(languages).indexOf(each) >= 0)[0] || 'en';
  const { suffix, notLoaded } = languages[code];
  root.lang = code;
  root.dir = /^(ar|fa|he|ur)$/.test(code) ? 'rtl' : 'ltr';
  root.setAttribute('data-languages', Object.keys(languages).join(' '));

  function tell(sentence) {
    const place = document.body.firstElementChild;
    if (place.firstChild) return;
    place.setAttribute('role', 'alert');
    place.style.padding = '2em';
    place.textContent = sentence;
  }

  // Few browsers need this sentence, so the others do not download it.
  const onError = () =>
    void fetch(tooOld)
      .then((response) => response.json())
      .then(
        (sentences) => tell(sentences[code]),
        () => tell(notLoaded),
      );
  // As in Safari 15, the oldest that the pages are built for.
  if (!window.BigInt64Array || !window.Intl || !Intl.ListFormat) return onError();
  // A script that cannot be parsed or run says so before it is called loaded.
  addEventListener('error', onError);
  const add = (name, fields) =>
    document.head.appendChild(Object.assign(document.createElement(name), fields));
  const run = [];
  scripts.forEach(({ path, isRun }) => {
    const url = path.replace('*', suffix);
    if (isRun)
      run.push(add('script', { type: 'module', async: false, src: url, onerror: () => tell(notLoaded) }));
    else add('link', { rel: 'modulepreload', href: url });
  });
  run[run.length - 1].onload = () => removeEventListener('error', onError);
})(BUILD_FACTS);
